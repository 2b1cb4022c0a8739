#include "core/mw-geometry.h"

/* Two distances from the middle that differ by less than this differ only by rounding. */
#define TOLERANCE 1e-6

MwPoint
mw_maze_get_extent (const MwMaze *maze)
{
  g_return_val_if_fail (maze->grid != NULL, (MwPoint){ 0 });

  if (maze->shape == NULL)
    return (MwPoint){ maze->grid->columns, maze->grid->rows };

  MwPoint extent = maze->shape->get_extent (maze->grid->rows, maze->grid->columns);

  return (MwPoint){ extent.x + 2 * MW_SHAPE_MARGIN, extent.y + 2 * MW_SHAPE_MARGIN };
}

/* Where the shape's own point 0, 0 lies. */
static MwPoint
get_origin (const MwMaze *maze)
{
  double offset = MW_SHAPE_MARGIN + (mw_shape_has_rings (maze->shape) ? maze->grid->rows : 0);

  return (MwPoint){ offset, offset };
}

static MwPoint
from_shape (const MwMaze *maze, MwPoint point)
{
  MwPoint origin = get_origin (maze);

  return (MwPoint){ origin.x + point.x, origin.y + point.y };
}

MwPoint
mw_maze_get_centre (const MwMaze *maze, MwCell cell)
{
  g_return_val_if_fail (maze->grid != NULL, (MwPoint){ 0 });

  MwPosition at = mw_maze_get_position (maze, cell);

  return maze->shape != NULL ? from_shape (maze, maze->shape->get_centre (at))
                             : (MwPoint){ at.column + 0.5, at.row + 0.5 };
}

MwCell
mw_maze_find_cell (const MwMaze *maze, MwPosition at)
{
  g_return_val_if_fail (maze->grid != NULL, MW_NO_CELL);

  gboolean is_there = mw_grid_contains (maze->grid, at.row, at.column)
                      && (maze->shape == NULL || mw_grid_is_open_at (maze->mask, at.row, at.column));

  return is_there ? mw_grid_cell (maze->grid, at.row, at.column) : MW_NO_CELL;
}

MwCurve
mw_maze_connect (const MwMaze *maze, MwPoint from, MwPoint to)
{
  g_return_val_if_fail (maze != NULL, (MwCurve){ 0 });

  MwCurve curve = { from, to, get_origin (maze) };
  double radius = mw_point_get_distance (curve.middle, from);

  if (mw_shape_has_rings (maze->shape)
      && fabs (radius - mw_point_get_distance (curve.middle, to)) < TOLERANCE)
    curve.radius = radius;
  return curve;
}

MwSpot
mw_maze_locate (const MwMaze *maze, MwPoint point)
{
  g_return_val_if_fail (maze->shape != NULL, (MwSpot){ 0 });

  MwPoint origin = get_origin (maze);

  return maze->shape->locate ((MwPoint){ point.x - origin.x, point.y - origin.y });
}

MwCurve
mw_maze_get_side (const MwMaze *maze, MwCell cell, MwDirection side)
{
  g_return_val_if_fail (maze->shape != NULL && mw_moves_has (mw_maze_get_exits (maze, cell), side),
                        (MwCurve){ 0 });

  MwPosition at = mw_maze_get_position (maze, cell);
  MwMoves sides = mw_maze_get_exits (maze, cell);
  MwDirection next = mw_direction_turn (side, 1);

  while (!mw_moves_has (sides, next))
    next = mw_direction_turn (next, 1);
  return mw_maze_connect (maze, from_shape (maze, maze->shape->get_corner (at, side)),
                          from_shape (maze, maze->shape->get_corner (at, next)));
}

/* The point at @radius from @middle, in the direction of @point. */
static MwPoint
move_to_radius (MwPoint middle, MwPoint point, double radius)
{
  return mw_point_between (middle, point, radius / mw_point_get_distance (middle, point));
}

MwPoint
mw_maze_get_door (const MwMaze *maze, MwCell cell, MwDirection side)
{
  MwCurve curve = mw_maze_get_side (maze, cell, side);
  MwPoint halfway = mw_point_between (curve.from, curve.to, 0.5);

  return curve.radius > 0 ? move_to_radius (curve.middle, halfway, curve.radius) : halfway;
}

MwPoint
mw_maze_get_doorstep (const MwMaze *maze, MwCell cell, MwDirection side)
{
  MwPoint centre = mw_maze_get_centre (maze, cell), middle = get_origin (maze);

  if (!mw_shape_has_rings (maze->shape))
    return centre;
  return move_to_radius (middle, mw_maze_get_door (maze, cell, side), mw_point_get_distance (middle, centre));
}
