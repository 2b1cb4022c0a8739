/* A queue of cells that slides along its slots, and is moved back when it gets to their end. A frontier
 * is far smaller than its maze, so the slots stay in the processor's cache. They are in a buffer of the
 * run; this is only the bookkeeping. */
#pragma once

#include "solvers/mw-run-private.h"

typedef struct
{
  guint32 head; /* the slot of the first cell, */
  guint32 tail; /* and the one after the last */
} MwQueue;

/* Moves the cells to the first slots, and leaves at least as many free. FALSE if memory ran out. */
gboolean mw_queue_rewind (MwQueue *queue, MwBuffer *slots);

MW_INLINE guint32
mw_queue_get_length (const MwQueue *queue)
{
  return queue->tail - queue->head;
}

MW_INLINE gsize
mw_queue_get_room (const MwQueue *queue, const MwBuffer *slots)
{
  return slots->size / sizeof (MwCell) - queue->tail;
}

/* Makes room for every neighbour of one cell. */
MW_INLINE gboolean
mw_queue_make_room (MwQueue *queue, MwBuffer *slots)
{
  return G_LIKELY (mw_queue_get_room (queue, slots) >= MW_N_DIRECTIONS) || mw_queue_rewind (queue, slots);
}

MW_INLINE void
mw_queue_add (MwQueue *queue, MwCell *slots, MwCell cell)
{
  slots[queue->tail++] = cell;
}

MW_INLINE MwCell
mw_queue_take (MwQueue *queue, const MwCell *slots)
{
  return slots[queue->head++];
}

MW_INLINE MwCell
mw_queue_peek (const MwQueue *queue, const MwCell *slots, gsize index)
{
  return slots[queue->head + index];
}
