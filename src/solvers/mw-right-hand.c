/* The wall follower that sweeps counter-clockwise: right, straight on, left, back.
 * mw-wall-follower.h has the idea, the step and the memory. */

#include "solvers/mw-run-private.h"
#include "solvers/mw-wall-follower.h"

static gboolean
start (MwRun *run)
{
  return mw_wall_follower_start (run, MW_HAND_RIGHT);
}

const MwSolver mw_solver_right_hand = {
  .id = "right-hand",
  .title = N_ ("Right hand"),
  .idea = N_ ("Keeps one hand on the wall to its right."),
  .promise = N_ ("Finds the exit when start and exit are on the edge; not always the shortest way."),
  .traits = MW_SOLVER_WALKS,
  .structure = MW_STRUCTURE_PATH,
  .marks = MW_MARKS (MW_MARK_DEAD_END, MW_MARK_DEAD_END),
  .start = start,
  .advance = mw_wall_follower_advance,
};
