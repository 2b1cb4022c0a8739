/* The open list: the cells that have been found but not yet visited, each with a priority. The best is the
 * lowest.
 *
 * It is a binary heap, but for two cases in which something faster serves.
 *
 * Buckets: the priority is g alone, and all moves into a cell cost the same whole number. Cells are taken
 * cheapest first, so the first way that is found into a cell is its cheapest, and no priority ever needs
 * lowering.
 *
 * A calendar: the ground is plain, so that all priorities are within two moves of the lowest, and only the
 * cost is wanted, so that it does not matter which of two equal cells comes first. */
#pragma once

#include "search/mw-buckets.h"
#include "search/mw-calendar.h"
#include "search/mw-heap.h"

typedef enum
{
  MW_OPEN_HEAP,
  MW_OPEN_BUCKETS,
  MW_OPEN_CALENDAR,
} MwOpenKind;

typedef struct
{
  MwOpenKind kind;
  MwHeap heap;
  MwCalendar calendar;
  MwBuckets buckets;
  MwQueue queue; /* what is left of the lowest bucket, and then the cells that have none yet */
  gsize n_due;   /* how many are left of that bucket */
  gsize length;
  MwBuffer reached; /* of MwCell: while measuring, all whose marks a restart must clear */
} MwOpenList;

typedef struct
{
  MwCell cell;
  MwPosition at;
  MwCost priority;
} MwOpenCell;

/* For the `start` of a solver: opens the start. @open lies in the run's state. @estimator gives the h in
 * its priorities, and is NULL if there is none. */
gboolean mw_open_list_init (MwOpenList *open, MwRun *run, const MwEstimator *estimator);

/* For its `restart`: forgets the last search, and opens the new start. */
gboolean mw_open_list_restart (MwOpenList *open, MwRun *run, const MwEstimator *estimator);

/* For its `list`. */
void mw_open_list_list (const MwOpenList *open, const MwRun *run, const MwEstimator *estimator, gsize first,
                        gsize count, MwEntry *entries);

/* The rule is a constant in a step, so under octile the code for buckets falls away. */
MW_INLINE gboolean
mw_open_list_has_buckets (const MwOpenList *open, const MwRun *run)
{
  return run->maze.rule != MW_RULE_OCTILE && (run->goes_by_table || open->kind == MW_OPEN_BUCKETS);
}

MW_INLINE gboolean
mw_open_list_is_empty (const MwOpenList *open)
{
  return open->length == 0;
}

/* For a cell that is open, in the heap or the calendar. */
MW_INLINE MwCost
mw_open_list_get_priority (const MwOpenList *open, MwCell cell)
{
  return open->kind == MW_OPEN_CALENDAR ? mw_calendar_find (&open->calendar, cell)->priority
                                        : mw_heap_get_priority (&open->heap, cell);
}

/* The g that @move gives its cell, by way of the current one. */
MW_INLINE MwCost
mw_run_add_move (const MwRun *run, MwMove move)
{
  mw_tell (run, MW_REMARK_SUM, move.to, move.direction, run->g + move.cost);
  return run->g + move.cost;
}

/* Whether @g beats the g of the cell that @move leads to, which is not closed. A cell that is new has none.
 */
MW_INLINE gboolean
mw_open_list_is_better (const MwOpenList *open, const MwRun *run, MwMove move, MwCost g, MwEstimate h)
{
  MwCell cell = move.to;
  gboolean is_new = mw_run_get_mark (run, cell) == MW_MARK_NONE;
  gboolean is_lower =
      !is_new && !mw_open_list_has_buckets (open, run) && g + h.cost < mw_open_list_get_priority (open, cell);

  mw_tell_of_g (run, cell, move.direction, g, is_new, is_lower);
  /* By table, a move to an old cell comes to nothing by itself. */
  return is_new || is_lower || move.is_by_table;
}

