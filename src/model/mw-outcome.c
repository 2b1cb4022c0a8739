#include "model/mw-outcome.h"

#include "solvers/mw-solvers.h"

static MwRun *
search (const MwMaze *maze, const MwProgress *progress)
{
  return mw_run_solve (maze, &MW_RUN_OPTIONS (mw_solver_get_shortest (maze)), progress, NULL);
}

static void
explain_no_path (MwOutcome *outcome, const MwMaze *maze, const MwProgress *progress)
{
  g_auto (MwMaze) other = mw_maze_copy (maze);

  if (maze->rule != MW_RULE_8 && mw_solver_finds_diagonal_path (maze, progress))
    outcome->other_rule = MW_RULE_8;
  mw_maze_set_no_exit (&other);
  outcome->reach = mw_run_solve (&other, &MW_RUN_OPTIONS (&mw_solver_bfs), progress, NULL);
}

void
mw_outcome_find (MwOutcome *outcome, const MwRun *run, const MwProgress *progress)
{
  g_return_if_fail (mw_run_is_over (run));

  *outcome = (MwOutcome){ .tally = run->tally, .other_rule = MW_N_RULES };
  if (run->options.algorithm->traits & (MW_TRAIT_CARVES | MW_TRAIT_REPLAYS))
    return;
  if (run->tally.result == MW_RESULT_NO_PATH)
    explain_no_path (outcome, &run->maze, progress);
  else if (mw_run_options_give_least_cost (&run->options, &run->maze))
    outcome->best = run->tally;
  else
    {
      g_autoptr (MwRun) best = search (&run->maze, progress);

      if (best != NULL)
        outcome->best = best->tally;
    }
}

void
mw_outcome_clear (MwOutcome *outcome)
{
  g_return_if_fail (outcome != NULL);

  g_clear_pointer (&outcome->reach, mw_run_free);
}
