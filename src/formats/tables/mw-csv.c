/* The format `csv`: a spreadsheet, with commas, semicolons or tabs between its cells. */

#include "formats/tables/mw-spreadsheet.h"
#include "formats/tables/mw-table-rooms.h"
#include "formats/tables/mw-table-writer.h"
#include "formats/tables/mw-value.h"
#include "solvers/mw-solvers.h"

/* The start of a file that is enough to tell it by: so many bytes, but at least a few lines. */
#define GLANCE (1 << 14)
#define FEW_LINES 3

/* The characters that `grid`, `digits` and `costs` know. */
#define USUAL_CHARACTERS "#%@*X█.-" MW_START_MARKS MW_GOAL_MARKS

static MwPreview
glance_at (MwPreview preview)
{
  MwPreview rest = preview;
  MwLine line;

  for (int lines = 0; (lines < FEW_LINES || rest.at - preview.at < GLANCE) && mw_preview_next (&rest, &line);)
    lines++;
  preview.end = rest.at;
  return preview;
}

/* Whether some column has both empty cells and others. Where all of one are empty, it is only spacing. */
static gboolean
has_empty_cells (const MwCellTable *table, guint width)
{
  enum
  {
    EMPTY = 1,
    FILLED = 2
  };
  g_autofree guint8 *columns = g_new0 (guint8, width);

  for (guint row = 0; row < table->rows->len; row++)
    {
      guint length = MIN (mw_cell_table_get_row (table, row)->length, width), filled = 0;

      for (guint column = 0; column < length; column++)
        filled += mw_cell_table_get_value (table, mw_cell_table_get (table, row, column)) != MW_VALUE_EMPTY;
      for (guint column = 0; filled > 0 && column < length; column++)
        columns[column] |=
            mw_cell_table_get_value (table, mw_cell_table_get (table, row, column)) == MW_VALUE_EMPTY
                ? EMPTY
                : FILLED;
    }
  return memchr (columns, EMPTY | FILLED, width) != NULL;
}

/* A plain sheet of characters or costs is one of the formats that came first, with their rules. This one
 * takes what those would refuse or misread. */
static gboolean
detect (MwReader *reader)
{
  const MwReadOptions *options = reader->options;
  MwPreview text = glance_at (mw_source_preview (reader->source));
  MwLine start = { text.at, text.end - text.at };

  /* A picture has spaces too, but neither numbers such as 1.0 nor words. */
  if (mw_line_count (&start, ",;\t") == 0
      && (memchr (start.text, ' ', start.length) == NULL || mw_line_count (&start, ".eE") == 0
          || mw_line_count (&start, "01rR") == 0))
    return FALSE;

  g_auto (MwSpreadsheet) sheet = mw_spreadsheet_split (text);
  const MwCellTable *table = &sheet.table;
  guint width = mw_cell_table_find_width (table);
  gsize cells = 0, spelled = 0, unusual = 0, words = 0, costs = 0;

  for (guint row = 0; row < table->rows->len; row++)
    for (guint column = 0; column < mw_cell_table_get_row (table, row)->length; column++, cells++)
      {
        MwSpan cell = mw_cell_table_get (table, row, column);
        MwValue value = mw_cell_table_get_value (table, cell);
        const char *at = text.at + cell.offset;

        words += value == MW_VALUE_WORD;
        costs += value > 1 && value < MW_VALUE_EMPTY;
        spelled += cell.length > 1
                   && (value <= 1 ? mw_line_count (&(MwLine){ at, cell.length }, "01") < (int) cell.length
                                  : value >= MW_VALUE_CHARACTERS && g_ascii_isalpha (*at) && at[0] != at[1]);
        unusual += value >= MW_VALUE_CHARACTERS && !mw_value_is_in (value, USUAL_CHARACTERS);
      }
  if (width < 2 || 4 * words > cells || sheet.skipped->len > table->rows->len + FEW_LINES)
    return FALSE;
  if (4 * spelled > cells && 4 * costs <= cells)
    return TRUE;
  if (sheet.separator == ' ')
    return FALSE;
  return sheet.has_quotes || mw_cell_table_has_wall_bits (table) || sheet.has_labels
         || (!sheet.has_size && has_empty_cells (table, width))
         || (5 * unusual > cells && options->wall == 0 && *options->open == '\0');
}

