/* Value noise: the points of a coarse grid get random heights, and the cells between them a blend of the
 * four that are nearest. It is all in whole numbers, so that a seed gives the same costs on every machine. */

#include "generators/common/mw-terrain.h"

#include "core/mw-geometry.h"
#include "core/mw-random.h"

#define SPACING 5
#define HIGHEST_COST 9

/* Heights reach past the costs at both ends, which leaves whole plains of 1 and of 9. */
#define LOWEST_HEIGHT (-6)
#define N_HEIGHTS 21

static int
get_height (guint64 seed, int row, int column)
{
  MwRandom random = { seed + (guint64) row * MW_MAX_SIDE + column };

  return LOWEST_HEIGHT + (int) mw_random_below (&random, N_HEIGHTS);
}

static guint
get_cost (guint64 seed, MwPosition at)
{
  int top = at.row / SPACING, down = at.row % SPACING;
  int left = at.column / SPACING, across = at.column % SPACING;
  int upper = get_height (seed, top, left) * (SPACING - across) + get_height (seed, top, left + 1) * across;
  int lower =
      get_height (seed, top + 1, left) * (SPACING - across) + get_height (seed, top + 1, left + 1) * across;

  return CLAMP ((upper * (SPACING - down) + lower * down) / (SPACING * SPACING), 1, HIGHEST_COST);
}

/* Where @cell lies on the map of heights, which is one of squares. No centre of any shape is so near to the
 * edge of a square, once it has been nudged, that rounding could put it into another on another machine. */
static MwPosition
locate (const MwMaze *maze, MwCell cell)
{
  const double nudge = 0.0123;
  MwPoint centre = mw_maze_get_centre (maze, cell);

  return (MwPosition){ (int) (centre.y + nudge), (int) (centre.x + nudge) };
}

gboolean
mw_terrain_spread (MwMaze *maze, guint64 seed, const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (mw_maze_has_ends (maze), FALSE);

  MwGrid *grid = maze->grid;

  for (MwPosition at = { 0 }; at.row < grid->rows; at.row++)
    {
      if (!mw_progress_report (progress, (double) at.row / grid->rows, error))
        return FALSE;
      for (at.column = 0; at.column < grid->columns; at.column++)
        {
          MwCell cell = mw_grid_cell (grid, at.row, at.column);

          if (mw_grid_is_open (grid, cell) && cell != maze->start && !mw_maze_is_goal (maze, cell)
              && !mw_grid_set_ground (grid, cell, get_cost (seed, locate (maze, cell)), error))
            return FALSE;
        }
    }
  return TRUE;
}
