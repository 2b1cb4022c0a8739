#include "model/mw-checkpoints.h"

#include <stdatomic.h>

/* Intervals are this times a power of two. */
#define STRETCH (1 << 14)

/* Copying this many cells takes about as long as a step. */
#define CELLS_A_STEP 16

struct MwCheckpoints
{
  MwMaze maze;
  MwRunOptions options;
  gsize budget;
  MwCount interval;
  _Atomic MwCount reach;
  GMutex mutex;
  GPtrArray *runs; /* in order of their steps */
  gsize size;
};

MwCheckpoints *
mw_checkpoints_new (const MwMaze *maze, const MwRunOptions *options, gsize budget)
{
  g_return_val_if_fail (maze != NULL && options != NULL, NULL);

  MwCheckpoints *checkpoints = g_atomic_rc_box_new0 (MwCheckpoints);

  *checkpoints = (MwCheckpoints){ mw_maze_copy (maze), *options, budget, STRETCH,
                                  .runs = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_run_free) };
  checkpoints->options.counts_rooms = maze->has_rooms;
  g_mutex_init (&checkpoints->mutex);
  if (options->script != NULL)
    g_bytes_ref (options->script);
  while (checkpoints->interval < mw_grid_get_span (maze->grid) / CELLS_A_STEP)
    checkpoints->interval *= 2;
  return checkpoints;
}

MwCheckpoints *
mw_checkpoints_ref (MwCheckpoints *checkpoints)
{
  g_return_val_if_fail (checkpoints != NULL, NULL);

  return g_atomic_rc_box_acquire (checkpoints);
}

static void
clear (gpointer data)
{
  MwCheckpoints *checkpoints = data;

  g_ptr_array_unref (checkpoints->runs);
  g_clear_pointer (&checkpoints->options.script, g_bytes_unref);
  mw_maze_clear (&checkpoints->maze);
  g_mutex_clear (&checkpoints->mutex);
}

void
mw_checkpoints_unref (MwCheckpoints *checkpoints)
{
  g_return_if_fail (checkpoints != NULL);

  g_atomic_rc_box_release_full (checkpoints, clear);
}

static void
thin_out (MwCheckpoints *checkpoints)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&checkpoints->mutex);

  checkpoints->interval *= 2;
  for (guint i = checkpoints->runs->len; i > 0; i--)
    {
      const MwRun *run = checkpoints->runs->pdata[i - 1];

      if (run->tally.steps % checkpoints->interval != 0)
        {
          checkpoints->size -= mw_run_get_size (run);
          g_ptr_array_remove_index (checkpoints->runs, i - 1);
        }
    }
}

/* The end is always worth a checkpoint: it is where users go most. */
static gboolean
is_due (const MwCheckpoints *checkpoints, const MwRun *run)
{
  return run->tally.steps > 0 && (mw_run_is_over (run) || run->tally.steps % checkpoints->interval == 0)
         && mw_run_get_size (run) <= checkpoints->budget;
}

static void
offer (MwCheckpoints *checkpoints, const MwRun *run)
{
  while (is_due (checkpoints, run) && checkpoints->size + mw_run_get_size (run) > checkpoints->budget)
    thin_out (checkpoints);

  /* Without the memory for a checkpoint, a seek only takes longer. */
  MwRun *copy = is_due (checkpoints, run) ? mw_run_copy (run, NULL) : NULL;
  if (copy != NULL)
    {
      G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&checkpoints->mutex);

      g_ptr_array_add (checkpoints->runs, copy);
      checkpoints->size += mw_run_get_size (copy);
    }
}

MwRun *
mw_checkpoints_survey (MwCheckpoints *checkpoints, const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (checkpoints != NULL, NULL);

  g_autoptr (MwRun) run = mw_run_new (&checkpoints->maze, &checkpoints->options, error);

  while (run != NULL && !mw_run_is_over (run))
    {
      checkpoints->reach = run->tally.steps;
      if (!mw_run_advance_to (run, run->tally.steps + STRETCH, progress, error))
        return NULL;
      offer (checkpoints, run);
    }
  if (run != NULL && run->tally.steps > 0)
    checkpoints->reach = run->tally.steps - 1;
  return g_steal_pointer (&run);
}

MwCount
mw_checkpoints_get_reach (const MwCheckpoints *checkpoints)
{
  g_return_val_if_fail (checkpoints != NULL, 0);

  return checkpoints->reach;
}

gsize
mw_checkpoints_get_size (MwCheckpoints *checkpoints)
{
  g_return_val_if_fail (checkpoints != NULL, 0);

  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&checkpoints->mutex);

  return checkpoints->size;
}

static MwRun *
copy_latest (MwCheckpoints *checkpoints, MwCount step, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&checkpoints->mutex);

  for (guint i = checkpoints->runs->len; i > 0; i--)
    {
      const MwRun *run = checkpoints->runs->pdata[i - 1];

      if (run->tally.steps <= step)
        return mw_run_copy (run, error);
    }
  return mw_run_new (&checkpoints->maze, &checkpoints->options, error);
}

MwRun *
mw_checkpoints_restore (MwCheckpoints *checkpoints, MwCount step, const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (checkpoints != NULL, NULL);

  g_autoptr (MwRun) run = copy_latest (checkpoints, step, error);

  return run != NULL && mw_run_advance_to (run, step, progress, error) ? g_steal_pointer (&run) : NULL;
}
