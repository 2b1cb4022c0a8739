/* The format `costs`: a grid of whole numbers, each of which is what it costs to enter its cell. */

#include "core/mw-error.h"
#include "core/mw-text.h"
#include "formats/common/mw-cost-survey.h"
#include "formats/common/mw-reader.h"
#include "formats/common/mw-respelling.h"
#include "io/mw-output.h"
#include "solvers/mw-solvers.h"

#define USUAL_RULE MW_RULE_4

/* Of a faulty cell, in a message. */
#define MAX_QUOTED 24

/* A file is known for costs by a cost among its first cells. */
#define TELLING_CELLS (1 << 14)

typedef struct
{
  MwReader *reader;
  MwCostRow *row;
  MwDraft draft;
  int found;      /* the rows so far */
  gint64 size[2]; /* as the first line gives it, or would if it were a size line */
  gboolean has_size_line;
  gboolean has_title;
  gboolean has_zero;
  char *wall;      /* as the file spells it, for saving; NULL until one is seen */
  guint64 blank;   /* the number of the first empty line since the last row, or 0 */
  MwKeptLine text; /* the first other text since then */
} Grid;

static void
refuse_field (Grid *grid, const MwLine *line, const MwField *field)
{
  MwDiagnostics *diagnostics = grid->reader->diagnostics;
  g_autofree char *text =
      mw_text_make_safe (line->text + field->offset, (gssize) MIN (field->length, MAX_QUOTED));

  if (field->kind == MW_FIELD_ZERO && !grid->has_zero)
    {
      grid->has_zero = TRUE;
      mw_reader_refuse_zero (grid->reader, line, field->offset);
    }
  else if (field->kind == MW_FIELD_FRACTION || field->kind == MW_FIELD_TOO_HIGH)
    mw_reader_refuse_cost (grid->reader, line, field->offset, text, field->kind == MW_FIELD_FRACTION);
  else if (field->kind == MW_FIELD_EMPTY)
    mw_diagnostics_error (diagnostics, line, field->offset,
                          _ ("this cell is empty, where a cost or “#” was expected"));
  else if (field->kind == MW_FIELD_UNKNOWN && g_utf8_strlen (text, -1) > 1)
    mw_diagnostics_error (diagnostics, line, field->offset,
                          _ ("found “%s”, where a cost or “#” was expected"), text);
  else if (field->kind == MW_FIELD_UNKNOWN)
    mw_reader_refuse_unknown (grid->reader, line, field->offset, _ ("a cost or “#”"));
}

/* A row has come, so the lines since the last one were inside the grid. */
static void
settle_gap (Grid *grid)
{
  MwDiagnostics *diagnostics = grid->reader->diagnostics;

  if (grid->found > 0 && grid->text.number > 0)
    {
      mw_diagnostics_forget_from (diagnostics, grid->text.number);
      mw_diagnostics_error (diagnostics, &grid->text, 0,
                            _ ("found other text, where a row of the maze was expected"));
    }
  else if (grid->found > 0 && grid->blank > 0)
    mw_diagnostics_warn (diagnostics, &(MwLine){ "", 0, grid->blank }, 0,
                         _ ("this empty line inside the maze was skipped"));
  mw_kept_line_clear (&grid->text);
  grid->blank = grid->reader->strays = 0;
}

static void
respell_row (const Grid *grid, const MwLine *line)
{
  const MwReader *reader = grid->reader;
  gsize count;
  const MwCellChange *changes = mw_reader_get_changes (reader, grid->found, &count);

  for (gsize i = 0; i < count; i++)
    {
      const MwCellChange *change = &changes[i];
      const MwField *field = &g_array_index (grid->row->notable, MwField, change->at.column);
      g_autoptr (GString) text = g_string_new (NULL);

      if (change->symbol == MW_SYMBOL_OPEN)
        g_string_printf (text, "%u", change->cost);
      else if (change->symbol == MW_SYMBOL_WALL && grid->wall != NULL)
        g_string_assign (text, grid->wall);
      else
        g_string_append_unichar (text, change->symbol == MW_SYMBOL_WALL
                                           ? reader->file->wall
                                           : mw_reader_get_mark (reader, change->symbol));
      mw_patch_add (reader->changes->patch, line->number, field->offset, field->length, text->str);
    }
}

