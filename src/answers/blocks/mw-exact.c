#include "answers/blocks/mw-exact.h"

#include <string.h>

#define MOST_DIGITS 6

/* Reads the number at *@at, which must be followed by @next or, if that is a space, by the end. */
static gboolean
read_number (const char **at, char next, gint32 *number)
{
  gsize length = strspn (*at, "0123456789");
  char after = (*at)[length];

  if (length == 0 || length > MOST_DIGITS || (after != next && !(next == ' ' && after == '\0')))
    return FALSE;
  *number = (gint32) g_ascii_strtoll (*at, NULL, 10);
  *at += length + (after != '\0');
  return TRUE;
}

void
mw_exact_read (const MwLine *line, gboolean is_first, const MwEventSink *sink)
{
  MwEvent event = { MW_EVENT_CELL,
                    line->number,
                    .wording = (guint) line->number,
                    .called = MW_CALLED_PATH,
                    .is_first = is_first,
                    .is_in_list = TRUE,
                    .cell.count = 2 };

  if (g_str_equal (line->text, "no path"))
    {
      sink->take (&(MwEvent){ MW_EVENT_CLAIM, line->number, .claim = { MW_CLAIM_NO_PATH, MW_SURELY } },
                  sink->data);
      return;
    }
  for (const char *at = line->text + (!is_first && *line->text == ' '); *at != '\0'; event.is_first = FALSE)
    {
      if (!read_number (&at, ',', &event.cell.numbers[0]) || !read_number (&at, ' ', &event.cell.numbers[1]))
        {
          sink->take (&(MwEvent){ MW_EVENT_ERROR, line->number, .trouble = MW_TROUBLE_INEXACT }, sink->data);
          return;
        }
      sink->take (&event, sink->data);
    }
}
