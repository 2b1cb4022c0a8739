#include "answers/mw-key.h"

#include "search/mw-way-back.h"

void
mw_key_clear (MwKey *key)
{
  for (int detours = 0; detours < 2; detours++)
    {
      g_clear_pointer (&key->runs[detours], mw_run_free);
      mw_buffer_clear (&key->paths[detours]);
    }
}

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

gboolean
mw_key_solve_as (MwKey *key, GError **error)
{
  MwRunOptions options = key->options->as;

  for (int detours = 0; detours < 2; detours++)
    if (key->runs[detours] == NULL)
      {
        options.keep_detours = detours;

        g_autoptr (MwRun) run = mw_run_solve (&key->maze, &options, key->progress, error);
        if (run == NULL
            || (run->tally.result == MW_RESULT_FOUND && !mw_run_dup_path (run, &key->paths[detours], error)))
          return FALSE;
        key->runs[detours] = g_steal_pointer (&run);
      }
  return TRUE;
}
