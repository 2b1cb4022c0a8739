/* The threads take their work from one queue, which is kept in the order of the table. At first it holds the
 * preparation of each row. When one of those is done, the row's pieces join the queue, ahead of the later
 * rows. So only a few built programs wait at any time, and one that is slow still has all the cores. */

#include "programs/mw-batch.h"

#include <sched.h>
#include <stdatomic.h>

#define REPORT_EVERY (G_USEC_PER_SEC / 20)

/* The column that stands for the preparation of a row. */
#define PREPARATION (-1)

typedef struct
{
  guint row;
  int column;
} Piece;

typedef struct
{
  gpointer prepared;
  atomic_uint n_left; /* of its pieces */
} Row;

typedef struct
{
  const MwBatch *batch;
  Row *rows;
  GThreadPool *pool;
  GAsyncQueue *done; /* each piece leaves its error here or, if it has none, this struct */
  atomic_bool is_stopped;
} Work;

static gboolean
is_wanted (double fraction, gpointer work)
{
  return !((Work *) work)->is_stopped;
}

static int
compare_pieces (gconstpointer a, gconstpointer b, gpointer data)
{
  const Piece *one = a, *other = b;
  const MwBatch *batch = ((const Work *) data)->batch;
  guint first_row = batch->part.first_row;

  if (one->row == other->row || (batch->goes_by_column && one->column != other->column))
    return one->column - other->column;
  return one->row == first_row || (other->row != first_row && one->row < other->row) ? -1 : 1;
}

static void
push (const Work *work, guint row, int column)
{
  g_thread_pool_push (work->pool, g_memdup2 (&(Piece){ row, column }, sizeof (Piece)), NULL);
}

static void
do_piece (gpointer pushed, gpointer data)
{
  g_autofree Piece *piece = pushed;
  Work *work = data;
  const MwBatch *batch = work->batch;
  Row *row = &work->rows[piece->row];
  const MwProgress progress = { is_wanted, work };
  GError *error = NULL;

  if (piece->column == PREPARATION)
    {
      row->prepared = work->is_stopped ? NULL : batch->prepare (piece->row, batch->data, &progress, &error);
      for (guint column = 0; column < batch->n_columns; column++)
        if (mw_batch_wants (batch, piece->row, column))
          push (work, piece->row, (int) column);
    }
  else
    {
      if (!work->is_stopped && row->prepared != NULL)
        batch->run (piece->row, piece->column, row->prepared, batch->data, &progress, &error);
      if (--row->n_left == 0)
        g_clear_pointer (&row->prepared, batch->free_prepared);
    }
  g_async_queue_push (work->done, error != NULL ? (gpointer) error : work);
}

/* Only the cores that we may use count, or programs would time out while they wait for one. */
static int
count_cores (void)
{
  cpu_set_t cores;

  return sched_getaffinity (0, sizeof cores, &cores) == 0 ? CPU_COUNT (&cores) : 1;
}

/* Returns how many pieces there will be, preparations included. */
static gsize
begin_rows (const Work *work)
{
  const MwBatch *batch = work->batch;
  gsize count = 0;

  for (guint i = 0; i < batch->n_rows; i++)
    {
      guint row = i == 0 ? batch->part.first_row : i <= batch->part.first_row ? i - 1 : i;

      for (guint column = 0; column < batch->n_columns; column++)
        work->rows[row].n_left += mw_batch_wants (batch, row, column);
      if (work->rows[row].n_left == 0)
        continue;
      count += 1 + work->rows[row].n_left;
      push (work, row, PREPARATION);
    }
  return count;
}

gboolean
mw_batch_run (const MwBatch *batch, const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (batch != NULL && batch->part.first_row < batch->n_rows, FALSE);

  g_autoptr (GAsyncQueue) done = g_async_queue_new ();
  g_autofree Row *rows = g_new0 (Row, batch->n_rows);
  Work work = { batch, rows, .done = done };

  if ((work.pool = g_thread_pool_new (do_piece, &work, count_cores (), TRUE, error)) == NULL)
    return FALSE;
  g_thread_pool_set_sort_function (work.pool, compare_pieces, &work);
  for (gsize n_done = 0, count = begin_rows (&work); n_done < count;)
    {
      gpointer result = g_async_queue_timeout_pop (done, REPORT_EVERY);

      n_done += result != NULL;
      if (result != NULL && result != &work)
        {
          g_propagate_error (work.is_stopped ? NULL : error, result);
          work.is_stopped = TRUE;
        }
      if (!work.is_stopped && !mw_progress_report (progress, (double) n_done / (double) count, error))
        work.is_stopped = TRUE;
    }
  /* The pool wakes its threads with markers of its own, which must not be compared as pieces. */
  g_thread_pool_set_sort_function (work.pool, NULL, NULL);
  g_thread_pool_free (work.pool, FALSE, TRUE);
  return !work.is_stopped;
}
