/* Dijkstra's algorithm: always take the cell that is cheapest to reach.
 *
 * g is the cost of the best way from the start that is known so far. No move costs less than nothing, so
 * no later way can beat the lowest g, and that cell is closed for good. One step takes one cell. */

#include "search/mw-open-list.h"

typedef struct
{
  MwOpenList open;
} Dijkstra;

enum
{
  LOWEST_G = MW_FIRST_OWN_REMARK
};

static const char *const sentences[MW_N_REMARKS] = {
  [LOWEST_G] = N_ ("Took {cell} from the open list: no cell was cheaper to reach, at g = {g}."),
};

static const MwCodeLine code[] = {
  { 0, N_ ("open the start, with g = 0"), MW_ON_START },
  { 0, N_ ("while the open list is not empty:"), MW_ON_STEP },
  { 1, N_ ("take the cell with the lowest g"), MW_ON (LOWEST_G) },
  { 1, N_ ("if it is a goal: return its path"), MW_ON_GOAL_TEST },
  { 1, N_ ("for each neighbour not yet visited:"), MW_ON_LOOK },
  { 2, N_ ("g = this cell’s g + the move’s cost"), MW_ON (MW_REMARK_SUM) },
  { 2, N_ ("if that is its lowest g so far:"), MW_ON_G_TEST },
  { 3, N_ ("open it, with this cell as parent"), MW_ON_OPENING },
  { 0, N_ ("there is no path"), MW_ON_FAILURE },
  { 0 },
};

MW_INLINE void
step (Dijkstra *self, MwRun *run)
{
  MwOpenCell best = mw_open_list_take_best (&self->open, run);

  mw_run_close (run, best.cell, best.priority, 0, LOWEST_G);
  if (mw_run_finish_if_goal (run, best.cell))
    return;

  MW_FOR_EACH_UNVISITED_NEIGHBOUR (move, run, best.cell)
    {
      MwCost g = mw_run_add_move (run, move);
      MwEstimate none = mw_estimate_nothing (move.at);

      if (mw_open_list_is_better (&self->open, run, move, g, none))
        mw_open_list_put (&self->open, run, move, g, none);
    }

  if (mw_open_list_is_empty (&self->open))
    mw_run_fail (run);
}

MW_DEFINE_ADVANCE_WITH_TABLE (Dijkstra)

static gboolean
start (MwRun *run)
{
  Dijkstra *self = run->state.data;

  return mw_open_list_init (&self->open, run, NULL);
}

static gboolean
restart (MwRun *run, MwCell old_goal)
{
  Dijkstra *self = run->state.data;

  return mw_open_list_restart (&self->open, run, NULL);
}

static void
list (const MwRun *run, gsize first, gsize count, MwEntry *entries)
{
  const Dijkstra *self = run->state.data;

  mw_open_list_list (&self->open, run, NULL, first, count, entries);
}

const MwAlgorithm mw_solver_dijkstra = {
  .id = "dijkstra",
  .title = N_ ("Dijkstra"),
  .idea = N_ ("Always takes the cell with the lowest cost from the start, g."),
  .promise = N_ ("Always finds a path of least cost."),
  .traits = MW_TRAIT_COMPLETE | MW_TRAIT_LEAST_COST | MW_TRAIT_USES_G,
  .structure = MW_STRUCTURE_OPEN_LIST,
  .marks = MW_MARKS (MW_MARK_VISITED, MW_MARK_FRONTIER),
  .code = code,
  .sentences = sentences,
  .state_size = sizeof (Dijkstra),
  .start = start,
  .advance = advance,
  .list = list,
  .restart = restart,
};
