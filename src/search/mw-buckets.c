#include "search/mw-buckets.h"

#define BLOCK 64

/* To add a cell is to look up its bucket, to claim a slot there, and to fill that, and each must wait for the
 * one before. So each is done for this many cells in turn, and the processor can wait for them all at once.
 */
#define BATCH 256

gboolean
mw_buckets_init (MwBuckets *buckets, guint range)
{
  g_return_val_if_fail (range <= MW_MAX_COST, FALSE);

  /* At least 64, so that the bits fill whole words. */
  gsize count = (gsize) 1 << g_bit_storage (MAX (range, 63));

  buckets->mask = count - 1;
  return mw_buffer_allocate (&buckets->tops, count * sizeof (guint32))
         && mw_buffer_allocate (&buckets->filled, count / 8)
         && mw_buffer_allocate (&buckets->slots, BLOCK * sizeof (guint32));
}

gboolean
mw_buckets_copy (MwBuckets *copy, const MwBuckets *buckets)
{
  g_return_val_if_fail (buckets->tops.data != NULL, FALSE);

  *copy = (MwBuckets){ .spare = buckets->spare, .mask = buckets->mask, .lowest = buckets->lowest };
  return mw_buffer_copy (&copy->tops, &buckets->tops) && mw_buffer_copy (&copy->filled, &buckets->filled)
         && mw_buffer_copy (&copy->slots, &buckets->slots);
}

void
mw_buckets_clear (MwBuckets *buckets)
{
  g_return_if_fail (buckets != NULL);

  mw_buffer_clear (&buckets->tops);
  mw_buffer_clear (&buckets->filled);
  mw_buffer_clear (&buckets->slots);
}

void
mw_buckets_reset (MwBuckets *buckets)
{
  g_return_if_fail (buckets->tops.data != NULL);

  memset (buckets->tops.data, 0, buckets->tops.size);
  memset (buckets->filled.data, 0, buckets->filled.size);
  buckets->slots.size = BLOCK * sizeof (guint32);
  buckets->spare = 0;
  buckets->lowest = 0;
}

static guint32 *
locate_slot (const MwBuckets *buckets, guint32 slot)
{
  return (guint32 *) buckets->slots.data + slot;
}

static guint32 *
locate_top (const MwBuckets *buckets, guint64 priority)
{
  return (guint32 *) buckets->tops.data + (priority & buckets->mask);
}

/* Puts a new block on a bucket that is empty, or whose top block is full. */
static gboolean
add_block (MwBuckets *buckets, guint64 priority)
{
  guint32 *top = locate_top (buckets, priority);
  guint32 block = buckets->spare;

  if (block != 0)
    buckets->spare = *locate_slot (buckets, block);
  else if (mw_buffer_extend (&buckets->slots, BLOCK * sizeof block) != NULL)
    block = buckets->slots.size / sizeof block - BLOCK;
  else
    return FALSE;
  *locate_slot (buckets, block) = *top;
  *top = block + 1;
  mw_bit_ring_set (&buckets->filled, priority);
  return TRUE;
}

static gboolean
add_batch (MwBuckets *buckets, const MwCell *cells, gsize count, const MwGrid *grid)
{
  guint32 *tops[BATCH];
  guint32 slots[BATCH];

  for (gsize i = 0; i < count; i++)
    tops[i] = locate_top (buckets, buckets->lowest + mw_grid_get_cost (grid, cells[i]));
  for (gsize i = 0; i < count; i++)
    {
      if (G_UNLIKELY (*tops[i] % BLOCK == 0) && !add_block (buckets, tops[i] - locate_top (buckets, 0)))
        return FALSE;
      slots[i] = (*tops[i])++;
    }
  for (gsize i = 0; i < count; i++)
    *locate_slot (buckets, slots[i]) = cells[i];
  return TRUE;
}

/* Moves the cells of the lowest bucket's top block to the back of @queue. */
static gboolean
take_block (MwBuckets *buckets, MwQueue *queue)
{
  guint32 *top = locate_top (buckets, buckets->lowest);
  guint32 block = (*top - 1) / BLOCK * BLOCK;
  const MwCell *cells = locate_slot (buckets, block + 1);
  gsize count = *top - block - 1;
  MwCell *added = mw_queue_extend (queue, count);

  if (added == NULL)
    return FALSE;
  for (gsize i = 0; i < count; i++)
    added[i] = cells[count - 1 - i];
  *top = *locate_slot (buckets, block);
  *locate_slot (buckets, block) = buckets->spare;
  buckets->spare = block;
  mw_bit_ring_clear_if (&buckets->filled, buckets->lowest, *top == 0);
  return TRUE;
}

gboolean
mw_buckets_exchange (MwBuckets *buckets, MwQueue *queue, const MwGrid *grid)
{
  g_return_val_if_fail (buckets->tops.data != NULL, FALSE);

  for (gsize first = 0, length = mw_queue_get_length (queue); first < length; first += BATCH)
    if (!add_batch (buckets, mw_queue_get_cells (queue) + first, MIN (BATCH, length - first), grid))
      return FALSE;
  mw_queue_reset (queue);

  buckets->lowest = mw_bit_ring_find (&buckets->filled, buckets->lowest);
  while (*locate_top (buckets, buckets->lowest) != 0)
    if (!take_block (buckets, queue))
      return FALSE;
  return TRUE;
}