static void
store_row (Grid *grid, const MwLine *line)
{
  MwReader *reader = grid->reader;
  const MwCostRow *row = grid->row;
  g_autoptr (GError) error = NULL;

  if (!mw_reader_grow (reader, &grid->draft, grid->found + 1, row->length))
    return;
  if (grid->found == 0)
    mw_grid_expect_costs (grid->draft.maze.grid, (int) MIN (MW_MAX_SIDE, mw_source_get_size (reader->source)
                                                                             / (goffset) line->length));
  if (!mw_grid_fill_row (grid->draft.maze.grid, grid->found, row->costs, &error))
    mw_diagnostics_abort (reader->diagnostics, error);
  for (guint i = 0; i < row->notable->len; i++)
    {
      const MwField *end = &g_array_index (row->notable, MwField, i);

      if (end->kind == MW_FIELD_WALL && reader->changes != NULL && grid->wall == NULL)
        grid->wall = g_strndup (line->text + end->offset, end->length);
      if (end->kind >= MW_FIELD_START)
        mw_reader_add_mark (
            reader, &grid->draft, mw_grid_cell (grid->draft.maze.grid, grid->found, end->column),
            end->kind == MW_FIELD_START ? MW_SYMBOL_START : MW_SYMBOL_GOAL, line, end->offset);
    }
  respell_row (grid, line);
}

static void
add_row (Grid *grid, const MwLine *line)
{
  MwReader *reader = grid->reader;
  const MwCostRow *row = grid->row;

  settle_gap (grid);
  if (grid->found == MW_MAX_SIDE)
    mw_reader_refuse_rows (reader, line, 0);
  if (row->length > MW_MAX_SIDE)
    mw_reader_refuse_columns (reader, line, row->first_extra);
  for (guint i = 0; i < row->notable->len && reader->diagnostics->omitted == 0; i++)
    refuse_field (grid, line, &g_array_index (row->notable, MwField, i));
  if (row->length != row->expected)
    mw_reader_refuse_length (reader, line, row->first_extra, row->length, row->expected);
  if (row->counts[MW_FIELD_ZERO] + row->counts[MW_FIELD_FRACTION] + row->counts[MW_FIELD_TOO_HIGH]
              + row->counts[MW_FIELD_EMPTY] + row->counts[MW_FIELD_UNKNOWN]
          == 0
      && !mw_diagnostics_have_errors (reader->diagnostics))
    store_row (grid, line);
  /* Enough has been said, and the rest of the file may never end. */
  reader->diagnostics->closed |= reader->diagnostics->counts[MW_ERROR_IN_FILE] == MW_MAX_DIAGNOSTICS;
  grid->found++;
}

/* Whether @line, the first of numbers, gives the size. One that is as long as a row is a row. */
static gboolean
read_size_line (Grid *grid, const MwLine *line)
{
  const MwCostRow *row = grid->row;

  mw_kept_line_set (&grid->draft.header, line);
  if (mw_line_read_size (line, grid->size) == 0
      || (grid->size[0] != row->expected && grid->size[1] != row->expected))
    grid->size[0] = grid->size[1] = 0;
  grid->has_size_line =
      grid->size[0] > 0 && (row->length != row->expected || (row->is_packed && mw_line_is_separated (line)));
  return grid->has_size_line;
}

static void
check_size (Grid *grid)
{
  MwDiagnostics *diagnostics = grid->reader->diagnostics;
  int columns = grid->row->expected;
  gint64 rows = grid->size[1] == columns ? grid->size[0] : grid->size[1];

  if (grid->has_size_line && rows != grid->found)
    mw_diagnostics_error (diagnostics, &grid->draft.header, 0,
                          _ ("the size is given as %d by %d, but the rows that follow make %d by %d"),
                          (int) CLAMP (grid->size[0], 0, G_MAXINT), (int) CLAMP (grid->size[1], 0, G_MAXINT),
                          grid->found, columns);
  else if (!grid->has_size_line && !grid->has_title && rows > 0 && rows == grid->found - 1)
    mw_diagnostics_warn (
        diagnostics, &grid->draft.header, 0,
        _ ("this line was read as a row of costs, but it could be the size; if it is, delete it"));
}

static void
read_line (Grid *grid, const MwLine *line)
{
  if (mw_line_is_blank (line))
    {
      grid->blank = grid->blank > 0 ? grid->blank : line->number;
      mw_reader_skip (grid->reader, line);
      return;
    }
  if (grid->found == 0 && !grid->has_title && mw_line_match (line, MW_COSTS_TITLE, NULL, NULL))
    {
      grid->has_title = TRUE;
      return;
    }

  mw_cost_row_scan (grid->row, line);
  if (grid->found == 0 && !grid->has_size_line && read_size_line (grid, line))
    return;
  if (mw_cost_row_is_plausible (grid->row))
    add_row (grid, line);
  else
    {
      if (grid->text.number == 0)
        mw_kept_line_set (&grid->text, line);
      mw_reader_skip (grid->reader, line);
    }
}

static void
read_file (MwReader *reader)
{
  g_autoptr (MwCostRow) row = mw_cost_row_new (reader->options);
  Grid grid = { reader, row };

  reader->file->wall = reader->options->wall != 0 ? reader->options->wall : '#';
  mw_cost_survey_find_layout (row, mw_source_preview (reader->source));
  row->notes_all = reader->changes != NULL;
  for (MwLine line; mw_reader_next (reader, &line);)
    read_line (&grid, &line);
  check_size (&grid);
  if (!mw_diagnostics_have_errors (reader->diagnostics))
    mw_reader_finish (reader, &grid.draft, USUAL_RULE, mw_ends_use_corners);
  g_free (grid.wall);
  mw_kept_line_clear (&grid.text);
  mw_draft_clear (&grid.draft);
}

