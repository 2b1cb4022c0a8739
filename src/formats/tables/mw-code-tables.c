/* Rows that follow one another make a table. A program has other tables too, such as its directions, so only
 * those that look like a maze are kept. */

#include "formats/tables/mw-code-tables.h"

#include "formats/rooms/mw-rooms.h"
#include "formats/tables/mw-value.h"

/* The most words and signs between two rows that are statements of one kind, and how far their lengths may be
 * apart for one to be taken as a faulty row rather than as something else. */
#define MAX_GAP 8
#define MAX_SLIP 2

/* Anything smaller is a maze only if the file has little else. */
#define LEAST_SIDE 3
#define SHORT_FILE 256

/* An oddity so many lines from a table could have been part of it. */
#define NEAR_LINES 2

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
is_end (const MwCodeRow *row)
{
  return row->name != MW_SYMBOL_UNKNOWN && row->cells.length == 2;
}

static gboolean
continues (const MwCodeRows *found, const MwCodeRow *before, const MwCodeRow *row)
{
  if (row->parent != before->parent || row->is_string != before->is_string || is_end (row) || is_end (before))
    return FALSE;

  MwLine between = get_between (found, before->text, row->text);
  gboolean is_near = mw_line_count (&between, "\n") <= 1;
  if (row->gap == 0)
    return row->parent != 0 || is_near;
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

static gboolean
is_maz (const MwCellTable *table, MwCellRow row)
{
  MwValue highest = 0;

  for (guint i = 0; mw_is_maz_size (row.length) && i < row.length; i++)
    highest =
        MAX (highest, mw_cell_table_get_value (table, g_array_index (table->cells, MwSpan, row.first + i)));
  return highest > 9 && highest <= MW_ALL_WALLS;
}

/* A list on its own has a row for each line, or for each semicolon as in MATLAB. */
static void
add_broken_up (MwCellTable *table, const MwCodeRows *found, MwCellRow list)
{
  MwCellRow row = { list.first };

  for (guint i = list.first; i < list.first + list.length; i++)
    {
      gboolean is_last = i + 1 == list.first + list.length;
      MwLine between = get_between (found, g_array_index (found->cells, MwSpan, i),
                                    g_array_index (found->cells, MwSpan, i + !is_last));

      row.length++;
      if (is_last || memchr (between.text, ';', between.length) != NULL
          || (memchr (between.text, '\n', between.length) != NULL
              && memmem (between.text, between.length, "...", 3) == NULL))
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

  table.has_bare_numbers = !row->is_string && before != '"' && before != '\'';
  if (end - first == 1 && !row->is_string && !is_maz (&table, row->cells))
    add_broken_up (&table, found, row->cells);
  else
    for (guint i = first; i < end; i++)
      g_array_append_val (table.rows, get_row (found, i)->cells);
  if (row->is_string)
    drop_spacing (&table, end - first > 1 && get_between (found, row->text, row[1].text).length == 1);
  return table;
}

/* Directions have negative numbers beside 0, and the cells that a search has visited are all alike. */
static gboolean
looks_like_maze (const MwCellTable *table)
{
  MwValue first = mw_cell_table_get_value (table, mw_cell_table_get (table, 0, 0));
  gboolean has_other = FALSE;

  if (table->rows->len == 1)
    return is_maz (table, *mw_cell_table_get_row (table, 0));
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
      if (is_end (get_row (found, first)))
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

/* @table, with the lines round it. */
static MwSpan
find_surroundings (const MwCellTable *table)
{
  MwSpan extent = mw_cell_table_get_extent (table);
  const char *first = table->text.at + extent.offset, *end = first + extent.length;

  for (int lines = 0; first > table->text.at && lines <= NEAR_LINES; first--)
    lines += first[-1] == '\n';
  for (int lines = 0; end < table->text.end && lines <= NEAR_LINES; end++)
    lines += *end == '\n';
  return (MwSpan){ first - table->text.at, end - first };
}

/* One wrong bracket or quote makes a row into something else, and the maze would quietly lack it. */
static void
warn_of_lost_rows (const MwCodeRows *found, const MwCellTable *table, MwReader *reader)
{
  MwSpan extent = mw_cell_table_get_extent (table), near = find_surroundings (table);
  int width = (int) mw_cell_table_find_width (table);
  guint32 odd = G_MAXUINT32;

  for (guint i = 0; i < found->oddities->len; i++)
    if (g_array_index (found->oddities, guint32, i) - near.offset < near.length)
      odd = MIN (odd, g_array_index (found->oddities, guint32, i));
  for (guint i = 0; i < found->rows->len; i++)
    {
      const MwCodeRow *row = get_row (found, i);
      guint32 offset = g_array_index (found->cells, MwSpan, row->cells.first).offset;

      if (offset - near.offset < near.length && offset - extent.offset >= extent.length && !is_end (row)
          && ABS ((int) row->cells.length - width) <= 1 && width > 2)
        odd = MIN (odd, offset);
    }
  if (odd != G_MAXUINT32)
    mw_reader_report (
        reader, MW_WARNING, found->text, found->text.at + odd,
        _ ("this could be part of the table, but was not read as such; check its brackets and quotes"));
}

static void
read_maz (const MwCellTable *table, MwReader *reader)
{
  g_auto (MwRoomList) list = mw_room_list_new (table->text);
  guint count = mw_cell_table_get_row (table, 0)->length;
  g_autofree guint8 *walls = g_new (guint8, count);
  g_autofree guint32 *offsets = g_new (guint32, count);
  const MwMaze *edited = mw_reader_get_edited (reader);

  for (guint i = 0; i < count; i++)
    {
      walls[i] = mw_cell_table_get_value (table, mw_cell_table_get (table, 0, i));
      offsets[i] = mw_cell_table_get (table, 0, i).offset;
    }
  mw_rooms_read_maz (reader, &list, walls, offsets, count);
  for (guint i = 0, now; edited != NULL && i < count; i++)
    if (mw_room_is_edited (&g_array_index (list.rooms, MwRoom, i), edited, &now))
      {
        MwSpan cell = mw_cell_table_get (table, 0, i);
        g_autofree char *text = g_strdup_printf (cell.length > 2 ? "0x%02X" : "%u", now);

        mw_patch_add (reader->changes->patch, 0, cell.offset, cell.length, text);
      }
}

void
mw_code_tables_read (const MwCodeTables *code, MwReader *reader)
{
  g_return_if_fail (code != NULL && reader != NULL);

  guint count = code->tables->len;

  if (code->found.is_too_deep || count > MW_MAX_TABLES)
    mw_diagnostics_error (reader->diagnostics, NULL, 0,
                          code->found.is_too_deep ? _ ("brackets are nested deeper than the limit of 64")
                                                  : _ ("this file has more than the limit of 100 tables"));
  else if (count == 0)
    mw_diagnostics_error (reader->diagnostics, NULL, 0,
                          _ ("found no table of cells, where a maze was expected"));
  else if (count > 1 && reader->options->maze == 0)
    {
      mw_reader_report (reader, MW_WARNING, code->found.text,
                        code->found.text.at
                            + mw_cell_table_get_extent (&g_array_index (code->tables, MwCellTable, 1)).offset,
                        _ ("here is a second table; each was read as a maze"));
      mw_diagnostics_advise_options (reader->diagnostics, _ ("choose one with --maze N"),
                                     _ ("choose one in the side panel"));
    }
  for (guint i = 0; i < count && !mw_diagnostics_have_errors (reader->diagnostics); i++)
    {
      const MwCellTable *table = &g_array_index (code->tables, MwCellTable, i);

      if (table->rows->len == 1 && is_maz (table, *mw_cell_table_get_row (table, 0)))
        read_maz (table, reader);
      else
        {
          warn_of_lost_rows (&code->found, table, reader);
          mw_cell_table_read (table, reader, count == 1 ? code->ends : NULL);
        }
    }
}
