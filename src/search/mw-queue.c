#include "search/mw-queue.h"

#define SPARE_SLOTS 1024

/* Moves the cells to the first slots, and leaves room for as many again and for @more. */
static gboolean
make_room (MwQueue *queue, gsize more)
{
  gsize length = mw_queue_get_length (queue);
  gsize size = (2 * length + more + SPARE_SLOTS + MW_QUEUE_MARGIN) * sizeof (MwCell);

  if (size > queue->slots.size && !mw_buffer_extend_with_zeros (&queue->slots, size - queue->slots.size))
    return FALSE;
  memmove (queue->slots.data, mw_queue_get_cells (queue), length * sizeof (MwCell));
  queue->head = 0;
  queue->tail = length;
  queue->limit = queue->slots.size / sizeof (MwCell) - MW_QUEUE_MARGIN;
  return TRUE;
}

gboolean
mw_queue_init (MwQueue *queue, MwRun *run)
{
  g_return_val_if_fail (queue != NULL && run != NULL, FALSE);

  *queue = (MwQueue){ 0 };
  mw_state_own (&run->state, &queue->slots);
  return make_room (queue, 0);
}

MwQueue
mw_queue_rewind (MwQueue queue)
{
  g_return_val_if_fail (queue.head <= queue.tail, queue);

  make_room (&queue, 0);
  return queue;
}

MwCell *
mw_queue_extend (MwQueue *queue, gsize count)
{
  g_return_val_if_fail (queue->slots.data != NULL, NULL);

  if (queue->tail + count >= queue->limit && !make_room (queue, count))
    return NULL;
  queue->tail += count;
  return (MwCell *) queue->slots.data + queue->tail - count;
}

gboolean
mw_queue_seed (MwQueue *queue, MwRun *run, MwCell cell, MwMark mark)
{
  g_return_val_if_fail (run->tally.steps == 0, FALSE);

  MwCell *added = mw_queue_extend (queue, 1);

  if (added == NULL)
    return FALSE;
  *added = cell;
  mw_run_set_mark (run, cell, mark);
  mw_run_set_entries (run, run->entries + 1);
  return TRUE;
}
