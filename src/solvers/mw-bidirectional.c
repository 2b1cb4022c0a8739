/* Breadth-first search from both ends, until the two searches touch.
 *
 * The sides take turns, a whole ring at a time. That is what makes the first touch a shortest path: if
 * the rings so far, d deep and e deep, share no cell, then no path has fewer than d + e + 1 moves.
 *
 * One step takes one cell from a queue. */

#include "search/mw-neighbours.h"
#include "search/mw-queue.h"

typedef enum
{
  FROM_START,
  FROM_GOAL
} Side;

typedef struct
{
  MwQueue queues[2]; /* one for each side */
  Side side;         /* whose turn it is */
  gsize in_ring;     /* cells left in this turn */
} Bidirectional;

enum
{
  OLDEST = MW_FIRST_OWN_REMARK,
  OLDEST_FROM_GOAL,
  SAME_SIDE,
  CHANGE_SIDES
};

static const char *const sentences[MW_N_REMARKS] = {
  [OLDEST] = N_ ("Took {cell} from the start’s queue: it had waited longest."),
  [OLDEST_FROM_GOAL] = N_ ("Took {cell} from the goal’s queue: it had waited longest."),
  [SAME_SIDE] = N_ ("This side goes on. Cells left in its ring: {count}."),
  [CHANGE_SIDES] = N_ ("The ring is complete, so it is the other side’s turn."),
  [MW_REMARK_GOES_ON] = N_ ("Neither queue is empty."),
  [MW_REMARK_FAILS] = N_ ("This side’s queue is empty, so there is no path."),
  [MW_REMARK_GOAL] = N_ ("The two searches touch at {neighbour}, so their halves are joined into the path."),
};

static const MwCodeLine code[] = {
  { 0, N_ ("queue the start, and queue the goals"), MW_ON_START },
  { 0, N_ ("while neither queue is empty:"), MW_ON_STEP },
  { 1, N_ ("take the front cell of this side"), MW_ON (OLDEST) | MW_ON (OLDEST_FROM_GOAL) },
  { 1, N_ ("for each neighbour:"), MW_ON_LOOK },
  { 2, N_ ("if it is new: queue it on this side"), MW_ON (MW_REMARK_QUEUED) },
  { 2, N_ ("if the other side has it: join them"), MW_ON (MW_REMARK_GOAL) },
  { 1, N_ ("after a whole ring, change sides"), MW_ON (SAME_SIDE) | MW_ON (CHANGE_SIDES) },
  { 0, N_ ("there is no path"), MW_ON_FAILURE },
  { 0 },
};

static const MwMark frontier_marks[] = { MW_MARK_FRONTIER, MW_MARK_FAR_FRONTIER };
static const MwMark visited_marks[] = { MW_MARK_VISITED, MW_MARK_FAR_VISITED };

/* The two sides touch where @move leads from a cell of the start's to one of the goal's. From there the ways
 * back lead to a goal. Turns them round, so that all lead to the start. */
MW_INLINE void
join (MwRun *run, MwMove move)
{
  while (!mw_run_is_goal (run, move.to))
    {
      MwMove onward = mw_run_get_move (run, move.to, mw_run_get_way_back (run, move.to));

      mw_run_reach (run, move, MW_MARK_PATH);
      move = onward;
    }
  mw_run_reach (run, move, MW_MARK_PATH);
  mw_run_finish (run, move.to);
}

MW_INLINE void
count_entries (const Bidirectional *self, MwRun *run)
{
  mw_run_set_entries (run, mw_queue_get_length (&self->queues[FROM_START])
                               + mw_queue_get_length (&self->queues[FROM_GOAL]));
}

MW_INLINE void
step (Bidirectional *self, MwRun *run)
{
  Side side = self->side, other = !side;
  MwCell cell = mw_queue_take (&self->queues[side], run);

  self->in_ring--;
  count_entries (self, run);
  mw_run_visit (run, cell, visited_marks[side], side == FROM_START ? OLDEST : OLDEST_FROM_GOAL);

  MW_FOR_EACH_NEIGHBOUR (move, run, cell)
    if (mw_run_get_mark (run, move.to) == MW_MARK_NONE)
      {
        mw_run_reach (run, move, frontier_marks[side]);
        mw_queue_push (&self->queues[side], run, move);
        count_entries (self, run);
        mw_tell (run, MW_REMARK_QUEUED, move.to);
      }
    else if (mw_run_get_mark (run, move.to) == frontier_marks[other] && !mw_run_is_over (run))
      {
        join (run, side == FROM_START ? move : mw_run_get_move (run, move.to, move.back));
        mw_tell (run, MW_REMARK_GOAL, move.to);
        return;
      }

  if (mw_queue_is_empty (&self->queues[side]))
    mw_run_fail (run);
  else if (self->in_ring > 0)
    mw_tell (run, SAME_SIDE, .count = self->in_ring);
  else
    {
      self->side = other;
      self->in_ring = mw_queue_get_length (&self->queues[other]);
      mw_tell (run, CHANGE_SIDES);
    }
}

MW_DEFINE_ADVANCE (Bidirectional)

static gboolean
start (MwRun *run)
{
  Bidirectional *self = run->state.data;
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (&run->maze, &n_goals);

  if (!mw_queue_init (&self->queues[FROM_START], run) || !mw_queue_init (&self->queues[FROM_GOAL], run)
      || !mw_queue_seed (&self->queues[FROM_START], run, run->maze.start, frontier_marks[FROM_START]))
    return FALSE;
  for (gsize i = 0; i < n_goals; i++)
    if (mw_maze_is_open (&run->maze, goals[i])
        && !mw_queue_seed (&self->queues[FROM_GOAL], run, goals[i], frontier_marks[FROM_GOAL]))
      return FALSE;
  if (n_goals == 0)
    mw_run_fail (run);
  self->in_ring = 1;
  return TRUE;
}

/* In the order in which they will be taken: the rest of this ring, the other side's, then the next. */
static void
list (const MwRun *run, gsize first, gsize count, MwEntry *entries)
{
  const Bidirectional *self = run->state.data;
  gsize waiting = mw_queue_get_length (&self->queues[!self->side]);

  for (gsize i = first; i < first + count; i++)
    {
      gboolean is_other = i >= self->in_ring && i < self->in_ring + waiting;
      Side side = is_other ? !self->side : self->side;
      gsize index = is_other ? i - self->in_ring : i < self->in_ring ? i : i - waiting;

      entries[i - first] = (MwEntry){ .cell = mw_queue_get_cells (&self->queues[side])[index] };
    }
}

const MwAlgorithm mw_solver_bidirectional = {
  .id = "bidirectional",
  .title = N_ ("Bidirectional"),
  .idea = N_ ("Spreads out from the start and from the goal in turn, until the two searches touch."),
  .promise = N_ ("Always finds a path with the fewest moves."),
  .traits = MW_TRAIT_COMPLETE | MW_TRAIT_FEWEST_MOVES,
  .structure = MW_STRUCTURE_QUEUE,
  .marks =
      MW_MARKS (MW_MARK_VISITED, MW_MARK_FRONTIER) | 1u << MW_MARK_FAR_VISITED | 1u << MW_MARK_FAR_FRONTIER,
  .code = code,
  .sentences = sentences,
  .state_size = sizeof (Bidirectional),
  .start = start,
  .advance = advance,
  .list = list,
};
