#include "io/mw-line.h"

/* Numbers stop growing here, far past every limit. */
#define HUGE_NUMBER G_GINT64_CONSTANT (99999999999999999)

void
mw_kept_line_set (MwKeptLine *kept, const MwLine *line)
{
  g_return_if_fail (kept != NULL && line != NULL);

  mw_kept_line_clear (kept);
  *kept = (MwLine){ g_strndup (line->text, line->length), line->length, line->number };
}

void
mw_kept_line_clear (MwKeptLine *kept)
{
  g_return_if_fail (kept != NULL);

  g_free ((char *) kept->text);
  *kept = (MwLine){ 0 };
}

/* A spreadsheet also puts quotes round a line that has a comma in it. */
static gsize
skip_separators (const MwLine *line, gsize at)
{
  while (at < line->length && (mw_is_separator (line->text[at]) || line->text[at] == '"'))
    at++;
  return at;
}

gboolean
mw_line_is_blank (const MwLine *line)
{
  g_return_val_if_fail (line != NULL, FALSE);

  return skip_separators (line, 0) == line->length;
}

static gboolean
read_number (const MwLine *line, gsize *at, gint64 *number)
{
  gboolean negative = *at < line->length && line->text[*at] == '-';
  gsize first = *at + negative;
  gsize end = first;
  gint64 value = 0;

  for (; end < line->length && g_ascii_isdigit (line->text[end]); end++)
    value = MIN (HUGE_NUMBER, value * 10 + g_ascii_digit_value (line->text[end]));
  if (end == first)
    return FALSE;
  *number = negative ? -value : value;
  *at = end;
  return TRUE;
}

gboolean
mw_line_match (const MwLine *line, const char *pattern, gint64 *numbers, gsize *stop)
{
  g_return_val_if_fail (line != NULL && pattern != NULL, FALSE);

  gsize at = skip_separators (line, 0);

  for (; *pattern != '\0' && *pattern != '*'; pattern++)
    if (*pattern == ' ')
      at = skip_separators (line, at);
    else if (at < line->length && *pattern != '#' && g_ascii_tolower (line->text[at]) == *pattern)
      at++;
    else if (*pattern != '#' || !read_number (line, &at, numbers++))
      break;

  if (*pattern == '\0')
    at = skip_separators (line, at);
  if (stop != NULL)
    *stop = at;
  return *pattern == '*' || (*pattern == '\0' && at == line->length);
}

int
mw_line_read_size (const MwLine *line, gint64 size[2])
{
  g_return_val_if_fail (line != NULL, 0);

  if (mw_line_match (line, "# #", size, NULL) || mw_line_match (line, "# x #", size, NULL))
    return 2;
  if (!mw_line_match (line, "#", size, NULL))
    return 0;
  size[1] = size[0];
  return 1;
}

gsize
mw_line_find_number (const MwLine *line, int index)
{
  g_return_val_if_fail (line != NULL, 0);

  gint64 number;

  for (gsize at = 0; at < line->length;)
    {
      gsize first = at;

      if (!read_number (line, &at, &number))
        at++;
      else if (index-- == 0)
        return first;
    }
  return 0;
}
