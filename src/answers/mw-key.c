#include "answers/mw-key.h"

const MwTally *
mw_key_get_best (MwKey *key, MwRule rule, GError **error)
{
  if (key->best[rule].result == MW_RESULT_RUNNING)
    {
      MwMaze maze = key->maze;

      maze.rule = rule;

      g_autoptr (MwRun) run =
          mw_run_solve (&maze, &MW_RUN_OPTIONS (mw_solver_get_shortest (&maze)), key->progress, error);
      if (run == NULL)
        return NULL;
      key->best[rule] = run->tally;
    }
  return &key->best[rule];
}

MwRun *
mw_key_solve_as (const MwKey *key, gboolean keep_detours, GError **error)
{
  MwRunOptions options = key->options->as;

  options.keep_detours = keep_detours;
  return mw_run_solve (&key->maze, &options, key->progress, error);
}
