/* A binary heap of cells, lowest priority first, that can lower the priority of a cell in place.
 *
 * For that it must know where each cell is in the heap. An index for every cell of the maze would take four
 * bytes each, so the indexes come in pages, and a page is made only when the search first comes to it. */
#pragma once

#include "core/mw-cost.h"
#include "search/mw-cells.h"

#define MW_HEAP_PAGE 32

typedef struct
{
  MwCost priority;
  guint32 tie; /* decides between equal priorities */
  MwCell cell;
} MwHeapItem;

typedef struct
{
  MwBuffer items;   /* of MwHeapItem */
  MwBuffer indexes; /* of guint32: the pages, one after another */
  MwBuffer pages;   /* of guint32: where in `indexes` each page begins, or 0 if it has not been made */
} MwHeap;

/* For cells below @span, which is a multiple of MW_HEAP_PAGE. Returns FALSE if memory ran out. */
gboolean mw_heap_init (MwHeap *heap, gsize span);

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

MW_INLINE guint32 *
mw_heap_locate_index (const MwHeap *heap, MwCell cell)
{
  return (guint32 *) heap->indexes.data + ((const guint32 *) heap->pages.data)[cell / MW_HEAP_PAGE]
         + cell % MW_HEAP_PAGE;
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
  *mw_heap_locate_index (heap, item.cell) = index;
}

/* Puts @item at @index, or as far above it as its priority demands. */
MW_INLINE void
mw_heap_sift_up (MwHeap *heap, gsize index, MwHeapItem item)
{
  for (; index > 0 && mw_heap_item_precedes (item, mw_heap_get (heap, (index - 1) / 2));
       index = (index - 1) / 2)
    mw_heap_set (heap, index, mw_heap_get (heap, (index - 1) / 2));
  mw_heap_set (heap, index, item);
}

/* Adds a cell that is not in the heap. Returns FALSE if memory ran out. */
MW_INLINE gboolean
mw_heap_add (MwHeap *heap, MwHeapItem item)
{
  guint32 *page = (guint32 *) heap->pages.data + item.cell / MW_HEAP_PAGE;

  if (G_UNLIKELY (*page == 0))
    {
      if (mw_buffer_extend (&heap->indexes, MW_HEAP_PAGE * sizeof (guint32)) == NULL)
        return FALSE;
      *page = heap->indexes.size / sizeof (guint32) - MW_HEAP_PAGE;
    }
  if (mw_buffer_extend (&heap->items, sizeof item) == NULL)
    return FALSE;
  mw_heap_sift_up (heap, mw_heap_get_length (heap) - 1, item);
  return TRUE;
}

/* These two are for a cell that is in the heap. */
MW_INLINE MwCost
mw_heap_get_priority (const MwHeap *heap, MwCell cell)
{
  return mw_heap_get (heap, *mw_heap_locate_index (heap, cell)).priority;
}

MW_INLINE void
mw_heap_lower (MwHeap *heap, MwHeapItem item)
{
  mw_heap_sift_up (heap, *mw_heap_locate_index (heap, item.cell), item);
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
      mw_heap_set (heap, hole, mw_heap_get (heap, child));
      hole = child;
    }
  if (hole != last)
    mw_heap_sift_up (heap, hole, mw_heap_get (heap, last));
  heap->items.size -= sizeof first;
  return first;
}
