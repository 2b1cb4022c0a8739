/* Greedy best-first search: always take the cell that looks nearest to a goal, whatever it cost.
 * One step takes one cell from the open list. mw-best-first.h has the rest, and the memory. */

#include "solvers/mw-best-first.h"

static gboolean
start (MwRun *run)
{
  return mw_best_first_start (run, MW_RANK_H);
}

const MwSolver mw_solver_greedy = {
  .id = "greedy",
  .title = N_ ("Greedy best-first"),
  .idea = N_ ("Always takes the cell with the lowest estimate of the way still to go, h."),
  .promise = N_ ("Finds a path whenever there is one; not always the shortest."),
  .traits = MW_SOLVER_COMPLETE,
  .structure = MW_STRUCTURE_OPEN_LIST,
  .marks = MW_MARKS (MW_MARK_VISITED, MW_MARK_FRONTIER),
  .start = start,
  .advance = mw_best_first_advance,
  .list = mw_best_first_list,
};
