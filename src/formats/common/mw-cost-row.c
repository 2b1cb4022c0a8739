#include "formats/common/mw-cost-row.h"

MwCostRow *
mw_cost_row_new (const MwReadOptions *options)
{
  g_return_val_if_fail (options != NULL, NULL);

  MwCostRow *row = g_new0 (MwCostRow, 1);

  row->options = options;
  row->notable = g_array_new (FALSE, FALSE, sizeof (MwField));
  return row;
}

void
mw_cost_row_free (MwCostRow *row)
{
  g_return_if_fail (row != NULL);

  g_array_unref (row->notable);
  g_free (row);
}

static gboolean
is_blank (char character)
{
  return character == ' ' || character == '\t' || character == '"';
}

/* Leaves out indentation, and the empty cells that a spreadsheet adds at the end of a row. */
static void
find_bounds (const MwLine *line, gsize *first, gsize *end)
{
  for (*first = 0; *first < line->length && is_blank (line->text[*first]);)
    ++*first;
  for (*end = line->length;
       *end > *first && (is_blank (line->text[*end - 1]) || mw_is_separator (line->text[*end - 1]));)
    --*end;
}

gboolean
mw_line_is_separated (const MwLine *line)
{
  g_return_val_if_fail (line != NULL, FALSE);

  gsize first, end;

  find_bounds (line, &first, &end);
  while (first < end && !mw_is_separator (line->text[first]))
    first++;
  return first < end;
}

static gboolean
is_named (gunichar character, gunichar named)
{
  return named != 0 && g_unichar_tolower (character) == g_unichar_tolower (named);
}

/* What the user has said about a character comes before its usual meaning. */
static MwFieldKind
classify_character (const MwReadOptions *options, gunichar character)
{
  if (is_named (character, options->wall))
    return MW_FIELD_WALL;
  if (is_named (character, options->start.mark != 0 ? options->start.mark : 'S'))
    return MW_FIELD_START;
  if (is_named (character, options->goal.mark != 0 ? options->goal.mark : 'G'))
    return MW_FIELD_GOAL;
  if (character == '1' || g_utf8_strchr (options->open, -1, character) != NULL)
    return MW_FIELD_PLAIN;
  if (character >= '0' && character <= '9')
    return character == '0' ? MW_FIELD_ZERO : MW_FIELD_COSTLY;
  return character == '#' || is_named (character, 'X') ? MW_FIELD_WALL : MW_FIELD_UNKNOWN;
}

static void
add_cell (MwCostRow *row, MwField field, guint cost)
{
  field.column = row->length;
  if (row->length == row->expected)
    row->first_extra = field.offset;
  if (field.kind >= MW_FIELD_START || row->notes_all)
    g_array_append_val (row->notable, field);
  row->counts[field.kind]++;
  row->costs[row->length++] = field.kind == MW_FIELD_COSTLY ? cost
                              : field.kind == MW_FIELD_WALL ? MW_WALL
                                                            : 1;
}

static void
add_field (MwCostRow *row, const MwLine *line, gsize first, gsize end)
{
  const char *text = line->text + first;
  MwField field = { MW_FIELD_EMPTY, first, end - first };
  double number = -1;

  if (end == first)
    field.kind = MW_FIELD_EMPTY;
  else if (!mw_read_number (text, end - first, &number))
    field.kind = g_utf8_next_char (text) == line->text + end
                     ? classify_character (row->options, g_utf8_get_char (text))
                     : MW_FIELD_UNKNOWN;
  else if (number < 0)
    field.kind = MW_FIELD_WALL;
  else if (number > MW_MAX_COST)
    field.kind = MW_FIELD_TOO_HIGH;
  else if (number != (int) number)
    field.kind = MW_FIELD_FRACTION;
  else
    {
      field.kind = number <= 9 ? classify_character (row->options, '0' + (int) number) : MW_FIELD_COSTLY;
      row->zeros += number == 0;
    }
  add_cell (row, field, field.kind == MW_FIELD_COSTLY ? (guint) number : 1);
}

