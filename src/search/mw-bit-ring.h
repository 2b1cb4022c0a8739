/* A ring of bits, for a ring of lists: a bit says that its list has something, so that empty lists are passed
 * 64 at a time. A place is any number, and is taken round the ring. */
#pragma once

#include "search/mw-cells.h"

/* Of guint64. The number of bits is a power of two, and at least 64. */
typedef MwBuffer MwBitRing;

MW_INLINE guint64 *
mw_bit_ring_locate (const MwBitRing *ring, guint64 place)
{
  return (guint64 *) ((char *) ring->data + (place / 64 * sizeof (guint64) & (ring->size - 1)));
}

MW_INLINE void
mw_bit_ring_set (MwBitRing *ring, guint64 place)
{
  *mw_bit_ring_locate (ring, place) |= (guint64) 1 << place % 64;
}

MW_INLINE void
mw_bit_ring_clear_if (MwBitRing *ring, guint64 place, gboolean condition)
{
  *mw_bit_ring_locate (ring, place) &= ~((guint64) condition << place % 64);
}

/* The first place from @place on whose bit is set. There must be one. */
MW_INLINE guint64
mw_bit_ring_find (const MwBitRing *ring, guint64 place)
{
  guint64 bits;

  while ((bits = *mw_bit_ring_locate (ring, place) >> place % 64) == 0)
    place += 64 - place % 64;
  return place + __builtin_ctzll (bits);
}
