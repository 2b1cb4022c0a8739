/* Dead-end filling, then a walk through what is left.
 *
 * A cell with at most one way out, other than the start or a goal, lies on no path and is filled. That
 * may make a dead end of its neighbour, which is filled next; otherwise the scan goes on, row by row.
 * In a perfect maze only the path remains. Loops remain too, so the walk is depth-first.
 *
 * One step fills one cell, or makes one move. */

#include "search/mw-walker.h"

/* A step scans no more cells than this, so that each is quick even in a giant maze with no dead ends. */
#define SCAN_LIMIT (1 << 18)

typedef struct
{
  guint32 scanned; /* every dead end of a lower rank is filled, or is `next` */
  MwCell next;     /* the dead end to fill, if one is known */
  gboolean is_walking;
} Filler;

enum
{
  FILL = MW_FIRST_OWN_REMARK,
  SCAN,
  FIRST_UNVISITED,
  BACK_UP,
  DEAD_END,
  WAY_LEFT
};

static const char *const sentences[MW_N_REMARKS] = {
  [FILL] = N_ ("Filled {cell}: it had at most one way out."),
  [SCAN] = N_ ("Looked on from {cell} for another dead end."),
  [FIRST_UNVISITED] =
      N_ ("Moved {direction} to {cell}: it was the first open, unvisited neighbour of {from}."),
  [BACK_UP] = N_ ("Backed up {direction} to {cell}: {from} had no unvisited neighbour left."),
  [DEAD_END] = N_ ("The next dead end is {neighbour}."),
  [WAY_LEFT] = N_ ("No dead end is left to fill, and there is still a way to try."),
};

static const MwCodeLine code[] = {
  { 0, N_ ("while some cell is a dead end:"), MW_ON_START | MW_ON (DEAD_END) | MW_ON (SCAN) },
  { 1, N_ ("fill it"), MW_ON (FILL) },
  { 0, N_ ("while there is a way left to try:"), MW_ON (WAY_LEFT) },
  { 1, N_ ("if there is a new neighbour: go there"), MW_ON_LOOK | MW_ON (FIRST_UNVISITED) },
  { 1, N_ ("else: go back"), MW_ON (BACK_UP) },
  { 1, N_ ("if it is on a goal: return its path"), MW_ON_GOAL_TEST },
  { 0, N_ ("there is no path"), MW_ON_FAILURE },
  { 0 },
};

MW_INLINE gboolean
is_dead_end (const MwRun *run, MwCell cell)
{
  if (!mw_maze_is_open (&run->maze, cell) || mw_run_get_mark (run, cell) != MW_MARK_NONE
      || mw_run_is_goal (run, cell) || cell == run->maze.start)
    return FALSE;

  MwMoves ways = mw_run_get_unmarked_moves (run, cell);
  /* Taking away the lowest bit leaves none if there was at most one. */
  return (ways & (ways - 1)) == 0;
}

MW_INLINE void
begin_walk (Filler *self, MwRun *run)
{
  self->is_walking = TRUE;
  mw_run_set_mark (run, run->maze.start, MW_MARK_PATH);
  mw_run_touch (run, run->maze.start);
  run->path_end = run->maze.start;
  run->entries = 1;
  mw_run_count_visit (run, run->maze.start, TRUE);
  if (mw_walker_is_exhausted (run))
    mw_run_fail (run);
}

/* Looks for the next dead end and, if none is left, makes ready to walk. */
MW_INLINE void
scan (Filler *self, MwRun *run)
{
  guint32 end = mw_maze_count_ranks (&run->maze);
  guint32 limit = MIN (end, self->scanned + SCAN_LIMIT);

  while (self->scanned < limit && !is_dead_end (run, mw_maze_get_nth (&run->maze, self->scanned)))
    self->scanned++;
  self->next = self->scanned < limit ? mw_maze_get_nth (&run->maze, self->scanned) : MW_NO_CELL;
  if (self->scanned == end)
    begin_walk (self, run);
}

MW_INLINE void
fill (Filler *self, MwRun *run)
{
  MwMoves ways = mw_run_get_unmarked_moves (run, self->next);

  mw_tell (run, DEAD_END, self->next);
  mw_run_visit (run, self->next, MW_MARK_FILLED, FILL);
  self->next = ways != 0 ? mw_maze_follow (&run->maze, run->current, mw_moves_take (&ways)) : MW_NO_CELL;
  if (!is_dead_end (run, self->next))
    scan (self, run);
}

MW_INLINE void
walk (MwRun *run)
{
  MwMoves ways = mw_run_get_unmarked_moves (run, run->path_end);

  run->current = run->path_end;
  mw_tell (run, WAY_LEFT);
  mw_tell_looks (run, run->current, mw_moves_up_to_first (ways));
  if (ways != 0)
    mw_walker_go (run, mw_moves_take (&ways), FIRST_UNVISITED);
  else
    mw_walker_back_up (run, BACK_UP);
  mw_tell (run, run->reason);

  if (!mw_run_finish_if_goal (run, run->current) && mw_walker_is_exhausted (run))
    mw_run_fail (run);
}

MW_INLINE void
step (Filler *self, MwRun *run)
{
  if (self->is_walking)
    walk (run);
  else if (self->next != MW_NO_CELL)
    fill (self, run);
  else
    {
      run->reason = SCAN;
      mw_tell (run, SCAN);
      scan (self, run);
    }
}

MW_DEFINE_ADVANCE (Filler)

static gboolean
start (MwRun *run)
{
  scan (run->state.data, run);
  return TRUE;
}

const MwAlgorithm mw_solver_dead_end = {
  .id = "dead-end",
  .title = N_ ("Dead-end filling"),
  .idea = N_ ("Fills in every dead end, then walks through what is left."),
  .promise = N_ ("Finds a path whenever there is one; without loops, only the path is left."),
  .traits = MW_TRAIT_COMPLETE,
  .structure = MW_STRUCTURE_PATH,
  .marks = MW_MARKS (MW_MARK_FILLED, MW_MARK_DEAD_END),
  .code = code,
  .sentences = sentences,
  .state_size = sizeof (Filler),
  .start = start,
  .advance = advance,
};
