/* A priority queue for whole priorities that only ever rise, and by a bounded amount (Dial's buckets).
 *
 * Each priority has a bucket, so adding and taking compare nothing. In Dijkstra's search no waiting cell is
 * more than the highest cost of a move above the lowest, so a ring of that many buckets is enough.
 *
 * A bucket is a stack, kept in blocks of slots that all buckets share. The first slot of a block says where
 * the stack goes on below it. */
#pragma once

#include "search/mw-bit-ring.h"

#define MW_BUCKET_BLOCK 64

typedef struct
{
  MwBuffer tops;    /* of guint32: for each bucket, the slot after its top cell; 0 if it is empty */
  MwBitRing filled; /* the buckets that have a cell */
  MwBuffer slots;   /* of guint32; the first block is never used */
  guint32 spare;    /* the first slot of a block that can be used again, which leads to the next such; or 0 */
  guint32 mask;     /* the number of buckets, which is a power of two, less 1 */
  guint64 lowest;   /* the priority of the cell that was last taken */
} MwBuckets;

/* For priorities that are at most @range above the last one taken. Returns FALSE if memory ran out. */
gboolean mw_buckets_init (MwBuckets *buckets, guint range);

/* Returns FALSE if memory ran out. @copy must be cleared either way. */
gboolean mw_buckets_copy (MwBuckets *copy, const MwBuckets *buckets);
void mw_buckets_clear (MwBuckets *buckets);

/* Empties them, and goes back to priority 0. */
void mw_buckets_reset (MwBuckets *buckets);

/* Fills in @count cells and their priorities in the order of taking, leaving out the @first. */
void mw_buckets_list (const MwBuckets *buckets, gsize first, gsize count, MwCell *cells, guint64 *priorities);

MW_INLINE guint32 *
mw_buckets_locate_slot (const MwBuckets *buckets, guint32 slot)
{
  return (guint32 *) buckets->slots.data + slot;
}

MW_INLINE guint32 *
mw_buckets_locate_top (const MwBuckets *buckets, guint64 priority)
{
  return (guint32 *) buckets->tops.data + (priority & buckets->mask);
}

/* Puts a new block on a bucket that is empty, or whose top block is full. */
MW_INLINE gboolean
mw_buckets_add_block (MwBuckets *buckets, guint64 priority)
{
  guint32 *top = mw_buckets_locate_top (buckets, priority);
  guint32 block = buckets->spare;

  if (block != 0)
    buckets->spare = *mw_buckets_locate_slot (buckets, block);
  else if (mw_buffer_extend (&buckets->slots, MW_BUCKET_BLOCK * sizeof block) != NULL)
    block = buckets->slots.size / sizeof block - MW_BUCKET_BLOCK;
  else
    return FALSE;
  *mw_buckets_locate_slot (buckets, block) = *top;
  *top = block + 1;
  mw_bit_ring_set (&buckets->filled, priority);
  return TRUE;
}

/* Takes the top block, which has no cells left, off the lowest bucket. */
MW_INLINE void
mw_buckets_drop_block (MwBuckets *buckets)
{
  guint32 *top = mw_buckets_locate_top (buckets, buckets->lowest);
  guint32 block = *top - 1;

  *top = *mw_buckets_locate_slot (buckets, block);
  *mw_buckets_locate_slot (buckets, block) = buckets->spare;
  buckets->spare = block;
  mw_bit_ring_clear_if (&buckets->filled, buckets->lowest, *top == 0);
}

/* Returns FALSE if memory ran out. */
MW_INLINE gboolean
mw_buckets_add (MwBuckets *buckets, MwCell cell, guint64 priority)
{
  guint32 *top = mw_buckets_locate_top (buckets, priority);

  if (G_UNLIKELY (*top % MW_BUCKET_BLOCK == 0) && !mw_buckets_add_block (buckets, priority))
    return FALSE;
  *mw_buckets_locate_slot (buckets, (*top)++) = cell;
  return TRUE;
}

MW_INLINE gboolean
mw_buckets_is_lowest_empty (const MwBuckets *buckets)
{
  return *mw_buckets_locate_top (buckets, buckets->lowest) == 0;
}

/* Removes the newest cell of the lowest priority, which is then `lowest`. There must be one. *@later is set
 * to a cell that will be taken up to @lead cells after it. */
MW_INLINE MwCell
mw_buckets_take (MwBuckets *buckets, guint32 lead, MwCell *later)
{
  if (G_UNLIKELY (mw_buckets_is_lowest_empty (buckets)))
    buckets->lowest = mw_bit_ring_find (&buckets->filled, buckets->lowest);

  guint32 slot = --*mw_buckets_locate_top (buckets, buckets->lowest);

  *later = *mw_buckets_locate_slot (buckets, slot - MIN (lead, slot % MW_BUCKET_BLOCK - 1));
  if (G_UNLIKELY (slot % MW_BUCKET_BLOCK == 1))
    mw_buckets_drop_block (buckets);
  return *mw_buckets_locate_slot (buckets, slot);
}
