/* The format `digits`: rows of 0 and 1, under a size line that comes in several forms.
 *
 * A size such as `10 11` is also a row of four cells, so what a line is depends on whether the lines
 * after it fit it. */

#include "formats/mw-digits.h"

#include "formats/common/mw-respelling.h"
#include "formats/common/mw-rows.h"
#include "formats/common/mw-style.h"
#include "formats/splitters/mw-cutting.h"
#include "solvers/mw-solvers.h"

#define USUAL_RULE MW_RULE_8

/* A smaller maze has two openings in a border by chance. */
#define LEAST_WALLED_SIDE 5

/* Among fewer cells, no symbol is rare enough to be an end. */
#define FEW_CELLS 6

/* The bytes that are enough to tell the format by. */
#define GLANCE (1 << 16)

/* The cells in @line if it looks like a row, else 0. */
static int
measure (MwReader *reader, const MwRows *digits, const MwLine *line)
{
  mw_row_scan (reader->row, &digits->layout, &digits->legend, line);
  return mw_row_is_plausible (reader->row) ? reader->row->length : 0;
}

static int
measure_next (MwReader *reader, const MwRows *digits, MwPreview preview)
{
  MwLine line;

  return mw_preview_next_filled (&preview, &line) ? measure (reader, digits, &line) : 0;
}

/* Whether @preview begins with just @rows rows of @columns cells, as far as it reaches. */
static gboolean
fits (MwReader *reader, const MwRows *digits, MwPreview preview, gint64 rows, gint64 columns)
{
  MwLine line;
  gint64 size[2];
  gint64 found = 0;

  for (; found < rows && mw_preview_next_filled (&preview, &line); found++)
    if (measure (reader, digits, &line) != columns)
      return FALSE;
  if (found < rows || rows < 1)
    return found > 0 && !preview.is_whole;
  return !mw_preview_next_filled (&preview, &line) || measure (reader, digits, &line) != columns
         || (mw_line_read_size (&line, size) == 2 && size[0] > 0 && size[1] > 0);
}

/* What follows @line. Looking ahead may move the line, so it is put back, for the caller to take again. */
static MwPreview
look_past (MwReader *reader, MwLine *line)
{
  mw_source_unread (reader->source, line);

  MwPreview preview = mw_source_preview (reader->source);

  mw_preview_next (&preview, line);
  return preview;
}

/* Whether @line, which could be a row, is more like a size that the lines @after it do not fit. */
static gboolean
is_faulty_size (MwReader *reader, const MwRows *digits, const MwLine *line, MwPreview after)
{
  gint64 size[2];
  int count = mw_line_read_size (line, size);
  int length = measure (reader, digits, line), next = measure_next (reader, digits, after);

  if (count == 2)
    return length > 2 ? size[0] > 1 || size[1] > 1 : next != length && next > 0;
  return next > 0 && next != length && size[0] >= 10 && ABS (size[0] - next) < ABS (length - next);
}

/* Whether @line, which stands where a maze may begin, is a size line and not a row of @columns cells. */
static gboolean
is_size_line (MwReader *reader, const MwRows *digits, MwLine *line, int columns)
{
  gint64 size[2];
  int count = mw_line_read_size (line, size);
  int length = count > 0 ? measure (reader, digits, line) : 0;

  if (length == 0)
    return count > 0;
  if (count == 2 && columns > 0 && (length != columns || reader->row->known < length))
    return TRUE;

  MwPreview preview = look_past (reader, line);
  gboolean is_size = fits (reader, digits, preview, size[0], size[1])
                     || (columns == 0 && is_faulty_size (reader, digits, line, preview));
  mw_source_next (reader->source, line);
  return is_size;
}

static gboolean
is_header (MwReader *reader, const MwRows *rows, MwLine *line, int found)
{
  gint64 size[2];

  if (found >= rows->rows)
    return is_size_line (reader, rows, line, MAX (rows->columns, 1));
  return mw_line_read_size (line, size) == 2 && measure (reader, rows, line) != rows->columns
         && (reader->row->length > 2 || reader->row->known < 2);
}

