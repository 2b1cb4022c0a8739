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

  guint64 *words = calendar->filled.data;

  /* Few days have an entry, and a short search takes less time than it would to clear them all. */
  for (int word = 0; word < MW_N_DAYS / 64; word++)
    for (; words[word] != 0; words[word] &= words[word] - 1)
      *mw_calendar_locate_first (calendar, 64 * word + __builtin_ctzll (words[word])) = 0;
  calendar->entries.size = sizeof (MwCalendarEntry);
  calendar->spare = 0;
  calendar->today = G_MAXUINT64;
}
