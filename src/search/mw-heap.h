/* A binary heap of cells, lowest priority first, that can lower the priority of a cell in place. */
#pragma once

#include "core/mw-cost.h"
#include "search/mw-cell-index.h"

typedef struct
{
  MwCost priority;
  guint32 tie; /* decides between equal priorities */
  MwCell cell;
} MwHeapItem;

typedef struct
{
  MwBuffer items;    /* of MwHeapItem */
  MwCellIndex index; /* of each cell among those */
} MwHeap;

/* For cells below @span. Returns FALSE if memory ran out. */
gboolean mw_heap_init (MwHeap *heap, gsize span);
void mw_heap_clear (MwHeap *heap);

/* Fills @items with @count of them in order, leaving out the @first. */
void mw_heap_list (const MwHeap *heap, gsize first, gsize count, MwHeapItem *items);

MW_INLINE gsize
mw_heap_get_length (const MwHeap *heap)
{
  return heap->items.size / sizeof (MwHeapItem);
}

MW_INLINE MwHeapItem
mw_heap_get (const MwHeap *heap, gsize index)
{
  return ((const MwHeapItem *) heap->items.data)[index];
}

/* Without a branch, because which of two items comes first is a coin toss to the processor. */
MW_INLINE gboolean
mw_heap_item_precedes (MwHeapItem a, MwHeapItem b)
{
  return a.priority < b.priority + (a.tie < b.tie);
}

MW_INLINE void
mw_heap_set (MwHeap *heap, gsize index, MwHeapItem item)
{
  ((MwHeapItem *) heap->items.data)[index] = item;
  *mw_cell_index_locate (&heap->index, item.cell) = index;
}

/* Copied as a whole, an item takes the processor one load and one store. */
MW_INLINE void
mw_heap_move (MwHeap *heap, gsize from, gsize to)
{
  MwHeapItem *items = heap->items.data;

  *mw_cell_index_locate (&heap->index, items[from].cell) = to;
  memcpy (&items[to], &items[from], sizeof *items);
}

/* Puts @item at @index, or as far above it as its priority demands. */
MW_INLINE void
mw_heap_sift_up (MwHeap *heap, gsize index, MwHeapItem item)
{
  for (; index > 0 && mw_heap_item_precedes (item, mw_heap_get (heap, (index - 1) / 2));
       index = (index - 1) / 2)
    mw_heap_move (heap, (index - 1) / 2, index);
  mw_heap_set (heap, index, item);
}

/* Adds a cell that is not in the heap. Returns FALSE if memory ran out. */
MW_INLINE gboolean
mw_heap_add (MwHeap *heap, MwHeapItem item)
{
  if (!mw_cell_index_add (&heap->index, item.cell) || mw_buffer_extend (&heap->items, sizeof item) == NULL)
    return FALSE;
  mw_heap_sift_up (heap, mw_heap_get_length (heap) - 1, item);
  return TRUE;
}

/* These two are for a cell that is in the heap. */
MW_INLINE MwCost
mw_heap_get_priority (const MwHeap *heap, MwCell cell)
{
  return mw_heap_get (heap, *mw_cell_index_locate (&heap->index, cell)).priority;
}

MW_INLINE void
mw_heap_lower (MwHeap *heap, MwHeapItem item)
{
  mw_heap_sift_up (heap, *mw_cell_index_locate (&heap->index, item.cell), item);
}

/* Removes the first item of a heap that is not empty. */
MW_INLINE MwHeapItem
mw_heap_take (MwHeap *heap)
{
  MwHeapItem first = mw_heap_get (heap, 0);
  gsize last = mw_heap_get_length (heap) - 1;
  gsize hole = 0;

  /* The hole sinks to the bottom, where the last item most likely belongs: one comparison a level. */
  for (gsize child = 1; child < last; child = 2 * hole + 1)
    {
      child += mw_heap_item_precedes (mw_heap_get (heap, child + 1), mw_heap_get (heap, child));
      mw_heap_move (heap, child, hole);
      hole = child;
    }
  if (hole != last)
    mw_heap_sift_up (heap, hole, mw_heap_get (heap, last));
  heap->items.size -= sizeof first;
  return first;
}