/* Reads the lines `x y` of the start and the goal into @ends, if the header has them. */
static gboolean
has_ends (MwReader *reader, const MwRows *digits, const gint64 size[2], gint64 ends[2][2])
{
  MwPreview preview = mw_source_preview (reader->source);
  MwLine line;

  if (fits (reader, digits, preview, size[0], size[1]) || fits (reader, digits, preview, size[1], size[0]))
    return FALSE;

  int first = measure_next (reader, digits, preview);
  for (int i = 0; i < 2; i++)
    if (!mw_preview_next_filled (&preview, &line) || mw_line_read_size (&line, ends[i]) != 2)
      return FALSE;
  return first != size[1] || fits (reader, digits, preview, size[1], size[0]);
}

static void
take_filled_line (MwReader *reader, MwKeptLine *kept)
{
  MwLine line = { "", 0, 0 };

  while (mw_reader_next (reader, &line) && mw_line_is_blank (&line))
    continue;
  mw_kept_line_set (kept, &line);
}

static MwCell
find_end (MwReader *reader, const MwGrid *grid, const gint64 xy[2], const MwLine *line, gboolean is_start)
{
  if (mw_grid_contains (grid, xy[1], xy[0]))
    return mw_grid_cell (grid, (int) xy[1], (int) xy[0]);
  mw_diagnostics_error (reader->diagnostics, line, 0,
                        is_start ? _ ("the start at row %lld, column %lld is outside the grid")
                                 : _ ("the goal at row %lld, column %lld is outside the grid"),
                        (long long) xy[1], (long long) xy[0]);
  mw_diagnostics_advise (reader->diagnostics,
                         _ ("this line gives the column and then the row, both counted from 0"));
  return MW_NO_CELL;
}

static void
respell_end (const MwReader *reader, const MwLine *line, const MwGrid *grid, MwCell cell)
{
  if (cell == MW_NO_CELL)
    return;
  mw_reader_respell_number (reader, line, 0, mw_grid_position (grid, cell).column);
  mw_reader_respell_number (reader, line, 1, mw_grid_position (grid, cell).row);
}

static void
read_with_ends (MwReader *reader, const MwRows *rows, MwDraft *draft, gint64 ends[2][2])
{
  g_auto (MwKeptLine) start_line = { 0 };
  g_auto (MwKeptLine) goal_line = { 0 };

  take_filled_line (reader, &start_line);
  take_filled_line (reader, &goal_line);
  if (!mw_rows_read (reader, rows, draft))
    return;

  const MwMaze *edited = mw_reader_get_edited (reader);
  if (edited != NULL)
    {
      respell_end (reader, &start_line, edited->grid, edited->start);
      respell_end (reader, &goal_line, edited->grid, *mw_maze_get_goals (edited, &(gsize){ 0 }));
    }

  MwCell start = find_end (reader, draft->maze.grid, ends[0], &start_line, TRUE);
  MwCell goal = find_end (reader, draft->maze.grid, ends[1], &goal_line, FALSE);
  if (start == MW_NO_CELL || goal == MW_NO_CELL)
    return;
  if (draft->maze.start == MW_NO_CELL)
    {
      draft->maze.start = start;
      draft->origins.start = MW_ORIGIN_HEADER;
    }
  mw_maze_set_goals (&draft->maze, &goal, 1);
  draft->origins.goal = MW_ORIGIN_HEADER;
  mw_reader_finish (reader, draft, MW_RULE_4, NULL);
}

