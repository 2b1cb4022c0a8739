/* Breadth-first search: take the cell that has waited longest, and queue its new neighbours.
 *
 * Cells leave the queue in the order of their distance from the start, so the first goal to leave it is a
 * nearest one. One step takes one cell. */

#include "solvers/mw-bfs.h"

#include "search/mw-queue.h"

typedef struct
{
  MwQueue queue;
} Bfs;

enum
{
  OLDEST = MW_FIRST_OWN_REMARK
};

static const char *const sentences[MW_N_REMARKS] = {
  [OLDEST] = N_ ("Took {cell} from the queue: it had waited longest."),
};

static const MwCodeLine code[] = {
  { 0, N_ ("put the start in the queue"), MW_ON_START },
  { 0, N_ ("while the queue is not empty:"), MW_ON_STEP },
  { 1, N_ ("take the cell at its front"), MW_ON (OLDEST) },
  { 1, N_ ("if it is a goal: return its path"), MW_ON_GOAL_TEST },
  { 1, N_ ("for each new neighbour:"), MW_ON_LOOK },
  { 2, N_ ("make this cell its parent"), MW_ON (MW_REMARK_PARENT) },
  { 2, N_ ("add it to the back of the queue"), MW_ON (MW_REMARK_QUEUED) },
  { 0, N_ ("there is no path"), MW_ON_FAILURE },
  { 0 },
};

MW_INLINE void
step (Bfs *self, MwRun *run)
{
  MwCell cell = mw_queue_take (&self->queue, run);

  mw_run_visit (run, cell, MW_MARK_VISITED, OLDEST);
  if (mw_run_finish_if_goal (run, cell))
    return;

  MW_FOR_EACH_NEW_NEIGHBOUR (move, run, cell)
    {
      mw_run_reach (run, move, MW_MARK_FRONTIER);
      mw_queue_add (&self->queue, run, move);
    }

  if (mw_queue_is_empty (&self->queue))
    mw_run_fail (run);
}

/* Before you add to the loop above, read what mw-neighbours.h says of this. Or use MW_DEFINE_ADVANCE. */
MW_DEFINE_ADVANCE_WITH_TABLE (Bfs)

static gboolean
start (MwRun *run)
{
  Bfs *self = run->state.data;

  mw_run_make_table (run);
  return mw_queue_init (&self->queue, run)
         && mw_queue_seed (&self->queue, run, run->maze.start, MW_MARK_FRONTIER);
}

static void
list (const MwRun *run, gsize first, gsize count, MwEntry *entries)
{
  const Bfs *self = run->state.data;

  for (gsize i = 0; i < count; i++)
    entries[i] = (MwEntry){ .cell = mw_queue_get_cells (&self->queue)[first + i] };
}

const MwAlgorithm mw_solver_bfs = {
  .id = "bfs",
  .title = N_ ("Breadth-first"),
  .idea = N_ ("Spreads out from the start, one ring of cells after another, using a queue. It queues "
              "neighbours clockwise from north."),
  .promise = N_ ("Always finds a path with the fewest moves."),
  .traits = MW_TRAIT_COMPLETE | MW_TRAIT_FEWEST_MOVES,
  .structure = MW_STRUCTURE_QUEUE,
  .marks = MW_MARKS (MW_MARK_VISITED, MW_MARK_FRONTIER),
  .code = code,
  .sentences = sentences,
  .state_size = sizeof (Bfs),
  .start = start,
  .advance = advance,
  .list = list,
};
