/* What regular polygons share, if each side is half a unit from the centre. */
#pragma once

#include "core/mw-shape.h"

#define MW_ROOT_THREE 1.7320508075688772

/* The point at @distance from @centre in a direction of so many @degrees, which are a multiple of 30. */
static inline MwPoint
mw_polygon_go (MwPoint centre, int degrees, double distance)
{
  static const double sines[] = { 0, 0.5,  MW_ROOT_THREE / 2,  1,  MW_ROOT_THREE / 2,  0.5,
                                  0, -0.5, -MW_ROOT_THREE / 2, -1, -MW_ROOT_THREE / 2, -0.5 };
  int twelfths = degrees / 30 + 12;

  return (MwPoint){ centre.x + distance * sines[twelfths % 12],
                    centre.y - distance * sines[(twelfths + 3) % 12] };
}

/* Finds the side of the cell at @at that is nearest to @point. The distance is negative if the point lies
 * outside the cell. */
static inline __attribute__ ((always_inline)) MwSpot
mw_polygon_locate (const MwShape *shape, MwPosition at, MwPoint point)
{
  MwPoint centre = shape->get_centre (at);
  MwSpot spot = { at, MW_N_DIRECTIONS, G_MAXDOUBLE };

  /* A painter asks this for each pixel. Unrolled, the sides and their bearings are constants. */
#pragma GCC unroll 8
  for (MwDirection side = 0; side < MW_N_DIRECTIONS; side++)
    {
      MwPoint outwards = mw_polygon_go ((MwPoint){ 0 }, shape->get_bearing (at, side), 1);
      double distance = 0.5 - (point.x - centre.x) * outwards.x - (point.y - centre.y) * outwards.y;

      if (mw_moves_has (shape->get_sides (at), side) && distance < spot.distance)
        spot = (MwSpot){ at, side, distance };
    }
  return spot;
}

/* Where polygons of one kind meet, the two names of a side are opposites. */
static inline MwDirection
mw_polygon_get_way_back (MwPosition at, MwDirection side)
{
  return mw_direction_opposite (side);
}
