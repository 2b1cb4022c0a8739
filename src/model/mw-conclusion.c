#include "model/mw-conclusion.h"

#include "solvers/mw-solvers.h"

static MwRun *
search (const MwMaze *maze, const MwProgress *progress)
{
  return mw_run_solve (maze, &MW_RUN_OPTIONS (mw_solver_get_shortest (maze)), progress, NULL);
}

static void
explain_no_path (MwConclusion *conclusion, const MwMaze *maze, const MwProgress *progress)
{
  g_auto (MwMaze) other = mw_maze_copy (maze);

  if (maze->rule != MW_RULE_8 && mw_solver_finds_diagonal_path (maze, progress))
    conclusion->other_rule = MW_RULE_8;
  mw_maze_set_no_exit (&other);
  conclusion->reach = mw_run_solve (&other, &MW_RUN_OPTIONS (&mw_solver_bfs), progress, NULL);
}

void
mw_conclusion_find (MwConclusion *conclusion, const MwRun *run, const MwProgress *progress)
{
  g_return_if_fail (mw_run_is_over (run));

  *conclusion = (MwConclusion){ .tally = run->tally, .other_rule = MW_N_RULES };
  if (run->options.algorithm->traits & (MW_TRAIT_CARVES | MW_TRAIT_REPLAYS))
    return;
  if (run->tally.result == MW_RESULT_NO_PATH)
    explain_no_path (conclusion, &run->maze, progress);
  else if (mw_run_options_give_least_cost (&run->options, &run->maze))
    conclusion->best = run->tally;
  else
    {
      g_autoptr (MwRun) best = search (&run->maze, progress);

      if (best != NULL)
        conclusion->best = best->tally;
    }
}

void
mw_conclusion_clear (MwConclusion *conclusion)
{
  g_return_if_fail (conclusion != NULL);

  g_clear_pointer (&conclusion->reach, mw_run_free);
}
