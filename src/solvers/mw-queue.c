#include "solvers/mw-queue.h"

#define SPARE_SLOTS 1024

gboolean
mw_queue_rewind (MwQueue *queue, MwBuffer *slots)
{
  gsize length = mw_queue_get_length (queue);
  gsize size = (2 * length + SPARE_SLOTS) * sizeof (MwCell);

  if (size > slots->size && mw_buffer_extend (slots, size - slots->size) == NULL)
    return FALSE;
  memmove (slots->data, (MwCell *) slots->data + queue->head, length * sizeof (MwCell));
  *queue = (MwQueue){ 0, length };
  return TRUE;
}
