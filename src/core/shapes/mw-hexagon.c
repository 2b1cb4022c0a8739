/* Hexagons that stand on a corner. Each odd row is pushed half a cell to the right:
 *
 *      / \ / \ / \
 *     |0,0|0,1|0,2|
 *      \ / \ / \ / \
 *       |1,0|1,1|1,2|
 *        \ / \ / \ /
 */
#include <glib/gi18n.h>

#include "core/shapes/mw-polygon.h"

extern const MwShape mw_shape_hexagon;

/* From the centre to a corner, and from one row to the next. */
#define RADIUS (1 / MW_ROOT_THREE)
#define ROW_PITCH (MW_ROOT_THREE / 2)

#define SIDES (MW_MOVES_ALL & ~(1u << MW_NORTH | 1u << MW_SOUTH))

static MwMoves
get_sides (MwPosition at)
{
  return SIDES;
}

/* How far a cell is from the left, in halves of a cell. A move along a row changes that by two, and any
 * other move by one. */
static int
count_halves (MwPosition at)
{
  return 2 * at.column + (at.row & 1);
}

static MwPosition
follow (MwPosition at, MwDirection side)
{
  int row = at.row + mw_direction_rows (side);
  int halves = count_halves (at) + mw_direction_columns (side) * (row == at.row ? 2 : 1);

  return (MwPosition){ row, (halves - (row & 1)) / 2 };
}

static int
get_bearing (MwPosition at, MwDirection side)
{
  static const int bearings[MW_N_DIRECTIONS] = {
    [MW_NORTH_EAST] = 30,  [MW_EAST] = 90,  [MW_SOUTH_EAST] = 150,
    [MW_SOUTH_WEST] = 210, [MW_WEST] = 270, [MW_NORTH_WEST] = 330
  };

  return bearings[side];
}

/* Each move to another row also goes half a cell sideways, for free. */
static int
count_moves (MwPosition from, MwPosition to)
{
  int rows = ABS (to.row - from.row);
  int halves = ABS (count_halves (to) - count_halves (from));

  return rows + MAX (halves - rows, 0) / 2;
}

static MwPoint
get_extent (int rows, int columns)
{
  return (MwPoint){ columns + (rows > 1 ? 0.5 : 0), 2 * RADIUS + (rows - 1) * ROW_PITCH };
}

static MwPoint
get_centre (MwPosition at)
{
  return (MwPoint){ (count_halves (at) + 1) / 2.0, RADIUS + at.row * ROW_PITCH };
}

static MwPoint
get_corner (MwPosition at, MwDirection side)
{
  return mw_polygon_go (get_centre (at), get_bearing (at, side) - 30, RADIUS);
}

/* The point is in the cell that its row and column suggest, or else just across a side of that. */
static MwSpot
locate (MwPoint point)
{
  int row = (int) floor ((point.y - RADIUS) / ROW_PITCH + 0.5);
  MwSpot spot = mw_polygon_locate (&mw_shape_hexagon,
                                   (MwPosition){ row, (int) floor (point.x - (row & 1) / 2.0) }, point);

  return spot.distance >= 0 ? spot
                            : mw_polygon_locate (&mw_shape_hexagon, follow (spot.at, spot.side), point);
}

const MwShape mw_shape_hexagon = {
  .id = "hexagon",
  .title = N_ ("Hexagons"),
  .usual_rows = 15,
  .usual_columns = 17,
  .all_sides = SIDES,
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
