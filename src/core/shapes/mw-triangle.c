/* Triangles that point up and down in turn. The one in row 0, column 0 points up, and so does each whose row
 * and column add up to an even number. */
#include <glib/gi18n.h>

#include "core/shapes/mw-polygon.h"

extern const MwShape mw_shape_triangle;

/* From one column to the next, which is half a side, and from one row to the next. */
#define COLUMN_PITCH (MW_ROOT_THREE / 2)
#define ROW_PITCH 1.5

static gboolean
points_up (MwPosition at)
{
  return ((at.row + at.column) & 1) == 0;
}

static MwMoves
get_sides (MwPosition at)
{
  return points_up (at) ? 1u << MW_NORTH_EAST | 1u << MW_SOUTH | 1u << MW_NORTH_WEST
                        : 1u << MW_NORTH | 1u << MW_SOUTH_EAST | 1u << MW_SOUTH_WEST;
}

/* The slanting sides lead along the row, and the level one out of it. */
static MwPosition
follow (MwPosition at, MwDirection side)
{
  return mw_direction_is_diagonal (side) ? (MwPosition){ at.row, at.column + mw_direction_columns (side) }
                                         : mw_position_move (at, side, 1);
}

static int
get_bearing (MwPosition at, MwDirection side)
{
  static const int bearings[MW_N_DIRECTIONS] = {
    [MW_NORTH] = 0,   [MW_NORTH_EAST] = 60,  [MW_SOUTH_EAST] = 120,
    [MW_SOUTH] = 180, [MW_SOUTH_WEST] = 240, [MW_NORTH_WEST] = 300
  };

  return bearings[side];
}

/* The sides of all triangles lie on three sets of parallel lines. These two count the lines of each slant
 * that are to the left of a cell, from a place so far out that no count is negative. */
static int
count_rising_lines (MwPosition at)
{
  return (at.column + at.row) / 2;
}

static int
count_falling_lines (MwPosition at)
{
  return (at.column - at.row + 1 + 2 * MW_MAX_SIDE) / 2;
}

/* A move crosses just one line, and each line between the two cells must be crossed. */
static int
count_moves (MwPosition from, MwPosition to)
{
  return ABS (to.row - from.row) + ABS (count_rising_lines (to) - count_rising_lines (from))
         + ABS (count_falling_lines (to) - count_falling_lines (from));
}

static MwPoint
get_extent (int rows, int columns)
{
  return (MwPoint){ (columns + 1) * COLUMN_PITCH, rows * ROW_PITCH };
}

static MwPoint
get_centre (MwPosition at)
{
  return (MwPoint){ (at.column + 1) * COLUMN_PITCH, at.row * ROW_PITCH + (points_up (at) ? 1 : 0.5) };
}

static MwPoint
get_corner (MwPosition at, MwDirection side)
{
  return mw_polygon_go (get_centre (at), get_bearing (at, side) - 60, 1);
}

/* The point lies between the centres of two cells of its row, and is in one of those. */
static MwSpot
locate (MwPoint point)
{
  MwPosition right = { (int) floor (point.y / ROW_PITCH), (int) floor (point.x / COLUMN_PITCH) };
  MwSpot spot = mw_polygon_locate (&mw_shape_triangle, right, point);

  return spot.distance >= 0
             ? spot
             : mw_polygon_locate (&mw_shape_triangle, (MwPosition){ right.row, right.column - 1 }, point);
}

const MwShape mw_shape_triangle = {
  .id = "triangle",
  .title = N_ ("Triangles"),
  .usual_rows = 11,
  .usual_columns = 25,
  .all_sides = MW_MOVES_ALL & ~(1u << MW_EAST | 1u << MW_WEST),
  .get_sides = get_sides,
  .follow = follow,
  .get_way_back = mw_polygon_get_way_back,
  .get_bearing = get_bearing,
  .count_moves = count_moves,
  .longest_move = 1,
  .get_extent = get_extent,
  .get_centre = get_centre,
  .get_corner = get_corner,
  .locate = locate,
};
