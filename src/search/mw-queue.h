/* A first-in, first-out queue of cells.
 *
 * It slides along its slots, and is moved back when it gets to their end. A frontier is far smaller than its
 * maze, so the slots stay in the processor's cache. */
#pragma once

#include "search/mw-neighbours.h"

/* So many slots always follow the limit. A step can thus write its cells first, and make room afterwards. */
#define MW_QUEUE_MARGIN 32

/* In a short queue a cell's neighbours soon have their turn, so what lies round them is fetched into the
 * cache. In a long one they would be pushed out again, so each cell is fetched a few steps before it is
 * taken. */
#define MW_LONG_QUEUE 1024
#define MW_QUEUE_LOOK_AHEAD 16

typedef struct
{
  MwBuffer slots; /* of MwCell */
  gsize head;     /* the slot of the first cell, */
  gsize tail;     /* and the one after the last */
  gsize limit;    /* once the tail is here, it is time to make room */
} MwQueue;

/* For the `start` of a solver. @queue lies in the run's state. Returns FALSE if memory ran out. */
gboolean mw_queue_init (MwQueue *queue, MwRun *run);

/* Returns @queue with its cells in the first slots and at least as many free, or as it was if memory ran
 * out. It goes by value so that a step's own copy can stay in registers. */
MwQueue mw_queue_rewind (MwQueue queue);

/* Adds @count unset cells at the back, and returns them; or NULL if memory ran out. */
MwCell *mw_queue_extend (MwQueue *queue, gsize count);

MW_INLINE gsize
mw_queue_get_length (const MwQueue *queue)
{
  return queue->tail - queue->head;
}

MW_INLINE gboolean
mw_queue_is_empty (const MwQueue *queue)
{
  return G_UNLIKELY (queue->head == queue->tail);
}

MW_INLINE void
mw_queue_reset (MwQueue *queue)
{
  queue->head = queue->tail = 0;
}

/* From the front. */
MW_INLINE const MwCell *
mw_queue_get_cells (const MwQueue *queue)
{
  return (const MwCell *) queue->slots.data + queue->head;
}

/* Adds the cell that @move leads to, and returns how many cells that was. By table, the new cells of a whole
 * group are added with its last move: four are written, and only those that are new are counted. */
MW_INLINE gsize
mw_queue_push (MwQueue *queue, MwRun *run, MwMove move)
{
  if (move.is_by_table && !move.ends_group)
    return 0;

  MwCell *tail = (MwCell *) queue->slots.data + queue->tail;
  gsize count = move.is_by_table ? move.group.count : 1;
  if (move.is_by_table)
    memcpy (tail, (MwFourCells[]){ move.from + *move.group.offsets }, sizeof (MwFourCells));
  else
    *tail = move.to;
  queue->tail += count;
  if (G_UNLIKELY (queue->tail >= queue->limit))
    {
      *queue = mw_queue_rewind (*queue);
      if (queue->tail >= queue->limit)
        {
          mw_queue_reset (queue);
          mw_run_fail_for_memory (run);
        }
    }
  return count;
}

/* The rest are for a queue that is the run's own structure, and keep its count of entries. */

/* Makes the new @cell wait, with @mark, before the first step. Returns FALSE if memory ran out. */
gboolean mw_queue_seed (MwQueue *queue, MwRun *run, MwCell cell, MwMark mark);

MW_INLINE void
mw_queue_add (MwQueue *queue, MwRun *run, MwMove move)
{
  mw_queue_push (queue, run, move);
  if (!move.is_by_table || move.ends_group)
    mw_run_set_entries (run, mw_queue_get_length (queue));
  mw_tell (run, MW_REMARK_QUEUED, move.to);
}

/* Removes the cell that has waited longest. */
MW_INLINE MwCell
mw_queue_take (MwQueue *queue, MwRun *run)
{
  MwCell cell = *mw_queue_get_cells (queue);

  queue->head++;
  run->entries = mw_queue_get_length (queue);
  if (run->tally.peak_frontier < MW_LONG_QUEUE)
    mw_cells_prefetch_around (&run->cells, cell, run->band);
  else
    mw_cells_prefetch (&run->cells, mw_queue_get_cells (queue)[MW_QUEUE_LOOK_AHEAD], 0);
  return cell;
}
