/* A binary heap of cells that can lower the key of a cell in place. */
#pragma once

#include "solvers/mw-run-private.h"

typedef struct
{
  MwCost key;
  guint32 tie; /* decides between equal keys */
  MwCell cell;
} MwHeapItem;

/* Places are kept for runs of this many cells, and only for the runs that a search has come to. */
#define MW_SLAB 32

/* A view of a run's buffers. */
typedef struct
{
  MwHeapItem *items;
  gsize length;
  guint32 *places; /* the index of each cell in the heap; NULL if no key will be lowered */
  guint32 *slabs;  /* for each run of cells, where its places begin; 0 if it has none yet */
} MwHeap;

MW_INLINE guint32 *
mw_heap_locate (MwHeap heap, MwCell cell)
{
  return &heap.places[heap.slabs[cell / MW_SLAB] + cell % MW_SLAB];
}

/* Without branches: which of two items comes first is a coin toss to the processor. */
MW_INLINE gboolean
mw_heap_item_precedes (MwHeapItem a, MwHeapItem b)
{
  return a.key < b.key + (a.tie < b.tie);
}

MW_INLINE void
mw_heap_put (MwHeap heap, gsize place, MwHeapItem item)
{
  heap.items[place] = item;
  if (heap.places != NULL)
    *mw_heap_locate (heap, item.cell) = place;
}

/* Puts @item at @place, or as far above it as its key demands. */
MW_INLINE void
mw_heap_raise (MwHeap heap, gsize place, MwHeapItem item)
{
  for (; place > 0 && mw_heap_item_precedes (item, heap.items[(place - 1) / 2]); place = (place - 1) / 2)
    mw_heap_put (heap, place, heap.items[(place - 1) / 2]);
  mw_heap_put (heap, place, item);
}

/* Removes the first item. The caller shortens the heap by one afterwards. */
MW_INLINE MwHeapItem
mw_heap_take (MwHeap heap)
{
  MwHeapItem first = heap.items[0];
  gsize last = heap.length - 1;
  gsize hole = 0;

  /* The hole sinks to the bottom, where the last item most likely belongs: one comparison a level. */
  for (gsize child = 1; child < last; child = 2 * hole + 1)
    {
      child += mw_heap_item_precedes (heap.items[child + 1], heap.items[child]);
      mw_heap_put (heap, hole, heap.items[child]);
      hole = child;
    }
  if (hole != last)
    mw_heap_raise (heap, hole, heap.items[last]);
  return first;
}
