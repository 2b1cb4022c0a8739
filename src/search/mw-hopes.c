#include "search/mw-hopes.h"

/* Whether the square at @at is wall in every maze of this size and kind. */
static gboolean
is_obvious (const MwMaze *maze, MwPosition at)
{
  if (!mw_grid_contains (maze->grid, at.row, at.column))
    return TRUE;

  gboolean is_post = at.row % 2 == 0 && at.column % 2 == 0;

  return maze->has_rooms && !mw_grid_is_open_at (maze->grid, at.row, at.column)
         && (is_post || mw_grid_is_on_edge (maze->grid, at));
}

gboolean
mw_hopes_init (MwHopes *hopes, const MwMaze *maze)
{
  g_return_val_if_fail (hopes->data == NULL, FALSE);

  const MwGrid *grid = maze->grid;

  if (maze->shape != NULL)
    return mw_buffer_copy (hopes, &maze->mask->passages);
  if (!mw_buffer_allocate (hopes, mw_maze_get_span (maze)))
    return FALSE;
  for (MwPosition at = { 0 }; at.row < grid->rows; at.row++)
    for (at.column = 0; at.column < grid->columns; at.column++)
      for (MwDirection way = 0; way < MW_N_DIRECTIONS && !is_obvious (maze, at); way++)
        if (!is_obvious (maze, mw_position_move (at, way, 1)))
          ((guint8 *) hopes->data)[mw_grid_cell (grid, at.row, at.column)] |= 1u << way;
  return TRUE;
}

MwMoves
mw_hopes_find_new_walls (const MwHopes *hopes, const MwMaze *maze, MwCell cell)
{
  g_return_val_if_fail (cell < hopes->size, 0);

  /* A square also sees the walls at its corners, if it could move there. */
  MwMoves open =
      maze->shape != NULL ? mw_maze_get_moves (maze, cell) : mw_grid_get_neighbours (maze->grid, cell);

  return mw_maze_get_exits (maze, cell) & ~open & mw_hopes_get_sides (hopes, cell);
}

void
mw_hopes_note_wall (MwHopes *hopes, const MwMaze *maze, MwCell cell, MwDirection side)
{
  g_return_if_fail (cell < hopes->size);

  guint8 *sides = hopes->data;
  MwCell beyond = mw_maze_follow (maze, cell, side);

  if (maze->shape != NULL)
    {
      sides[cell] &= ~(1u << side);
      sides[beyond] &= ~(1u << mw_maze_get_way_back (maze, cell, side));
      return;
    }
  /* A square of wall is in the way of all eight cells round it. */
  for (MwDirection way = 0; way < MW_N_DIRECTIONS; way++)
    sides[mw_grid_step (maze->grid, beyond, way)] &= ~(1u << mw_direction_opposite (way));
  sides[beyond] = 0;
}
