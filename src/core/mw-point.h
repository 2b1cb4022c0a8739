/* A point in a plane. As on a screen, x grows to the right and y downwards. */
#pragma once

#include <math.h>

typedef struct
{
  double x;
  double y;
} MwPoint;

/* The point that lies @share of the way from @from to @to. */
static inline MwPoint
mw_point_between (MwPoint from, MwPoint to, double share)
{
  return (MwPoint){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

static inline double
mw_point_get_distance (MwPoint from, MwPoint to)
{
  return sqrt ((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
}
