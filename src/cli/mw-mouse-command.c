#include "cli/mw-console.h"
#include "cli/mw-json.h"
#include "mice/mw-race-tables.h"

typedef struct
{
  MwCall *call;
  MwRace *race;
  GMutex lock; /* of the console, which each thread prints its log on */
} Racing;

static void
set_figure (JsonObject *object, const char *key, double value)
{
  if (value != MW_NO_FIGURE)
    json_object_set_double_member (object, key, value);
  else
    json_object_set_null_member (object, key);
}

static JsonArray *
list_runs (const GArray *runs)
{
  JsonArray *list = json_array_new ();

  for (guint i = 0; i < runs->len; i++)
    {
      const MwMouseRun *run = &g_array_index (runs, MwMouseRun, i);
      JsonObject *object = json_object_new ();

      json_object_set_boolean_member (object, "reached", run->has_reached);
      mw_json_set_count (object, "distance", TRUE, (MwCount) run->effort.distance);
      mw_json_set_count (object, "turns", TRUE, (MwCount) run->effort.turns);
      set_figure (object, "effective_distance", run->effort.effective_distance);
      json_array_add_object_element (list, object);
    }
  return list;
}

static JsonObject *
add_result (JsonObject *object, const MwMouseResult *result)
{
  const MwMouseFigures *figures = &result->figures;

  json_object_set_boolean_member (object, "reached", figures->has_reached);
  mw_json_set_text (object, "ended", mw_mouse_ending_get_id (figures->ending));
  mw_json_set_count (object, "rooms_moved", TRUE, figures->rooms_moved);
  mw_json_set_count (object, "turns", TRUE, figures->turns);
  mw_json_set_count (object, "collisions", TRUE, figures->collisions);
  mw_json_set_count (object, "rooms_seen", TRUE, figures->rooms_seen);
  mw_json_set_count (object, "shortest", figures->shortest != MW_NO_COUNT, figures->shortest);
  set_figure (object, "score", figures->score);
  mw_json_set_count (object, "commands", TRUE, figures->commands);
  mw_json_set_text (object, "garbled", result->garbled);
  json_object_set_boolean_member (object, "centre_instead", figures->is_misled);
  set_figure (object, "best_run", figures->best_run);
  set_figure (object, "best_possible", figures->best_possible);
  json_object_set_array_member (object, "runs", list_runs (result->runs));
  return object;
}

static void
write_json (const MwRace *race, FILE *stream)
{
  for (guint maze = 0; maze < race->mazes->len; maze++)
    {
      if (!mw_race_has_finished (race, maze))
        continue;

      g_autoptr (JsonObject) object = json_object_new ();
      mw_json_set_text (object, "file", mw_race_get_maze (race, maze)->input->name);
      mw_json_set_count (object, "maze", TRUE, mw_race_get_maze (race, maze)->index + 1);
      add_result (object, mw_race_get_result (race, 0, maze));
      if (race->racers->len > 1)
        {
          json_object_set_boolean_member (object, "worse", mw_race_compare (race, maze) > 0);
          json_object_set_object_member (object, "against",
                                         add_result (json_object_new (), mw_race_get_result (race, 1, maze)));
        }
      mw_json_write (stream, object);
    }
}

/* The maze, and the mouse too where there are two. */
static char *
name_run (const MwRace *race, guint racer, guint maze)
{
  const char *name = mw_race_get_maze (race, maze)->name;

  return race->racers->len > 1 ? g_strconcat (mw_race_get_racer (race, racer)->path, ", ", name, NULL)
                               : g_strdup (name);
}

static void
print_log (const MwCall *call, const char *heading, const MwListing *log)
{
  if (heading != NULL)
    mw_console_say (call, "== %s", heading);
  for (guint i = 0; i < log->lines->len; i++)
    mw_console_say (call, "%s", g_array_index (log->lines, MwListedLine, i).text);
}

static gboolean
take_result (guint racer, guint maze, MwMouseResult *result, gpointer data, GError **error)
{
  Racing *racing = data;
  const MwRacer *own = mw_race_get_racer (racing->race, racer);

  own->results->pdata[maze] = result;
  if (result->figures.ending == MW_MOUSE_NOT_BUILT)
    return mw_fail (error, MW_ERROR_INVALID, "%s: %s", own->path, result->trouble);
  if (result->log == NULL)
    return TRUE;

  g_autofree char *name = name_run (racing->race, racer, maze);
  g_mutex_lock (&racing->lock);
  print_log (racing->call, name, result->log);
  g_mutex_unlock (&racing->lock);
  g_clear_pointer (&result->log, mw_listing_free);
  return TRUE;
}

/* Returns whether any mouse was not built. */
static gboolean
print_failed_builds (const MwCall *call, const MwRace *race)
{
  for (guint racer = 0; racer < race->racers->len; racer++)
    for (guint maze = 0; maze < race->mazes->len; maze++)
      {
        const MwMouseResult *result = mw_race_get_result (race, racer, maze);

        if (result != NULL && result->figures.ending == MW_MOUSE_NOT_BUILT)
          {
            print_log (call, NULL, result->log);
            return TRUE;
          }
      }
  return FALSE;
}

