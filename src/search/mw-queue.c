#include "search/mw-queue.h"

#define SPARE_SLOTS 1024

void
mw_queue_init (MwQueue *queue, MwRun *run)
{
  g_return_if_fail (queue != NULL && run != NULL);

  *queue = (MwQueue){ 0 };
  mw_state_own (&run->state, &queue->slots);
}

MwQueue
mw_queue_rewind (MwQueue queue)
{
  g_return_val_if_fail (queue.head <= queue.tail, queue);

  gsize length = mw_queue_get_length (&queue);
  gsize size = (2 * length + SPARE_SLOTS) * sizeof (MwCell);

  if (size > queue.slots.size && mw_buffer_extend (&queue.slots, size - queue.slots.size) == NULL)
    return queue;
  memmove (queue.slots.data, (MwCell *) queue.slots.data + queue.head, length * sizeof (MwCell));
  queue.head = 0;
  queue.tail = length;
  queue.limit = queue.slots.size / sizeof (MwCell) - MW_N_DIRECTIONS;
  return queue;
}
