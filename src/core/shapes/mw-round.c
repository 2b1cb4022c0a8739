/* Rings round one cell in the middle, which is ring 0. The places of a ring are counted clockwise from the
 * top.
 *
 * A ring that is twice as far out is twice as long, so there its cells are split in two. Rings 1, 2 and 3
 * have 6, 12 and 24 cells, and the number doubles again at rings 6, 12, 24 and so on. That keeps each cell
 * between 0.78 and 1.57 units wide at its inner side.
 *
 * A cell has a side to the inside, one to each neighbour in its ring, and one or two to the outside. Which
 * points of the compass those face depends on where the cell is in its ring. In the code a position's `row`
 * is the ring, its `column` is the place, and an angle is a share of the whole circle. */
#include <glib/gi18n.h>

#include "core/mw-shape.h"

#define FIRST_RING_CELLS 6

/* The sides of a cell, in eighths of a circle from the way out. */
enum
{
  CLOCKWISE = 2,
  INWARDS = 4,
  ANTICLOCKWISE = 6
};

static int
count_ring (int ring)
{
  if (ring < 3)
    return ring == 0 ? 1 : FIRST_RING_CELLS * ring;
  return 12 << g_bit_storage (ring / 3);
}

/* The cells of the next ring that lie against each cell of @ring. */
static int
count_outer_cells (int ring)
{
  if (ring == 0)
    return FIRST_RING_CELLS;
  return count_ring (ring + 1) > count_ring (ring) ? 2 : 1;
}

/* The angle of the middle of a cell, in so many @parts of a circle, rounded to the nearest. */
static int
round_angle (MwPosition at, int parts)
{
  int count = count_ring (at.row);

  return (parts * (2 * at.column + 1) + count) / (2 * count) % parts;
}

/* The point of the compass that is nearest to straight out, turned by so many @eighths. */
static MwDirection
turn_from_out (MwPosition at, int eighths)
{
  return mw_direction_turn (round_angle (at, MW_N_DIRECTIONS), eighths);
}

static int
count_eighths_from_out (MwPosition at, MwDirection side)
{
  return (int) mw_direction_turn (side, -round_angle (at, MW_N_DIRECTIONS));
}

/* The side that leads out to the first, second or a later cell that lies against @at. Two such sides get the
 * points of the compass on either hand of straight out. */
static MwDirection
get_outer_side (MwPosition at, int index)
{
  if (at.row == 0)
    return turn_from_out ((MwPosition){ 1, index }, 0);
  if (count_outer_cells (at.row) == 1)
    return turn_from_out (at, 0);
  return mw_direction_turn (MW_N_DIRECTIONS * (2 * at.column + 1) / (2 * count_ring (at.row)), index);
}

static gboolean
leads_outwards (MwPosition at, MwDirection side)
{
  int eighths = count_eighths_from_out (at, side);

  return at.row == 0 || eighths < CLOCKWISE || eighths > ANTICLOCKWISE;
}

static MwMoves
get_sides (MwPosition at)
{
  MwMoves sides = 0;

  for (int index = 0; index < count_outer_cells (at.row); index++)
    sides |= 1u << get_outer_side (at, index);
  for (int eighths = CLOCKWISE; at.row > 0 && eighths <= ANTICLOCKWISE; eighths += 2)
    sides |= 1u << turn_from_out (at, eighths);
  return sides;
}

static MwPosition
follow (MwPosition at, MwDirection side)
{
  int count = count_ring (at.row);
  int eighths = count_eighths_from_out (at, side);

  if (leads_outwards (at, side))
    {
      int n_outer = count_outer_cells (at.row), index = 0;

      while (index + 1 < n_outer && get_outer_side (at, index) != side)
        index++;
      return (MwPosition){ at.row + 1, at.column * n_outer + index };
    }
  if (eighths == INWARDS)
    return (MwPosition){ at.row - 1, at.column / count_outer_cells (at.row - 1) };
  return (MwPosition){ at.row, (at.column + (eighths == CLOCKWISE ? 1 : count - 1)) % count };
}

