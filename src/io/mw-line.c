#include "io/mw-line.h"

#include <math.h>

/* Numbers stop growing here, far past every limit. */
#define HUGE_NUMBER G_GINT64_CONSTANT (99999999999999999)

/* No number that people write is longer. */
#define MAX_NUMBER_LENGTH 40

void
mw_kept_line_set (MwKeptLine *kept, const MwLine *line)
{
  g_return_if_fail (kept != NULL && line != NULL);

  mw_kept_line_clear (kept);
  *kept = line->whole != NULL ? *line
                              : (MwLine){ g_strndup (line->text, line->length), line->length, line->number };
}

void
mw_kept_line_clear (MwKeptLine *kept)
{
  g_return_if_fail (kept != NULL);

  if (kept->whole == NULL)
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
    if (value < HUGE_NUMBER)
      value = MIN (HUGE_NUMBER, value * 10 + line->text[end] - '0');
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

gboolean
mw_read_number (const char *text, gsize length, double *number)
{
  g_return_val_if_fail (text != NULL && length > 0, FALSE);

  char copy[MAX_NUMBER_LENGTH + 1] = { 0 };
  gsize digits = 0;
  char *end;

  for (*number = 0; digits < length && g_ascii_isdigit (text[digits]); digits++)
    *number = *number * 10 + (text[digits] - '0');
  if (digits == length)
    return TRUE;
  if (length > MAX_NUMBER_LENGTH)
    return FALSE;
  memcpy (copy, text, length);
  *number = g_ascii_strtod (g_strdelimit (copy, ",", '.'), &end);
  /* "1,000" and "1.000" may be one or a thousand. */
  if (length - digits == 4 && (text[digits] == ',' || text[digits] == '.') && *number == floor (*number)
      && *number > 0)
    return FALSE;
  return *end == '\0' && strspn (copy, "0123456789+-.eE") == length;
}

gunichar
mw_line_walk_to (MwLineWalk *walk, int position)
{
  g_return_val_if_fail (walk != NULL && position >= walk->position, 0);

  const MwLine *line = &walk->line;

  for (; walk->position < position; walk->position++)
    walk->offset += walk->offset < line->length ? g_utf8_skip[(guchar) line->text[walk->offset]] : 1;
  return walk->offset < line->length ? g_utf8_get_char (line->text + walk->offset) : ' ';
}

int
mw_line_count (const MwLine *line, const char *set)
{
  g_return_val_if_fail (line != NULL && set != NULL, 0);

  gboolean is_in[256] = { FALSE };
  int count = 0;

  for (; *set != '\0'; set++)
    is_in[(guchar) *set] = TRUE;
  for (gsize i = 0; i < line->length; i++)
    count += is_in[(guchar) line->text[i]];
  return count;
}

gsize
mw_line_count_indent (const MwLine *line)
{
  g_return_val_if_fail (line != NULL, 0);

  gsize count = 0;

  while (count < line->length && g_ascii_isspace (line->text[count]))
    count++;
  return count;
}

static GMatchInfo *
search (const MwLine *line, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  GMatchInfo *match;

  g_regex_match_full (regex, line->text, (gssize) line->length, 0, 0, &match, NULL);
  return match;
}

gboolean
mw_line_search (const MwLine *line, const char *pattern)
{
  g_return_val_if_fail (line != NULL && pattern != NULL, FALSE);

  g_autoptr (GMatchInfo) match = search (line, pattern);

  return g_match_info_matches (match);
}

int
mw_line_search_number (const MwLine *line, const char *pattern)
{
  g_return_val_if_fail (line != NULL && pattern != NULL, 0);

  g_autoptr (GMatchInfo) match = search (line, pattern);
  g_autofree char *digits = g_match_info_matches (match) ? g_match_info_fetch (match, 1) : NULL;

  return digits != NULL ? (int) g_ascii_strtoll (digits, NULL, 10) : 0;
}
