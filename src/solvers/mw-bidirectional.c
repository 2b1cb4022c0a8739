/* Breadth-first search from both ends, until the two searches touch.
 *
 * The sides take turns, a whole ring at a time. That is what makes the first touch a shortest path: if
 * the rings so far, d deep and e deep, share no cell, then no path has fewer than d + e + 1 moves.
 *
 * One step takes one cell from a queue. Memory: as for breadth-first search. */

#include "solvers/mw-queue.h"

/* A side is also the index of the buffer that holds its slots. */
typedef enum
{
  NEAR,
  FAR
} Side;

typedef struct
{
  MwQueue queues[2];
  Side side;       /* whose turn it is */
  guint32 in_ring; /* cells left in this turn */
} Search;

MW_SOLVER_STATE (Search)

static const MwMark frontier_marks[] = { MW_MARK_FRONTIER, MW_MARK_FAR_FRONTIER };
static const MwMark visited_marks[] = { MW_MARK_VISITED, MW_MARK_FAR_VISITED };

/* The ways back on the far side lead to a goal. Turns them round, so that all lead to the start. */
static void
join (MwRun *run, MwCell near, MwDirection direction)
{
  MwCell cell = near;

  do
    {
      cell += run->maze.grid->offsets[direction];

      MwDirection onward = mw_run_get_way_back (run, cell);
      mw_run_reach (run, cell, MW_MARK_PATH, direction);
      direction = onward;
    }
  while (!mw_run_is_goal (run, cell));
  mw_run_finish (run, cell);
}

MW_INLINE void
expand (MwRun *run, Side side, MwCell cell)
{
  for (MwMoves moves = mw_maze_get_moves (&run->maze, cell); moves != 0 && !mw_run_is_over (run);)
    {
      MwDirection direction = mw_moves_take (&moves);
      MwCell next = cell + run->maze.grid->offsets[direction];
      MwMark mark = mw_run_get_mark (run, next);

      if (mark == MW_MARK_NONE)
        {
          mw_run_reach (run, next, frontier_marks[side], direction);
          mw_queue_add (&get_state (run)->queues[side], run->buffers[side].data, next);
        }
      else if (mark == frontier_marks[!side] && side == NEAR)
        join (run, cell, direction);
      else if (mark == frontier_marks[!side])
        join (run, next, mw_direction_opposite (direction));
    }
}

MW_INLINE void
step (MwRun *run)
{
  Search *search = get_state (run);
  Side side = search->side;
  MwQueue *queue = &search->queues[side];

  if (!mw_queue_make_room (queue, &run->buffers[side]))
    {
      run->tally.result = MW_RESULT_NO_MEMORY;
      return;
    }

  run->current = mw_queue_take (queue, run->buffers[side].data);
  run->reason = side == NEAR ? MW_REASON_OLDEST : MW_REASON_OLDEST_FROM_GOAL;
  run->tally.visited++;
  mw_run_set_mark (run, run->current, visited_marks[side]);
  expand (run, side, run->current);
  mw_run_set_frontier (run,
                       (gsize) mw_queue_get_length (queue) + mw_queue_get_length (&search->queues[!side]));

  if (mw_queue_get_length (queue) == 0 && !mw_run_is_over (run))
    run->tally.result = MW_RESULT_NO_PATH;
  if (--search->in_ring == 0)
    {
      search->side = !side;
      search->in_ring = mw_queue_get_length (&search->queues[!side]);
    }
}

static gboolean
seed (MwRun *run, Side side, MwCell cell)
{
  MwQueue *queue = &get_state (run)->queues[side];

  if (!mw_queue_make_room (queue, &run->buffers[side]))
    return FALSE;
  mw_queue_add (queue, run->buffers[side].data, cell);
  mw_run_set_mark (run, cell, frontier_marks[side]);
  mw_run_set_frontier (run, run->entries + 1);
  return TRUE;
}

static gboolean
start (MwRun *run)
{
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (&run->maze, &n_goals);

  for (gsize i = 0; i < n_goals; i++)
    if (mw_grid_is_open (run->maze.grid, goals[i]) && !seed (run, FAR, goals[i]))
      return FALSE;
  if (n_goals == 0)
    run->tally.result = MW_RESULT_NO_PATH;
  get_state (run)->in_ring = 1;
  return seed (run, NEAR, run->current);
}

static void
advance (MwRun *run, MwCount max_steps)
{
  mw_run_drive (run, max_steps, step);
}

/* In the order in which they will be taken: the rest of this ring, the other side's, then the next. */
static void
list (const MwRun *run, gsize first, gsize count, MwEntry *entries)
{
  const Search *search = get_state (run);
  gsize waiting = mw_queue_get_length (&search->queues[!search->side]);

  for (gsize i = first; i < first + count; i++)
    {
      gboolean is_other = i >= search->in_ring && i < search->in_ring + waiting;
      Side side = is_other ? !search->side : search->side;
      gsize index = is_other ? i - search->in_ring : i < search->in_ring ? i : i - waiting;

      entries[i - first] =
          (MwEntry){ .cell = mw_queue_peek (&search->queues[side], run->buffers[side].data, index) };
    }
}

const MwSolver mw_solver_bidirectional = {
  .id = "bidirectional",
  .title = N_ ("Bidirectional"),
  .idea = N_ ("Spreads out from the start and from the goal in turn, until the two searches touch."),
  .promise = N_ ("Always finds a path with the fewest moves."),
  .traits = MW_SOLVER_COMPLETE | MW_SOLVER_FEWEST_MOVES,
  .structure = MW_STRUCTURE_QUEUE,
  .marks =
      MW_MARKS (MW_MARK_VISITED, MW_MARK_FRONTIER) | 1u << MW_MARK_FAR_VISITED | 1u << MW_MARK_FAR_FRONTIER,
  .start = start,
  .advance = advance,
  .list = list,
};
