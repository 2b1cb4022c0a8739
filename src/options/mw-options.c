#include "options/mw-options.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"

#define MOST_SECONDS 86400
#define MOST_MEBIBYTES 1048576

gboolean
mw_parse_number (const char *option, const char *text, MwCount least, MwCount most, MwCount *number,
                 GError **error)
{
  g_return_val_if_fail (number != NULL, FALSE);

  guint64 parsed;

  if (text == NULL)
    return TRUE;
  if (g_ascii_string_to_unsigned (text, 10, least, most, &parsed, NULL))
    {
      *number = parsed;
      return TRUE;
    }
  if (most == G_MAXUINT64)
    return mw_fail (error, MW_ERROR_INVALID, _ ("%s takes a whole number from %llu up, not “%s”"), option,
                    least, text);
  return mw_fail (error, MW_ERROR_INVALID, _ ("%s takes a whole number from %llu to %llu, not “%s”"), option,
                  least, most, text);
}

static gboolean
add_each (MwReadOptions *read, const char *option, const char *const *values, GError **error)
{
  for (; values != NULL && *values != NULL; values++)
    if (!mw_read_options_add (read, option, *values, error))
      return FALSE;
  return TRUE;
}

static gboolean
read_format (MwReadOptions *read, const MwTyped *typed, GError **error)
{
  const char *format = mw_typed_get (typed, "format"), *picture = mw_typed_get (typed, "picture");

  if (format != NULL && (read->format = mw_format_find (format, error)) == NULL)
    return FALSE;
  if (picture == NULL)
    return TRUE;
  read->format = mw_format_find (picture, NULL);
  return read->format == &mw_format_lattice || read->format == &mw_format_pixels
         || mw_fail (error, MW_ERROR_INVALID, _ ("--picture takes lattice or pixels, not “%s”"), picture);
}

static gboolean
read_reading (MwOptions *options, const MwTyped *typed, GError **error)
{
  MwReadOptions *read = &options->read;
  MwCount maze = 0;

  read->has_rule = mw_typed_has (typed, "rule");
  read->strict = mw_typed_has (typed, "strict");
  if (!read_format (read, typed, error)
      || (read->has_rule && !mw_rule_parse (&read->rule, mw_typed_get (typed, "rule"), error))
      || !mw_parse_number ("--maze", mw_typed_get (typed, "maze"), 1, MW_MAX_MAZES, &maze, error)
      || !mw_read_options_add (read, "--lines", mw_typed_get (typed, "lines"), error)
      || !mw_read_options_add (read, "--corners", mw_typed_get (typed, "corners"), error)
      || !add_each (read, "--wall", mw_typed_get_list (typed, "wall"), error)
      || !add_each (read, "--open", mw_typed_get_list (typed, "open"), error)
      || !add_each (read, "--start", mw_typed_get_list (typed, "start"), error)
      || (!options->mouse.goal_is_centre
          && !add_each (read, "--goal", mw_typed_get_list (typed, "goal"), error)))
    return FALSE;
  read->maze = maze;
  options->in_rooms = mw_typed_has (typed, "rooms");
  read->start.in_rooms |= options->in_rooms;
  read->goal.in_rooms |= options->in_rooms;
  return TRUE;
}

static gboolean
read_turning (MwTurning *turning, const MwTyped *typed, GError **error)
{
  const char *facing = mw_typed_get (typed, "facing"), *cost = mw_typed_get (typed, "turn-cost");

  if (facing != NULL && (turning->facing = mw_direction_parse (facing)) == MW_N_DIRECTIONS)
    return mw_fail (error, MW_ERROR_INVALID, _ ("--facing takes a direction such as N or SE, not “%s”"),
                    facing);
  return cost == NULL || mw_turning_parse_cost (turning, cost, error);
}

static gboolean
read_solver (MwOptions *options, const MwTyped *typed, GError **error)
{
  MwRunOptions *run = &options->run;
  const char *solver = mw_typed_get (typed, mw_typed_has (typed, "as") ? "as" : "solver");
  const char *style = mw_typed_get (typed, "style");
  const char *heuristic = mw_typed_get (typed, "heuristic");
  const char *weight = mw_typed_get (typed, "weight");

  run->keep_detours = mw_typed_has (typed, "keep-detours");
  options->has_order = mw_typed_has (typed, "order");
  options->has_turn_cost = mw_typed_has (typed, "turn-cost");
  return (solver == NULL || (run->algorithm = mw_solver_find (solver, error)) != NULL)
         && (style == NULL || (options->style = mw_style_find (style, error)) != NULL)
         && (!options->has_order || mw_order_parse (&run->order, mw_typed_get (typed, "order"), error))
         && (heuristic == NULL || mw_distance_parse (&run->heuristic.distance, heuristic, error))
         && (weight == NULL || mw_heuristic_parse_weight (&run->heuristic.weight, weight, error))
         && read_turning (&run->turning, typed, error);
}

static gboolean
parse_mark (gunichar *mark, const char *text, GError **error)
{
  *mark = g_utf8_validate (text, -1, NULL) && g_utf8_strlen (text, -1) == 1 ? g_utf8_get_char (text) : 0;
  return *mark != 0 || mw_fail (error, MW_ERROR_INVALID, _ ("--mark takes one character, not “%s”"), text);
}

