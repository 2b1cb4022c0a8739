#include <time.h>

#include "cli/mw-console.h"
#include "cli/mw-json.h"
#include "formats/mw-scenario.h"

#define MAX_JOBS 1024
#define NO_PATH G_MAXUINT64

/* What the threads share. Each takes the next query that nobody has. */
typedef struct
{
  const MwQuerySet *set;
  const MwMazeFile *file;
  const MwMaze *maze;
  MwRunOptions options;
  MwCost *costs;
  gint next;
} Batch;

/* Over all the maps. */
typedef struct
{
  guint wrong;
  clock_t time;
} Totals;

static const MwQuery *
get_query (const Batch *batch, guint index)
{
  return &g_array_index (batch->set->queries, MwQuery, index);
}

static gboolean
work (Batch *batch, const MwProgress *progress, GError **error)
{
  const MwGrid *grid = batch->maze->grid;
  guint count = batch->set->queries->len;
  g_autoptr (MwRun) run = NULL;

  for (guint i; (i = g_atomic_int_add (&batch->next, 1)) < count;)
    {
      const MwQuery *query = get_query (batch, i);
      MwCell start = mw_grid_cell (grid, query->start.row, query->start.column);
      MwCell goal = mw_grid_cell (grid, query->goal.row, query->goal.column);

      batch->costs[i] = NO_PATH;
      if (!mw_grid_is_open (grid, start) || !mw_grid_is_open (grid, goal))
        continue;
      if (!mw_run_measure (&run, batch->maze, &batch->options, start, goal, error)
          || !mw_progress_report (progress, (double) i / count, error))
        return FALSE;
      if (run->tally.result == MW_RESULT_FOUND)
        batch->costs[i] = run->tally.cost;
    }
  return TRUE;
}

static gpointer
work_in_thread (gpointer batch)
{
  GError *error = NULL;

  work (batch, NULL, &error);
  return error;
}

static gboolean
work_together (Batch *batch, guint jobs, const MwProgress *progress, GError **error)
{
  g_autofree GThread **threads = g_new0 (GThread *, jobs);

  /* A thread that cannot be had only leaves more for the others. */
  for (guint i = 1; i < jobs; i++)
    threads[i] = g_thread_try_new ("scenario", work_in_thread, batch, NULL);

  gboolean succeeded = work (batch, progress, error);
  for (guint i = 1; i < jobs; i++)
    {
      g_autoptr (GError) failure = threads[i] != NULL ? g_thread_join (threads[i]) : NULL;

      if (failure != NULL && succeeded)
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          succeeded = FALSE;
        }
    }
  return succeeded;
}

static void
explain_water (MwCall *call, const Batch *batch, const MwQuery *query)
{
  const MwPosition ends[] = { query->start, query->goal };
  const char *reason = NULL;

  for (int i = 0; i < 2 && reason == NULL; i++)
    reason = mw_maze_file_explain_water (batch->file,
                                         mw_grid_cell (batch->maze->grid, ends[i].row, ends[i].column));
  if (reason != NULL)
    mw_console_say (call, "%s:%" G_GUINT64_FORMAT ": warning: %s", call->files[0], query->line, reason);
}

/* Lists the queries that differ on @stream, and returns their number. */
static guint
list_wrong (MwCall *call, const Batch *batch, FILE *stream)
{
  MwScale scale = mw_scale_for_maze (batch->maze);
  guint wrong = 0;

  for (guint i = 0; i < batch->set->queries->len; i++)
    {
      const MwQuery *query = get_query (batch, i);
      char published[G_ASCII_DTOSTR_BUF_SIZE];

      if (batch->costs[i] != NO_PATH && mw_query_agrees (query, mw_scale_to_double (scale, batch->costs[i])))
        continue;

      g_autofree char *found =
          batch->costs[i] != NO_PATH ? mw_scale_to_string (scale, batch->costs[i]) : g_strdup ("no path");
      fprintf (stream,
               "Line %" G_GUINT64_FORMAT
               ": from row %d, column %d to row %d, column %d: published %s, found %s\n",
               query->line, query->start.row, query->start.column, query->goal.row, query->goal.column,
               g_ascii_formatd (published, sizeof published, "%.10g", query->length), found);
      explain_water (call, batch, query);
      wrong++;
    }
  return wrong;
}

static gboolean
write_summary (MwCall *call, const MwAlgorithm *solver, guint count, Totals totals, GError **error)
{
  double microseconds = (double) totals.time * G_USEC_PER_SEC / CLOCKS_PER_SEC / count;
  FILE *stream = mw_console_get_output (call, error);
  guint wrong = totals.wrong;

  if (stream == NULL)
    return FALSE;

  g_autoptr (JsonObject) summary = json_object_new ();
  char time[G_ASCII_DTOSTR_BUF_SIZE];

  mw_json_set_count (summary, "queries", TRUE, count);
  mw_json_set_count (summary, "wrong", TRUE, wrong);
  json_object_set_double_member (summary, "microseconds_per_query", microseconds);
  if (call->json)
    mw_json_write (stream, summary);
  else
    fprintf (stream, "%u %s, %u wrong, %s microseconds a query with %s\n", count,
             count == 1 ? "query" : "queries", wrong,
             g_ascii_formatd (time, sizeof time, "%.1f", microseconds), solver->id);
  if (wrong > 0)
    mw_call_raise_status (call, MW_EXIT_NEGATIVE);
  return TRUE;
}

