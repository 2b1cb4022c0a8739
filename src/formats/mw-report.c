#include "formats/mw-report.h"

static const char *
plural (MwCount count)
{
  return count == 1 ? "" : "s";
}

void
mw_report_write_heading (FILE *stream, const MwNumberedMaze *maze)
{
  const MwGrid *grid = maze->maze->grid;

  fprintf (stream, "Maze %u of %u: %d row%s, %d column%s\n\n", maze->number, maze->count, grid->rows,
           plural (grid->rows), grid->columns, plural (grid->columns));
}

void
mw_report_write_result (FILE *stream, const MwRun *run)
{
  const MwTally *tally = &run->tally;
  const char *solver = run->options.solver->id;

  if (tally->result == MW_RESULT_FOUND)
    fprintf (stream, "Path found by %s: %llu move%s, %llu step%s\n", solver, tally->moves,
             plural (tally->moves), tally->steps, plural (tally->steps));
  else if (tally->result == MW_RESULT_GAVE_UP)
    fprintf (stream, "A path exists, but %s gave up after %llu step%s\n", solver, tally->steps,
             plural (tally->steps));
  else
    fputs ("No path through the maze exists\n", stream);
}

gboolean
mw_report_write (FILE *stream, const MwNumberedMaze *maze, const MwRun *run, const MwStyle *style,
                 const MwProgress *progress, GError **error)
{
  mw_report_write_heading (stream, maze);
  if (!mw_style_write (style, stream, maze->maze, NULL, progress, error))
    return FALSE;
  fputc ('\n', stream);
  mw_report_write_result (stream, run);
  if (run->tally.result != MW_RESULT_FOUND)
    return TRUE;
  fputc ('\n', stream);
  return mw_style_write (style, stream, maze->maze, run, progress, error);
}
