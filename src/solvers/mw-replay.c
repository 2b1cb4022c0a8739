/* One step goes to the next cell of the script. Memory: the run's byte a cell. */

#include "solvers/mw-replay.h"

#include "solvers/mw-walker.h"

typedef struct
{
  gsize next;
} Reader;

MW_SOLVER_STATE (Reader)

static MwCell
read_cell (MwRun *run)
{
  const MwCell *script = g_bytes_get_data (run->options.script, NULL);

  return script[get_state (run)->next++];
}

static void
end_with_script (MwRun *run)
{
  if (get_state (run)->next < g_bytes_get_size (run->options.script) / sizeof (MwCell))
    return;
  if (mw_run_is_goal (run, run->path_end))
    mw_run_finish (run, run->path_end);
  else
    run->tally.result = MW_RESULT_GAVE_UP;
}

/* The direction of the move from @from to @to, or MW_N_DIRECTIONS if they are not neighbours. */
static MwDirection
find_move (const MwRun *run, MwCell from, MwCell to)
{
  MwPosition a = mw_grid_position (run->maze.grid, from);
  MwPosition b = mw_grid_position (run->maze.grid, to);

  return mw_direction_of (b.row - a.row, b.column - a.column);
}

static void
step (MwRun *run)
{
  MwCell cell = read_cell (run);
  MwDirection direction = find_move (run, run->path_end, cell);

  if (direction != MW_N_DIRECTIONS)
    {
      run->current = run->path_end;
      mw_walker_go (run, direction, MW_REASON_ANSWER);
    }
  else
    {
      /* Frames may jump to any cell beside a visited one. The path does not follow. */
      run->current = cell;
      run->heading = MW_N_DIRECTIONS;
      run->reason = MW_REASON_ANSWER;
      if (mw_run_get_mark (run, cell) == MW_MARK_NONE)
        {
          mw_run_set_mark (run, cell, MW_MARK_VISITED);
          run->tally.visited++;
        }
    }
  end_with_script (run);
}

static gboolean
start (MwRun *run)
{
  /* A script begins on the start. */
  read_cell (run);
  mw_walker_start (run);
  end_with_script (run);
  return TRUE;
}

static void
advance (MwRun *run, MwCount max_steps)
{
  mw_run_drive (run, max_steps, step);
}

const MwSolver mw_solver_replay = {
  .id = "answer",
  .title = N_ ("Answer"),
  .idea = N_ ("Makes the moves of the answer that was checked."),
  .promise = N_ ("Stops at the first fault, if there is one."),
  .structure = MW_STRUCTURE_PATH,
  .marks = MW_MARKS (MW_MARK_DEAD_END, MW_MARK_VISITED),
  .start = start,
  .advance = advance,
};
