/* Making a maze of a table of cells. */

#include "core/mw-text.h"
#include "formats/tables/mw-table-rooms.h"
#include "formats/tables/mw-table-spelling.h"

/* Of a faulty cell, in a message. */
#define MAX_QUOTED 24

typedef struct
{
  const MwCellTable *table;
  const MwMeanings *meanings;
  MwReader *reader;
  MwDraft draft;
  guint width;
  gboolean has_refused_zero;
} Build;

static MwLine
locate (const Build *build, gsize place, gsize *offset)
{
  MwLine line = mw_preview_find_line (build->table->text, build->table->text.at + place);

  *offset = build->table->text.at + place - line.text;
  return line;
}

static void
report (const Build *build, MwSeverity severity, MwSpan cell, const char *message)
{
  mw_reader_report (build->reader, severity, build->table->text, build->table->text.at + cell.offset,
                    message);
}

static char *
dup_text (const Build *build, MwSpan cell)
{
  return g_strstrip (mw_text_make_safe (build->table->text.at + cell.offset, MIN (cell.length, MAX_QUOTED)));
}

static char *
describe_expected (const Build *build)
{
  const MwMeaning *usual[] = { build->meanings->wall, build->meanings->floor };
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  if (build->meanings->has_costs)
    return g_strdup (_ ("a cost or “#”"));
  for (int i = 0; i < 2; i++)
    {
      gunichar character = usual[i] != NULL ? mw_value_get_character (usual[i]->value) : (gunichar) "#."[i];

      g_ptr_array_add (names, character != 0 ? mw_text_name_character (character)
                                             : g_strdup (i == 0 ? "-1" : _ ("a space")));
    }
  return g_strdup_printf (_ ("%s or %s"), (char *) names->pdata[0], (char *) names->pdata[1]);
}

static void
refuse_cell (Build *build, MwSpan cell, MwValue value)
{
  MwReader *reader = build->reader;

  if (value == 0 && build->has_refused_zero)
    return;

  g_autofree char *text = dup_text (build, cell);
  g_autofree char *expected = describe_expected (build);
  gsize offset;
  MwLine line = locate (build, cell.offset, &offset);

  build->has_refused_zero |= value == 0;
  if (value == 0)
    mw_reader_refuse_zero (reader, &line, offset);
  else if (value == MW_VALUE_FRACTION || value == MW_VALUE_TOO_HIGH)
    mw_reader_refuse_cost (reader, &line, offset, text, value == MW_VALUE_FRACTION);
  else if (mw_value_get_character (value) == g_unichar_toupper (g_utf8_get_char (line.text + offset)))
    mw_reader_refuse_unknown (reader, &line, offset, expected);
  else
    mw_diagnostics_error (reader->diagnostics, &line, offset, _ ("found “%s”, where %s was expected"), text,
                          expected);
  if (g_str_equal (text, "..."))
    mw_diagnostics_advise (reader->diagnostics,
                           _ ("NumPy leaves out the middle of a large array; write it with numpy.savetxt()"));
}

/* Where the floor is blank, editors and spreadsheets drop it from the end of a row. */
static void
check_length (const Build *build, guint row)
{
  guint length = mw_cell_table_get_row (build->table, row)->length;
  const MwMeaning *floor = build->meanings->floor;
  gboolean is_padded = length < build->width && floor != NULL && floor->value == MW_VALUE_EMPTY;

  if (length == build->width
      || (is_padded && build->reader->diagnostics->counts[MW_WARNING] == MW_MAX_DIAGNOSTICS))
    return;

  MwSpan cell = mw_cell_table_get (build->table, row, MIN (length - 1, build->width));
  gsize offset;
  MwLine line = locate (build, cell.offset + (length < build->width ? cell.length : 0), &offset);
  if (is_padded)
    mw_reader_warn_of_short_row (build->reader, &line, offset);
  else
    mw_reader_refuse_length (build->reader, &line, offset, (int) length, (int) build->width);
}

