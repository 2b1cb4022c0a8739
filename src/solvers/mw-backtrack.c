/* Depth-first search on an explicit stack of (cell, next direction).
 *
 * It goes to the first open, unvisited neighbour, and steps back when there is none. One step is one
 * move, forward or back. */

#include "search/mw-walker.h"

/* Packed, because a stack can have millions of them. */
typedef struct __attribute__ ((packed))
{
  MwCell cell;
  guint8 next; /* the place in the order of the first direction not yet tried */
} Frame;

typedef struct
{
  MwBuffer stack; /* of Frame */
} Backtrack;

enum
{
  FIRST_UNVISITED = MW_FIRST_REASON,
  BACK_UP
};

static const char *const reasons[] = {
  [FIRST_UNVISITED] =
      N_ ("Moved {direction} to {cell}: it was the first open, unvisited neighbour of {from}."),
  [BACK_UP] = N_ ("Backed up {direction} to {cell}: {from} had no unvisited neighbour left."),
};

static const MwCodeLine code[] = {
  { 0, N_ ("push the start on the stack"), MW_ON_START },
  { 0, N_ ("while there is a way left to try:"), MW_ON_STEP },
  { 1, N_ ("if the top cell has a new neighbour:"), MW_ON (FIRST_UNVISITED) },
  { 2, N_ ("go to the first one, and push it"), MW_ON (FIRST_UNVISITED) },
  { 2, N_ ("if it is a goal: return its path"), MW_ON_SUCCESS },
  { 1, N_ ("else: pop the cell, and go back"), MW_ON (BACK_UP) },
  { 0, N_ ("there is no path"), MW_ON_FAILURE },
  { 0 },
};

MW_INLINE Frame *
get_top (const Backtrack *self)
{
  return (Frame *) ((char *) self->stack.data + self->stack.size) - 1;
}

MW_INLINE void
push (Backtrack *self, MwRun *run, MwCell cell)
{
  Frame *frame = mw_buffer_extend (&self->stack, sizeof *frame);

  if (frame != NULL)
    *frame = (Frame){ cell, 0 };
  else
    mw_run_fail_for_memory (run);
  mw_run_set_entries (run, self->stack.size / sizeof *frame);
}

MW_INLINE void
pop (Backtrack *self)
{
  self->stack.size -= sizeof (Frame);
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
MW_INLINE void
cut_detours (const Frame *stack, MwRun *run)
{
  const int *offsets = run->maze.grid->offsets;

  for (gsize i = 0; i + 1 < run->entries;)
    {
      MwCell from = stack[i].cell;
      MwMoves ahead = 0;

      mw_run_set_mark (run, from, MW_MARK_VISITED);
      MW_FOR_EACH_MOVE (move, run, from)
        if (mw_run_get_mark (run, move.to) == MW_MARK_PATH)
          ahead |= 1u << move.direction;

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
step (Backtrack *self, MwRun *run)
{
  Frame *top = get_top (self);
  guint place = find_place (run, mw_run_get_unmarked_moves (run, top->cell), top->next);

  if (place == MW_N_DIRECTIONS)
    {
      pop (self);
      mw_walker_back_up (run, BACK_UP);
      if (mw_walker_is_exhausted (run))
        mw_run_fail (run);
      return;
    }

  top->next = place + 1;
  mw_walker_go (run, run->options.order.directions[place], FIRST_UNVISITED);
  push (self, run, run->current);
  if (mw_run_is_goal (run, run->current) && !mw_run_is_over (run))
    {
      if (!run->options.keep_detours)
        cut_detours (self->stack.data, run);
      mw_run_finish (run, run->current);
    }
}

MW_DEFINE_ADVANCE (Backtrack)

static gboolean
start (MwRun *run)
{
  Backtrack *self = run->state.data;

  mw_state_own (&run->state, &self->stack);
  mw_walker_start (run);
  push (self, run, run->maze.start);
  if (mw_walker_is_exhausted (run))
    mw_run_fail (run);
  return TRUE;
}

static void
list (const MwRun *run, gsize first, gsize count, MwEntry *entries)
{
  MwMoves allowed = mw_rule_filter (run->maze.rule, MW_MOVES_ALL);

  for (gsize i = 0; i < count; i++)
    {
      Frame frame = *(get_top (run->state.data) - first - i);
      guint place = find_place (run, allowed, frame.next);

      entries[i] = (MwEntry){ .cell = frame.cell,
                              .next = place < MW_N_DIRECTIONS ? run->options.order.directions[place]
                                                              : MW_N_DIRECTIONS };
    }
}

const MwAlgorithm mw_solver_backtrack = {
  .id = "backtrack",
  .title = N_ ("Backtracking"),
  .idea = N_ ("Goes to the first unvisited neighbour, and backs up along its stack when there is none."),
  .promise = N_ ("Finds a path whenever there is one; not always the shortest."),
  .traits = MW_TRAIT_COMPLETE | MW_TRAIT_WALKS | MW_TRAIT_TAKES_ORDER,
  .structure = MW_STRUCTURE_STACK,
  .marks = MW_MARKS (MW_MARK_DEAD_END, MW_MARK_VISITED),
  .code = code,
  .reasons = reasons,
  .state_size = sizeof (Backtrack),
  .start = start,
  .advance = advance,
  .list = list,
};