/* Most rows of a large terrain are just the digits 1 to 9. These loops are simple enough to run on vectors.
 */
static gboolean
scan_digits (MwCostRow *row, const char *text, int length)
{
  guint8 highest = 0;
  int ones = 0;

  for (int i = 0; i < length; i++)
    {
      highest = MAX (highest, (guint8) (text[i] - '1'));
      ones += text[i] == '1';
    }
  if (highest > '9' - '1')
    return FALSE;
  for (int i = 0; i < length; i++)
    row->costs[i] = text[i] - '0';
  row->length = length;
  row->counts[MW_FIELD_PLAIN] = ones;
  row->counts[MW_FIELD_COSTLY] = length - ones;
  return TRUE;
}

static void
scan_packed (MwCostRow *row, const MwLine *line, gsize at, gsize end)
{
  const MwReadOptions *options = row->options;
  gboolean has_usual_digits =
      (options->wall | options->start.mark | options->goal.mark) == 0 && *options->open == '\0';

  if (has_usual_digits && !row->notes_all && (gint64) (end - at) == row->expected
      && scan_digits (row, line->text + at, row->expected))
    return;
  for (gsize next; at < end && row->length <= MW_MAX_SIDE; at = next)
    {
      gunichar character = g_utf8_get_char (line->text + at);

      next = g_utf8_next_char (line->text + at) - line->text;
      row->zeros += character == '0';
      add_cell (row, (MwField){ classify_character (options, character), at, next - at }, character - '0');
    }
}

/* A comma separates cells only if nothing else does: in "1,5;2,5" and "1,5 2,5" it is a decimal point. */
static char
choose_separator (const char *text, gsize first, gsize end)
{
  if (memchr (text + first, ';', end - first) != NULL)
    return ';';
  for (gsize at = first; at < end; at++)
    {
      gsize gap = at;

      while (is_blank (text[at]))
        at++;
      if (at > gap && text[gap - 1] != ',' && text[at] != ',')
        return ' ';
    }
  return ',';
}

static void
scan_spaced (MwCostRow *row, const MwLine *line, gsize at, gsize end)
{
  while (at < end && row->length <= MW_MAX_SIDE)
    {
      gsize first = at;

      while (at < end && !is_blank (line->text[at]))
        at++;
      add_field (row, line, first, at);
      /* Two tabs have an empty cell between them. */
      for (; at < end && is_blank (line->text[at]); at++)
        if (line->text[at] == '\t' && line->text[at - 1] == '\t' && row->length <= MW_MAX_SIDE)
          add_field (row, line, at, at);
    }
}

static void
scan_delimited (MwCostRow *row, const MwLine *line, gsize at, gsize end, char separator)
{
  for (; at < end && row->length <= MW_MAX_SIDE; at++)
    {
      while (is_blank (line->text[at]))
        at++;

      /* Quotes keep a decimal comma inside its cell. */
      gboolean is_quoted = at > 0 && line->text[at - 1] == '"' && line->text[at] != separator;
      const char *closing = is_quoted ? memchr (line->text + at, '"', end - at) : NULL;
      gsize first = at, last;

      at = closing != NULL ? (gsize) (closing - line->text) : is_quoted && row->length > 0 ? end : at;
      while (at < end && line->text[at] != separator)
        at++;
      for (last = at; last > first && is_blank (line->text[last - 1]);)
        last--;
      add_field (row, line, first, last);
    }
}

void
mw_cost_row_scan (MwCostRow *row, const MwLine *line)
{
  g_return_if_fail (row->expected <= MW_MAX_SIDE);

  gsize first, end;

  row->length = row->zeros = 0;
  row->first_extra = line->length;
  memset (row->counts, 0, sizeof row->counts);
  g_array_set_size (row->notable, 0);
  find_bounds (line, &first, &end);
  if (row->is_packed)
    {
      scan_packed (row, line, first, end);
      return;
    }

  char separator = choose_separator (line->text, first, end);
  if (separator == ' ')
    scan_spaced (row, line, first, end);
  else
    scan_delimited (row, line, first, end, separator);
}
