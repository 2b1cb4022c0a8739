#include "answers/mw-shadow.h"

struct MwShadow
{
  MwRun *walk; /* each of these is dropped when the answer strays from it */
  MwRun *first_visits;
  MwBuffer paths[2];
  gsize moves;
  gboolean has_jumped;
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwShadow, mw_shadow_free)

MwShadow *
mw_shadow_new (const MwKey *key, const MwRunOptions *options, gboolean is_frames, GError **error)
{
  g_autoptr (MwShadow) shadow = g_new0 (MwShadow, 1);
  gboolean walks = options->solver->traits & MW_SOLVER_WALKS;

  if ((shadow->first_visits = mw_run_new (&key->maze, options, error)) == NULL
      || (walks && (shadow->walk = mw_run_new (&key->maze, options, error)) == NULL))
    return NULL;

  for (int detours = 0; detours < 2 && !(is_frames && walks); detours++)
    {
      g_autoptr (MwRun) run = mw_key_solve_as (key, *options, detours, error);

      if (run == NULL
          || (run->tally.result == MW_RESULT_FOUND && !mw_run_dup_path (run, &shadow->paths[detours], error)))
        return NULL;
    }
  return g_steal_pointer (&shadow);
}

void
mw_shadow_free (MwShadow *shadow)
{
  g_clear_pointer (&shadow->walk, mw_run_free);
  g_clear_pointer (&shadow->first_visits, mw_run_free);
  mw_buffer_clear (&shadow->paths[0]);
  mw_buffer_clear (&shadow->paths[1]);
  g_free (shadow);
}

/* The next cell of @run that is not in @skipped, which may be NULL; MW_NO_CELL at its end. */
static MwCell
step_to_next (MwRun *run, const MwGrid *skipped)
{
  while (!mw_run_is_over (run) && mw_run_advance (run, 1, NULL))
    if (skipped == NULL || !mw_grid_is_open (skipped, run->current))
      return run->current;
  return MW_NO_CELL;
}

static void
follow_run (MwRun **run, MwCell cell, const MwGrid *skipped, MwCell *expected)
{
  if (*run == NULL)
    return;
  *expected = step_to_next (*run, skipped);
  if (*expected != cell)
    g_clear_pointer (run, mw_run_free);
}

gboolean
mw_shadow_follow (MwShadow *shadow, MwCell cell, const MwGrid *visited, gboolean is_jump, MwCell *expected)
{
  *expected = MW_NO_CELL;
  shadow->has_jumped |= is_jump;
  shadow->moves++;

  if (!mw_grid_is_open (visited, cell))
    follow_run (&shadow->first_visits, cell, visited, expected);
  for (MwBuffer *path = shadow->paths; path < shadow->paths + 2; path++)
    if (path->size > 0 && !shadow->has_jumped)
      {
        *expected = shadow->moves < path->size / sizeof (MwCell)
                        ? ((const MwCell *) path->data)[shadow->moves]
                        : MW_NO_CELL;
        if (*expected != cell)
          mw_buffer_clear (path);
      }
  if (shadow->has_jumped)
    return shadow->first_visits != NULL;

  /* A search that does not walk has no walk but the order of its visits. */
  gboolean searches =
      shadow->first_visits != NULL && !(shadow->first_visits->options.solver->traits & MW_SOLVER_WALKS);
  follow_run (&shadow->walk, cell, NULL, expected);
  if (shadow->walk != NULL || shadow->paths[0].size > 0 || shadow->paths[1].size > 0 || searches)
    return TRUE;
  /* A trail cannot show the way back out of a dead end, and what follows may happen to be one move on. */
  return shadow->first_visits != NULL && !mw_grid_is_open (visited, cell);
}

gboolean
mw_shadow_is_done (MwShadow *shadow, const MwGrid *visited)
{
  gsize size = (shadow->moves + 1) * sizeof (MwCell);

  if (!shadow->has_jumped && (shadow->paths[0].size == size || shadow->paths[1].size == size))
    return TRUE;
  return shadow->first_visits != NULL && step_to_next (shadow->first_visits, visited) == MW_NO_CELL;
}
