#include "formats/tables/mw-spreadsheet.h"

#include "formats/tables/mw-value.h"

#define SURVEYED_LINES 32

/* What is in a row. */
typedef struct
{
  guint filled;
  guint words; /* that no maze has */
  guint first; /* of the filled cells */
  guint end;
} Contents;

void
mw_spreadsheet_clear (MwSpreadsheet *sheet)
{
  g_return_if_fail (sheet != NULL);

  mw_cell_table_clear (&sheet->table);
  g_clear_pointer (&sheet->skipped, g_array_unref);
}

/* The one that most lines have. A comma comes last, since it may be a decimal point. */
static char
choose_separator (MwPreview text)
{
  static const char separators[] = "\t;,";
  int lines[3] = { 0 }, count = 0;

  for (MwLine line; count < SURVEYED_LINES && mw_preview_next (&text, &line);
       count += line.length + line.blanks > 0)
    for (int i = 0; i < 3; i++)
      lines[i] += memchr (line.text, separators[i], line.length) != NULL;
  for (int i = 0; i < 3; i++)
    if (2 * lines[i] > count || (lines[i] > 1 && lines[i] == MAX (lines[0], MAX (lines[1], lines[2]))))
      return separators[i];
  return ' ';
}

static void
split_line (MwSpreadsheet *sheet, const MwLine *line)
{
  const char *end = line->text + line->length + (sheet->separator == '\t' ? line->blanks : 0);

  mw_cell_table_add_row (&sheet->table);
  for (const char *at = line->text; at <= end; at++)
    {
      const char *first = at;

      while (at < end && *at == ' ')
        at++;

      const char *closing =
          at < end && (*at == '"' || *at == '\'') ? memchr (at + 1, *at, end - at - 1) : NULL;
      const char *stop =
          memchr (closing != NULL ? closing : at, sheet->separator, end - (closing != NULL ? closing : at));
      const char *last = stop = stop != NULL ? stop : end;

      while (last > at && last[-1] == ' ')
        last--;
      if (closing == last - 1)
        mw_cell_table_add_cell (&sheet->table, at + 1, closing);
      else
        mw_cell_table_add_cell (&sheet->table, at < last ? at : first, at < last ? last : stop);
      sheet->has_quotes |= closing == last - 1 && closing - at <= 3;
      at = stop;
    }
}

static MwValue
get_value (const MwCellTable *table, guint row, guint column)
{
  return column < mw_cell_table_get_row (table, row)->length
             ? mw_cell_table_get_value (table, mw_cell_table_get (table, row, column))
             : MW_VALUE_EMPTY;
}

static Contents
look_into (const MwCellTable *table, guint row)
{
  Contents contents = { .first = G_MAXUINT };

  for (guint column = 0; column < mw_cell_table_get_row (table, row)->length; column++)
    {
      MwValue value = get_value (table, row, column);

      if (value != MW_VALUE_EMPTY)
        contents = (Contents){ contents.filled + 1, contents.words + (value == MW_VALUE_WORD),
                               MIN (contents.first, column), column + 1 };
    }
  return contents;
}

/* Whether the cells from @row and @column on count up, downwards or else to the right: 0 1 2, or A B C. */
static gboolean
counts_up (const MwCellTable *table, guint row, guint column, gboolean is_downwards)
{
  guint count = is_downwards ? table->rows->len - row : mw_cell_table_get_row (table, row)->length - column;
  MwValue first = count >= 2 ? get_value (table, row, column) : MW_VALUE_WORD;

  for (guint i = 1; i < count && (first <= 1 || mw_value_is_in (first, "A")); i++)
    if (get_value (table, is_downwards ? row + i : row, is_downwards ? column : column + i) != first + i)
      return FALSE;
  return first <= 1 || mw_value_is_in (first, "A");
}

static void
drop_columns (MwCellTable *table, guint first, guint end)
{
  for (guint row = 0; row < table->rows->len; row++)
    {
      MwCellRow *cells = mw_cell_table_get_row (table, row);
      guint dropped = MIN (first, cells->length - 1);

      *cells = (MwCellRow){ cells->first + dropped, MAX (MIN (cells->length, end), dropped + 1) - dropped };
    }
}

