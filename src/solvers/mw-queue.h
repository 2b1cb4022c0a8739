/* A queue of cells in a ring that grows to fit. A frontier is far smaller than its maze, so the ring
 * stays in the processor's cache. The slots are in a buffer of the run; this is only the bookkeeping. */
#pragma once

#include "solvers/mw-run-private.h"

typedef struct
{
  guint32 head; /* cells ever taken, and */
  guint32 tail; /* cells ever added; both are reduced by the mask where they are used */
  guint32 mask; /* the number of slots, a power of two, less one */
} MwQueue;

/* Returns @queue as it is after its slots have doubled or, if memory ran out, unchanged. */
MwQueue mw_queue_grow (MwQueue queue, MwBuffer *slots);

MW_INLINE guint32
mw_queue_get_length (const MwQueue *queue)
{
  return queue->tail - queue->head;
}

/* Makes room for every neighbour of one cell. */
MW_INLINE gboolean
mw_queue_make_room (MwQueue *queue, MwBuffer *slots)
{
  if (G_LIKELY (mw_queue_get_length (queue) + MW_N_DIRECTIONS <= queue->mask))
    return TRUE;
  *queue = mw_queue_grow (*queue, slots);
  return mw_queue_get_length (queue) + MW_N_DIRECTIONS <= queue->mask;
}

MW_INLINE void
mw_queue_add (MwQueue *queue, MwCell *slots, MwCell cell)
{
  slots[queue->tail++ & queue->mask] = cell;
}

MW_INLINE MwCell
mw_queue_take (MwQueue *queue, const MwCell *slots)
{
  return slots[queue->head++ & queue->mask];
}

MW_INLINE MwCell
mw_queue_peek (const MwQueue *queue, const MwCell *slots, gsize index)
{
  return slots[(queue->head + index) & queue->mask];
}
