#include "core/mw-mask.h"

#include "core/mw-exits.h"
#include "core/shapes/mw-shapes.h"

static MwGrid *
new_grid (int rows, int columns, GError **error)
{
  g_autoptr (MwGrid) grid = mw_grid_new (rows, columns, error);

  return grid != NULL && mw_grid_add_passages (grid, error) ? g_steal_pointer (&grid) : NULL;
}

static void
add_to_mask (MwGrid *mask, const MwShape *shape, MwPosition at)
{
  MwCell cell = mw_grid_cell (mask, at.row, at.column);

  mw_grid_set_open (mask, cell, TRUE);
  for (MwMoves sides = shape->get_sides (at); sides != 0;)
    {
      MwDirection side = mw_moves_take (&sides);
      MwPosition next = shape->follow (at, side);

      if (mw_grid_contains (mask, next.row, next.column))
        *mw_grid_locate_passages (mask, cell) |= 1u << side;
    }
}

gboolean
mw_maze_init_shaped (MwMaze *maze, const MwShape *shape, int rows, int columns, GError **error)
{
  g_return_val_if_fail (maze->grid == NULL && shape != NULL && rows > 0, FALSE);

  if (!mw_shape_check_size (shape, rows, columns, error))
    return FALSE;
  columns = mw_shape_count_row (shape, rows - 1, columns);
  *maze = (MwMaze){ .rule = MW_RULE_OF_SHAPES, .shape = shape };
  if ((maze->mask = new_grid (rows, columns, error)) == NULL
      || (maze->grid = new_grid (rows, columns, error)) == NULL)
    return FALSE;
  for (MwPosition at = { 0 }; at.row < rows; at.row++)
    for (at.column = 0; at.column < mw_shape_count_row (shape, at.row, columns); at.column++)
      add_to_mask (maze->mask, shape, at);
  return TRUE;
}

void
mw_maze_leave_out (MwMaze *maze, MwCell cell)
{
  g_return_if_fail (maze->mask != NULL);

  MwMaze unwalled = mw_maze_get_unwalled (maze);

  for (MwMoves sides = mw_maze_get_moves (&unwalled, cell); sides != 0;)
    {
      MwDirection side = mw_moves_take (&sides);

      if (maze->shape != NULL)
        mw_maze_set_passage (&unwalled, cell, side, FALSE);
      else
        mw_grid_set_open (maze->mask, mw_maze_follow (&unwalled, cell, side), FALSE);
    }
  mw_grid_set_open (maze->mask, cell, FALSE);
}
