/* Depth-first search on an explicit stack of (cell, next direction).
 *
 * It goes to the first open, unvisited neighbour, and steps back when there is none. One step is one
 * move, forward or back.
 *
 * Two solvers share it. The path of `dfs` is the stack as it stands. `backtrack` is the course exercise,
 * which first cuts out each part of the stack that comes back to where it was. */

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
  gboolean cuts_detours;
} Backtrack;

enum
{
  FIRST_UNVISITED = MW_FIRST_OWN_REMARK,
  BACK_UP,
  AT_GOAL,
  CUT,
  NO_DETOURS
};

static const char *const sentences[MW_N_REMARKS] = {
  [FIRST_UNVISITED] =
      N_ ("Moved {direction} to {cell}: it was the first open, unvisited neighbour of {from}."),
  [BACK_UP] = N_ ("Backed up {direction} to {cell}: {from} had no unvisited neighbour left."),
  [AT_GOAL] = N_ ("This cell, {cell}, is a goal."),
  [CUT] = N_ ("The stack comes back to {neighbour}, next to an earlier cell. The detour is cut. Cells in it: "
              "{count}."),
  [NO_DETOURS] = N_ ("The stack makes no detour."),
};

static const MwCodeLine dfs_code[] = {
  { 0, N_ ("push the start on the stack"), MW_ON_START },
  { 0, N_ ("while there is a way left to try:"), MW_ON_STEP },
  { 1, N_ ("if the top cell has a new neighbour:"), MW_ON_LOOK },
  { 2, N_ ("go to the first one, and push it"), MW_ON (FIRST_UNVISITED) },
  { 2, N_ ("if it is a goal: return the stack"), MW_ON_GOAL_TEST },
  { 1, N_ ("else: pop the cell, and go back"), MW_ON (BACK_UP) },
  { 0, N_ ("there is no path"), MW_ON_FAILURE },
  { 0 },
};

