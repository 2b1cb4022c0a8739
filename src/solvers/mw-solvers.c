#include "solvers/mw-solvers.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"

static const MwAlgorithm *const solvers[] = {
  &mw_solver_right_hand, &mw_solver_left_hand,  &mw_solver_backtrack, &mw_solver_tremaux,
  &mw_solver_dead_end,   &mw_solver_dfs,        &mw_solver_bfs,       &mw_solver_bidirectional,
  &mw_solver_dijkstra,   &mw_solver_greedy,     &mw_solver_astar,     &mw_solver_jps,
  &mw_solver_turning,    &mw_solver_flood_fill,
};

const MwAlgorithm *
mw_solver_get (guint index)
{
  return index < G_N_ELEMENTS (solvers) ? solvers[index] : NULL;
}

guint
mw_solver_get_index (const MwAlgorithm *solver)
{
  guint index = 0;

  while (index < G_N_ELEMENTS (solvers) && solvers[index] != solver)
    index++;
  g_return_val_if_fail (index < G_N_ELEMENTS (solvers), 0);
  return index;
}

const MwAlgorithm *
mw_solver_find (const char *id, GError **error)
{
  g_return_val_if_fail (id != NULL, NULL);

  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (solvers); i++)
    {
      if (g_ascii_strcasecmp (id, solvers[i]->id) == 0)
        return solvers[i];
      g_string_append_printf (ids, "%s%s", i > 0 ? ", " : "", solvers[i]->id);
    }
  mw_fail (error, MW_ERROR_INVALID, _ ("there is no solver “%s”; the solvers are %s"), id, ids->str);
  return NULL;
}

const MwAlgorithm *
mw_solver_get_shortest (const MwMaze *maze)
{
  g_return_val_if_fail (maze != NULL, NULL);

  if (maze->turning.counts)
    return &mw_solver_turning;
  if (maze->rule == MW_RULE_OCTILE)
    return &mw_solver_astar;
  return mw_grid_has_costs (maze->grid) ? &mw_solver_dijkstra : &mw_solver_bfs;
}

char *
mw_solver_describe_promise (const MwRunOptions *options, const MwMaze *maze)
{
  g_return_val_if_fail (options->algorithm != NULL && maze != NULL, NULL);

  const MwAlgorithm *solver = options->algorithm;

  if (solver->traits & MW_TRAIT_LEAST_COST && !mw_run_options_give_least_cost (options, maze))
    return g_strdup_printf (_ ("Least cost is no longer certain: h can be too high, so the path may cost up "
                               "to %.4g times the least."),
                            mw_heuristic_get_overestimate (options->heuristic, maze));
  if (mw_grid_has_costs (maze->grid)
      && !(solver->traits & (MW_TRAIT_USES_G | MW_TRAIT_REPLAYS | MW_TRAIT_CARVES)))
    return g_strjoin (" ", _ (solver->promise), _ ("It ignores what cells cost."), NULL);
  return g_strdup (_ (solver->promise));
}

gboolean
mw_solver_finds_diagonal_path (const MwMaze *maze, const MwProgress *progress)
{
  g_return_val_if_fail (maze != NULL, FALSE);

  MwMaze other = *maze;

  /* A diagonal that cuts no corner joins nothing that two straight moves do not. */
  other.rule = MW_RULE_8;

  g_autoptr (MwRun) run = mw_run_solve (&other, &MW_RUN_OPTIONS (&mw_solver_bfs), progress, NULL);
  return run != NULL && run->tally.result == MW_RESULT_FOUND;
}
