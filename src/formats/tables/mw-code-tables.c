/* Rows that follow one another make a table. A program has other tables too, such as its directions, so only
 * those that look like a maze are kept. */

#include "formats/tables/mw-code-tables.h"

#include "formats/tables/mw-table-rooms.h"
#include "formats/tables/mw-value.h"

/* The most words and signs between two rows that are statements of one kind, and how far their lengths may be
 * apart for one to be taken as a faulty row rather than as something else. */
#define MAX_GAP 8
#define MAX_SLIP 2

/* Anything smaller is a maze only if the file has little else. */
#define LEAST_SIDE 3
#define SHORT_FILE 256

#define DECLARATION_LENGTH 120

static const MwCodeRow *
get_row (const MwCodeRows *found, guint index)
{
  return &g_array_index (found->rows, MwCodeRow, index);
}

static MwLine
get_between (const MwCodeRows *found, MwSpan one, MwSpan other)
{
  gsize end = one.offset + one.length;

  return (MwLine){ found->text.at + end, other.offset - MIN (other.offset, end) };
}

static gboolean
continues (const MwCodeRows *found, const MwCodeRow *before, const MwCodeRow *row)
{
  if (row->parent != before->parent || row->is_string != before->is_string || mw_code_row_is_end (row)
      || mw_code_row_is_end (before))
    return FALSE;

  MwLine between = get_between (found, before->text, row->text);
  gboolean is_near = mw_line_count (&between, "\n") <= 1;
  /* Outside any bracket, strings side by side are the cells of a spreadsheet. */
  if (row->gap == 0)
    return row->parent != 0 || mw_line_count (&between, "\n") == 1;
  return is_near && row->gap <= MAX_GAP
         && ABS ((int) row->cells.length - (int) before->cells.length) <= MAX_SLIP;
}

MwSpan
mw_cell_table_get_extent (const MwCellTable *table)
{
  g_return_val_if_fail (table != NULL && table->rows->len > 0, (MwSpan){ 0 });

  guint last_row = table->rows->len - 1;
  MwSpan first = mw_cell_table_get (table, 0, 0);
  MwSpan last = mw_cell_table_get (table, last_row, mw_cell_table_get_row (table, last_row)->length - 1);

  return (MwSpan){ first.offset, last.offset + last.length - first.offset };
}

/* The number that @pattern finds in the @length bytes at @text, or 0. */
static guint
find_number (const char *pattern, const char *text, gsize length)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *digits = g_regex_match_full (regex, text, (gssize) length, 0, 0, &match, NULL)
                                ? g_match_info_fetch (match, 1)
                                : NULL;

  return digits != NULL ? (guint) g_ascii_strtoull (digits, NULL, 10) : 0;
}

/* The columns that are declared shortly before @list, as in `maze[9][11] =` or `"width": 11`; or 0. */
static guint
find_declared_width (const MwCodeRows *found, const MwCodeRow *list)
{
  gsize length =
      list->cells.length >= LEAST_SIDE * LEAST_SIDE ? MIN (list->text.offset, DECLARATION_LENGTH) : 0;
  guint width =
      length > 0
          ? find_number ("(?|\\]\\s*\\[(\\d{1,5})\\]\\s*=\\s*$|\\b(?:width|cols|columns)\\W{1,4}(\\d{1,5}))",
                         found->text.at + list->text.offset - length, length)
          : 0;

  return width > 0 && list->cells.length % width == 0 ? width : 0;
}

/* A list on its own has rows as they are declared; else one for each line, or for each semicolon as in
 * MATLAB. */
static void
add_broken_up (MwCellTable *table, const MwCodeRows *found, const MwCodeRow *list)
{
  guint end = list->cells.first + list->cells.length, width = find_declared_width (found, list);
  MwCellRow row = { list->cells.first };

  for (guint i = row.first; i < end; i++)
    {
      MwLine between = get_between (found, g_array_index (found->cells, MwSpan, i),
                                    g_array_index (found->cells, MwSpan, MIN (i + 1, end - 1)));
      gboolean has_semicolon = memchr (between.text, ';', between.length) != NULL;
      gboolean ends_line = memchr (between.text, '\n', between.length) != NULL
                           && memmem (between.text, between.length, "...", 3) == NULL;

      row.length++;
      table->counts_from_one |= has_semicolon;
      if (i + 1 == end || has_semicolon || (width > 0 ? row.length == width : ends_line))
        {
          g_array_append_val (table->rows, row);
          row = (MwCellRow){ i + 1 };
        }
    }
}

/* Strings are spaced if every second character of nearly all of them is a separator. They may be indented. */
static void
drop_spacing (MwCellTable *table, gboolean may_be_indented)
{
  guint indent = may_be_indented ? G_MAXUINT : 0, misfits = 0;

  for (guint row = 0; may_be_indented && row < table->rows->len; row++)
    {
      guint blanks = 0;

      while (blanks < mw_cell_table_get_row (table, row)->length - 1
             && g_ascii_isspace (table->text.at[mw_cell_table_get (table, row, blanks).offset]))
        blanks++;
      indent = MIN (indent, blanks);
    }
  for (guint row = 0; row < table->rows->len; row++)
    {
      MwCellRow *cells = mw_cell_table_get_row (table, row);
      gboolean fits = cells->length - indent >= 3;

      *cells = (MwCellRow){ cells->first + indent, cells->length - indent };
      for (guint column = 1; fits && column < cells->length; column += 2)
        fits = mw_is_separator (table->text.at[mw_cell_table_get (table, row, column).offset]);
      misfits += !fits;
    }
  for (guint row = 0; misfits == 0 && row < table->rows->len; row++)
    {
      MwCellRow *cells = mw_cell_table_get_row (table, row);

      cells->length = (cells->length + 1) / 2;
      for (guint column = 0; column < cells->length; column++)
        g_array_index (table->cells, MwSpan, cells->first + column) =
            g_array_index (table->cells, MwSpan, cells->first + 2 * column);
    }
}

