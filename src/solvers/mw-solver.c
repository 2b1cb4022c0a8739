#include "solvers/mw-solver.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"

static const MwSolver *const solvers[] = {
  &mw_solver_right_hand, &mw_solver_left_hand, &mw_solver_backtrack,     &mw_solver_tremaux,
  &mw_solver_dead_end,   &mw_solver_bfs,       &mw_solver_bidirectional, &mw_solver_dijkstra,
  &mw_solver_greedy,     &mw_solver_astar,     &mw_solver_jps,
};

const MwSolver *
mw_solver_get (guint index)
{
  return index < G_N_ELEMENTS (solvers) ? solvers[index] : NULL;
}

guint
mw_solver_get_index (const MwSolver *solver)
{
  guint index = 0;

  while (mw_solver_get (index) != solver)
    index++;
  return index;
}

const MwSolver *
mw_solver_find (const char *id, GError **error)
{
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

gboolean
mw_solver_check_rule (const MwSolver *solver, MwRule rule, GError **error)
{
  if (rule == MW_RULE_OCTILE || !(solver->traits & MW_SOLVER_OCTILE_ONLY))
    return TRUE;
  return mw_fail (error, MW_ERROR_INVALID,
                  _ ("jump points need the rule octile, where diagonals cost √2 and cut no corner"));
}

const MwSolver *
mw_solver_get_shortest (MwRule rule)
{
  return rule == MW_RULE_OCTILE ? &mw_solver_astar : &mw_solver_bfs;
}