static void
warn_of_run (const MwCall *call, const MwRace *race, guint racer, guint maze)
{
  const MwMouseResult *result = mw_race_get_result (race, racer, maze);
  g_autofree char *name = name_run (race, racer, maze);

  if (result->garbled != NULL)
    mw_console_say (call, _ ("%s: warning: “%s” is no command, and got no reply"), name, result->garbled);
  if (result->trouble != NULL && (result->figures.ending != MW_MOUSE_TIMED_OUT || result->figures.is_stuck))
    mw_console_say (call, "%s: warning: %s", name, result->trouble);
}

static void
report (MwCall *call, const MwRace *race)
{
  MwRaceTotal total = mw_race_add_up (race, 0);
  gboolean has_lingered = FALSE;

  for (guint maze = 0; maze < race->mazes->len; maze++)
    for (guint racer = 0; racer < race->racers->len && mw_race_has_finished (race, maze); racer++)
      {
        const MwMouseFigures *figures = &mw_race_get_result (race, racer, maze)->figures;

        warn_of_run (call, race, racer, maze);
        has_lingered |= figures->has_reached && figures->ending == MW_MOUSE_TIMED_OUT;
      }
  if (has_lingered)
    mw_console_say (
        call, "%s",
        _ ("note: it ran on after the goal until its time was up; --until goal ends a run there"));
  if (total.n_misled > 0)
    mw_console_say (call,
                    ngettext ("note: it stopped in the centre of %u maze whose goal is elsewhere; --goal "
                              "centre judges as mms does",
                              "note: it stopped in the centre of %u mazes whose goal is elsewhere; --goal "
                              "centre judges as mms does",
                              total.n_misled),
                    total.n_misled);
  if (total.n_reached < total.n_mazes)
    mw_call_raise_status (call, MW_EXIT_NEGATIVE);
}

static gboolean
run_race (MwCall *call, MwRace *race, MwKeep keep, GError **error)
{
  Racing racing = { call, race };

  for (guint i = 0; i < race->inputs->len; i++)
    if (!mw_output_check_spares (call->output_path, ((const MwInput *) race->inputs->pdata[i])->name, error))
      return FALSE;
  mw_console_catch_signals (call);

  FILE *stream = mw_console_open_output (call, error);
  if (stream == NULL)
    return FALSE;
  g_mutex_init (&racing.lock);

  gboolean is_done =
      mw_race_run (race, (MwBatchPart){ 0 }, keep, take_result, &racing, &call->progress, error);
  g_mutex_clear (&racing.lock);
  if (print_failed_builds (call, race) || mw_race_add_up (race, 0).n_mazes == 0)
    return FALSE;
  report (call, race);
  mw_console_clear (call);
  (call->json  ? write_json
   : call->csv ? mw_race_write_csv
               : mw_race_write_text) (race, is_done ? stream : mw_console_get_rescue (call));
  return is_done;
}

static gboolean
run_command (MwCall *call, GError **error)
{
  g_autofree char *against = NULL;
  gboolean shows_log = FALSE;
  const GOptionEntry entries[] = {
    { "against", 0, 0, G_OPTION_ARG_FILENAME, &against, _ ("Compare it with this earlier version"),
      _ ("PROGRAM") },
    { "log", 0, 0, G_OPTION_ARG_NONE, &shows_log, _ ("Show what the mouse writes to its standard error") },
    G_OPTION_ENTRY_NULL,
  };

  if (!mw_call_parse (call, entries, error) || !mw_output_check_spares (call->output_path, against, error)
      || !mw_limits_check_sandbox (&call->options.running.limits, error))
    return FALSE;
  mw_console_warn_idle (call, call->options.read.has_rule, "--rule", _ ("a mouse moves as it does in mms"));
  mw_typed_set (call->typed, "mice", (const char *[]){ call->files[0], against, NULL });

  MwReporter reporter = mw_input_get_reporter (call);
  g_autoptr (MwRace) race = mw_race_new (call->typed, NULL, &reporter, error);
  if (race != NULL && race->inputs->len == 0)
    return mw_fail (error, MW_ERROR_INVALID, _ ("there are no mazes to run on"));
  if (shows_log)
    mw_console_hide_progress (call);
  return race != NULL && race->mazes->len > 0
         && run_race (call, race, shows_log ? MW_KEEP_LOG : MW_KEEP_FIGURES, error);
}

const MwCommand mw_command_mouse = {
  .name = "mouse",
  .operands = N_ ("PROGRAM MAZE…"),
  .summary = N_ ("Run a micromouse that was written for the mms simulator"),
  .min_files = 2,
  .max_files = G_MAXUINT,
  .takes = MW_MOUSE_TAKES,
  .run = run_command,
};
