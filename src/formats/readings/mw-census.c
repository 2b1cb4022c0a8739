#include "formats/readings/mw-census.h"

#include <stdlib.h>

/* Of a table that is in memory whole. A text has no more in the megabyte that is looked at. */
#define MAX_CELLS (1 << 22)

/* The pattern of the walls shows in a corner of this many cells a side. */
#define CORNER 64

#define MAX_RARE 3

typedef struct
{
  MwCensus *census;
  int n_numbers;
  guint8 recent[256];  /* by the lowest byte of a symbol: the kind that it had last */
  guint8 by_byte[256]; /* the kind of a cell that is just this byte, once one has been met; or MW_NO_KIND */
} Counter;

int
mw_census_find (const MwCensus *census, MwSymbol symbol)
{
  g_return_val_if_fail (census != NULL, MW_NO_KIND);

  for (int kind = 0; kind < census->n_kinds; kind++)
    if (census->kinds[kind].symbol == symbol)
      return kind;
  return MW_NO_KIND;
}

static int
find_or_add (Counter *counter, const MwLine *line, MwPiece piece, MwPosition at)
{
  MwCensus *census = counter->census;
  int index = mw_census_find (census, piece.symbol);
  gboolean is_number = mw_symbol_is_number (piece.symbol) && piece.symbol > 0;

  if (index != MW_NO_KIND
      || (is_number ? counter->n_numbers : census->n_kinds - counter->n_numbers) == MW_MAX_KINDS_OF_SORT)
    return index;

  MwSymbolKind *kind = &census->kinds[census->n_kinds];
  *kind = (MwSymbolKind){ piece.symbol, .first = at };
  if (piece.length < sizeof kind->spelling)
    memcpy (kind->spelling, line->text + piece.offset, piece.length);
  counter->n_numbers += is_number;
  counter->recent[piece.symbol % 256] = census->n_kinds;
  return census->n_kinds++;
}

/* Nearly every row of a large maze has one character for each cell, and only such as have been met. Returns
 * FALSE for any other. */
static gboolean
count_plain_row (Counter *counter, const MwLine *line, guint8 *restrict cells)
{
  MwCensus *census = counter->census;
  gboolean is_plain = line->length == (gsize) census->columns;

  for (gsize column = 0, length = line->length; column < length && is_plain; column++)
    is_plain = (cells[column] = counter->by_byte[(guchar) line->text[column]]) != MW_NO_KIND;
  for (int kind = 0; is_plain && kind < census->n_kinds; kind++)
    {
      guint count = 0;

      for (gsize column = 0; column < line->length; column++)
        count += cells[column] == kind;
      census->kinds[kind].count += count;
    }
  return is_plain;
}

static void
count_row (Counter *counter, const MwTable *table, int row, MwPiece *pieces)
{
  MwCensus *census = counter->census;
  const MwLine *line = mw_table_get_row (table, row);
  guint8 *cells = census->cells + (gsize) row * census->columns;
  gboolean has_byte_cells = table->layout.cut <= MW_CUT_NARROW && table->layout.indent == 0;

  if (has_byte_cells && count_plain_row (counter, line, cells))
    return;

  int length = mw_layout_cut (&table->layout, line, pieces, census->columns);
  for (; length < census->columns && mw_layout_is_by_position (&table->layout); length++)
    pieces[length] = (MwPiece){ MW_SYMBOL_BLANK };
  memset (cells, MW_NO_KIND, census->columns);
  for (int column = 0; column < length; column++)
    {
      int kind = counter->recent[pieces[column].symbol % 256];

      if (census->kinds[kind].symbol != pieces[column].symbol)
        kind = find_or_add (counter, line, pieces[column], (MwPosition){ row, column });
      cells[column] = kind;
      if (kind != MW_NO_KIND)
        census->kinds[kind].count++;
      if (pieces[column].length == 1 && pieces[column].offset < line->length
          && line->text[pieces[column].offset] != '\\')
        counter->by_byte[(guchar) line->text[pieces[column].offset]] = kind;
    }
}

static int
add_ink (Counter *counter, const MwInks *inks, int ink, MwPosition at)
{
  char name[MW_MAX_COLOUR_NAME];

  mw_inks_get_name (inks, ink, name);

  MwPiece piece = { mw_symbol_read (name, strlen (name)), 0, strlen (name) };
  int kind = find_or_add (counter, &(MwLine){ name, strlen (name) }, piece, at);
  counter->census->kinds[kind].ink = ink;
  return kind;
}