static GStrv
dup_as_utf8 (const char *const *texts)
{
  GStrv copies = g_strdupv ((GStrv) texts);

  for (char **copy = copies; copy != NULL && *copy != NULL; copy++)
    {
      g_autofree char *bytes = *copy;

      *copy = g_utf8_make_valid (bytes, -1);
    }
  return copies;
}

/* The options about the solver and the maze have been read. */
static gboolean
read_judging (MwOptions *options, const MwTyped *typed, GError **error)
{
  MwAnswerOptions *judging = &options->judging;
  const char *kind = mw_typed_get (typed, "kind"), *mark = mw_typed_get (typed, "mark");
  MwCount base = 0;

  *judging = (MwAnswerOptions){ .xy = mw_typed_has (typed, "xy"),
                                .facing = options->run.turning.facing,
                                .no_path = dup_as_utf8 (mw_typed_get_list (typed, "no-path")),
                                .ignored = dup_as_utf8 (mw_typed_get_list (typed, "ignore")),
                                .omits_goal = mw_typed_has (typed, "omits-goal"),
                                .exact = mw_typed_has (typed, "exact"),
                                .shortest = mw_typed_has (typed, "shortest"),
                                .as = options->run,
                                .has_order = options->has_order,
                                .has_turn_cost = options->has_turn_cost,
                                .path_only = mw_typed_has (typed, "path-only"),
                                .maze = options->read.maze };
  if ((kind != NULL && !mw_kind_parse (&judging->kind, kind, error))
      || (mark != NULL && !parse_mark (&judging->mark, mark, error))
      || !mw_parse_number ("--base", mw_typed_get (typed, "base"), 0, 1, &base, error))
    return FALSE;
  judging->base = mw_typed_has (typed, "base") ? (int) base : -1;
  if (mw_direction_is_diagonal (judging->facing) && !mw_answer_options_get_turning (judging).counts)
    return mw_fail (error, MW_ERROR_INVALID, _ ("--facing takes N, E, S or W, not “%s”"),
                    mw_direction_get_id (judging->facing));
  return TRUE;
}

static gboolean
read_running (MwProgramOptions *running, const MwTyped *typed, GError **error)
{
  const char *timeout = mw_typed_get (typed, "timeout");
  MwCount memory = MW_USUAL_LIMITS.memory >> 20, output = MW_USUAL_LIMITS.output >> 20;
  double seconds = MW_USUAL_LIMITS.seconds;

  if (timeout != NULL
      && !(mw_read_number (timeout, strlen (timeout), &seconds) && seconds > 0 && seconds <= MOST_SECONDS))
    return mw_fail (error, MW_ERROR_INVALID, _ ("--timeout takes a number of seconds, up to a day, not “%s”"),
                    timeout);
  if (!mw_parse_number ("--memory", mw_typed_get (typed, "memory"), 16, MOST_MEBIBYTES, &memory, error)
      || !mw_parse_number ("--max-output", mw_typed_get (typed, "max-output"), 1, 2047, &output, error))
    return FALSE;
  *running = (MwProgramOptions){ { seconds, memory << 20, output << 20, !mw_typed_has (typed, "no-sandbox"),
                                   .libraries = g_strdupv ((GStrv) mw_typed_get_list (typed, "library")) },
                                 .build = g_strdup (mw_typed_get (typed, "build")),
                                 .run = g_strdup (mw_typed_get (typed, "run")),
                                 .maze_name = g_strdup (mw_typed_get (typed, "maze-as")),
                                 .input = g_strdupv ((GStrv) mw_typed_get_list (typed, "input")),
                                 .answer_name = g_strdup (mw_typed_get (typed, "answer-file")),
                                 .main = g_strdup (mw_typed_get (typed, "main")) };
  return mw_program_options_check (running, error);
}

static gboolean
read_mouse (MwMouseOptions *mouse, const MwTyped *typed, GError **error)
{
  const char *until = mw_typed_get (typed, "until");
  const char *const *goals = mw_typed_get_list (typed, "goal");

  *mouse =
      (MwMouseOptions){ g_strcmp0 (until, "goal") == 0,
                        goals != NULL && g_regex_match_simple ("(?i)^cent(re|er)$", *goals, G_REGEX_RAW, 0),
                        mw_typed_has (typed, "reset-on-crash") };
  if (until != NULL && !mouse->stops_at_goal && !g_str_equal (until, "exit"))
    return mw_fail (error, MW_ERROR_INVALID, _ ("--until takes goal or exit, not “%s”"), until);
  return mw_parse_number ("--max-moves", mw_typed_get (typed, "max-moves"), 1, G_MAXUINT64, &mouse->max_moves,
                          error);
}

gboolean
mw_options_read (MwOptions *options, const MwTyped *typed, GError **error)
{
  g_return_val_if_fail (options != NULL && typed != NULL, FALSE);

  *options = (MwOptions){ .run = MW_RUN_OPTIONS (NULL), .judging = MW_ANSWER_OPTIONS };
  return (!(mw_typed_get_takes (typed) & MW_TAKES_MOUSE) || read_mouse (&options->mouse, typed, error))
         && read_reading (options, typed, error) && read_solver (options, typed, error)
         && (!(mw_typed_get_takes (typed) & MW_TAKES_JUDGING) || read_judging (options, typed, error))
         && read_running (&options->running, typed, error);
}

void
mw_options_clear (MwOptions *options)
{
  g_return_if_fail (options != NULL);

  mw_answer_options_clear (&options->judging);
  mw_program_options_clear (&options->running);
}
