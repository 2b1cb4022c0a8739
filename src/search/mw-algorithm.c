#include "search/mw-algorithm.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"

gboolean
mw_algorithm_check_maze (const MwAlgorithm *algorithm, const MwMaze *maze, GError **error)
{
  g_return_val_if_fail (algorithm != NULL && maze != NULL, FALSE);

  if (algorithm->max_cells > 0 && mw_maze_count_cells (maze) > algorithm->max_cells)
    return mw_fail (error, MW_ERROR_TOO_LARGE, _ ("%s takes mazes of up to %u cells"), algorithm->id,
                    algorithm->max_cells);
  if (!(algorithm->traits & MW_TRAIT_JUMPS))
    return TRUE;
  if (!mw_maze_check_squares (maze, _ ("jump points need square cells"), error))
    return FALSE;
  if (mw_grid_has_costs (maze->grid))
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("jump points need every cell to cost the same, and this maze has costs"));
  if (maze->rule != MW_RULE_OCTILE)
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("jump points need the rule octile, where diagonals cost √2 and cut no corner"));
  return TRUE;
}