static void
read_sized (MwReader *reader, const MwRows *digits, const MwLine *line)
{
  g_auto (MwDraft) draft = { 0 };
  MwRows rows = *digits;
  gint64 size[2];
  gint64 ends[2][2];
  int count = mw_line_read_size (line, size);

  mw_kept_line_set (&draft.header, line);

  gboolean three_lines = count == 2 && has_ends (reader, digits, size, ends);
  gboolean swapped = three_lines;

  if (!three_lines && size[0] != size[1]
      && fits (reader, digits, mw_source_preview (reader->source), size[1], size[0]))
    {
      mw_diagnostics_warn (
          reader->diagnostics, &draft.header, 0,
          _ ("rows and columns are swapped in this size line; it was read as columns, then rows"));
      swapped = TRUE;
    }
  if (mw_reader_check_side (reader, &draft.header, swapped, size[swapped], TRUE)
      && mw_reader_check_side (reader, &draft.header, !swapped, size[!swapped], FALSE))
    {
      rows.rows = (int) size[swapped];
      rows.columns = (int) size[!swapped];
    }

  rows.is_width_first = three_lines;
  if (three_lines)
    read_with_ends (reader, &rows, &draft, ends);
  else if (mw_rows_read (reader, &rows, &draft))
    mw_reader_finish (reader, &draft, USUAL_RULE, mw_ends_use_corners);
}

/* Whether @preview begins with a size line and its rows. */
static gboolean
is_above_size (MwReader *reader, const MwRows *digits, MwPreview preview)
{
  gint64 size[2];
  MwLine next;

  return mw_preview_next_filled (&preview, &next) && mw_line_read_size (&next, size) == 2 && size[0] > 1
         && fits (reader, digits, preview, size[0], size[1]);
}

/* Whether @line is one number, above a size line and its rows. It is then the number of mazes. */
static gboolean
is_count (MwReader *reader, const MwRows *digits, MwLine *line)
{
  gint64 count[2];

  if (reader->file->mazes->len > 0 || mw_line_read_size (line, count) != 1)
    return FALSE;

  MwPreview preview = look_past (reader, line);
  gboolean is_square = fits (reader, digits, preview, count[0], count[0]);
  gboolean has_size = is_above_size (reader, digits, preview);

  mw_source_next (reader->source, line);
  return has_size && !is_square;
}

static void
read_file (MwReader *reader)
{
  MwRows digits = mw_rows_new (reader, "1", "0");
  gint64 size[2];

  digits.has_marks = TRUE;
  digits.is_header = is_header;
  for (MwLine line; mw_reader_next (reader, &line);)
    {
      gboolean is_title = is_count (reader, &digits, &line);

      if (!is_title && (is_size_line (reader, &digits, &line, 0) || mw_line_read_size (&line, size) == 2))
        read_sized (reader, &digits, &line);
      else if (!is_title && measure (reader, &digits, &line) > 0)
        mw_diagnostics_error (reader->diagnostics, &line, 0,
                              _ ("a header line is missing here: expected “%s”"), "ROWS COLUMNS");
      else
        mw_reader_skip (reader, &line);
    }
}

/* Whether the rows below a size line are 0 and 1, but for slips. A mark, or a pair of odd characters, is
 * none. */
static gboolean
has_plain_rows (MwReader *reader, const MwRows *digits, MwPreview preview)
{
  const MwRow *row = reader->row;
  const char *end = preview.at + MIN (preview.end - preview.at, GLANCE);
  MwSymbol odd[2];
  gint64 plain = 0, n_odd = 0;

  for (MwLine line; preview.at < end && mw_preview_next_filled (&preview, &line);)
    {
      mw_row_scan (reader->row, &digits->layout, &digits->legend, &line);

      gboolean is_prose = mw_line_is_prose (&line);
      if (mw_line_read_size (&line, (gint64[2]){ 0 }) == 2 || (row->plain == 0 && is_prose))
        continue;
      for (int i = 0; i < row->n_notable && !is_prose; i++, n_odd++)
        {
          odd[n_odd % 2] = row->pieces[row->notable[i]].symbol;
          if (mw_symbol_is_in (odd[n_odd % 2], "SEG"))
            return FALSE;
        }
      plain += row->plain;
    }
  if (plain < FEW_CELLS)
    return 2 * n_odd <= plain;
  return 3 * n_odd <= plain && (n_odd != 2 || odd[0] == odd[1]);
}

