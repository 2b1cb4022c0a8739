#include "programs/mw-parallel.h"

#include <sched.h>
#include <stdatomic.h>

#define REPORT_EVERY (G_USEC_PER_SEC / 20)

typedef struct
{
  MwPiece piece;
  gpointer data;
  GAsyncQueue *done; /* each piece leaves its error here or, if it has none, this struct */
  atomic_bool is_stopped;
} Work;

static gboolean
is_wanted (double fraction, gpointer work)
{
  return !((Work *) work)->is_stopped;
}

static void
do_piece (gpointer number, gpointer data)
{
  Work *work = data;
  GError *error = NULL;

  if (!work->is_stopped)
    work->piece (GPOINTER_TO_UINT (number) - 1, work->data, &(MwProgress){ is_wanted, work }, &error);
  g_async_queue_push (work->done, error != NULL ? (gpointer) error : work);
}

/* Only the cores that we may use count, or programs would time out while they wait for one. */
static int
count_cores (void)
{
  cpu_set_t cores;

  return sched_getaffinity (0, sizeof cores, &cores) == 0 ? CPU_COUNT (&cores) : 1;
}

gboolean
mw_parallel_run (MwPiece piece, guint count, gpointer data, const MwProgress *progress, double from,
                 double to, GError **error)
{
  g_return_val_if_fail (piece != NULL, FALSE);

  g_autoptr (GAsyncQueue) done = g_async_queue_new ();
  Work work = { piece, data, done };
  GThreadPool *pool = g_thread_pool_new (do_piece, &work, count_cores (), TRUE, error);

  if (pool == NULL)
    return FALSE;
  for (guint i = 0; i < count; i++)
    g_thread_pool_push (pool, GUINT_TO_POINTER (i + 1), NULL);
  for (guint n_done = 0; n_done < count;)
    {
      gpointer result = g_async_queue_timeout_pop (done, REPORT_EVERY);

      n_done += result != NULL;
      if (result != NULL && result != &work)
        {
          g_propagate_error (work.is_stopped ? NULL : error, result);
          work.is_stopped = TRUE;
        }
      if (!work.is_stopped && !mw_progress_report (progress, from + (to - from) * n_done / count, error))
        work.is_stopped = TRUE;
    }
  g_thread_pool_free (pool, FALSE, TRUE);
  return !work.is_stopped;
}
