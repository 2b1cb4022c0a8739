#include "answers/mw-key.h"

const MwTally *
mw_key_get_best (MwKey *key, GError **error)
{
  if (key->best.result == MW_RESULT_RUNNING)
    {
      g_autoptr (MwRun) run = mw_run_solve (&key->maze, &MW_RUN_OPTIONS (mw_solver_get_shortest (&key->maze)),
                                            key->progress, error);

      if (run == NULL)
        return NULL;
      key->best = run->tally;
    }
  return &key->best;
}

MwRun *
mw_key_solve_as (const MwKey *key, MwRunOptions options, gboolean keep_detours, GError **error)
{
  options.keep_detours = keep_detours;
  return mw_run_solve (&key->maze, &options, key->progress, error);
}

void
mw_finding_fail (MwFinding *finding, MwVerdict verdict, MwFault place, const char *format, ...)
{
  va_list arguments;

  if (mw_finding_has_fault (finding))
    return;
  va_start (arguments, format);
  place.message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  finding->verdict = verdict;
  finding->fault = place;
}

void
mw_finding_abort (MwFinding *finding, const GError *error)
{
  mw_finding_fail (finding, MW_VERDICT_UNREADABLE, (MwFault){ 0 }, "%s",
                   error != NULL ? error->message : _ ("there is not enough memory"));
}

void
mw_finding_demand_shortest (MwFinding *finding, MwKey *key, guint64 line, MwCost cost)
{
  g_autoptr (GError) error = NULL;
  const MwTally *best = mw_key_get_best (key, &error);

  if (best == NULL)
    mw_finding_abort (finding, error);
  else if (cost > best->cost)
    {
      g_autofree char *own = mw_scale_to_string (mw_scale_for_maze (&key->maze), cost);
      g_autofree char *least = mw_scale_to_string (mw_scale_for_maze (&key->maze), best->cost);

      mw_finding_fail (finding, MW_VERDICT_WRONG, (MwFault){ .line = line },
                       mw_grid_has_costs (key->maze.grid) ? _ ("it costs %s, but the least cost is %s")
                                                          : _ ("its length is %s, but the shortest is %s"),
                       own, least);
    }
}

void
mw_finding_take_script (MwFinding *finding, MwBuffer *cells)
{
  if (cells->size == 0)
    return;
  finding->script = g_bytes_new_take (cells->data, cells->size);
  *cells = (MwBuffer){ 0 };
}
