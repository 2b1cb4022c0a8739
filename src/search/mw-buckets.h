/* A priority queue for Dijkstra's search where each cell has a whole cost (Dial's buckets).
 *
 * Each priority has a bucket, so adding and taking compare nothing. No waiting cell is more than the highest
 * cost above the lowest, so a ring of that many buckets is enough.
 *
 * Cells come and go a bucket at a time. The search works through the lowest bucket in a plain queue, and puts
 * what it finds at the back of that, just as a breadth-first search does. None of those can belong in the
 * same bucket, since a move costs at least 1. When the bucket is done, they are exchanged for the next one.
 *
 * A bucket is a stack, kept in blocks of slots that all buckets share. The first slot of a block says where
 * the stack goes on below it. */
#pragma once

#include "search/mw-bit-ring.h"
#include "search/mw-queue.h"

typedef struct
{
  MwBuffer tops;    /* of guint32: for each bucket, the slot after its top cell; 0 if it is empty */
  MwBitRing filled; /* the buckets that have a cell */
  MwBuffer slots;   /* of guint32; the first block is never used */
  guint32 spare;    /* the first slot of a block that can be used again, which leads to the next such; or 0 */
  guint32 mask;     /* the number of buckets, which is a power of two, less 1 */
  guint64 lowest;   /* the priority of the bucket that was last taken */
} MwBuckets;

/* For cells that cost up to @range. These two return FALSE if memory ran out, and must be cleared either way.
 */
gboolean mw_buckets_init (MwBuckets *buckets, guint range);
gboolean mw_buckets_copy (MwBuckets *copy, const MwBuckets *buckets);
void mw_buckets_clear (MwBuckets *buckets);

/* Empties them, and goes back to priority 0. */
void mw_buckets_reset (MwBuckets *buckets);

/* Puts each cell of @queue in the bucket that is its cost in @grid above the lowest. Then fills @queue with
 * the next bucket that has any, newest first; there must be one. Returns FALSE if memory ran out. */
gboolean mw_buckets_exchange (MwBuckets *buckets, MwQueue *queue, const MwGrid *grid);
