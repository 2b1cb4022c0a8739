/* Following a wall, with either hand.
 *
 * At each cell the walker sweeps round the directions, beginning next to the way back, and takes the
 * first legal move; the way back itself comes last. Every move thus has one successor and one
 * predecessor, so a walk that meets no goal must come round to its first move again, and stops there.
 *
 * One step is one move. Memory: the run's byte a cell. */
#pragma once

#include "solvers/mw-run.h"

/* The value is the sense of the sweep: 1 is clockwise. */
typedef enum
{
  MW_HAND_RIGHT = -1,
  MW_HAND_LEFT = 1,
} MwHand;

gboolean mw_wall_follower_start (MwRun *run, MwHand hand);
void mw_wall_follower_advance (MwRun *run, MwCount max_steps);
