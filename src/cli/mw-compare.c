#include "cli/mw-console.h"
#include "cli/mw-json.h"
#include "reports/mw-report-table.h"

static void
add_row (MwReportTable *table, const MwRun *run)
{
  const MwTally *tally = &run->tally;
  gboolean found = tally->result == MW_RESULT_FOUND;
  g_autofree char *cost = found ? mw_scale_to_string (run->scale, tally->cost) : NULL;

  mw_report_table_add (table, run->options.algorithm->id);
  mw_report_table_add (table, mw_result_get_id (tally->result));
  mw_report_table_add_count (table, found, tally->moves);
  mw_report_table_add (table, cost);
  mw_report_table_add_count (table, TRUE, tally->steps);
  mw_report_table_add_count (table, TRUE, tally->visited);
  mw_report_table_add_count (table, TRUE, tally->peak_frontier);
}

static void
write_json (FILE *stream, const MwInput *input, guint index, const MwRun *run)
{
  g_autoptr (JsonObject) object = mw_json_new_result (input, index, run);

  mw_json_set_count (object, "visited", TRUE, run->tally.visited);
  mw_json_set_count (object, "peak_frontier", TRUE, run->tally.peak_frontier);
  mw_json_write (stream, object);
}

static gboolean
compare (MwCall *call, const MwInput *input, guint index, FILE *stream, GError **error)
{
  MwNumberedMaze maze = mw_input_get (input, index);
  MwRunOptions options = call->options.run;
  g_autoptr (MwReportTable) table =
      mw_report_table_new ("llrrrrr", "solver result moves cost steps visited peak-frontier");

  for (guint i = 0; (options.algorithm = mw_solver_get (i)) != NULL; i++)
    {
      if (!mw_algorithm_check_maze (options.algorithm, maze.maze, NULL))
        continue;

      g_autoptr (MwRun) run = mw_run_solve (maze.maze, &options, &call->progress, error);
      if (run == NULL)
        return FALSE;
      /* That one solver gives up is a finding of the comparison, not a failure to solve the maze. */
      if (run->tally.result == MW_RESULT_NO_PATH)
        mw_call_raise_status (call, MW_EXIT_NEGATIVE);
      if (call->json)
        write_json (stream, input, index, run);
      else
        add_row (table, run);
    }

  if (!call->json)
    {
      if (index > input->first)
        fputc ('\n', stream);
      mw_report_write_heading (stream, &maze);
      mw_report_table_write (table, stream);
    }
  return TRUE;
}

static gboolean
run_command (MwCall *call, GError **error)
{
  g_autoptr (MwInput) input = mw_call_parse (call, NULL, error) ? mw_input_load (call, call->files[0]) : NULL;
  FILE *stream = input != NULL && mw_input_check_solvable (call, input, &mw_solver_astar)
                     ? mw_console_get_output (call, error)
                     : NULL;

  if (stream == NULL)
    return FALSE;
  for (guint i = input->first; i < input->end; i++)
    if (!compare (call, input, i, stream, error))
      return FALSE;
  return TRUE;
}

const MwCommand mw_command_compare = {
  .name = "compare",
  .operands = N_ ("FILE"),
  .summary = N_ ("Run every solver that applies, and print a table"),
  .min_files = 1,
  .max_files = 1,
  .takes = MW_TAKES_READING | MW_TAKES_HEURISTIC | MW_TAKES_TURNING | MW_TAKES_ORDER | MW_TAKES_JSON,
  .run = run_command,
};
