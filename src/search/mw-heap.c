#include "search/mw-heap.h"

gboolean
mw_heap_init (MwHeap *heap, gsize span)
{
  g_return_val_if_fail (heap != NULL, FALSE);

  return mw_cell_index_init (&heap->index, span);
}

void
mw_heap_clear (MwHeap *heap)
{
  g_return_if_fail (heap != NULL);

  mw_buffer_clear (&heap->items);
  mw_cell_index_clear (&heap->index);
}

/* Of two equal items, the one that is earlier in the heap comes first. */
static int
compare_items (gconstpointer a, gconstpointer b)
{
  const MwHeapItem *first = a, *second = b;
  int order = mw_heap_item_precedes (*second, *first) - mw_heap_item_precedes (*first, *second);

  return order != 0 ? order : (first > second) - (first < second);
}

/* A heap is not sorted, but its next item is always a child of one already listed. Only those children
 * are kept in order, so the work depends on @first + @count, and not on the size of the heap. */
void
mw_heap_list (const MwHeap *heap, gsize first, gsize count, MwHeapItem *items)
{
  g_return_if_fail (first + count <= mw_heap_get_length (heap));

  MwHeapItem *all = heap->items.data;
  g_autoptr (GTree) candidates = g_tree_new (compare_items);

  g_tree_insert (candidates, all, NULL);
  for (gsize i = 0; i < first + count; i++)
    {
      const MwHeapItem *next = g_tree_node_key (g_tree_node_first (candidates));
      gsize index = next - all;

      g_tree_remove (candidates, next);
      for (gsize child = 2 * index + 1; child <= 2 * index + 2 && child < mw_heap_get_length (heap); child++)
        g_tree_insert (candidates, &all[child], NULL);
      if (i >= first)
        items[i - first] = *next;
    }
}
