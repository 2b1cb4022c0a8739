#include "answers/readings/mw-expected-walk.h"

struct MwExpectedWalk
{
  MwRun *walk; /* each of these is dropped when the answer strays from it */
  MwRun *first_visits;
  MwBuffer paths[2]; /* borrowed from the key */
  gsize moves;
  gboolean has_jumped;
  gboolean walks;
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwExpectedWalk, mw_expected_walk_free)

MwExpectedWalk *
mw_expected_walk_new (MwKey *key, gboolean is_frames, GError **error)
{
  g_autoptr (MwExpectedWalk) expected_walk = g_new0 (MwExpectedWalk, 1);
  const MwRunOptions *options = &key->options->as;
  gboolean walks = expected_walk->walks = options->algorithm->traits & MW_TRAIT_WALKS;

  if ((expected_walk->first_visits = mw_run_new (&key->maze, options, error)) == NULL
      || (walks && (expected_walk->walk = mw_run_new (&key->maze, options, error)) == NULL))
    return NULL;

  if (!(is_frames && walks))
    {
      if (!mw_key_solve_as (key, error))
        return NULL;
      memcpy (expected_walk->paths, key->paths, sizeof key->paths);
    }
  return g_steal_pointer (&expected_walk);
}

void
mw_expected_walk_free (MwExpectedWalk *expected_walk)
{
  g_clear_pointer (&expected_walk->walk, mw_run_free);
  g_clear_pointer (&expected_walk->first_visits, mw_run_free);
  g_free (expected_walk);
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
mw_expected_walk_follow (MwExpectedWalk *expected_walk, MwCell cell, const MwGrid *visited, gboolean is_jump,
                         MwCell *expected)
{
  *expected = MW_NO_CELL;
  expected_walk->has_jumped |= is_jump;
  expected_walk->moves++;

  if (!mw_grid_is_open (visited, cell))
    follow_run (&expected_walk->first_visits, cell, visited, expected);
  for (MwBuffer *path = expected_walk->paths; path < expected_walk->paths + 2; path++)
    if (path->size > 0 && !expected_walk->has_jumped)
      {
        *expected = expected_walk->moves < path->size / sizeof (MwCell)
                        ? ((const MwCell *) path->data)[expected_walk->moves]
                        : MW_NO_CELL;
        if (*expected != cell)
          path->size = 0;
      }
  if (expected_walk->has_jumped)
    return expected_walk->first_visits != NULL;

  /* A search that does not walk has no walk but the order of its visits. */
  gboolean searches = expected_walk->first_visits != NULL && !expected_walk->walks;
  follow_run (&expected_walk->walk, cell, NULL, expected);
  if (expected_walk->walk != NULL || expected_walk->paths[0].size > 0 || expected_walk->paths[1].size > 0
      || searches)
    return TRUE;
  /* A trail cannot show the way back out of a dead end, and what follows may happen to be one move on. */
  return expected_walk->first_visits != NULL && !mw_grid_is_open (visited, cell);
}

gboolean
mw_expected_walk_is_done (MwExpectedWalk *expected_walk, const MwGrid *visited)
{
  gsize size = (expected_walk->moves + 1) * sizeof (MwCell);

  if (!expected_walk->has_jumped
      && (expected_walk->paths[0].size == size || expected_walk->paths[1].size == size))
    return TRUE;
  return expected_walk->first_visits != NULL
         && step_to_next (expected_walk->first_visits, visited) == MW_NO_CELL;
}

gboolean
mw_expected_walk_lacks_dead_ends (const MwExpectedWalk *expected_walk)
{
  return expected_walk->walk == NULL && expected_walk->first_visits == NULL && expected_walk->walks;
}