static void
read_row (Build *build, guint row, guint16 *costs)
{
  MwReader *reader = build->reader;
  MwGrid *grid = build->draft.maze.grid;
  guint length = mw_cell_table_get_row (build->table, row)->length;
  g_autoptr (GError) error = NULL;

  check_length (build, row);
  for (guint column = 0; column < build->width && !mw_reader_has_said_enough (reader); column++)
    {
      costs[column] = 1;
      if (column >= length)
        continue;

      MwSpan cell = mw_cell_table_get (build->table, row, column);
      const MwMeaning *meaning =
          mw_meanings_get (build->meanings, mw_cell_table_get_value (build->table, cell));
      costs[column] = meaning->cost;
      if (meaning->symbol == MW_SYMBOL_UNKNOWN)
        refuse_cell (build, cell, meaning->value);
      else if (meaning->symbol == MW_SYMBOL_START && build->draft.maze.start != MW_NO_CELL)
        report (build, MW_ERROR_IN_FILE, cell, _ ("found a second start, where a maze has only one"));
      else if (meaning->symbol >= MW_SYMBOL_START)
        mw_reader_add_mark (reader, &build->draft, mw_grid_cell (grid, (int) row, (int) column),
                            meaning->symbol, NULL, 0);
    }
  if (!mw_diagnostics_have_errors (reader->diagnostics) && !mw_grid_fill_row (grid, (int) row, costs, &error))
    mw_diagnostics_abort (reader->diagnostics, error);
}

/* Says where another reading fits too. */
static void
check_meanings (const Build *build)
{
  const MwMeanings *meanings = build->meanings;
  const MwMeaning *empty = mw_meanings_get (meanings, MW_VALUE_EMPTY), *zero = mw_meanings_get (meanings, 0);
  const MwMeaning *floor = meanings->floor;
  MwReader *reader = build->reader;

  if (empty != NULL && (floor != empty || (zero != NULL && zero->symbol == MW_SYMBOL_OPEN)))
    {
      report (build, MW_WARNING, empty->first, _ ("this empty cell, and any other, was read as open"));
      if (meanings->wall == NULL && zero != NULL)
        mw_reader_advise_swapping (reader, '0');
    }
  if (reader->options->wall != 0)
    return;
  if (meanings->may_be_swapped && reader->file->floor != 0)
    mw_reader_warn_of_swapping (reader);
  else if (meanings->wall == NULL && meanings->tile != NULL)
    {
      report (build, MW_WARNING, meanings->tile->first,
              _ ("this runs round the edge like a wall, but was read as a cost"));
      mw_reader_advise_swapping (reader, mw_value_get_character (meanings->tile->value));
    }
  else if (!meanings->has_costs)
    mw_reader_check_edge (reader, build->draft.maze.grid);
}

/* The walls in a whole row, or else in a whole column. */
static int
count_walls (const MwGrid *grid, gboolean is_row, int index)
{
  int walls = 0;

  for (int i = 0; i < (is_row ? grid->columns : grid->rows); i++)
    walls += !mw_grid_is_open_at (grid, is_row ? index : i, is_row ? i : index);
  return walls;
}

/* One stray cell in the margin of a sheet brings a whole row or column with it. */
static void
check_margins (const Build *build)
{
  const MwGrid *grid = build->draft.maze.grid;

  for (int side = 0; side < 4 && MIN (grid->rows, grid->columns) > 4; side++)
    {
      gboolean is_row = side < 2;
      int last = (is_row ? grid->rows : grid->columns) - 1, length = is_row ? grid->columns : grid->rows;
      int outer = side % 2 * last, inner = ABS (outer - 1);

      if (count_walls (grid, is_row, outer) <= 1 && count_walls (grid, is_row, inner) >= length - 2
          && count_walls (grid, is_row, last - outer) >= length - 2)
        mw_diagnostics_warn (build->reader->diagnostics, NULL, 0,
                             _ ("one side has open ground outside the wall, which is a way round the maze; "
                                "has a cell slipped?"));
    }
}

static MwCoordinates
interpret (MwCoordinates at, MwCounting counting)
{
  if (counting == MW_COUNTING_COLUMN_FIRST)
    return (MwCoordinates){ at.column, at.row };
  return counting == MW_COUNTING_FROM_ONE ? (MwCoordinates){ at.row - 1, at.column - 1 } : at;
}

static gboolean
are_open (const MwGrid *grid, const GArray *ends, MwCounting counting)
{
  for (guint i = 0; i < ends->len; i++)
    {
      MwCoordinates at = interpret (g_array_index (ends, MwNamedEnd, i).at, counting);

      if (!mw_grid_contains (grid, at.row, at.column)
          || !mw_grid_is_open_at (grid, (int) at.row, (int) at.column))
        return FALSE;
    }
  return TRUE;
}

