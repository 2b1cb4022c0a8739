#include "search/mw-calendar.h"

gboolean
mw_calendar_init (MwCalendar *calendar, gsize span, MwCost range)
{
  g_return_val_if_fail (calendar->entries.data == NULL, FALSE);

  /* The range must not reach round the ring, wherever in a day it begins. */
  while (range >> calendar->shift >= MW_N_DAYS - 2)
    calendar->shift++;
  if (!mw_buffer_allocate (&calendar->entries, sizeof (MwCalendarEntry))
      || !mw_buffer_allocate (&calendar->firsts, MW_N_DAYS * sizeof (guint32))
      || !mw_buffer_allocate (&calendar->filled, MW_N_DAYS / 8)
      || !mw_cell_index_init (&calendar->index, span))
    return FALSE;
  mw_calendar_get_entry (calendar, 0)->priority = G_MAXUINT64;
  mw_calendar_reset (calendar);
  return TRUE;
}

void
mw_calendar_reset (MwCalendar *calendar)
{
  g_return_if_fail (calendar->entries.data != NULL);

  memset (calendar->firsts.data, 0, calendar->firsts.size);
  memset (calendar->filled.data, 0, calendar->filled.size);
  calendar->entries.size = sizeof (MwCalendarEntry);
  calendar->spare = 0;
  calendar->today = G_MAXUINT64;
}