static const MwCodeLine code[] = {
  { 0, N_ ("push the start on the stack"), MW_ON_START },
  { 0, N_ ("while there is a way left to try:"), MW_ON_STEP },
  { 1, N_ ("if the top cell has a new neighbour:"), MW_ON_LOOK },
  { 2, N_ ("go to the first one, and push it"), MW_ON (FIRST_UNVISITED) },
  { 2, N_ ("if it is a goal:"), MW_ON (AT_GOAL) | MW_ON (MW_REMARK_NO_GOAL) },
  { 3, N_ ("cut the detours out of the stack"), MW_ON (CUT) | MW_ON (NO_DETOURS) },
  { 3, N_ ("return what is left as the path"), MW_ON (MW_REMARK_GOAL) },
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

/* The index of the last cell on the stack that is a neighbour of the one at @index.
 *
 * The stack may be long, so we count how many there are to find. They are the neighbours that are marked as
 * path, less the one that the path comes from. */
MW_INLINE gsize
find_last_neighbour (const Frame *stack, const MwRun *run, gsize index)
{
  MwCell cell = stack[index].cell;
  int left = __builtin_popcount (mw_run_get_moves_to (run, cell, MW_MARK_PATH)) - (index > 0);

  while (left > 0)
    if (mw_maze_find_move (&run->maze, cell, stack[++index].cell) != MW_N_DIRECTIONS)
      left--;
  return index;
}

/* Takes the cells between @first and @last off the path, and joins those two. */
MW_INLINE void
cut_between (const Frame *stack, MwRun *run, gsize first, gsize last)
{
  MwDirection shortcut = mw_maze_find_move (&run->maze, stack[first].cell, stack[last].cell);

  for (gsize index = first + 1; index < last; index++)
    mw_run_set_mark (run, stack[index].cell, MW_MARK_VISITED);
  mw_run_reach (run, mw_run_get_move (run, stack[first].cell, shortcut), MW_MARK_PATH);
  mw_tell (run, CUT, stack[last].cell, .count = last - first - 1);
}

/* A detour is a part of the stack that comes back next to the cell that it left. So from the start on, the
 * path goes straight from each cell to the last of its neighbours. */
MW_INLINE void
cut_detours (const Frame *stack, MwRun *run)
{
  gboolean has_cut = FALSE;

  mw_tell (run, AT_GOAL);
  for (gsize index = 0; index + 1 < run->entries;)
    {
      gsize last = find_last_neighbour (stack, run, index);

      if (last > index + 1)
        {
          cut_between (stack, run, index, last);
          has_cut = TRUE;
        }
      index = last;
    }
  if (!has_cut)
    mw_tell (run, NO_DETOURS);
}

MW_INLINE void
step (Backtrack *self, MwRun *run)
{
  const guint8 *order = run->options.order.directions;
  Frame *top = get_top (self);
  guint place = find_place (run, mw_run_get_unmarked_moves (run, top->cell), top->next);

  for (guint tried = top->next; mw_run_is_heard (run) && tried <= place && tried < MW_N_DIRECTIONS; tried++)
    mw_tell_looks (run, top->cell, 1u << order[tried]);
  if (place == MW_N_DIRECTIONS)
    {
      pop (self);
      mw_walker_back_up (run, BACK_UP);
      mw_tell (run, BACK_UP);
      if (mw_walker_is_exhausted (run))
        mw_run_fail (run);
      return;
    }

  top->next = place + 1;
  mw_walker_go (run, order[place], FIRST_UNVISITED);
  push (self, run, run->current);
  if (mw_run_is_over (run))
    return;
  mw_tell (run, FIRST_UNVISITED, run->current);
  if (mw_run_is_goal (run, run->current) && self->cuts_detours)
    cut_detours (self->stack.data, run);
  mw_run_finish_if_goal (run, run->current);
}

MW_DEFINE_ADVANCE (Backtrack)

static gboolean
start (MwRun *run)
{
  Backtrack *self = run->state.data;

  mw_state_own (&run->state, &self->stack);
  self->cuts_detours = run->options.algorithm->traits & MW_TRAIT_CUTS_DETOURS && !run->options.keep_detours;
  mw_walker_start (run);
  push (self, run, run->maze.start);
  if (mw_walker_is_exhausted (run))
    mw_run_fail (run);
  return TRUE;
}

static void
list (const MwRun *run, gsize first, gsize count, MwEntry *entries)
{
  for (gsize i = 0; i < count; i++)
    {
      Frame frame = *(get_top (run->state.data) - first - i);
      guint place = find_place (run, mw_maze_get_exits (&run->maze, frame.cell), frame.next);

      entries[i] = (MwEntry){ .cell = frame.cell,
                              .next = place < MW_N_DIRECTIONS ? run->options.order.directions[place]
                                                              : MW_N_DIRECTIONS };
    }
}

const MwAlgorithm mw_solver_dfs = {
  .id = "dfs",
  .title = N_ ("Depth-first"),
  .idea = N_ ("Goes to the first unvisited neighbour, and backs up along its stack when there is none."),
  .promise = N_ ("Finds a path whenever there is one; not always the shortest."),
  .traits = MW_TRAIT_COMPLETE | MW_TRAIT_WALKS | MW_TRAIT_TAKES_ORDER,
  .structure = MW_STRUCTURE_STACK,
  .marks = MW_MARKS (MW_MARK_DEAD_END, MW_MARK_DEAD_END),
  .code = dfs_code,
  .sentences = sentences,
  .state_size = sizeof (Backtrack),
  .start = start,
  .advance = advance,
  .list = list,
};

const MwAlgorithm mw_solver_backtrack = {
  .id = "backtrack",
  .title = N_ ("Backtracking"),
  .idea = N_ (
      "Depth-first search as the course exercise has it: at the goal, it cuts the detours out of its stack."),
  .promise = N_ ("Finds a path whenever there is one; not always the shortest."),
  .traits = MW_TRAIT_COMPLETE | MW_TRAIT_WALKS | MW_TRAIT_TAKES_ORDER | MW_TRAIT_CUTS_DETOURS,
  .structure = MW_STRUCTURE_STACK,
  .marks = MW_MARKS (MW_MARK_DEAD_END, MW_MARK_VISITED),
  .code = code,
  .sentences = sentences,
  .state_size = sizeof (Backtrack),
  .start = start,
  .advance = advance,
  .list = list,
};
