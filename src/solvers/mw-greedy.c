/* Greedy best-first search: always take the cell that looks nearest to a goal, whatever it cost to get there.
 *
 * This is A* with h in place of f. A cell's h never changes, so the first way to it is the one that stays.
 * One step takes one cell. */

#include "search/mw-open-list.h"

typedef struct
{
  MwOpenList open;
  MwEstimator estimator;
} Greedy;

enum
{
  LOWEST_H = MW_FIRST_OWN_REMARK
};

static const char *const sentences[MW_N_REMARKS] = {
  [LOWEST_H] = N_ ("Took {cell} from the open list: no cell looked nearer to a goal, at h = {h}."),
  [MW_REMARK_OPENED] =
      N_ ("Added {neighbour} to the open list with h = {new_h}, and this cell as its parent."),
};

static const MwCodeLine code[] = {
  { 0, N_ ("open the start"), MW_ON_START },
  { 0, N_ ("while the open list is not empty:"), MW_ON_STEP },
  { 1, N_ ("take the cell with the lowest h"), MW_ON (LOWEST_H) },
  { 1, N_ ("if it is a goal: return its path"), MW_ON_GOAL_TEST },
  { 1, N_ ("for each new neighbour:"), MW_ON_LOOK },
  { 2, N_ ("open it, with this cell as parent"), MW_ON_OPENING },
  { 0, N_ ("there is no path"), MW_ON_FAILURE },
  { 0 },
};

MW_INLINE void
step (Greedy *self, MwRun *run)
{
  MwOpenCell best = mw_open_list_take_best (&self->open, run);

  mw_run_close (run, best.cell, 0, best.priority, LOWEST_H);
  if (mw_run_finish_if_goal (run, best.cell))
    return;

  MW_FOR_EACH_NEW_NEIGHBOUR (move, run, best.cell)
    mw_open_list_put (&self->open, run, move, 0,
                      mw_estimator_estimate (&self->estimator, &run->maze, move.at));

  if (mw_open_list_is_empty (&self->open))
    mw_run_fail (run);
}

MW_DEFINE_ADVANCE (Greedy)

static gboolean
start (MwRun *run)
{
  Greedy *self = run->state.data;

  mw_estimator_init (&self->estimator, &run->maze, run->options.heuristic);
  return mw_open_list_init (&self->open, run, &self->estimator);
}

static void
list (const MwRun *run, gsize first, gsize count, MwEntry *entries)
{
  const Greedy *self = run->state.data;

  mw_open_list_list (&self->open, run, &self->estimator, first, count, entries);
}

const MwAlgorithm mw_solver_greedy = {
  .id = "greedy",
  .title = N_ ("Greedy best-first"),
  .idea = N_ ("Always takes the cell with the lowest estimate of the way still to go, h."),
  .promise = N_ ("Finds a path whenever there is one; not always the shortest."),
  .traits = MW_TRAIT_COMPLETE | MW_TRAIT_USES_H | MW_TRAIT_TAKES_HEURISTIC,
  .structure = MW_STRUCTURE_OPEN_LIST,
  .marks = MW_MARKS (MW_MARK_VISITED, MW_MARK_FRONTIER),
  .code = code,
  .sentences = sentences,
  .state_size = sizeof (Greedy),
  .start = start,
  .advance = advance,
  .list = list,
};
