/* How long the timeline takes to get to any step, once the run has been surveyed. */
#include "model/mw-checkpoints.h"
#include "mw-testing.h"

#define N_SEEKS 40

static void
measure (const MwMaze *maze, const MwAlgorithm *solver)
{
  g_autoptr (MwCheckpoints) checkpoints =
      mw_checkpoints_new (maze, &MW_RUN_OPTIONS (solver), MW_CHECKPOINT_BUDGET);
  g_autoptr (MwRun) end = mw_checkpoints_survey (checkpoints, NULL, NULL);
  g_autoptr (GTimer) timer = g_timer_new ();
  double longest = 0, sum = 0;

  for (int i = 1; i <= N_SEEKS; i++)
    {
      g_timer_start (timer);
      mw_run_free (mw_checkpoints_restore (checkpoints, end->tally.steps * i / N_SEEKS - 1, NULL, NULL));
      longest = MAX (longest, g_timer_elapsed (timer, NULL));
      sum += g_timer_elapsed (timer, NULL);
    }
  g_print ("%d x %d, %s: mean %.0f ms, longest %.0f ms, checkpoints %zu MiB\n", maze->grid->rows,
           maze->grid->columns, solver->id, sum / N_SEEKS * 1000, longest * 1000,
           mw_checkpoints_get_size (checkpoints) >> 20);
}

int
main (void)
{
  for (int side = 2001; side <= 8001; side += 6000)
    {
      g_auto (MwMaze) maze = mw_test_generate (side, 0);

      measure (&maze, &mw_solver_bfs);
      measure (&maze, &mw_solver_backtrack);
    }
  return 0;
}