static gboolean
is_empty (const MwCellTable *table, guint row, guint column)
{
  return column >= mw_cell_table_get_row (table, row)->length
         || mw_cell_table_get_value (table, mw_cell_table_get (table, row, column)) == MW_VALUE_EMPTY;
}

/* An empty row, or an empty last column, may be open ground, or only the way the sheet was laid out. */
static void
warn_of_empty_lines (MwReader *reader, const MwCellTable *table)
{
  guint width = mw_cell_table_find_width (table);
  gboolean has_last_column = FALSE;

  for (guint row = 0; row < table->rows->len; row++)
    {
      guint empty = 0;

      while (empty < mw_cell_table_get_row (table, row)->length && is_empty (table, row, empty))
        empty++;
      has_last_column |= !is_empty (table, row, width - 1);
      if (empty == mw_cell_table_get_row (table, row)->length
          && reader->diagnostics->counts[MW_WARNING] < MW_MAX_DIAGNOSTICS
          && !mw_reader_has_said_enough (reader))
        mw_reader_report (reader, MW_WARNING, table->text,
                          table->text.at + mw_cell_table_get (table, row, 0).offset,
                          _ ("this empty line inside the maze was read as an open row"));
    }
  if (!has_last_column && table->rows->len > 0)
    mw_diagnostics_warn (reader->diagnostics, NULL, 0, _ ("the last column is empty, and was read as open"));
}

static void
read_file (MwReader *reader)
{
  g_auto (MwSpreadsheet) sheet = mw_spreadsheet_split (mw_source_take_all (reader->source));
  const MwCellTable *table = &sheet.table;
  const char *first = table->rows->len > 0 ? table->text.at + mw_cell_table_get (table, 0, 0).offset : NULL;
  const char *last =
      first != NULL ? table->text.at + mw_cell_table_get (table, table->rows->len - 1, 0).offset : NULL;

  for (guint i = 0; i < sheet.skipped->len; i++)
    {
      const MwLine *line = &g_array_index (sheet.skipped, MwLine, i);

      if (first != NULL && line->text > first && line->text < last)
        mw_diagnostics_error (reader->diagnostics, line, 0,
                              _ ("found other text, where a row of the maze was expected"));
      else
        mw_reader_skip (reader, line);
    }
  warn_of_empty_lines (reader, table);
  if (!mw_diagnostics_have_errors (reader->diagnostics))
    mw_cell_table_read (table, reader, NULL);
}

static gboolean
needs_marks (const MwMaze *maze)
{
  /* Bare numbers would be read as `digits`, with diagonal moves; bare costs go from corner to corner. */
  return mw_grid_has_costs (maze->grid) ? !mw_ends_are_inferred (maze, mw_ends_use_corners)
                                        : mw_ends_need_marks (maze, mw_ends_use_corners);
}

static const char *
find_loss (const MwMaze *maze)
{
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (maze, &n_goals);

  if (maze->grid->columns == 1)
    return _ ("a single column has no separators, and would be read as another format");
  if (!needs_marks (maze))
    return NULL;
  if (maze->start == MW_NO_CELL && n_goals == 0)
    return _ ("the ends would change: where none is marked, this format supplies its own");
  for (gsize i = 0; i <= n_goals; i++)
    if (mw_grid_get_ground (maze->grid, i < n_goals ? goals[i] : maze->start) > 1)
      return _ ("a cost would be lost: a start or goal is on it, and a marked cell costs 1");
  return mw_ends_find_marking_loss (maze, mw_ends_infer_for_table);
}

static gboolean
write_maze (FILE *stream, const MwMaze *maze, const MwProgress *progress, GError **error)
{
  return mw_table_write_rows (stream, &(MwTableStyle){ "", "", "", needs_marks (maze) }, maze, progress,
                              error);
}

const MwFormat mw_format_csv = {
  .id = "csv",
  .title = N_ ("a spreadsheet (CSV)"),
  .guide = N_ (
      "Cells with commas, semicolons or tabs between them. They may be quoted, and an empty one is open."),
  .example = "S,#,,\n,#,,#\n,,,G",
  .extension = "csv",
  .wall = '1',
  .wall_title = N_ ("negative numbers"),
  .rule = MW_RULE_4,
  .solver = &mw_solver_bfs,
  .style = &mw_style_spaced,
  .holds_costs = TRUE,
  .detect = detect,
  .read = read_file,
  .check_size = mw_table_check_size,
  .find_loss = find_loss,
  .write = write_maze,
};