static gboolean
detect (MwReader *reader)
{
  const MwReadOptions *options = reader->options;
  MwRows digits = mw_rows_new (reader, "1", "0");
  MwPreview preview = mw_source_preview (reader->source);
  gint64 size[2];

  if (*options->start.marks != '\0' || *options->goal.marks != '\0' || digits.legend.wall > 1
      || strchr (options->wall, '\n') != NULL)
    return FALSE;
  for (MwLine line; mw_preview_next_filled (&preview, &line);)
    {
      gboolean is_row = measure (reader, &digits, &line) > 0;

      if (mw_line_read_size (&line, size) > 0
          && (!is_row || fits (reader, &digits, preview, size[0], size[1])
              || is_faulty_size (reader, &digits, &line, preview)
              || is_above_size (reader, &digits, preview)))
        return has_plain_rows (reader, &digits, preview);
      /* Only a title may stand above it. */
      if (is_row || mw_line_match (&line, MW_COSTS_TITLE, NULL, NULL)
          || 2 * mw_line_count (&line, "#.0123456789") > (int) line.length - mw_line_count (&line, " \t,;"))
        return FALSE;
    }
  return FALSE;
}

gboolean
mw_digits_has_openings (const MwGrid *grid)
{
  g_return_val_if_fail (grid != NULL, FALSE);

  gboolean has_shut_corners =
      !mw_grid_is_open_at (grid, 0, 0) && !mw_grid_is_open_at (grid, grid->rows - 1, grid->columns - 1);
  int open;

  mw_grid_count_edge (grid, &open);
  return MIN (grid->rows, grid->columns) >= LEAST_WALLED_SIDE && has_shut_corners && open == 2;
}

gboolean
mw_digits_has_size (MwSource *source, const MwGrid *grid)
{
  g_return_val_if_fail (source != NULL && grid != NULL, FALSE);

  MwPreview preview = mw_source_preview (source);
  gint64 size[2];

  for (MwLine line; mw_preview_next_filled (&preview, &line);)
    if (mw_line_read_size (&line, size) > 0)
      return size[0] == grid->rows && size[1] == grid->columns;
  return FALSE;
}

static gboolean
needs_three_lines (const MwMaze *maze)
{
  /* Without them, two openings in a border would be the ends. */
  return maze->start != MW_NO_CELL && mw_maze_count_goals (maze) == 1
         && (!mw_ends_are_inferred (maze, mw_ends_use_corners) || mw_digits_has_openings (maze->grid));
}

static const char *
find_loss (const MwMaze *maze)
{
  if (maze->start != MW_NO_CELL && mw_maze_count_goals (maze) == 1)
    return NULL;
  return _ ("the ends would change: this format has exactly one start and one goal");
}

static MwRule
get_written_rule (const MwMaze *maze)
{
  return needs_three_lines (maze) ? MW_RULE_4 : USUAL_RULE;
}

static gboolean
write_maze (FILE *stream, const MwMaze *maze, const MwProgress *progress, GError **error)
{
  static const MwStyle style = { .wall = '1', .floor = '0', .pitch = 1 };
  const MwGrid *grid = maze->grid;
  gsize n_goals;
  MwPosition goal = mw_grid_position (grid, *mw_maze_get_goals (maze, &n_goals));
  MwPosition start = mw_grid_position (grid, maze->start);

  if (needs_three_lines (maze))
    fprintf (stream, "%d %d\n%d %d\n%d %d\n", grid->columns, grid->rows, start.column, start.row, goal.column,
             goal.row);
  else
    fprintf (stream, "%d %d\n", grid->rows, grid->columns);
  return mw_style_write (&style, stream, maze, NULL, progress, error);
}

const MwFormat mw_format_digits = {
  .id = "digits",
  .title = N_ ("rows of 0 and 1"),
  .guide =
      N_ ("The rows and columns, then 1 for wall and 0 for open. The way is from the top left to the bottom "
          "right, and may go diagonally. A file may hold several mazes."),
  .example = "3 4\n0111\n1001\n1110",
  .extension = "txt",
  .wall = '1',
  .rule = USUAL_RULE,
  .solver = &mw_solver_backtrack,
  .holds_many = TRUE,
  .style = &mw_style_digits,
  .is_corner_to_corner = TRUE,
  .detect = detect,
  .read = read_file,
  .find_loss = find_loss,
  .write = write_maze,
  .get_written_rule = get_written_rule,
};