static MwDirection
get_way_back (MwPosition at, MwDirection side)
{
  MwPosition next = follow (at, side);

  if (next.row < at.row)
    return get_outer_side (next, at.column % count_outer_cells (next.row));
  if (next.row > at.row)
    return turn_from_out (next, INWARDS);
  return turn_from_out (next, count_eighths_from_out (at, side) == CLOCKWISE ? ANTICLOCKWISE : CLOCKWISE);
}

/* To keep to a ring is no turn, and to leave it is a right angle. */
static int
get_bearing (MwPosition at, MwDirection side)
{
  int out = 15 * round_angle (at.row > 0 ? at : follow (at, side), 360 / 15);

  return leads_outwards (at, side) ? out : (out + 45 * count_eighths_from_out (at, side)) % 360;
}

/* The shortest way goes in to some ring, along that, and out again. It pays to go further in only as far as a
 * ring that has fewer cells, so few rings need to be tried. */
static int
count_moves (MwPosition from, MwPosition to)
{
  int fewest = from.row + to.row;

  for (int ring = MIN (from.row, to.row); ring > 0; ring = ring < 3 ? ring - 1 : count_ring (ring) / 8 - 1)
    {
      int count = count_ring (ring);
      int apart = ABS (from.column * count / count_ring (from.row) - to.column * count / count_ring (to.row));

      fewest = MIN (fewest, from.row - ring + to.row - ring + MIN (apart, count - apart));
    }
  return fewest;
}

static MwPoint
get_extent (int rings, int columns)
{
  return (MwPoint){ 2.0 * rings, 2.0 * rings };
}

/* The point that is at @radius from the middle, and as far round as @place is in @ring. */
static MwPoint
get_point (double radius, int ring, double place)
{
  double radians = 2 * G_PI * place / count_ring (ring);

  return (MwPoint){ radius * sin (radians), -radius * cos (radians) };
}

static MwPoint
get_centre (MwPosition at)
{
  return get_point (at.row > 0 ? at.row + 0.5 : 0, at.row, at.column + 0.5);
}

static MwPoint
get_corner (MwPosition at, MwDirection side)
{
  int eighths = count_eighths_from_out (at, side);

  if (leads_outwards (at, side))
    return get_point (at.row + 1, at.row + 1, follow (at, side).column);
  return get_point (at.row + (eighths == CLOCKWISE), at.row, at.column + (eighths != ANTICLOCKWISE));
}

static MwSpot
get_nearer (MwSpot one, MwSpot other)
{
  return other.distance < one.distance ? other : one;
}

static MwSpot
locate (MwPoint point)
{
  double radius = MIN (mw_point_get_distance ((MwPoint){ 0 }, point), MW_MAX_SIDE);
  int ring = (int) radius, count = count_ring (ring);
  double place = (0.5 - atan2 (point.x, point.y) / (2 * G_PI)) * count;
  MwPosition at = { ring, MIN ((int) place, count - 1) };
  int n_outer = count_outer_cells (ring);
  double along = place - at.column, width = 2 * G_PI * radius / count;
  MwSpot spot = { at, get_outer_side (at, MIN ((int) (along * n_outer), n_outer - 1)), ring + 1 - radius };

  if (ring == 0)
    return spot;
  spot = get_nearer (spot, (MwSpot){ at, turn_from_out (at, INWARDS), radius - ring });
  return get_nearer (spot, (MwSpot){ at, turn_from_out (at, along > 0.5 ? CLOCKWISE : ANTICLOCKWISE),
                                     MIN (along, 1 - along) * width });
}

const MwShape mw_shape_round = {
  .id = "round",
  .title = N_ ("Rings"),
  .usual_rows = 10,
  .count_ring = count_ring,
  .all_sides = MW_MOVES_ALL,
  .get_sides = get_sides,
  .follow = follow,
  .get_way_back = get_way_back,
  .get_bearing = get_bearing,
  .count_moves = count_moves,
  .longest_move = G_PI / 2,
  .get_extent = get_extent,
  .get_centre = get_centre,
  .get_corner = get_corner,
  .locate = locate,
};
