/* What moves and paths cost.
 *
 * A sum of doubles rounds, and two equal paths could then seem to differ. So a cost is a whole number of
 * some fine unit, as money is counted in cents. Each maze has its own unit. */
#pragma once

#include "core/mw-maze.h"

typedef guint64 MwCost;

/* A count of steps or moves. Spelled this way so that translated messages can print it with %llu. */
typedef unsigned long long MwCount;

/* The lengths 1 and √2, in the unit of one maze. */
typedef struct
{
  MwCost one;
  MwCost root_two;
} MwScale;

/* Where cells have costs, but no move costs √2 and no turn counts, the length 1 is this power of two. */
#define MW_WHOLE_COST_SHIFT 16

/* Where turns count, the length 1 is a multiple of this: each hundredth of a right angle's cost has two
 * halves. */
#define MW_TURN_PARTS 200

/* The finest scale in which no path through @maze can overflow. */
MwScale mw_scale_for_maze (const MwMaze *maze);

/* A move costs what the cell that it enters costs, times √2 for a diagonal under octile. */
static inline MwCost
mw_scale_get_move_cost (MwScale scale, const MwMaze *maze, MwDirection direction, MwCell to)
{
  gboolean is_long = maze->rule == MW_RULE_OCTILE && mw_direction_is_diagonal (direction);

  return (is_long ? scale.root_two : scale.one) * mw_grid_get_cost (maze->grid, to);
}

/* What it costs to turn by so many @degrees. */
static inline MwCost
mw_scale_get_turn_cost (MwScale scale, const MwMaze *maze, MwCount degrees)
{
  MwCost for_45 = scale.one / MW_TURN_PARTS * maze->turning.hundredths;

  return for_45 * (degrees / 45) + for_45 * (degrees % 45) / 45;
}

static inline gboolean
mw_scale_is_whole (MwScale scale, MwCost cost)
{
  return cost % scale.one == 0;
}

/* A cost as people count it, where a straight move on plain ground is 1. */
double mw_scale_to_double (MwScale scale, MwCost cost);

/* The same as text, whole or to four decimals, with a point in every locale. */
char *mw_scale_to_string (MwScale scale, MwCost cost);
