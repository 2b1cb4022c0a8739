/* A priority queue for priorities that are not whole, but lie close together (Brown's calendar queue).
 *
 * The range of priorities is cut into short days, and each day has a sorted list. Nearly always all the cells
 * of one day have the same priority, so a new one goes to the front after a single comparison, and the lowest
 * is the first of the next day that has any. The days form a ring. */
#pragma once

#include "core/mw-cost.h"
#include "search/mw-bit-ring.h"
#include "search/mw-cell-index.h"

#define MW_N_DAYS 4096

typedef struct
{
  MwCost priority;
  MwCell cell;  /* or MW_NO_CELL, if that has since been added with a lower priority */
  guint32 next; /* in its day's list, or 0 */
} MwCalendarEntry;

typedef struct
{
  MwBuffer entries; /* of MwCalendarEntry. The first ends every list, and has the highest priority there is */
  MwBuffer firsts;  /* of guint32: for each day, the entry that its list begins with */
  MwBitRing filled; /* the days that have an entry */
  MwCellIndex index; /* of each cell's entry */
  guint32 spare;     /* an entry that can be used again, which leads to the next such; or 0 */
  guint shift;       /* from a priority to its day */
  guint64 today;     /* no entry has an earlier day */
} MwCalendar;

/* For cells below @span, and for priorities that are never more than @range apart. Returns FALSE if memory
 * ran out. */
gboolean mw_calendar_init (MwCalendar *calendar, gsize span, MwCost range);
void mw_calendar_reset (MwCalendar *calendar);

MW_INLINE MwCalendarEntry *
mw_calendar_get_entry (const MwCalendar *calendar, guint32 number)
{
  return (MwCalendarEntry *) calendar->entries.data + number;
}

MW_INLINE guint32 *
mw_calendar_locate_first (const MwCalendar *calendar, guint64 day)
{
  return (guint32 *) calendar->firsts.data + day % MW_N_DAYS;
}

/* Returns the number of an entry that is not in use, or 0 if memory ran out. */
MW_INLINE guint32
mw_calendar_new_entry (MwCalendar *calendar)
{
  guint32 number = calendar->spare;

  if (G_LIKELY (number != 0))
    calendar->spare = mw_calendar_get_entry (calendar, number)->next;
  else if (mw_buffer_extend (&calendar->entries, sizeof (MwCalendarEntry)) != NULL)
    number = calendar->entries.size / sizeof (MwCalendarEntry) - 1;
  return number;
}

/* Adds a cell that is not in the calendar, before all of the same priority. Returns FALSE if memory ran out.
 */
MW_INLINE gboolean
mw_calendar_add (MwCalendar *calendar, MwCell cell, MwCost priority)
{
  guint32 number = mw_calendar_new_entry (calendar);

  if (number == 0 || !mw_cell_index_add (&calendar->index, cell))
    return FALSE;

  guint64 day = priority >> calendar->shift;
  guint32 *link = mw_calendar_locate_first (calendar, day);
  while (G_UNLIKELY (mw_calendar_get_entry (calendar, *link)->priority < priority))
    link = &mw_calendar_get_entry (calendar, *link)->next;
  *mw_calendar_get_entry (calendar, number) = (MwCalendarEntry){ priority, cell, *link };
  *link = *mw_cell_index_locate (&calendar->index, cell) = number;
  mw_bit_ring_set (&calendar->filled, day);
  calendar->today = MIN (calendar->today, day);
  return TRUE;
}

/* The entry of a cell that is in the calendar. */
MW_INLINE MwCalendarEntry *
mw_calendar_find (const MwCalendar *calendar, MwCell cell)
{
  return mw_calendar_get_entry (calendar, *mw_cell_index_locate (&calendar->index, cell));
}

/* The old entry stays in its list, and is passed over when its turn comes. Returns FALSE if memory ran out.
 */
MW_INLINE gboolean
mw_calendar_lower (MwCalendar *calendar, MwCell cell, MwCost priority)
{
  mw_calendar_find (calendar, cell)->cell = MW_NO_CELL;
  return mw_calendar_add (calendar, cell, priority);
}

/* Removes the cell with the lowest priority. There must be one. */
MW_INLINE MwCalendarEntry
mw_calendar_take (MwCalendar *calendar)
{
  MwCalendarEntry taken;

  do
    {
      guint64 day = calendar->today = mw_bit_ring_find (&calendar->filled, calendar->today);
      guint32 number = *mw_calendar_locate_first (calendar, day);

      taken = *mw_calendar_get_entry (calendar, number);
      *mw_calendar_locate_first (calendar, day) = taken.next;
      mw_bit_ring_clear_if (&calendar->filled, day, taken.next == 0);
      mw_calendar_get_entry (calendar, number)->next = calendar->spare;
      calendar->spare = number;
    }
  while (taken.cell == MW_NO_CELL);
  return taken;
}
