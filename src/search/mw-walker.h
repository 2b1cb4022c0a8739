/* The moves of an algorithm that walks. Its path so far is a chain of cells marked MW_MARK_PATH, each of
 * which points back at the one before, and `entries` is the length of that chain. */
#pragma once

#include "search/mw-neighbours.h"

MW_INLINE void
mw_walker_start (MwRun *run)
{
  mw_run_set_mark (run, run->current, MW_MARK_PATH);
  run->path_end = run->current;
  run->entries = 1;
  mw_run_count_visit (run, run->current, TRUE);
}

/* Moves, and leaves the path as it is. */
MW_INLINE void
mw_walker_move (MwRun *run, MwDirection direction, MwRemark reason)
{
  if (run->maze.shape != NULL)
    run->back = mw_maze_get_way_back (&run->maze, run->current, direction);
  run->current = mw_maze_follow (&run->maze, run->current, direction);
  run->heading = direction;
  run->reason = reason;
}

/* Takes the last cell off the path. */
MW_INLINE void
mw_walker_retract (MwRun *run)
{
  mw_run_set_mark (run, run->path_end, MW_MARK_DEAD_END);
  run->path_end = mw_run_get_previous (run, run->path_end);
  run->entries--;
}

/* Moves, and keeps the path free of loops: it grows by the new cell or, if that is on it already, is
 * cut back to there. */
MW_INLINE void
mw_walker_go (MwRun *run, MwDirection direction, MwRemark reason)
{
  MwMove move = mw_run_get_move (run, run->current, direction);

  mw_walker_move (run, direction, reason);

  MwMark mark = mw_run_get_mark (run, run->current);
  if (mark == MW_MARK_PATH)
    while (run->path_end != run->current)
      {
        mw_run_touch (run, run->path_end);
        mw_walker_retract (run);
      }
  else
    {
      mw_run_reach (run, move, MW_MARK_PATH);
      run->path_end = run->current;
      run->entries++;
      mw_run_count_visit (run, run->current, mark == MW_MARK_NONE);
    }
}

/* Moves one cell back along the path. */
MW_INLINE void
mw_walker_back_up (MwRun *run, MwRemark reason)
{
  mw_walker_move (run, mw_run_get_way_back (run, run->current), reason);
  mw_walker_retract (run);
}

/* Whether the path is back on the start, with no unmarked neighbour to try. */
MW_INLINE gboolean
mw_walker_is_exhausted (const MwRun *run)
{
  return run->path_end == run->maze.start && mw_run_get_unmarked_moves (run, run->path_end) == 0;
}