static MwScenario *
load_scenario (MwCall *call)
{
  g_autoptr (MwDiagnostics) diagnostics = mw_diagnostics_new ();
  g_autoptr (MwSource) source = mw_input_open_source (call->files[0], diagnostics, &call->progress);

  diagnostics->strict = call->options.read.strict;

  MwScenario *scenario = source != NULL ? mw_scenario_read (source, diagnostics) : NULL;
  mw_console_report (call, diagnostics, call->files[0]);
  return scenario;
}

static MwInput *
load_map (MwCall *call, const MwQuerySet *set, const char *named, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (call->files[0]);
  g_autofree char *path = named != NULL ? g_strdup (named) : g_build_filename (folder, set->map, NULL);

  if (named == NULL && !g_file_test (path, G_FILE_TEST_EXISTS))
    {
      mw_fail (error, MW_ERROR_INVALID, _ ("the map “%s” is not beside the scenario; name it with --map"),
               set->map);
      return NULL;
    }

  g_autoptr (MwInput) input =
      mw_output_check_spares (call->output_path, path, error) ? mw_input_load (call, path) : NULL;
  const MwGrid *grid = input != NULL ? mw_maze_file_get (input->file, input->first)->grid : NULL;
  if (grid != NULL && (grid->rows != set->rows || grid->columns != set->columns))
    {
      mw_fail (error, MW_ERROR_INVALID, _ ("the scenario is for a map of %d by %d, but “%s” is %d by %d"),
               set->rows, set->columns, path, grid->rows, grid->columns);
      return NULL;
    }
  return g_steal_pointer (&input);
}

static gboolean
run_set (MwCall *call, const MwQuerySet *set, const char *map, guint jobs, Totals *totals, GError **error)
{
  g_autoptr (MwInput) input = load_map (call, set, map, error);

  if (input == NULL || !mw_input_check_squares (call, input, _ ("a scenario needs a map of square cells")))
    return FALSE;

  g_autofree MwCost *costs = g_new (MwCost, set->queries->len);
  Batch batch = { set, input->file, mw_maze_file_get (input->file, input->first), call->options.run, costs };
  clock_t began = clock ();

  if (!mw_run_options_give_least_cost (&batch.options, batch.maze))
    return mw_fail (
        error, MW_ERROR_INVALID,
        _ ("with this heuristic and weight, least cost is not certain, so the lengths cannot be checked"));
  if (!work_together (&batch, MIN (jobs, set->queries->len), &call->progress, error))
    return FALSE;
  totals->time += clock () - began;

  FILE *stream = mw_console_get_output (call, error);
  if (stream != NULL)
    totals->wrong += list_wrong (call, &batch, call->json ? stderr : stream);
  return stream != NULL;
}

static gboolean
run_command (MwCall *call, GError **error)
{
  g_autofree char *map = NULL;
  g_autofree char *jobs_text = NULL;
  MwCount jobs = g_get_num_processors ();
  const GOptionEntry entries[] = {
    { "map", 0, 0, G_OPTION_ARG_FILENAME, &map, _ ("The map, if it is not beside the scenario"), _ ("FILE") },
    { "jobs", 'j', 0, G_OPTION_ARG_STRING, &jobs_text, _ ("The number of threads; all cores by default"),
      "N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!mw_call_parse (call, entries, error)
      || !mw_parse_number ("--jobs", jobs_text, 1, MAX_JOBS, &jobs, error))
    return FALSE;

  const MwAlgorithm *solver =
      call->options.run.algorithm != NULL ? call->options.run.algorithm : mw_format_movingai.solver;
  if (!(solver->traits & MW_TRAIT_LEAST_COST))
    return mw_fail (
        error, MW_ERROR_INVALID,
        _ ("%s does not always give the length that a scenario states; use dijkstra, astar or jps"),
        solver->id);

  g_autoptr (MwScenario) scenario = load_scenario (call);
  Totals totals = { 0 };

  if (scenario == NULL)
    return FALSE;
  if (map != NULL && scenario->sets->len > 1)
    return mw_fail (
        error, MW_ERROR_INVALID,
        _ ("this scenario names several maps, so they must lie beside it, and --map cannot be used"));
  call->options.run.algorithm = solver;
  mw_input_warn_of_idle_tuning (call, &call->options.run, 1);
  for (guint i = 0; i < scenario->sets->len; i++)
    if (!run_set (call, scenario->sets->pdata[i], map, jobs, &totals, error))
      return FALSE;
  return write_summary (call, solver, scenario->n_queries, totals, error);
}

const MwCommand mw_command_scenario = {
  .name = "scenario",
  .operands = N_ ("FILE"),
  .summary = N_ ("Run a Moving AI scenario, and check each published length"),
  .min_files = 1,
  .max_files = 1,
  .takes = MW_TAKES_READING | MW_TAKES_HEURISTIC | MW_TAKES_SOLVER | MW_TAKES_JSON,
  .run = run_command,
};
