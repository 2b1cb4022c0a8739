#include "reports/mw-report.h"

#include "io/mw-output.h"
#include "search/mw-way-back.h"

#define CELLS_A_LINE 10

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
  const MwShape *shape = maze->maze->shape;

  fprintf (stream, "Maze %u of %u: ", maze->number, maze->count);
  if (shape != NULL)
    fprintf (stream, "%s, ", shape->id);
  if (mw_shape_has_rings (shape))
    fprintf (stream, "%d ring%s\n\n", grid->rows, plural (grid->rows));
  else
    fprintf (stream, "%d row%s, %d column%s\n\n", grid->rows, plural (grid->rows), grid->columns,
             plural (grid->columns));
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

/* Only squares can be drawn in text, so any other shape has the cells of its path listed. */
static gboolean
list_path (FILE *stream, const MwRun *run, const MwProgress *progress, GError **error)
{
  g_auto (MwBuffer) path = { 0 };

  mw_report_write_result (stream, run);
  if (run->tally.result != MW_RESULT_FOUND)
    return TRUE;
  if (!mw_run_dup_path (run, &path, error))
    return FALSE;
  for (gsize i = 0; i < path.size / sizeof (MwCell); i++)
    {
      MwPosition at = mw_maze_get_position (&run->maze, ((const MwCell *) path.data)[i]);

      fprintf (stream, "%c[%d,%d]", i % CELLS_A_LINE == 0 ? '\n' : ' ', at.row, at.column);
    }
  fputc ('\n', stream);
  return mw_output_continue (stream, progress, 1, error);
}

gboolean
mw_report_write (FILE *stream, const MwNumberedMaze *maze, const MwRun *run, const MwStyle *style,
                 const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (maze != NULL && run != NULL, FALSE);

  mw_report_write_heading (stream, maze);
  if (maze->maze->shape != NULL)
    return list_path (stream, run, progress, error);
  if (!mw_style_write (style, stream, maze->maze, NULL, progress, error))
    return FALSE;
  fputc ('\n', stream);
  mw_report_write_result (stream, run);
  if (run->tally.result != MW_RESULT_FOUND)
    return TRUE;
  fputc ('\n', stream);
  return mw_style_write (style, stream, maze->maze, run, progress, error);
}