static void
count_inks (Counter *counter, const MwTable *table)
{
  MwCensus *census = counter->census;
  guint8 kinds[MW_MAX_INKS + 1];

  memset (kinds, MW_NO_KIND, sizeof kinds);
  for (gsize i = 0; i < census->n_cells; i++)
    {
      int ink = table->mosaic->cells.bytes[i];

      if (ink != MW_NO_INK && kinds[ink] == MW_NO_KIND)
        kinds[ink] = add_ink (counter, table->inks, ink,
                              (MwPosition){ (int) (i / census->columns), (int) (i % census->columns) });
      census->cells[i] = kinds[ink];
      if (ink != MW_NO_INK)
        census->kinds[kinds[ink]].count++;
    }
}

static int
compare_kinds (const void *a, const void *b)
{
  const MwSymbolKind *one = a, *other = b;

  if (one->count != other->count)
    return one->count > other->count ? -1 : 1;
  return one->first.row != other->first.row ? one->first.row - other->first.row
                                            : one->first.column - other->first.column;
}

static void
sort_kinds (MwCensus *census)
{
  qsort (census->kinds, census->n_kinds, sizeof (MwSymbolKind), compare_kinds);
  census->ranks[MW_NO_KIND] = MW_NO_KIND;
  for (int kind = 0; kind < census->n_kinds; kind++)
    {
      MwPosition first = census->kinds[kind].first;

      census->ranks[census->cells[(gsize) first.row * census->columns + first.column]] = kind;
    }
}

static void
count_edge (MwCensus *census)
{
  for (int row = 0; row < census->rows; row++)
    {
      gboolean is_all_edge = row == 0 || (row == census->rows - 1 && census->is_whole);

      for (int column = 0; column < census->columns; column += is_all_edge ? 1 : MAX (1, census->columns - 1))
        if (mw_census_get (census, row, column) != MW_NO_KIND)
          {
            census->kinds[mw_census_get (census, row, column)].on_edge++;
            census->n_edge++;
          }
    }
}

static void
count_corner (MwCensus *census)
{
  for (int row = 0; row < MIN (census->rows, CORNER); row++)
    for (int column = 0; column < MIN (census->columns, CORNER); column++)
      {
        int index = mw_census_get (census, row, column);

        census->n_by_parity[row % 2][column % 2]++;
        if (index == MW_NO_KIND)
          continue;

        MwSymbolKind *kind = &census->kinds[index];
        kind->by_parity[row % 2][column % 2]++;
        kind->in_corner++;
        kind->alone += mw_census_get (census, row - 1, column) != index
                       && mw_census_get (census, row + 1, column) != index
                       && mw_census_get (census, row, column - 1) != index
                       && mw_census_get (census, row, column + 1) != index;
      }
}

MwCensus *
mw_census_take (const MwTable *table)
{
  g_return_val_if_fail (table != NULL, NULL);

  MwCensus *census = g_new0 (MwCensus, 1);
  Counter counter = { census };
  g_autofree MwPiece *pieces = g_new (MwPiece, MW_MAX_PIECES);

  census->columns = MAX (table->columns, 1);
  census->rows =
      (int) MIN (table->rows->len, table->mosaic != NULL ? G_MAXINT : (guint) (MAX_CELLS / census->columns));
  census->is_whole = table->is_whole && census->rows == (int) table->rows->len;
  census->n_cells = (gsize) census->rows * census->columns;
  census->cells = g_malloc (census->n_cells);
  census->kinds[0].symbol = MW_NO_SYMBOL;
  memset (counter.by_byte, MW_NO_KIND, sizeof counter.by_byte);
  if (table->mosaic != NULL)
    count_inks (&counter, table);
  for (int row = 0; table->mosaic == NULL && row < census->rows; row++)
    count_row (&counter, table, row, pieces);
  sort_kinds (census);
  count_edge (census);
  count_corner (census);
  return census;
}

void
mw_census_free (MwCensus *census)
{
  g_return_if_fail (census != NULL);

  g_free (census->cells);
  g_free (census);
}

gboolean
mw_census_is_rare (const MwCensus *census, int kind)
{
  g_return_val_if_fail (census != NULL && kind < census->n_kinds, FALSE);

  return census->kinds[kind].count <= MAX_RARE && 8 * census->kinds[kind].count <= census->n_cells;
}

char *
mw_kind_dup_name (const MwSymbolKind *kind)
{
  g_return_val_if_fail (kind != NULL, NULL);

  gunichar character = mw_symbol_get_character (kind->symbol);
  g_autofree char *name = g_strstrip (g_strdup (kind->spelling));
  gsize length = strlen (name);

  if (length >= 2 && (*name == '"' || *name == '\'') && name[length - 1] == *name)
    {
      name[length - 1] = '\0';
      memmove (name, name + 1, length - 1);
    }
  /* A letter keeps its case, and `true` stays a word. */
  if (character == 0 || g_unichar_isalpha (g_utf8_get_char (name)))
    return g_steal_pointer (&name);
  return g_ucs4_to_utf8 (&character, 1, NULL, NULL, NULL);
}
