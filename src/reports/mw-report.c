#include "reports/mw-report.h"

static const char *
plural (MwCount count)
{
  return count == 1 ? "" : "s";
}

void
mw_report_write_heading (FILE *stream, const MwNumberedMaze *maze)
{
  g_return_if_fail (maze != NULL);

  const MwGrid *grid = maze->maze->grid;

  fprintf (stream, "Maze %u of %u: %d row%s, %d column%s\n\n", maze->number, maze->count, grid->rows,
           plural (grid->rows), grid->columns, plural (grid->columns));
}

void
mw_report_write_result (FILE *stream, const MwRun *run)
{
  g_return_if_fail (run != NULL);

  const MwTally *tally = &run->tally;
  const char *solver = run->options.algorithm->id;

  if (tally->result == MW_RESULT_FOUND)
    {
      g_autofree char *cost =
          mw_maze_has_costs (&run->maze) ? mw_scale_to_string (run->scale, tally->cost) : NULL;

      fprintf (stream, "Path found by %s: %llu move%s, %llu step%s%s%s\n", solver, tally->moves,
               plural (tally->moves), tally->steps, plural (tally->steps), cost != NULL ? ", cost " : "",
               cost != NULL ? cost : "");
    }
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
  g_return_val_if_fail (maze != NULL && run != NULL, FALSE);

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
