#include "search/mw-open-list.h"

static MwEstimate
estimate (const MwEstimator *estimator, const MwRun *run, MwCell cell)
{
  MwPosition at = mw_maze_get_position (&run->maze, cell);

  return estimator != NULL ? mw_estimator_estimate (estimator, &run->maze, at) : mw_estimate_nothing (at);
}

static gboolean
open_start (MwOpenList *open, MwRun *run, const MwEstimator *estimator)
{
  MwEstimate h = estimate (estimator, run, run->maze.start);

  mw_run_set_mark (run, run->maze.start, MW_MARK_FRONTIER);
  if (open->kind != MW_OPEN_BUCKETS)
    mw_open_list_add (open, run, (MwHeapItem){ h.cost, h.tie, run->maze.start });
  else if (!mw_queue_seed (&open->queue, run, run->maze.start, MW_MARK_FRONTIER)
           || !mw_open_list_note_reached (open, run->maze.start))
    return FALSE;
  open->length = open->n_due = 1;
  mw_run_set_entries (run, open->length);
  return !mw_run_is_over (run);
}

static MwOpenKind
choose_kind (const MwRun *run, const MwEstimator *estimator)
{
  MwTraits traits = run->options.algorithm->traits;
  gboolean is_by_g_alone =
      traits & MW_TRAIT_USES_G && (estimator == NULL || mw_estimator_is_zero (estimator));

  if (mw_grid_has_costs (run->maze.grid))
    return is_by_g_alone && run->maze.rule != MW_RULE_OCTILE ? MW_OPEN_BUCKETS : MW_OPEN_HEAP;
  /* The others break ties by age. Where the steps can be seen, their order is the heap's. */
  return run->measuring && !(traits & MW_TRAIT_JUMPS) ? MW_OPEN_CALENDAR : MW_OPEN_HEAP;
}

static gboolean
make_structure (MwOpenList *open, MwRun *run)
{
  gsize span = mw_maze_get_span (&run->maze);

  if (open->kind == MW_OPEN_HEAP)
    return mw_heap_init (&open->heap, span);
  /* A move adds its cost to g, and at most as much again to h. */
  if (open->kind == MW_OPEN_CALENDAR)
    return mw_calendar_init (&open->calendar, span, 2 * run->scale.root_two);
  mw_run_make_table (run);
  return mw_queue_init (&open->queue, run) && mw_buckets_init (&open->buckets, run->maze.grid->highest_cost);
}

gboolean
mw_open_list_init (MwOpenList *open, MwRun *run, const MwEstimator *estimator)
{
  g_return_val_if_fail (run->entries == 0, FALSE);

  MwHeap *heap = &open->heap;
  MwCalendar *calendar = &open->calendar;
  MwBuckets *buckets = &open->buckets;
  MwBuffer *buffers[] = {
    &heap->items,      &heap->index.places, &heap->index.pages,      &calendar->entries,
    &calendar->firsts, &calendar->filled,   &calendar->index.places, &calendar->index.pages,
    &buckets->tops,    &buckets->filled,    &buckets->slots,         &open->reached
  };

  for (gsize i = 0; i < G_N_ELEMENTS (buffers); i++)
    mw_state_own (&run->state, buffers[i]);
  open->kind = choose_kind (run, estimator);
  return make_structure (open, run) && open_start (open, run, estimator);
}

gboolean
mw_open_list_restart (MwOpenList *open, MwRun *run, const MwEstimator *estimator)
{
  g_return_val_if_fail (run->measuring, FALSE);

  const MwCell *reached = open->reached.data;
  MwCells cells = run->cells;

  for (gsize i = 0; i < mw_queue_get_length (&open->queue); i++)
    mw_cells_forget (&cells, mw_queue_get_cells (&open->queue)[i]);
  mw_queue_reset (&open->queue);
  for (gsize i = 0, count = open->reached.size / sizeof (MwCell); i < count; i++)
    mw_cells_forget (&cells, reached[i]);
  open->length = open->reached.size = open->heap.items.size = 0;
  if (open->kind == MW_OPEN_BUCKETS)
    mw_buckets_reset (&open->buckets);
  if (open->kind == MW_OPEN_CALENDAR)
    mw_calendar_reset (&open->calendar);
  return open_start (open, run, estimator);
}

/* Some cells have no bucket yet, so this takes cell after cell from a copy. */
static void
list_buckets (const MwOpenList *open, const MwMaze *maze, gsize first, gsize count, MwEntry *entries)
{
  MwBuckets buckets;
  MwQueue queue = open->queue;
  gsize n_due = open->n_due;

  queue.slots = (MwBuffer){ 0 };
  /* If memory runs out, the rest of the list shows the start. */
  for (gsize i = 0; i < count; i++)
    entries[i] = (MwEntry){ .cell = maze->start };

  gboolean has_memory =
      mw_buckets_copy (&buckets, &open->buckets) && mw_buffer_copy (&queue.slots, &open->queue.slots);
  for (gsize i = 0; has_memory && i < first + count; i++, n_due--, queue.head++)
    {
      if (n_due == 0)
        {
          has_memory = mw_buckets_exchange (&buckets, &queue, maze->grid);
          n_due = mw_queue_get_length (&queue);
        }
      if (has_memory && i >= first)
        entries[i - first] =
            (MwEntry){ .cell = *mw_queue_get_cells (&queue), .g = buckets.lowest << MW_WHOLE_COST_SHIFT };
    }
  mw_buckets_clear (&buckets);
  mw_buffer_clear (&queue.slots);
}

void
mw_open_list_list (const MwOpenList *open, const MwRun *run, const MwEstimator *estimator, gsize first,
                   gsize count, MwEntry *entries)
{
  g_return_if_fail (first + count <= open->length && !run->measuring);

  if (open->kind == MW_OPEN_BUCKETS)
    {
      list_buckets (open, &run->maze, first, count, entries);
      return;
    }

  g_autofree MwHeapItem *items = g_new0 (MwHeapItem, count);
  mw_heap_list (&open->heap, first, count, items);
  for (gsize i = 0; i < count; i++)
    {
      MwCost h = estimate (estimator, run, items[i].cell).cost;

      entries[i] = (MwEntry){ .cell = items[i].cell, .g = items[i].priority - h, .h = h };
    }
}
