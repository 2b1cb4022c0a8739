#include "search/mw-buckets.h"

gboolean
mw_buckets_init (MwBuckets *buckets, guint range)
{
  g_return_val_if_fail (range <= MW_MAX_COST, FALSE);

  /* At least 64, so that the bits fill whole words. */
  gsize count = (gsize) 1 << g_bit_storage (MAX (range, 63));

  buckets->mask = count - 1;
  return mw_buffer_allocate (&buckets->tops, count * sizeof (guint32))
         && mw_buffer_allocate (&buckets->filled, count / 8)
         && mw_buffer_allocate (&buckets->slots, MW_BUCKET_BLOCK * sizeof (guint32));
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
  buckets->slots.size = MW_BUCKET_BLOCK * sizeof (guint32);
  buckets->spare = 0;
  buckets->lowest = 0;
}

void
mw_buckets_list (const MwBuckets *buckets, gsize first, gsize count, MwCell *cells, guint64 *priorities)
{
  g_return_if_fail (buckets->tops.data != NULL);

  guint64 priority = buckets->lowest;
  guint32 top = *mw_buckets_locate_top (buckets, priority);

  for (gsize i = 0; i < first + count; i++)
    {
      if (top == 0)
        {
          priority = mw_bit_ring_find (&buckets->filled, priority + 1);
          top = *mw_buckets_locate_top (buckets, priority);
        }
      top--;
      if (i >= first)
        {
          cells[i - first] = *mw_buckets_locate_slot (buckets, top);
          priorities[i - first] = priority;
        }
      if (top % MW_BUCKET_BLOCK == 1)
        top = *mw_buckets_locate_slot (buckets, top - 1);
    }
}
