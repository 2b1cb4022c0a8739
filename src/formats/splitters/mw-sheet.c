#include "formats/splitters/mw-sheet.h"

#include <glib/gi18n.h>

/* The margins are looked for in so many cells. */
#define SURVEYED_CELLS (1 << 16)

/* The cells of a row that are not empty. */
typedef struct
{
  int count;
  int first;
  int end;
  gboolean is_usual; /* the row has as many cells as most */
} Filled;

/* Whether @symbol is the one at @index of 0 1 2, of 1 2 3, or of A B C. */
static gboolean
counts_up (MwSymbol first, MwSymbol symbol, int index)
{
  return (first <= 1 || mw_symbol_is_in (first, "A")) && symbol == first + index;
}

static gboolean
are_rows_numbered (const MwTable *table, guint from)
{
  MwPiece first = { MW_NO_SYMBOL }, piece;

  for (guint row = from; row < table->rows->len; row++)
    {
      if (mw_layout_cut (&table->layout, mw_table_get_row (table, row), &piece, 1) == 0)
        return FALSE;
      first = row == from ? piece : first;
      if (!counts_up (first.symbol, piece.symbol, (int) (row - from)))
        return FALSE;
    }
  return TRUE;
}

/* Whether these are all words, and each another than the one before: V1, V2, V3. */
static gboolean
are_names (const MwPiece *pieces, int count)
{
  for (int i = 0; i < count; i++)
    if (mw_symbol_get_sort (pieces[i].symbol) != MW_SORT_WORD
        || (i > 0 && pieces[i].symbol == pieces[i - 1].symbol)
        || (i > 1 && pieces[i].symbol == pieces[i - 2].symbol))
      return FALSE;
  return TRUE;
}

/* pandas and R name the columns, and number the rows. */
static void
drop_headings (MwTable *table, gboolean has_heading, MwPiece *pieces)
{
  int length = mw_layout_cut (&table->layout, mw_table_get_row (table, 0), pieces, MW_MAX_PIECES);
  int corner = length > 0 && pieces[0].symbol == MW_SYMBOL_BLANK;

  if (table->rows->len < 3 || length < 3)
    return;

  /* Costs may well begin with 1 2 3. */
  gboolean is_heading = corner ? are_rows_numbered (table, 1) : pieces[0].symbol != 1;
  for (int column = corner; column < length; column++)
    is_heading &= counts_up (pieces[corner].symbol, pieces[column].symbol, column - corner);
  is_heading |= are_names (pieces + corner, length - corner);
  if (is_heading)
    g_array_remove_index (table->rows, 0);
  table->layout.indent = (is_heading ? corner : has_heading) && are_rows_numbered (table, 0);
  table->has_headings = is_heading || table->layout.indent > 0;
  table->columns -= table->layout.indent;
}

static Filled
find_filled (const MwTable *table, guint row, MwPiece *pieces)
{
  int length = mw_layout_cut (&table->layout, mw_table_get_row (table, row), pieces, MW_MAX_PIECES);
  Filled filled = { .first = G_MAXINT };

  for (int column = 0; column < length; column++)
    if (pieces[column].symbol != MW_SYMBOL_BLANK)
      filled = (Filled){ filled.count + 1, MIN (filled.first, column), column + 1 };
  filled.is_usual = length == table->columns;
  return filled;
}

/* Empty rows and columns round a sheet are open ground only if its floor is blank, and no wall shuts them
 * out. */
static void
drop_margins (MwTable *table, MwPiece *pieces)
{
  guint count = MIN (table->rows->len, (guint) (3 + SURVEYED_CELLS / table->columns)), top = count,
        bottom = 0;
  g_autofree Filled *rows = g_new (Filled, count);
  Filled all = { .first = G_MAXINT };
  int on_edge = 0, height = 0, at_first = 0, at_end = 0;

  for (guint row = 0; row < count; row++)
    if ((rows[row] = find_filled (table, row, pieces)).count > 0 && rows[row].is_usual)
      {
        all = (Filled){ all.count + rows[row].count, MIN (all.first, rows[row].first),
                        MAX (all.end, rows[row].end) };
        top = MIN (top, row);
        bottom = row + 1;
        height++;
      }
  for (guint row = top; row < bottom; row++)
    {
      at_first += rows[row].first == all.first;
      at_end += rows[row].end == all.end;
      on_edge += row == top || row == bottom - 1 ? rows[row].count : 0;
    }
  if (all.count == 0)
    return;

  int width = MIN (all.end, table->columns) - all.first;
  gboolean is_full = 10 * all.count >= 9 * height * width;
  gboolean is_walled =
      MIN (at_first, at_end) > 1 && 2 * (on_edge + at_first + at_end) >= 3 * (height + width);
  if (!is_full && !is_walled)
    {
      if (height > 4 && MIN (at_first, at_end) == 1 && MAX (at_first, at_end) >= height - 1)
        table->warning = (MwNotice){ _ ("one side has open ground outside the wall, which is a way round the "
                                        "maze; has a cell slipped?") };
      else if (all.end < table->columns)
        table->warning = (MwNotice){ _ ("the last column is empty, and was read as open") };
      return;
    }

  /* Where the floor is not blank, an empty row inside is no row either. */
  for (guint row = table->rows->len; row-- > 0;)
    if (mw_line_is_blank (mw_table_get_row (table, row))
        && (is_full || row < top || row == table->rows->len - 1))
      g_array_remove_index (table->rows, row);
  table->layout.indent += all.first;
  table->layout.last_field = is_full ? width : 0;
  table->layout.margin = is_full ? 0 : table->columns - all.end;
  table->columns = width;
}

void
mw_sheet_trim (MwTable *table, gboolean has_heading)
{
  g_return_if_fail (table != NULL && table->layout.cut == MW_CUT_FIELDS);

  g_autofree MwPiece *pieces = g_new (MwPiece, MW_MAX_PIECES);

  drop_headings (table, has_heading, pieces);
  if (table->layout.separator != ' ' && table->columns > 0)
    drop_margins (table, pieces);
}
