/* The wall follower that sweeps clockwise: left, straight on, right, back.
 * mw-wall-follower.h has the idea, the step and the memory. */

#include "solvers/mw-run-private.h"
#include "solvers/mw-wall-follower.h"

static gboolean
start (MwRun *run)
{
  return mw_wall_follower_start (run, MW_HAND_LEFT);
}

const MwSolver mw_solver_left_hand = {
  .id = "left-hand",
  .title = N_ ("Left hand"),
  .idea = N_ ("Keeps one hand on the wall to its left."),
  .promise = N_ ("Finds the exit when start and exit are on the edge; not always the shortest way."),
  .traits = MW_SOLVER_WALKS,
  .structure = MW_STRUCTURE_PATH,
  .marks = MW_MARKS (MW_MARK_DEAD_END, MW_MARK_DEAD_END),
  .start = start,
  .advance = mw_wall_follower_advance,
};
