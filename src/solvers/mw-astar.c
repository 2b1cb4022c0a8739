/* A*: always take the cell through which the whole path looks cheapest.
 *
 * This is Dijkstra's algorithm with f = g + h in place of g, where h estimates the cost still to come. While
 * h never falls by more than a move costs, a cell's g is final when the cell is taken. A weighted h gives
 * that up for speed; a closed cell is still not opened again. One step takes one cell. */

#include "search/mw-open-list.h"

typedef struct
{
  MwOpenList open;
  MwEstimator estimator;
} AStar;

enum
{
  LOWEST_F = MW_FIRST_OWN_REMARK
};

static const char *const sentences[MW_N_REMARKS] = {
  [LOWEST_F] = N_ ("Took {cell} from the open list: no cell had a lower f = g + h = {g} + {h} = {f}."),
  [MW_REMARK_OPENED] = N_ ("Added {neighbour} to the open list with f = {new_g} + {new_h} = {new_f}, and "
                           "this cell as its parent."),
};

static const MwCodeLine code[] = {
  { 0, N_ ("open the start, with g = 0"), MW_ON_START },
  { 0, N_ ("while the open list is not empty:"), MW_ON_STEP },
  { 1, N_ ("take the cell with the lowest f"), MW_ON (LOWEST_F) },
  { 1, N_ ("if it is a goal: return its path"), MW_ON_GOAL_TEST },
  { 1, N_ ("for each neighbour not yet visited:"), MW_ON_LOOK },
  { 2, N_ ("g = this cell’s g + the move’s cost"), MW_ON (MW_REMARK_SUM) },
  { 2, N_ ("if that is its lowest g so far:"), MW_ON_G_TEST },
  { 3, N_ ("open it, with this cell as parent"), MW_ON_OPENING },
  { 0, N_ ("there is no path"), MW_ON_FAILURE },
  { 0 },
};

MW_INLINE void
step (AStar *self, MwRun *run)
{
  MwOpenCell best = mw_open_list_take_best (&self->open, run);
  MwCost best_h = mw_estimator_estimate (&self->estimator, &run->maze, best.at).cost;

  mw_run_close (run, best.cell, best.priority - best_h, best_h, LOWEST_F);
  if (mw_run_finish_if_goal (run, best.cell))
    return;

  MW_FOR_EACH_UNVISITED_NEIGHBOUR (move, run, best.cell)
    {
      MwCost g = mw_run_add_move (run, move);
      MwEstimate h = mw_estimator_estimate (&self->estimator, &run->maze, move.at);

      if (mw_open_list_is_better (&self->open, run, move, g, h))
        mw_open_list_put (&self->open, run, move, g, h);
    }

  if (mw_open_list_is_empty (&self->open))
    mw_run_fail (run);
}

MW_DEFINE_ADVANCE (AStar)

static gboolean
start (MwRun *run)
{
  AStar *self = run->state.data;

  mw_estimator_init (&self->estimator, &run->maze, run->options.heuristic);
  return mw_open_list_init (&self->open, run, &self->estimator);
}

static gboolean
restart (MwRun *run, MwCell old_goal)
{
  AStar *self = run->state.data;

  mw_estimator_init (&self->estimator, &run->maze, run->options.heuristic);
  return mw_open_list_restart (&self->open, run, &self->estimator);
}

static void
list (const MwRun *run, gsize first, gsize count, MwEntry *entries)
{
  const AStar *self = run->state.data;

  mw_open_list_list (&self->open, run, &self->estimator, first, count, entries);
}

const MwAlgorithm mw_solver_astar = {
  .id = "astar",
  .title = N_ ("A*"),
  .idea =
      N_ ("Always takes the cell with the lowest f: the cost so far, g, plus an estimate of the rest, h."),
  .promise = N_ ("Always finds a path of least cost."),
  .traits =
      MW_TRAIT_COMPLETE | MW_TRAIT_LEAST_COST | MW_TRAIT_USES_G | MW_TRAIT_USES_H | MW_TRAIT_TAKES_HEURISTIC,
  .structure = MW_STRUCTURE_OPEN_LIST,
  .marks = MW_MARKS (MW_MARK_VISITED, MW_MARK_FRONTIER),
  .code = code,
  .sentences = sentences,
  .state_size = sizeof (AStar),
  .start = start,
  .advance = advance,
  .list = list,
  .restart = restart,
};
