/* The options that commands share. */

#include "cli/mw-console.h"

/* As they were typed. */
typedef struct
{
  char *format, *picture, *corners, *lines, *rule, *maze, *solver, *order, *style, *heuristic, *weight;
  char *turn_cost, *facing;
  GStrv walls, opens, starts, goals;
} Texts;

static void
clear_texts (Texts *texts)
{
  char *all[] = { texts->format, texts->picture,   texts->corners, texts->lines, texts->rule,
                  texts->maze,   texts->solver,    texts->order,   texts->style, texts->heuristic,
                  texts->weight, texts->turn_cost, texts->facing };

  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    g_free (all[i]);
  g_strfreev (texts->walls);
  g_strfreev (texts->opens);
  g_strfreev (texts->starts);
  g_strfreev (texts->goals);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Texts, clear_texts)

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

/* Text is taken as a "file name" to keep its bytes: it is UTF-8, like the files, in any locale. */
static void
add_entries (GArray *entries, MwCall *call, Texts *texts)
{
  const struct
  {
    MwTakes needs;
    GOptionEntry entry;
  } shared[] = {
    { MW_TAKES_SOLVER,
      { "solver", 0, 0, G_OPTION_ARG_FILENAME, &texts->solver, _ ("Use this solver, such as bfs or astar"),
        "ID" } },
    { MW_TAKES_ORDER,
      { "order", 0, 0, G_OPTION_ARG_FILENAME, &texts->order,
        _ ("The order in which backtrack tries directions"), "E,SE,S,..." } },
    { MW_TAKES_ORDER,
      { "keep-detours", 0, 0, G_OPTION_ARG_NONE, &call->run.keep_detours,
        _ ("Report the stack of backtrack as it stands") } },
    { MW_TAKES_HEURISTIC,
      { "heuristic", 0, 0, G_OPTION_ARG_FILENAME, &texts->heuristic, _ ("The estimate h of astar and greedy"),
        "manhattan|octile|euclidean|zero" } },
    { MW_TAKES_HEURISTIC,
      { "weight", 0, 0, G_OPTION_ARG_FILENAME, &texts->weight,
        _ ("Multiply the estimate by this; 1 by default"), "W" } },
    { MW_TAKES_TURNING,
      { "turn-cost", 0, 0, G_OPTION_ARG_FILENAME, &texts->turn_cost,
        _ ("What a turn by a right angle costs; 1 for the solver turning"), "N" } },
    { MW_TAKES_TURNING,
      { "facing", 0, 0, G_OPTION_ARG_FILENAME, &texts->facing, _ ("The heading before the first turn"),
        "N|NE|E|..." } },
    { MW_TAKES_STYLE,
      { "style", 0, 0, G_OPTION_ARG_FILENAME, &texts->style, _ ("How mazes are printed"),
        "spaced|packed|digits" } },
    { MW_TAKES_JSON, { "json", 0, 0, G_OPTION_ARG_NONE, &call->json, _ ("Print one JSON object a line") } },
    { MW_TAKES_READING,
      { "rule", 0, 0, G_OPTION_ARG_FILENAME, &texts->rule, _ ("The moves that are allowed"), "4|8|octile" } },
    { MW_TAKES_READING,
      { "maze", 0, 0, G_OPTION_ARG_FILENAME, &texts->maze,
        _ ("Use only this maze of the file, counted from 1"), "N" } },
    { MW_TAKES_READING,
      { "format", 0, 0, G_OPTION_ARG_FILENAME, &texts->format, _ ("Read the file as this format"), "ID" } },
    { MW_TAKES_READING,
      { "picture", 0, 0, G_OPTION_ARG_FILENAME, &texts->picture, _ ("Read a picture in this way"),
        "lattice|pixels" } },
    { MW_TAKES_READING,
      { "corners", 0, 0, G_OPTION_ARG_FILENAME, &texts->corners,
        _ ("The four corners of the maze in a picture"), _ ("ROW,COLUMN;…") } },
    { MW_TAKES_READING,
      { "start", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &texts->starts,
        _ ("The start, or the symbol that marks it"), _ ("ROW,COLUMN") } },
    { MW_TAKES_READING,
      { "goal", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &texts->goals,
        _ ("The goal, several as 1,2;3,4, or their mark"), _ ("ROW,COLUMN") } },
    { MW_TAKES_READING,
      { "rooms", 0, 0, G_OPTION_ARG_NONE, &call->in_rooms, _ ("Give and show positions as rooms") } },
    { MW_TAKES_READING,
      { "wall", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &texts->walls,
        _ ("A symbol that is wall; in a picture, a colour, light or dark"), _ ("SYMBOL") } },
    { MW_TAKES_READING,
      { "open", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &texts->opens,
        _ ("A further symbol that is open, or several characters"), _ ("SYMBOL") } },
    { MW_TAKES_READING,
      { "lines", 0, 0, G_OPTION_ARG_FILENAME, &texts->lines,
        _ ("The lines that hold the maze, counted from 1"), _ ("FIRST-LAST") } },
    { MW_TAKES_READING,
      { "strict", 0, 0, G_OPTION_ARG_NONE, &call->read.strict, _ ("Treat warnings as errors") } },
    { MW_TAKES_ASSIGNMENT,
      { "assignment", 0, 0, G_OPTION_ARG_FILENAME, &call->assignment_path,
        _ ("Take the mazes and options from this file"), _ ("FILE") } },
    { 0,
      { "output", 'o', 0, G_OPTION_ARG_FILENAME, &call->output_path, _ ("Write to this file"), _ ("FILE") } },
    { 0, { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &call->files } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (shared); i++)
    if ((shared[i].needs & ~call->command->takes) == 0)
      g_array_append_val (entries, shared[i].entry);
}

static gboolean
read_assignment (MwCall *call, GArray *entries, GError **error)
{
  g_auto (GStrv) typed = call->files;
  g_auto (GStrv) mazes = typed != NULL && typed[1] != NULL ? g_strdupv (typed + 1) : NULL;
  g_autoptr (GStrvBuilder) files = g_strv_builder_new ();

  g_array_append_vals (entries, &(GOptionEntry){ "mazes", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &mazes }, 1);
  call->assignment = mw_assignment_load (call->assignment_path, error);

  gboolean is_read =
      call->assignment != NULL && mw_assignment_fill_in (call->assignment, call->student, entries, error);
  if (typed != NULL)
    g_strv_builder_add (files, typed[0]);
  if (typed != NULL && mazes != NULL)
    g_strv_builder_addv (files, (const char **) mazes);
  call->files = g_strv_builder_end (files);
  return is_read
         && (mazes != NULL
             || mw_fail (error, MW_ERROR_INVALID,
                         _ ("%s names no mazes; add a line such as mazes=one.txt;two.txt"),
                         call->assignment_path));
}

static gboolean
add_each (MwReadOptions *options, const char *option, GStrv values, GError **error)
{
  for (; values != NULL && *values != NULL; values++)
    if (!mw_read_options_add (options, option, *values, error))
      return FALSE;
  return TRUE;
}

static gboolean
read_ends (MwCall *call, const Texts *texts, GError **error)
{
  MwReadOptions *options = &call->read;

  if (!add_each (options, "--start", texts->starts, error)
      || !add_each (options, "--goal", texts->goals, error))
    return FALSE;
  if (texts->starts != NULL && texts->starts[1] != NULL)
    mw_console_say (call, "mazewalk-cli: warning: %s", _ ("only the last --start counts"));
  if (texts->goals != NULL && texts->goals[1] != NULL && strchr (options->goal.marks, '\n') == NULL)
    mw_console_say (call, "mazewalk-cli: warning: %s",
                    _ ("only the last --goal counts; give several as --goal '1,2;3,4'"));
  options->start.in_rooms |= call->in_rooms;
  options->goal.in_rooms |= call->in_rooms;
  return TRUE;
}

static gboolean
read_turning (MwCall *call, const Texts *texts, GError **error)
{
  MwTurning *turning = &call->run.turning;

  call->has_turn_cost = texts->turn_cost != NULL;
  if (texts->facing != NULL && (turning->facing = mw_direction_parse (texts->facing)) == MW_N_DIRECTIONS)
    return mw_fail (error, MW_ERROR_INVALID, _ ("--facing takes a direction such as N or SE, not “%s”"),
                    texts->facing);
  return !call->has_turn_cost || mw_turning_parse_cost (turning, texts->turn_cost, error);
}

static gboolean
read_texts (MwCall *call, const Texts *texts, GError **error)
{
  MwCount maze = 0;

  call->read.has_rule = texts->rule != NULL;
  call->has_order = texts->order != NULL;
  if ((texts->format != NULL && (call->read.format = mw_format_find (texts->format, error)) == NULL)
      || (texts->solver != NULL && (call->run.algorithm = mw_solver_find (texts->solver, error)) == NULL)
      || (texts->style != NULL && (call->style = mw_style_find (texts->style, error)) == NULL)
      || (texts->rule != NULL && !mw_rule_parse (&call->read.rule, texts->rule, error))
      || (texts->order != NULL && !mw_order_parse (&call->run.order, texts->order, error))
      || (texts->heuristic != NULL
          && !mw_distance_parse (&call->run.heuristic.distance, texts->heuristic, error))
      || (texts->weight != NULL
          && !mw_heuristic_parse_weight (&call->run.heuristic.weight, texts->weight, error))
      || !read_turning (call, texts, error)
      || !mw_parse_number ("--maze", texts->maze, 1, MW_MAX_MAZES, &maze, error))
    return FALSE;
  if (texts->picture != NULL
      && (call->read.format = mw_format_find (texts->picture, NULL)) != &mw_format_lattice
      && call->read.format != &mw_format_pixels)
    return mw_fail (error, MW_ERROR_INVALID, _ ("--picture takes lattice or pixels, not “%s”"),
                    texts->picture);
  call->read.maze = maze;
  return mw_read_options_add (&call->read, "--lines", texts->lines, error)
         && mw_read_options_add (&call->read, "--corners", texts->corners, error)
         && add_each (&call->read, "--wall", texts->walls, error)
         && add_each (&call->read, "--open", texts->opens, error) && read_ends (call, texts, error);
}

gboolean
mw_call_parse_both (MwCall *call, const GOptionEntry *entries, const GOptionEntry *more, GError **error)
{
  g_return_val_if_fail (call != NULL, FALSE);

  const MwCommand *command = call->command;
  const char *operands = command->operands != NULL ? _ (command->operands) : "";
  g_autoptr (GOptionContext) context = g_option_context_new (operands);
  g_auto (Texts) texts = { 0 };
  g_autoptr (GArray) all = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));

  g_option_context_set_summary (context, _ (command->summary));
  for (; entries != NULL && entries->long_name != NULL; entries++)
    g_array_append_vals (all, entries, 1);
  for (; more != NULL && more->long_name != NULL; more++)
    g_array_append_vals (all, more, 1);
  add_entries (all, call, &texts);
  g_option_context_add_main_entries (context, (const GOptionEntry *) all->data, NULL);
  if (!g_option_context_parse_strv (context, &call->arguments, error)
      || (call->assignment_path != NULL && !read_assignment (call, all, error)))
    return FALSE;

  call->n_files = call->files != NULL ? g_strv_length (call->files) : 0;
  if (call->n_files < command->min_files || call->n_files > command->max_files)
    return mw_fail (error, MW_ERROR_INVALID, _ ("the usage is: mazewalk-cli %s [OPTION…] %s"), command->name,
                    operands);
  return read_texts (call, &texts, error);
}

gboolean
mw_call_parse (MwCall *call, const GOptionEntry *entries, GError **error)
{
  return mw_call_parse_both (call, entries, NULL, error);
}

void
mw_call_clear (MwCall *call)
{
  g_return_if_fail (call != NULL);

  g_clear_pointer (&call->arguments, g_strfreev);
  g_clear_pointer (&call->files, g_strfreev);
  g_clear_pointer (&call->output_path, g_free);
  g_clear_pointer (&call->assignment_path, g_free);
  g_clear_pointer (&call->assignment, mw_assignment_free);
}
