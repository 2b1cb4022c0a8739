/* Dead-end filling, then a walk through what is left.
 *
 * A cell with at most one way out, other than the start or a goal, lies on no path and is filled. That
 * may make a dead end of its neighbour, which is filled next; otherwise the scan goes on, row by row.
 * In a perfect maze only the path remains. Loops remain too, so the walk is depth-first.
 *
 * One step fills one cell, or makes one move. Memory: the run's byte a cell. */

#include "solvers/mw-walker.h"

/* A step scans no more cells than this, so that each is quick even in a giant maze with no dead ends. */
#define SCAN_LIMIT (1 << 18)

typedef struct
{
  MwCell scanned; /* every dead end before this cell is filled, or is `next` */
  MwCell next;    /* the dead end to fill, if one is known */
  gboolean walking;
} Filler;

MW_SOLVER_STATE (Filler)

MW_INLINE gboolean
is_dead_end (const MwRun *run, MwCell cell)
{
  if (!mw_grid_is_open (run->maze.grid, cell) || mw_run_get_byte (run, cell) != 0 || cell == run->maze.start)
    return FALSE;

  MwMoves ways = mw_run_get_fresh_moves (run, cell);
  return (ways & (ways - 1)) == 0;
}

MW_INLINE void
end_if_exhausted (MwRun *run)
{
  if (run->path_end == run->maze.start && mw_run_get_fresh_moves (run, run->path_end) == 0)
    run->tally.result = MW_RESULT_NO_PATH;
}

/* Looks for the next dead end and, if none is left, makes ready to walk. */
static void
scan (MwRun *run)
{
  Filler *filler = get_state (run);
  MwCell end = mw_grid_cell (run->maze.grid, run->maze.grid->rows, 0);

  for (MwCell limit = MIN (end, filler->scanned + SCAN_LIMIT); filler->scanned < limit; filler->scanned++)
    if (is_dead_end (run, filler->scanned))
      {
        filler->next = filler->scanned;
        return;
      }

  if (filler->scanned == end)
    {
      filler->walking = TRUE;
      mw_run_set_mark (run, run->maze.start, MW_MARK_PATH);
      mw_run_touch (run, run->maze.start);
      run->path_end = run->maze.start;
      run->entries = 1;
      run->tally.visited++;
      end_if_exhausted (run);
    }
}

MW_INLINE void
fill (MwRun *run)
{
  Filler *filler = get_state (run);
  MwMoves ways = mw_run_get_fresh_moves (run, filler->next);

  run->current = filler->next;
  run->reason = MW_REASON_FILL;
  run->tally.visited++;
  mw_run_set_mark (run, run->current, MW_MARK_FILLED);

  filler->next = ways != 0 ? run->current + run->maze.grid->offsets[mw_moves_take (&ways)] : MW_NO_CELL;
  if (!is_dead_end (run, filler->next))
    {
      filler->next = MW_NO_CELL;
      scan (run);
    }
}

MW_INLINE void
walk (MwRun *run)
{
  MwMoves ways = mw_run_get_fresh_moves (run, run->path_end);

  run->current = run->path_end;
  if (ways != 0)
    mw_walker_go (run, mw_moves_take (&ways), MW_REASON_FIRST_UNVISITED);
  else
    mw_walker_back_up (run);

  if (mw_run_is_goal (run, run->current))
    mw_run_finish (run, run->current);
  else
    end_if_exhausted (run);
}

MW_INLINE void
step (MwRun *run)
{
  const Filler *filler = get_state (run);

  if (filler->walking)
    walk (run);
  else if (filler->next != MW_NO_CELL)
    fill (run);
  else
    {
      run->reason = MW_REASON_SCAN;
      scan (run);
    }
}

static gboolean
start (MwRun *run)
{
  get_state (run)->scanned = mw_grid_cell (run->maze.grid, 0, 0);
  scan (run);
  return TRUE;
}

static void
advance (MwRun *run, MwCount max_steps)
{
  mw_run_drive (run, max_steps, step);
}

const MwSolver mw_solver_dead_end = {
  .id = "dead-end",
  .title = N_ ("Dead-end filling"),
  .idea = N_ ("Fills in every dead end, then walks through what is left."),
  .promise = N_ ("Finds a path whenever there is one; without loops, only the path is left."),
  .traits = MW_SOLVER_COMPLETE,
  .structure = MW_STRUCTURE_PATH,
  .marks = MW_MARKS (MW_MARK_FILLED, MW_MARK_DEAD_END),
  .start = start,
  .advance = advance,
};
