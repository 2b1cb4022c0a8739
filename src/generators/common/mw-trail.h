/* A trail from room to room, kept as the run's marked path. It serves as a stack: each room on it knows the
 * way back to the one before. */
#pragma once

#include "generators/common/mw-lattice.h"

MW_INLINE void
mw_trail_begin (MwRun *run, MwCell room)
{
  run->maze.start = run->path_end = room;
  mw_run_set_mark (run, room, MW_MARK_PATH);
  mw_run_touch (run, room);
}

MW_INLINE gboolean
mw_trail_is_at_start (const MwRun *run)
{
  return run->path_end == run->maze.start;
}

/* Adds the passage in @direction, and the room beyond it. */
MW_INLINE void
mw_trail_extend (MwRun *run, MwDirection direction)
{
  for (int i = 0; i < mw_run_get_pitch (run); i++)
    {
      MwMove move = mw_run_get_move (run, run->path_end, direction);

      mw_run_reach (run, move, MW_MARK_PATH);
      run->path_end = move.to;
    }
}

/* Takes off the last room and its passage. Returns the direction in which that leads back. */
MW_INLINE MwDirection
mw_trail_retract (MwRun *run)
{
  MwDirection back = mw_run_get_way_back (run, run->path_end);

  mw_run_touch (run, run->path_end);
  for (int i = 0; i < mw_run_get_pitch (run); i++)
    {
      mw_run_set_mark (run, run->path_end, MW_MARK_NONE);
      run->path_end = mw_maze_follow (&run->maze, run->path_end, back);
    }
  return back;
}
