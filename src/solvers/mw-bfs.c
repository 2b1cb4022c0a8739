/* Breadth-first search: take the cell that has waited longest, and queue its new neighbours.
 *
 * One step takes one cell from the queue. Memory: the run's byte a cell, and four bytes for each cell
 * of the frontier. */

#include "solvers/mw-queue.h"

enum
{
  SLOTS
};

MW_SOLVER_STATE (MwQueue)

MW_INLINE void
step (MwRun *run)
{
  MwQueue *queue = get_state (run);

  if (!mw_queue_make_room (queue, &run->buffers[SLOTS]))
    {
      run->tally.result = MW_RESULT_NO_MEMORY;
      return;
    }

  MwCell *slots = run->buffers[SLOTS].data;
  MwCell cell = mw_queue_take (queue, slots);

  run->current = cell;
  run->reason = MW_REASON_OLDEST;
  run->tally.visited++;
  mw_run_set_mark (run, cell, MW_MARK_VISITED);
  if (mw_run_is_goal (run, cell))
    {
      run->entries--;
      mw_run_finish (run, cell);
      return;
    }
  for (MwMoves moves = mw_run_get_fresh_moves (run, cell); moves != 0;)
    {
      MwDirection direction = mw_moves_take (&moves);
      MwCell next = cell + run->maze.grid->offsets[direction];

      mw_run_reach (run, next, MW_MARK_FRONTIER, direction);
      mw_queue_add (queue, slots, next);
    }
  mw_run_set_frontier (run, mw_queue_get_length (queue));
  if (run->entries == 0)
    run->tally.result = MW_RESULT_NO_PATH;
}

static gboolean
start (MwRun *run)
{
  MwQueue *queue = get_state (run);

  if (!mw_queue_make_room (queue, &run->buffers[SLOTS]))
    return FALSE;
  mw_queue_add (queue, run->buffers[SLOTS].data, run->current);
  mw_run_set_mark (run, run->current, MW_MARK_FRONTIER);
  mw_run_set_frontier (run, 1);
  return TRUE;
}

static void
advance (MwRun *run, MwCount max_steps)
{
  mw_run_drive (run, max_steps, step);
}

static void
list (const MwRun *run, gsize first, gsize count, MwEntry *entries)
{
  for (gsize i = 0; i < count; i++)
    entries[i] = (MwEntry){ .cell = mw_queue_peek (get_state (run), run->buffers[SLOTS].data, first + i) };
}

const MwSolver mw_solver_bfs = {
  .id = "bfs",
  .title = N_ ("Breadth-first"),
  .idea = N_ ("Spreads out from the start, one ring of cells after another, using a queue."),
  .promise = N_ ("Always finds a path with the fewest moves."),
  .traits = MW_SOLVER_COMPLETE | MW_SOLVER_FEWEST_MOVES,
  .structure = MW_STRUCTURE_QUEUE,
  .marks = MW_MARKS (MW_MARK_VISITED, MW_MARK_FRONTIER),
  .start = start,
  .advance = advance,
  .list = list,
};
