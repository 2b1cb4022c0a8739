/* One row that has slipped must not change the layout of all the others. So what nearly all rows have counts,
 * and the odd one is refused later, when the rows are read. */

#include "formats/splitters/mw-positions.h"

#include <glib/gi18n.h>

/* A smaller picture may come in pairs by chance. */
#define LEAST_DOUBLED_WIDTH 8
#define LEAST_DOUBLED_ROWS 4

/* Where the visible characters of a row stand, in columns of a screen. */
typedef struct
{
  const MwLine *line;
  int first;
  int end;
  int glyphs; /* the same as `end`, with a wide character counted once */
  int visible;
  int wide;
  int parities[2]; /* the visible characters in even columns, and in odd ones */
  int adjacent;    /* visible characters right after another */
  int changes[2];  /* between the wall's character and anything else, at even columns and at odd ones */
  gboolean ends_in_wall;
} Outline;

/* `[]` is a doubled character too. */
static gunichar
get_character (const char *at)
{
  return *at == ']' ? '[' : g_utf8_get_char (at);
}

/* Boyer and Moore's majority vote, among the visible characters of the first rows. */
static gunichar
find_commonest (const MwTable *table)
{
  gunichar candidate = 0;
  int votes = 0;

  for (guint row = 0; row < MIN (table->rows->len, 16); row++)
    {
      const MwLine *line = mw_table_get_row (table, row);
      const char *end = line->text + line->length;

      for (const char *at = line->text; at < end; at = mw_glyph_find_end (at, end, FALSE))
        if (!g_ascii_isspace (*at))
          {
            candidate = votes == 0 ? get_character (at) : candidate;
            votes += get_character (at) == candidate ? 1 : -1;
          }
    }
  return candidate;
}

static Outline
find_outline (const MwLine *line, gunichar wall, gboolean has_escapes)
{
  const char *end = line->text + line->length;
  Outline outline = { line, -1 };
  int column = 0;

  for (const char *at = line->text, *next; at < end; at = next, outline.glyphs++)
    {
      gboolean is_plain = (guchar) *at < 0x80 && *at != '\\';
      gboolean is_wall = (is_plain && *at != ']' ? (gunichar) *at : get_character (at)) == wall;

      next = is_plain ? at + 1 : mw_glyph_find_end (at, end, has_escapes);

      int width = !is_plain && mw_glyph_is_wide (at, next) ? 2 : 1;
      outline.changes[column % 2] += is_wall != outline.ends_in_wall;
      outline.ends_in_wall = is_wall;
      if (!g_ascii_isspace (*at))
        {
          outline.adjacent += outline.visible++ > 0 && outline.end == column;
          outline.first = outline.first < 0 ? column : outline.first;
          outline.end = column + width;
          outline.wide += width == 2;
          outline.parities[column % 2]++;
        }
      column += width;
    }
  outline.changes[column % 2] += outline.ends_in_wall;
  return outline;
}

/* So many of @count rows may be slips. */
static guint
count_allowed (guint count)
{
  return count < 3 ? 0 : MAX (1, count / 8);
}

/* Whether every second column is blank, in all rows or in all but a few of a picture with a spaced edge. */
static gboolean
is_spaced (const Outline *rows, guint count, int parity)
{
  const Outline *top = &rows[0], *bottom = &rows[count - 1];
  gboolean has_spaced_edge =
      MIN (top->visible, bottom->visible) >= 3 && 3 * top->visible > top->end - top->first;
  guint odd = 0;

  for (guint i = 0; i < count; i++)
    {
      if (rows[i].adjacent > 2)
        return FALSE;
      odd += rows[i].parities[1 - parity] > 0;
    }
  return odd == 0 || (odd <= count_allowed (count) && has_spaced_edge);
}

/* Whether the walls begin and end only at every second column. */
static gboolean
is_doubled (const Outline *rows, guint count, int parity)
{
  guint odd = 0, broken = 0;

  for (guint i = 0; i < count; i++)
    {
      odd += rows[i].changes[1 - parity] > 0;
      broken += rows[i].changes[parity] > 2;
    }
  if (rows[0].wide > 0)
    return odd <= count_allowed (count);
  return rows[0].visible >= LEAST_DOUBLED_WIDTH && count >= LEAST_DOUBLED_ROWS && broken > 1
         && odd <= (count > LEAST_DOUBLED_ROWS);
}

/* The end of the rows, if most of them end in a wall in the same column; else 0. */
static int
find_right_wall (const Outline *rows, guint count)
{
  int candidate = 0;
  guint votes = 0, longer = 0;

  for (guint i = 0; i < count; i++)
    {
      candidate = votes == 0 ? rows[i].end : candidate;
      votes += rows[i].end == candidate ? 1 : -1;
    }
  votes = 0;
  for (guint i = 0; i < count; i++)
    {
      votes += rows[i].end == candidate && rows[i].ends_in_wall;
      longer += rows[i].end > candidate;
    }
  return count >= 3 && 2 * votes >= count && longer <= count_allowed (count) ? candidate : 0;
}

