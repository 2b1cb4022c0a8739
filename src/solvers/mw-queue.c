#include "solvers/mw-queue.h"

#define FIRST_SLOTS 32

MwQueue
mw_queue_grow (MwQueue queue, MwBuffer *slots)
{
  guint32 length = mw_queue_get_length (&queue);
  guint32 count = MAX (FIRST_SLOTS, 2 * (queue.mask + 1));
  MwBuffer larger = { 0 };

  if (!mw_buffer_allocate (&larger, count * sizeof (MwCell)))
    return queue;
  for (guint32 i = 0; i < length; i++)
    ((MwCell *) larger.data)[i] = mw_queue_peek (&queue, slots->data, i);
  mw_buffer_clear (slots);
  *slots = larger;
  return (MwQueue){ 0, length, count - 1 };
}