static gboolean
detect (MwReader *reader)
{
  return mw_cost_survey_detect (mw_source_preview (reader->source), reader->options);
}

/* S or G takes the place of a cost, so an end that is in its corner gets no mark. Returns 0 for none. */
static char
get_mark (const MwMaze *maze, MwCell cell)
{
  const MwGrid *grid = maze->grid;

  if (cell == maze->start && cell != mw_grid_cell (grid, 0, 0))
    return 'S';
  if (mw_maze_is_goal (maze, cell)
      && (mw_maze_count_goals (maze) > 1 || cell != mw_grid_cell (grid, grid->rows - 1, grid->columns - 1)))
    return 'G';
  return 0;
}

static const char *
find_loss (const MwMaze *maze)
{
  const MwGrid *grid = maze->grid;
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (maze, &n_goals);

  if (maze->start == MW_NO_CELL || n_goals == 0)
    return _ ("the ends would change: where none is marked, this format supplies its own");
  if (grid->columns == 1 && grid->highest_cost > 9)
    return _ ("the costs would change: a single column of numbers is read as rows of digits");
  if (get_mark (maze, maze->start) == 'S' && mw_maze_is_goal (maze, maze->start))
    return _ ("a goal would be lost: it is on the start, and a cell holds one mark");
  for (gsize i = 0; i <= n_goals; i++)
    {
      MwCell end = i < n_goals ? goals[i] : maze->start;

      if (get_mark (maze, end) != 0 && !mw_grid_is_open (grid, end))
        return _ ("a wall would be lost: a start or goal is in it, and a marked cell is open");
      if (get_mark (maze, end) != 0 && mw_grid_get_cost (grid, end) > 1)
        return _ ("a cost would be lost: a start or goal is on it, and a marked cell costs 1");
    }
  return NULL;
}

/* Whether the rows alone could be taken for another format, or the first of them for a size. */
static gboolean
needs_title (const MwMaze *maze)
{
  const MwGrid *grid = maze->grid;

  for (int row = 0; grid->columns > 3 && row < grid->rows && row * grid->columns < TELLING_CELLS; row++)
    for (MwCell cell = mw_grid_cell (grid, row, 0); cell < mw_grid_cell (grid, row, grid->columns); cell++)
      if (mw_grid_get_ground (grid, cell) > 1 && get_mark (maze, cell) == 0)
        return FALSE;
  return TRUE;
}

/* Writes @cell into the spaces before @end. */
static void
draw_cell (const MwMaze *maze, MwCell cell, char *end)
{
  guint cost = mw_grid_get_ground (maze->grid, cell);
  char mark = get_mark (maze, cell);

  if (mark != 0 || cost == MW_WALL)
    end[-1] = mark != 0 ? mark : '#';
  else
    for (; cost > 0; cost /= 10)
      *--end = (char) ('0' + cost % 10);
}

static gboolean
write_maze (FILE *stream, const MwMaze *maze, const MwProgress *progress, GError **error)
{
  const MwGrid *grid = maze->grid;
  gsize digits = snprintf (NULL, 0, "%u", grid->highest_cost);
  gsize pitch = digits == 1 ? 1 : digits + 1;
  gsize length = (grid->columns - 1) * pitch + digits;
  g_autofree char *line = g_malloc (length + 1);

  if (needs_title (maze))
    fputs (MW_COSTS_TITLE "\n", stream);
  for (int row = 0; row < grid->rows; row++)
    {
      memset (line, ' ', length);
      for (int column = 0; column < grid->columns; column++)
        draw_cell (maze, mw_grid_cell (grid, row, column), line + column * pitch + digits);
      line[length] = '\n';
      fwrite (line, 1, length + 1, stream);
      if (!mw_output_continue (stream, progress, (double) row / grid->rows, error))
        return FALSE;
    }
  return TRUE;
}

const MwFormat mw_format_costs = {
  .id = "costs",
  .title = N_ ("a cost for each cell"),
  .guide = N_ ("Whole numbers up to 65,535, as packed digits or separated: each is what it costs to enter "
               "its cell. #, X or a negative number is wall. Without S and G, the way is from the top left "
               "to the bottom right."),
  .example = "S191\n1#91\n111G",
  .extension = "txt",
  .wall = '#',
  .rule = USUAL_RULE,
  .solver = &mw_solver_dijkstra,
  .style = &mw_style_spaced,
  .holds_costs = TRUE,
  .is_terrain = TRUE,
  .is_corner_to_corner = TRUE,
  .detect = detect,
  .read = read_file,
  .find_loss = find_loss,
  .write = write_maze,
};