/* Where the picture lies in its lines. */
typedef struct
{
  int indent;
  int end;
  int right_wall;     /* or 0 */
  int padded_end;     /* with the blanks at the end, if that is the same in every line; else 0 */
  gboolean is_ragged; /* without them, it is not */
} Extent;

static Extent
find_extent (MwTable *table, const Outline *rows, guint count)
{
  Extent extent = { G_MAXINT, 0, find_right_wall (rows, count), rows[0].end + (int) rows[0].line->blanks };
  const Outline *outside = NULL, *leftmost = NULL;
  guint at_indent = 0;

  for (guint i = 0; i < count; i++)
    {
      extent.indent = MIN (extent.indent, rows[i].first);
      extent.end = MAX (extent.end, rows[i].end);
      extent.is_ragged |= rows[i].end != rows[0].end;
      extent.padded_end *= rows[i].end + (int) rows[i].line->blanks == extent.padded_end;
    }
  for (guint i = 0; i < count && extent.right_wall > 0; i++)
    {
      outside = rows[i].end > extent.right_wall && !rows[i].ends_in_wall ? &rows[i] : outside;
      leftmost = rows[i].first == extent.indent ? &rows[i] : leftmost;
      at_indent += rows[i].first == extent.indent;
      table->ends.has_marked_exit |= rows[i].end == extent.right_wall && !rows[i].ends_in_wall;
    }

  /* A mark may stand outside the wall. Any other row that is too long is a fault. */
  if (outside != NULL || at_indent == 1)
    table->warning = (MwNotice){ _ ("this row sticks out, which opens a way round the outside of the maze"),
                                 *(outside != NULL ? outside : leftmost)->line };
  if (extent.right_wall > 0 && outside == NULL)
    extent.end = extent.right_wall;
  return extent;
}

static gboolean
is_stated (const MwTable *table, int width)
{
  for (guint i = 0; i < MIN (table->facts->len, 2); i++)
    if (mw_table_get_fact (table, i)->symbol == (MwSymbol) width && width != (int) table->rows->len)
      return TRUE;
  return table->facts->len > 0 && mw_table_get_fact (table, 0)->symbol == (MwSymbol) width
         && mw_table_get_fact (table, MIN (1, table->facts->len - 1))->symbol == (MwSymbol) width;
}

void
mw_positions_settle (MwTable *table, gboolean may_be_doubled)
{
  g_return_if_fail (table != NULL);

  g_autofree Outline *rows = g_new (Outline, table->rows->len);
  gunichar wall = find_commonest (table);
  guint count = 0;

  for (guint i = 0; i < table->rows->len; i++)
    if (mw_table_get_row (table, i)->length > 0)
      rows[count++] = find_outline (mw_table_get_row (table, i), wall, table->layout.has_escapes);
  if (count == 0)
    return;

  gboolean doubled =
      may_be_doubled && is_doubled (rows, count, rows[count / 2].changes[1] > rows[count / 2].changes[0]);
  for (guint i = 0; i < count && !doubled; i++)
    rows[i].end = rows[i].glyphs;

  /* Blank columns beside a wall are only a margin. Beside open ground they are ground too. */
  Extent extent = find_extent (table, rows, count);
  gboolean is_walled = extent.right_wall == extent.end;
  gboolean is_field = extent.right_wall == 0 && extent.is_ragged && extent.padded_end > extent.end;
  if (is_field || (!is_walled && is_stated (table, extent.padded_end)))
    extent.end = extent.padded_end;
  if (is_field || is_stated (table, extent.end))
    extent.indent = 0;

  int width = extent.end - extent.indent;
  table->layout.indent = extent.indent;
  table->layout.cut = is_stated (table, width)                     ? MW_CUT_NARROW
                      : doubled                                    ? MW_CUT_DOUBLED
                      : is_spaced (rows, count, extent.indent % 2) ? MW_CUT_SPACED
                                                                   : MW_CUT_NARROW;
  table->columns = MIN (MW_MAX_SIDE, (width + mw_layout_get_pitch (&table->layout) - 1)
                                         / mw_layout_get_pitch (&table->layout));
  if (table->layout.cut == MW_CUT_DOUBLED && wall < 0x80 && wall != '[' && table->warning.message == NULL)
    table->warning =
        (MwNotice){ _ ("all characters come in pairs, so each pair was read as one cell"), *rows[0].line };
  table->ends.is_walled = is_walled && count >= 5;
  table->ends.is_double_spaced = count >= 4 && !is_stated (table, (int) (2 * count - 1));
  for (guint i = 1; i < count; i++)
    table->ends.is_double_spaced &= rows[i].line->number == rows[i - 1].line->number + 2;
}
