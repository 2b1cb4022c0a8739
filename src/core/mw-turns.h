/* What it costs to turn, for a robot that needs time for that. */
#pragma once

#include "core/mw-direction.h"

#define MW_MAX_TURN_COST 1000

/* All zero, turns do not count. */
typedef struct
{
  gboolean counts;
  guint hundredths;   /* what a right angle costs, where a straight move on plain ground costs 100 */
  MwDirection facing; /* at the start, or MW_N_DIRECTIONS if the first heading is free */
} MwTurning;

#define MW_USUAL_TURNING ((MwTurning){ TRUE, 100, MW_N_DIRECTIONS })

/* Turns are measured in degrees. */
#define MW_RIGHT_ANGLE 90

/* The smaller angle between two bearings. */
static inline guint
mw_angle_between (int one, int other)
{
  guint apart = ABS (one - other) % 360;

  return MIN (apart, 360 - apart);
}

/* The same between two points of the compass. It is 0 if there is no heading @before. */
static inline guint
mw_turn_measure (MwDirection before, MwDirection after)
{
  if (before == MW_N_DIRECTIONS)
    return 0;
  return mw_angle_between (mw_direction_get_bearing (before), mw_direction_get_bearing (after));
}

/* The heading at the start, or MW_N_DIRECTIONS. */
static inline MwDirection
mw_turning_get_facing (MwTurning turning)
{
  return turning.counts ? turning.facing : MW_N_DIRECTIONS;
}

/* Reads a cost such as "2" or "0.25". */
gboolean mw_turning_parse_cost (MwTurning *turning, const char *text, GError **error);