/* The numbers are a row and a column from 0, unless they fit only in another way. */
static MwCounting
choose_counting (const Build *build, const GArray *ends)
{
  MwCounting usual = build->table->counts_from_one ? MW_COUNTING_FROM_ONE : MW_COUNTING_USUAL, counting = 0;

  if (are_open (build->draft.maze.grid, ends, usual))
    return usual;
  while (counting < MW_N_COUNTINGS && !are_open (build->draft.maze.grid, ends, counting))
    counting++;
  if (counting == MW_N_COUNTINGS || counting == MW_COUNTING_USUAL)
    return counting == MW_N_COUNTINGS ? usual : counting;
  report (build, MW_WARNING, g_array_index (ends, MwNamedEnd, 0).numbers[0],
          counting == MW_COUNTING_FROM_ONE
              ? _ ("the ends were counted from 1, since they do not fit when counted from 0")
              : _ ("the ends were read as column and row, since they do not fit as row and column"));
  mw_diagnostics_advise_options (build->reader->diagnostics,
                                 _ ("give the ends with --start and --goal if they are wrong"),
                                 _ ("drag the ends to their places if they are wrong"));
  return counting;
}

/* Marks come first. */
static void
place_named_ends (Build *build, const GArray *ends)
{
  MwDraft *draft = &build->draft;
  const MwGrid *grid = draft->maze.grid;
  gboolean has_start = draft->maze.start != MW_NO_CELL, has_goals = draft->goals.size > 0;
  g_autoptr (GArray) goals = g_array_new (FALSE, FALSE, sizeof (MwCell));

  if (has_start && has_goals)
    return;

  MwCounting counting = choose_counting (build, ends);
  for (guint i = 0; i < ends->len && !mw_reader_has_said_enough (build->reader); i++)
    {
      const MwNamedEnd *end = &g_array_index (ends, MwNamedEnd, i);
      MwCoordinates at = interpret (end->at, counting);
      gboolean is_start = end->symbol == MW_SYMBOL_START;
      MwCell cell = mw_grid_contains (grid, at.row, at.column)
                        ? mw_grid_cell (grid, (int) at.row, (int) at.column)
                        : MW_NO_CELL;

      if (is_start ? has_start || build->reader->options->start.count > 0
                   : has_goals || build->reader->options->goal.count > 0)
        continue;
      if (cell == MW_NO_CELL)
        report (build, MW_ERROR_IN_FILE, end->numbers[0],
                _ ("this position is outside the grid; positions count from 0"));
      else if (is_start)
        draft->maze.start = cell;
      else
        g_array_append_val (goals, cell);
    }
  if (!has_start && draft->maze.start != MW_NO_CELL)
    draft->origins.start = MW_ORIGIN_HEADER;
  if (goals->len > 0)
    {
      mw_maze_set_goals (&draft->maze, (MwCell *) goals->data, goals->len);
      draft->origins.goal = MW_ORIGIN_HEADER;
    }
  mw_table_respell_ends (build->reader, ends, counting);
}

void
mw_cell_table_read (const MwCellTable *table, MwReader *reader, const GArray *ends)
{
  g_return_if_fail (table != NULL && reader != NULL);

  guint rows = table->rows->len, width = mw_cell_table_find_width (table);

  if (rows == 0 || mw_cell_table_read_rooms (table, reader)
      || !mw_reader_check_side (reader, NULL, 0, rows, TRUE)
      || !mw_reader_check_side (reader, NULL, 0, width, FALSE) || !mw_reader_check_area (reader, rows, width))
    return;

  g_auto (MwMeanings) meanings = mw_meanings_find (table, reader->options);
  g_autofree guint16 *costs = g_new (guint16, width);
  Build build = { table, &meanings, reader, .width = width };

  reader->file->wall =
      meanings.wall != NULL ? mw_value_get_character (meanings.wall->value) : reader->options->wall;
  reader->file->floor =
      meanings.floor != NULL && !meanings.has_costs ? mw_value_get_character (meanings.floor->value) : 0;
  if (!mw_reader_grow (reader, &build.draft, (int) rows, (int) width))
    return;
  for (guint row = 0; row < rows && !mw_reader_has_said_enough (reader); row++)
    read_row (&build, row, costs);
  if (!mw_diagnostics_have_errors (reader->diagnostics))
    {
      check_meanings (&build);
      check_margins (&build);
      mw_table_respell_cells (reader, table, &meanings);
      if (ends != NULL && ends->len > 0)
        place_named_ends (&build, ends);
    }
  if (!mw_diagnostics_have_errors (reader->diagnostics))
    mw_reader_finish (reader, &build.draft, MW_RULE_4, mw_ends_infer_for_table);
  mw_draft_clear (&build.draft);
}