static MwCellTable
make_table (const MwCodeRows *found, guint first, guint end)
{
  const MwCodeRow *row = get_row (found, first);
  MwCellTable table = { found->text, g_array_ref (found->cells),
                        g_array_new (FALSE, FALSE, sizeof (MwCellRow)) };
  char before = found->text.at[MAX (g_array_index (found->cells, MwSpan, row->cells.first).offset, 1) - 1];

  table.parent = end - first > 1 ? row->parent : G_MAXUINT32;
  table.has_bare_numbers = !row->is_string && before != '"' && before != '\'';
  if (end - first == 1 && !row->is_string && !mw_cells_are_maz (&table, row->cells))
    add_broken_up (&table, found, row);
  else
    for (guint i = first; i < end; i++)
      g_array_append_val (table.rows, get_row (found, i)->cells);
  if (row->is_string)
    drop_spacing (&table, end - first > 1 && get_between (found, row->text, row[1].text).length == 1);
  return table;
}

/* The cells that a search has visited are all alike. */
static gboolean
looks_like_maze (const MwCellTable *table)
{
  MwValue first = mw_cell_table_get_value (table, mw_cell_table_get (table, 0, 0));
  gboolean has_other = FALSE;

  if (table->rows->len == 1)
    return mw_cells_are_maz (table, *mw_cell_table_get_row (table, 0));
  if (table->rows->len < LEAST_SIDE || mw_cell_table_find_width (table) < LEAST_SIDE)
    return FALSE;
  for (guint row = 0; !has_other && row < table->rows->len; row++)
    for (guint column = 0; column < mw_cell_table_get_row (table, row)->length; column++)
      has_other |= mw_cell_table_get_value (table, mw_cell_table_get (table, row, column)) != first;
  return has_other;
}

static void
add_end (MwCodeTables *code, const MwCodeRow *row)
{
  const MwSpan *numbers = &g_array_index (code->found.cells, MwSpan, row->cells.first);
  MwNamedEnd end = { row->name, .numbers = { numbers[0], numbers[1] } };

  end.at = (MwCoordinates){ mw_value_read (code->found.text.at + numbers[0].offset, numbers[0].length),
                            mw_value_read (code->found.text.at + numbers[1].offset, numbers[1].length) };
  if (MAX (end.at.row, end.at.column) <= MW_MAX_COST)
    g_array_append_val (code->ends, end);
}

/* It must be nested, or else be all the rows that there are. A title may have a pair of numbers in it. */
static gboolean
could_be_small_maze (const MwCodeRows *found, const MwCellTable *table, guint first, guint end)
{
  const MwCodeRow *row = get_row (found, first);
  MwLine outside = { found->text.at, row->text.offset };

  return row->is_wrapped || (table->rows->len > 1 && row->parent != 0)
         || (table->rows->len > 1 && end - first == found->rows->len && mw_line_count (&outside, "\n") == 0
             && 2 * (gsize) mw_cell_table_get_extent (table).length
                    >= (gsize) (found->text.end - found->text.at) - outside.length);
}

/* Whether the file has little else than @table and its ends. */
static gboolean
fills_file (const MwCodeTables *code, const MwCellTable *table)
{
  gsize size = code->found.text.end - code->found.text.at;

  return code->ends->len > 0 || size < SHORT_FILE
         || 3 * (gsize) mw_cell_table_get_extent (table).length >= size;
}

MwCodeTables
mw_code_tables_find (MwPreview text)
{
  MwCodeTables code = { mw_code_rows_find (text), g_array_new (FALSE, FALSE, sizeof (MwCellTable)),
                        g_array_new (FALSE, FALSE, sizeof (MwNamedEnd)) };
  const MwCodeRows *found = &code.found;
  g_auto (MwCellTable) small = { 0 };

  g_array_set_clear_func (code.tables, (GDestroyNotify) mw_cell_table_clear);
  for (guint first = 0, end; first < found->rows->len; first = end)
    {
      for (end = first + 1;
           end < found->rows->len && continues (found, get_row (found, end - 1), get_row (found, end));)
        end++;
      if (mw_code_row_is_end (get_row (found, first)))
        {
          add_end (&code, get_row (found, first));
          continue;
        }

      MwCellTable table = make_table (found, first, end);
      if (looks_like_maze (&table))
        g_array_append_val (code.tables, table);
      else if (small.rows == NULL && could_be_small_maze (found, &table, first, end))
        small = table;
      else
        mw_cell_table_clear (&table);
    }
  if (code.tables->len == 0 && small.rows != NULL && fills_file (&code, &small))
    {
      g_array_append_val (code.tables, small);
      small = (MwCellTable){ 0 };
    }
  return code;
}

void
mw_code_tables_clear (MwCodeTables *code)
{
  g_return_if_fail (code != NULL);

  mw_code_rows_clear (&code->found);
  g_clear_pointer (&code->tables, g_array_unref);
  g_clear_pointer (&code->ends, g_array_unref);
}