/* Returns FALSE if memory ran out. */
MW_INLINE gboolean
mw_open_list_note_reached (MwOpenList *open, MwCell cell)
{
  MwCell *reached = mw_buffer_extend (&open->reached, sizeof *reached);

  if (reached != NULL)
    *reached = cell;
  return reached != NULL;
}

/* These two are for the heap and the calendar. */
MW_INLINE void
mw_open_list_add (MwOpenList *open, MwRun *run, MwHeapItem item)
{
  gboolean is_added = open->kind == MW_OPEN_CALENDAR
                          ? mw_calendar_add (&open->calendar, item.cell, item.priority)
                          : mw_heap_add (&open->heap, item);

  if (!is_added || (run->measuring && !mw_open_list_note_reached (open, item.cell)))
    mw_run_fail_for_memory (run);
  open->length++;
}

MW_INLINE void
mw_open_list_lower (MwOpenList *open, MwRun *run, MwHeapItem item)
{
  if (open->kind == MW_OPEN_HEAP)
    mw_heap_lower (&open->heap, item);
  else if (!mw_calendar_lower (&open->calendar, item.cell, item.priority))
    mw_run_fail_for_memory (run);
}

/* Opens the cell that @move leads to with the priority @g + @h, or lowers its priority to that. Its parent is
 * where @move comes from. */
MW_INLINE void
mw_open_list_put (MwOpenList *open, MwRun *run, MwMove move, MwCost g, MwEstimate h)
{
  MwHeapItem item = { g + h.cost, h.tie, move.to };
  gboolean is_new = mw_open_list_has_buckets (open, run) || mw_run_get_mark (run, move.to) == MW_MARK_NONE;
  MwCost old_g = is_new ? 0 : mw_open_list_get_priority (open, move.to) - h.cost;

  if (mw_open_list_has_buckets (open, run))
    open->length += mw_queue_push (&open->queue, run, move);
  else if (is_new)
    mw_open_list_add (open, run, item);
  else
    mw_open_list_lower (open, run, item);
  if (!move.is_by_table || move.ends_group)
    mw_run_set_entries (run, open->length);
  mw_run_reach (run, move, MW_MARK_FRONTIER);
  mw_tell (run, is_new ? MW_REMARK_OPENED : MW_REMARK_LOWERED, move.to, move.direction, g, h.cost, old_g);
}

MW_INLINE MwHeapItem
mw_open_list_take_from_buckets (MwOpenList *open, MwRun *run)
{
  if (G_UNLIKELY (open->n_due == 0))
    {
      /* These go by copy, so that the step's own can stay in registers. */
      MwBuckets buckets = open->buckets;
      MwQueue queue = open->queue;
      gboolean has_memory = TRUE;

      for (gsize i = 0; run->measuring && i < mw_queue_get_length (&queue); i++)
        has_memory &= mw_open_list_note_reached (open, mw_queue_get_cells (&queue)[i]);
      if (!has_memory || !mw_buckets_exchange (&buckets, &queue, run->maze.grid))
        mw_run_fail_for_memory (run);
      open->buckets = buckets;
      open->queue = queue;
      open->n_due = mw_queue_get_length (&queue);
      if (mw_run_is_over (run))
        return (MwHeapItem){ .cell = run->maze.start };
    }

  open->n_due--;
  return (MwHeapItem){ open->buckets.lowest << MW_WHOLE_COST_SHIFT,
                       .cell = mw_queue_take (&open->queue, run) };
}

MW_INLINE MwOpenCell
mw_open_list_take_best (MwOpenList *open, MwRun *run)
{
  MwHeapItem item;

  if (mw_open_list_has_buckets (open, run))
    item = mw_open_list_take_from_buckets (open, run);
  else if (open->kind == MW_OPEN_CALENDAR)
    {
      MwCalendarEntry entry = mw_calendar_take (&open->calendar);

      item = (MwHeapItem){ entry.priority, .cell = entry.cell };
    }
  else
    item = mw_heap_take (&open->heap);
  run->entries = --open->length;
  return (MwOpenCell){ item.cell, mw_maze_get_position (&run->maze, item.cell), item.priority };
}
