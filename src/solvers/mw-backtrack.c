/* Depth-first search on an explicit stack of (cell, next direction).
 *
 * It goes to the first open, unvisited neighbour, and steps back when there is none. One step is one
 * move, forward or back. Memory: the run's byte a cell, and five bytes for each entry of the stack. */

#include "solvers/mw-walker.h"

enum
{
  STACK
};

typedef struct __attribute__ ((packed))
{
  MwCell cell;
  guint8 next; /* the place in the order of the first direction not yet tried */
} Frame;

MW_INLINE Frame *
get_stack (const MwRun *run)
{
  return run->buffers[STACK].data;
}

MW_INLINE gboolean
push (MwRun *run)
{
  Frame *frame = mw_buffer_extend (&run->buffers[STACK], sizeof *frame);

  if (frame == NULL)
    return FALSE;
  *frame = (Frame){ run->current, 0 };
  mw_run_set_frontier (run, run->entries);
  return TRUE;
}

/* The place in the order, from @first on, of the first of @moves; MW_N_DIRECTIONS if there is none. */
MW_INLINE guint
find_place (const MwRun *run, MwMoves moves, guint first)
{
  if (moves == 0)
    return MW_N_DIRECTIONS;
  while (first < MW_N_DIRECTIONS && !mw_moves_has (moves, run->options.order.directions[first]))
    first++;
  return first;
}

/* From each cell, goes on to the latest cell of the stack that is one move away. A cell loses its mark
 * as it is passed, so the marked neighbours are just those still ahead, and one pass is enough. */
static void
cut_detours (MwRun *run)
{
  const Frame *stack = get_stack (run);
  const int *offsets = run->maze.grid->offsets;

  for (gsize i = 0; i + 1 < run->entries;)
    {
      MwCell from = stack[i].cell;
      MwMoves ahead = 0;

      mw_run_set_mark (run, from, MW_MARK_VISITED);
      for (MwMoves moves = mw_maze_get_moves (&run->maze, from); moves != 0;)
        {
          MwDirection direction = mw_moves_take (&moves);

          if (mw_run_get_mark (run, from + offsets[direction]) == MW_MARK_PATH)
            ahead |= 1u << direction;
        }

      while (ahead != 0)
        {
          MwCell cell = stack[++i].cell;

          mw_run_set_mark (run, cell, MW_MARK_VISITED);
          for (MwMoves moves = ahead; moves != 0;)
            {
              MwDirection direction = mw_moves_take (&moves);

              if (from + offsets[direction] == cell)
                {
                  mw_run_reach (run, cell, MW_MARK_VISITED, direction);
                  ahead &= ~(1u << direction);
                }
            }
        }
    }
}

MW_INLINE void
end_if_exhausted (MwRun *run)
{
  if (run->entries == 1 && mw_run_get_fresh_moves (run, run->current) == 0)
    run->tally.result = MW_RESULT_NO_PATH;
}

MW_INLINE void
step (MwRun *run)
{
  Frame *top = &get_stack (run)[run->entries - 1];
  guint place = find_place (run, mw_run_get_fresh_moves (run, top->cell), top->next);

  if (place == MW_N_DIRECTIONS)
    {
      run->buffers[STACK].size -= sizeof *top;
      mw_walker_back_up (run);
      end_if_exhausted (run);
      return;
    }

  top->next = place + 1;
  mw_walker_go (run, run->options.order.directions[place], MW_REASON_FIRST_UNVISITED);
  if (!push (run))
    run->tally.result = MW_RESULT_NO_MEMORY;
  else if (mw_run_is_goal (run, run->current))
    {
      if (!run->options.keep_detours)
        cut_detours (run);
      mw_run_finish (run, run->current);
    }
}

static gboolean
start (MwRun *run)
{
  mw_walker_start (run);
  end_if_exhausted (run);
  return push (run);
}

static void
advance (MwRun *run, MwCount max_steps)
{
  mw_run_drive (run, max_steps, step);
}

static void
list (const MwRun *run, gsize first, gsize count, MwEntry *entries)
{
  MwMoves allowed = mw_rule_filter (run->maze.rule, MW_MOVES_ALL);

  for (gsize i = 0; i < count; i++)
    {
      Frame frame = get_stack (run)[run->entries - 1 - first - i];
      guint place = find_place (run, allowed, frame.next);

      entries[i] = (MwEntry){ .cell = frame.cell,
                              .next = place < MW_N_DIRECTIONS ? run->options.order.directions[place]
                                                              : MW_N_DIRECTIONS };
    }
}

const MwSolver mw_solver_backtrack = {
  .id = "backtrack",
  .title = N_ ("Backtracking"),
  .idea = N_ ("Goes to the first unvisited neighbour, and backs up along its stack when there is none."),
  .promise = N_ ("Finds a path whenever there is one; not always the shortest."),
  .traits = MW_SOLVER_COMPLETE | MW_SOLVER_WALKS | MW_SOLVER_TAKES_ORDER,
  .structure = MW_STRUCTURE_STACK,
  .marks = MW_MARKS (MW_MARK_DEAD_END, MW_MARK_VISITED),
  .start = start,
  .advance = advance,
  .list = list,
};
