/* The format `csv`: a spreadsheet, with commas, semicolons or tabs between its cells. */

#include <glib/gi18n.h>

#include "formats/common/mw-ends.h"
#include "formats/tables/mw-table-formats.h"
#include "formats/tables/mw-table-writer.h"
#include "solvers/mw-solvers.h"

static gboolean
needs_marks (const MwMaze *maze)
{
  /* A mark would take the place of a cost. */
  return mw_grid_has_costs (maze->grid) ? !mw_ends_are_inferred (maze, mw_ends_use_corners)
                                              || !mw_ends_are_inferred (maze, mw_ends_infer_for_costs)
                                        : mw_ends_need_marks (maze, mw_ends_use_corners);
}

static const char *
find_loss (const MwMaze *maze)
{
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (maze, &n_goals);

  if (maze->grid->columns == 1)
    return _ ("a single column has no separators, and would be read as another format");
  if (!needs_marks (maze))
    return NULL;
  if (maze->start == MW_NO_CELL && n_goals == 0)
    return _ ("the ends would change: where none is marked, this format supplies its own");
  for (gsize i = 0; i <= n_goals; i++)
    if (mw_grid_get_ground (maze->grid, i < n_goals ? goals[i] : maze->start) > 1)
      return _ ("a cost would be lost: a start or goal is on it, and a marked cell costs 1");
  return mw_ends_find_marking_loss (maze, mw_grid_has_costs (maze->grid) ? mw_ends_infer_for_costs
                                                                         : mw_ends_infer_for_table);
}

static gboolean
write_maze (FILE *stream, const MwMaze *maze, const MwProgress *progress, GError **error)
{
  return mw_table_write_rows (stream, &(MwTableStyle){ "", "", "", needs_marks (maze) }, maze, progress,
                              error);
}

const MwFormat mw_format_csv = {
  .id = "csv",
  .title = N_ ("a spreadsheet (CSV)"),
  .guide = N_ (
      "Cells with commas, semicolons or tabs between them. They may be quoted, and an empty one is open."),
  .example = "S,#,,\n,#,,#\n,,,G",
  .extension = "csv",
  .wall = '1',
  .wall_title = N_ ("negative numbers"),
  .rule = MW_RULE_4,
  .solver = &mw_solver_bfs,
  .style = &mw_style_spaced,
  .holds_costs = TRUE,
  .check_size = mw_table_check_size,
  .find_loss = find_loss,
  .write = write_maze,
};