/* pandas and R name the columns, and number the rows. */
static void
drop_headings (MwSpreadsheet *sheet, gboolean had_words_above)
{
  MwCellTable *table = &sheet->table;
  gboolean has_corner = table->rows->len > 2 && get_value (table, 0, 0) == MW_VALUE_EMPTY;

  if (table->rows->len > 2 && mw_cell_table_get_row (table, 0)->length > 2
      && (has_corner ? counts_up (table, 0, 1, FALSE) && counts_up (table, 1, 0, TRUE)
                     : get_value (table, 0, 0) != 1 && counts_up (table, 0, 0, FALSE)))
    g_array_remove_index (table->rows, 0);
  else if (!had_words_above)
    return;
  sheet->has_labels = table->rows->len > (had_words_above ? 2 : 1) && (has_corner || had_words_above)
                      && counts_up (table, 0, 0, TRUE);
  if (sheet->has_labels)
    drop_columns (table, 1, G_MAXUINT);
}

/* Empty rows and columns round a sheet are open ground only if the floor is blank and no wall shuts them out.
 */
static void
drop_margins (MwCellTable *table)
{
  guint top = G_MAXUINT, bottom = 0, left = G_MAXUINT, right = 0;
  guint width = mw_cell_table_find_width (table);
  gboolean is_even = TRUE;
  gsize filled = 0, on_edge = 0;

  for (guint row = 0; row < table->rows->len; row++)
    {
      Contents contents = look_into (table, row);

      top = contents.filled > 0 ? MIN (top, row) : top;
      bottom = contents.filled > 0 ? row + 1 : bottom;
      left = MIN (left, contents.first);
      right = MAX (right, contents.end);
      filled += contents.filled;
      /* A row that has slipped must stay longer or shorter than the others. */
      if (contents.filled > 0 && mw_cell_table_get_row (table, row)->length != width)
        is_even = FALSE;
    }
  if (filled == 0)
    {
      g_array_set_size (table->rows, 0);
      return;
    }
  for (guint row = top; row < bottom; row++)
    on_edge += row == top || row == bottom - 1 ? look_into (table, row).filled
                                               : (guint) (get_value (table, row, left) != MW_VALUE_EMPTY)
                                                     + (get_value (table, row, right - 1) != MW_VALUE_EMPTY);
  if (10 * filled >= 9 * (gsize) (bottom - top) * (right - left)
      || 4 * on_edge >= 6 * (gsize) (bottom - top + right - left - 2))
    {
      g_array_set_size (table->rows, bottom);
      g_array_remove_range (table->rows, 0, top);
      drop_columns (table, left, is_even ? right : G_MAXUINT);
    }
}

/* Whether @line, above the text @rest, is a size and not a row. */
static gboolean
is_size_line (const MwLine *line, Contents contents, MwPreview rest, char separator)
{
  gint64 size[2];
  MwLine next;

  return mw_line_read_size (line, size) > 0 && MAX (size[0], size[1]) > 1 && contents.first == 0
         && contents.end <= 2 && mw_preview_next_filled (&rest, &next)
         && (contents.end == 1 || mw_line_count (&next, (char[]){ separator, '\0' }) > 1
             || mw_line_read_size (&next, size) > 0);
}

MwSpreadsheet
mw_spreadsheet_split (MwPreview text)
{
  MwSpreadsheet sheet = { mw_cell_table_new (text), choose_separator (text),
                          g_array_new (FALSE, FALSE, sizeof (MwLine)) };
  GArray *rows = sheet.table.rows;
  gboolean has_begun = FALSE, had_words_above = FALSE;

  for (MwLine line; rows->len <= MW_MAX_SIDE + 1 && sheet.skipped->len <= MW_MAX_STRAY_LINES
                    && mw_preview_next (&text, &line);)
    {
      if (line.length == 0 && memchr (line.text, sheet.separator == '\t' ? '\t' : '\n', line.blanks) == NULL)
        continue;
      split_line (&sheet, &line);

      Contents contents = look_into (&sheet.table, rows->len - 1);
      guint length = mw_cell_table_get_row (&sheet.table, rows->len - 1)->length;
      gboolean is_size = !has_begun && is_size_line (&line, contents, text, sheet.separator);
      gboolean is_text = contents.words > 0 && 2 * contents.words >= contents.filled;

      sheet.has_size |= is_size;
      had_words_above |=
          !has_begun && is_text && contents.filled + 1 == length && contents.first == 1 && length > 2;
      has_begun |= !is_size && !is_text && contents.filled > 0;
      if (is_size || is_text)
        {
          g_array_append_val (sheet.skipped, line);
          g_array_set_size (rows, has_begun ? rows->len - 1 : 0);
        }
      /* Nor is the empty row below a title part of the maze. */
      else if (!has_begun && sheet.skipped->len > 0)
        g_array_set_size (rows, 0);
    }
  drop_headings (&sheet, had_words_above);
  drop_margins (&sheet.table);
  return sheet;
}
