/* Trémaux's method: chalk each passage as you walk it.
 *
 * The walker takes a passage with no chalk. If that leads to a cell where it has been, it turns round
 * at once; where every passage has chalk, it leaves by the one that first brought it there. No passage
 * is walked more than twice. Unlike backtracking, it cannot see whether a cell was visited without
 * going there. One step is one move. Memory: two bytes a cell. */

#include "solvers/mw-walker.h"

/* For each cell, the MwMoves whose passages have chalk. */
enum
{
  CHALK
};

MW_INLINE MwMoves
get_unchalked (const MwRun *run)
{
  const guint8 *chalk = run->buffers[CHALK].data;

  return mw_maze_get_moves (&run->maze, run->current) & ~chalk[run->current];
}

MW_INLINE void
take_passage (MwRun *run, MwDirection direction)
{
  guint8 *chalk = run->buffers[CHALK].data;
  MwCell next = run->current + run->maze.grid->offsets[direction];

  chalk[run->current] |= 1u << direction;
  chalk[next] |= 1u << mw_direction_opposite (direction);
  if (mw_run_get_mark (run, next) == MW_MARK_NONE)
    mw_walker_go (run, direction, MW_REASON_NEW_PASSAGE);
  else
    mw_walker_move (run, direction, MW_REASON_MET_OWN_TRAIL);
}

MW_INLINE void
end_if_exhausted (MwRun *run)
{
  if (run->path_end == run->maze.start && get_unchalked (run) == 0)
    run->tally.result = MW_RESULT_NO_PATH;
}

MW_INLINE void
step (MwRun *run)
{
  MwMoves unchalked = get_unchalked (run);

  if (run->reason == MW_REASON_MET_OWN_TRAIL)
    mw_walker_move (run, mw_direction_opposite (run->heading), MW_REASON_LEAVE_LOOP);
  else if (unchalked != 0)
    take_passage (run, mw_moves_take (&unchalked));
  else
    mw_walker_back_up (run);

  if (mw_run_is_goal (run, run->current))
    mw_run_finish (run, run->current);
  else
    end_if_exhausted (run);
}

static gboolean
start (MwRun *run)
{
  if (!mw_buffer_allocate_dense (&run->buffers[CHALK], mw_grid_get_span (run->maze.grid)))
    return FALSE;
  mw_walker_start (run);
  end_if_exhausted (run);
  return TRUE;
}

static void
advance (MwRun *run, MwCount max_steps)
{
  mw_run_drive (run, max_steps, step);
}

const MwSolver mw_solver_tremaux = {
  .id = "tremaux",
  .title = N_ ("Trémaux"),
  .idea = N_ ("Chalks each passage that it walks, and turns round when it meets its own trail."),
  .promise = N_ ("Finds a path whenever there is one, and walks no passage more than twice."),
  .traits = MW_SOLVER_COMPLETE | MW_SOLVER_WALKS,
  .structure = MW_STRUCTURE_PATH,
  .marks = MW_MARKS (MW_MARK_DEAD_END, MW_MARK_DEAD_END),
  .start = start,
  .advance = advance,
};
