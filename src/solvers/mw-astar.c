/* A*: always take the cell through which the whole path looks cheapest.
 * One step takes one cell from the open list. mw-best-first.h has the rest, and the memory. */

#include "solvers/mw-best-first.h"

static gboolean
start (MwRun *run)
{
  return mw_best_first_start (run, MW_RANK_F);
}

const MwSolver mw_solver_astar = {
  .id = "astar",
  .title = N_ ("A*"),
  .idea =
      N_ ("Always takes the cell with the lowest f: the cost so far, g, plus an estimate of the rest, h."),
  .promise = N_ ("Always finds a path of least cost."),
  .traits = MW_SOLVER_COMPLETE | MW_SOLVER_LEAST_COST,
  .structure = MW_STRUCTURE_OPEN_LIST,
  .marks = MW_MARKS (MW_MARK_VISITED, MW_MARK_FRONTIER),
  .start = start,
  .advance = mw_best_first_advance,
  .list = mw_best_first_list,
  .restart = mw_best_first_restart,
};
