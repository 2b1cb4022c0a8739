/* The format `digits`: rows of 0 and 1, under a size line that comes in several forms.
 *
 * A size such as `10 11` is also a row of four cells, so what a line is depends on whether the lines
 * after it fit it. */

#include "formats/common/mw-respelling.h"
#include "formats/common/mw-rows.h"
#include "formats/common/mw-style.h"
#include "formats/mw-formats.h"
#include "solvers/mw-solvers.h"

#define USUAL_RULE MW_RULE_8

static MwAlphabet
get_alphabet (const MwReader *reader)
{
  MwAlphabet alphabet = mw_alphabet_new ();

  mw_alphabet_define (&alphabet, alphabet.wall = '1', MW_SYMBOL_WALL);
  mw_alphabet_define (&alphabet, alphabet.floor = '0', MW_SYMBOL_OPEN);
  if (reader != NULL)
    mw_reader_apply_characters (reader, &alphabet);
  return alphabet;
}

/* The cells in @line if it looks like a row, else 0. */
static int
measure (MwReader *reader, const MwAlphabet *alphabet, const MwLine *line)
{
  mw_row_scan (reader->row, alphabet, line);
  return mw_row_is_plausible (reader->row) ? reader->row->length : 0;
}

static int
measure_next (MwReader *reader, const MwAlphabet *alphabet, MwPreview preview)
{
  MwLine line;

  return mw_preview_next_filled (&preview, &line) ? measure (reader, alphabet, &line) : 0;
}

/* Whether @preview begins with just @rows rows of @columns cells, as far as it reaches. */
static gboolean
fits (MwReader *reader, const MwAlphabet *alphabet, MwPreview preview, gint64 rows, gint64 columns)
{
  MwLine line;
  gint64 size[2];
  gint64 found = 0;

  for (; found < rows && mw_preview_next_filled (&preview, &line); found++)
    if (measure (reader, alphabet, &line) != columns)
      return FALSE;
  if (found < rows || rows < 1)
    return found > 0 && !preview.is_whole;
  return !mw_preview_next_filled (&preview, &line) || measure (reader, alphabet, &line) != columns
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

/* Whether @line, which stands where a maze may begin, is a size line and not a row of @columns cells. */
static gboolean
is_size_line (MwReader *reader, const MwAlphabet *alphabet, MwLine *line, int columns)
{
  gint64 size[2];
  int count = mw_line_read_size (line, size);
  int length = count > 0 ? measure (reader, alphabet, line) : 0;

  if (length == 0)
    return count > 0;
  if (count == 2 && columns > 0 && (length != columns || reader->row->known < length))
    return TRUE;

  MwPreview preview = look_past (reader, line);
  int next = measure_next (reader, alphabet, preview);
  gboolean is_size = fits (reader, alphabet, preview, size[0], size[1]);

  if (!is_size && count == 2)
    is_size = columns == 0 && (length > 2 || (next != length && next > 0));
  else if (!is_size)
    is_size = columns == 0 && next > 0 && next != length && size[0] >= 10
              && ABS (size[0] - next) < ABS (length - next);
  mw_source_next (reader->source, line);
  return is_size;
}

static gboolean
is_header (MwReader *reader, const MwRows *rows, MwLine *line, int found)
{
  gint64 size[2];

  if (found >= rows->rows)
    return is_size_line (reader, rows->alphabet, line, MAX (rows->columns, 1));
  return mw_line_read_size (line, size) == 2 && measure (reader, rows->alphabet, line) != rows->columns
         && (reader->row->length > 2 || reader->row->known < 2);
}

/* Reads the lines `x y` of the start and the goal into @ends, if the header has them. */
static gboolean
has_ends (MwReader *reader, const MwAlphabet *alphabet, const gint64 size[2], gint64 ends[2][2])
{
  MwPreview preview = mw_source_preview (reader->source);
  MwLine line;

  if (fits (reader, alphabet, preview, size[0], size[1])
      || fits (reader, alphabet, preview, size[1], size[0]))
    return FALSE;

  int first = measure_next (reader, alphabet, preview);
  for (int i = 0; i < 2; i++)
    if (!mw_preview_next_filled (&preview, &line) || mw_line_read_size (&line, ends[i]) != 2)
      return FALSE;
  return first != size[1] || fits (reader, alphabet, preview, size[1], size[0]);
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
read_sized (MwReader *reader, const MwAlphabet *alphabet, const MwLine *line)
{
  g_auto (MwDraft) draft = { 0 };
  MwRows rows = { alphabet, .has_marks = TRUE, .is_header = is_header };
  gint64 size[2];
  gint64 ends[2][2];
  int count = mw_line_read_size (line, size);

  mw_kept_line_set (&draft.header, line);

  gboolean three_lines = count == 2 && has_ends (reader, alphabet, size, ends);
  gboolean swapped = three_lines;

  if (!three_lines && size[0] != size[1]
      && fits (reader, alphabet, mw_source_preview (reader->source), size[1], size[0]))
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

/* Whether both corners are wall, and the edge has just two openings instead. */
static gboolean
is_entered_by_openings (const MwGrid *grid)
{
  int open;

  mw_grid_count_edge (grid, &open);
  return open == 2 && !mw_grid_is_open_at (grid, 0, 0)
         && !mw_grid_is_open_at (grid, grid->rows - 1, grid->columns - 1);
}

static void
read_unsized (MwReader *reader, const MwAlphabet *alphabet)
{
  g_auto (MwDraft) draft = { 0 };
  MwRows rows = { alphabet,
                  .columns = mw_rows_find_usual_length (reader, alphabet, mw_source_preview (reader->source)),
                  .has_marks = TRUE };

  if (!mw_rows_read (reader, &rows, &draft))
    return;

  /* The exercise that this format comes from goes from corner to corner. This is some other table. */
  const MwReadOptions *options = reader->options;
  if (is_entered_by_openings (draft.maze.grid) && options->start.count + options->goal.count < 2
      && options->format == NULL)
    {
      reader->file->format = mw_line_count (&draft.header, ",;\t") > 0 ? &mw_format_csv : &mw_format_grid;
      mw_reader_finish (reader, &draft, MW_RULE_4, mw_ends_infer);
      return;
    }
  draft.maze.is_rule_assumed = !reader->options->has_rule;
  if (draft.maze.is_rule_assumed)
    {
      mw_diagnostics_warn (reader->diagnostics, &draft.header, 0,
                           _ ("there is no size line; diagonal moves are assumed"));
      mw_diagnostics_advise_options (reader->diagnostics, _ ("use --rule 4 if they are not allowed"),
                                     _ ("choose 4 directions on the toolbar if they are not allowed"));
    }
  mw_reader_finish (reader, &draft, USUAL_RULE, mw_ends_use_corners);
}

/* Whether @line is one number, above a size line and its rows. It is then the number of mazes. */
static gboolean
is_count (MwReader *reader, const MwAlphabet *alphabet, MwLine *line)
{
  gint64 count[2], size[2];
  MwLine next;

  if (reader->file->mazes->len > 0 || mw_line_read_size (line, count) != 1)
    return FALSE;

  MwPreview preview = look_past (reader, line);
  gboolean is_square = fits (reader, alphabet, preview, count[0], count[0]);
  gboolean has_size = mw_preview_next_filled (&preview, &next) && mw_line_read_size (&next, size) == 2
                      && size[0] > 1 && fits (reader, alphabet, preview, size[0], size[1]);

  mw_source_next (reader->source, line);
  return has_size && !is_square;
}

static void
read_file (MwReader *reader)
{
  gint64 size[2];
  MwAlphabet alphabet = get_alphabet (reader);

  reader->file->wall = alphabet.wall;
  for (MwLine line; mw_reader_next (reader, &line);)
    {
      gboolean is_title = is_count (reader, &alphabet, &line);

      /* Only a first maze may lack its size line. */
      if (!is_title
          && (is_size_line (reader, &alphabet, &line, 0)
              || (reader->file->mazes->len > 0 && mw_line_read_size (&line, size) == 2)))
        read_sized (reader, &alphabet, &line);
      else if (!is_title && measure (reader, &alphabet, &line) > 0)
        {
          mw_source_unread (reader->source, &line);
          read_unsized (reader, &alphabet);
        }
      else
        mw_reader_skip (reader, &line);
    }
}

/* It is `digits` when more lines are rows of 0 and 1 than of other walls, and none has a mark. */
static gboolean
detect (MwReader *reader)
{
  const MwReadOptions *options = reader->options;
  MwPreview preview = mw_source_preview (reader->source);
  MwAlphabet digits = get_alphabet (NULL);
  MwAlphabet others = mw_alphabet_new ();
  int counts[2] = { 0 };
  int first_length = 0;
  gboolean has_size = FALSE;
  gboolean has_zero = FALSE;
  gboolean is_ragged = FALSE;
  gint64 size[2];

  if (options->start.mark != 0 || options->goal.mark != 0
      || (options->wall != 0 && options->wall != '0' && options->wall != '1'))
    return FALSE;
  mw_alphabet_define_all (&digits, MW_START_MARKS MW_GOAL_MARKS, MW_SYMBOL_GOAL);
  mw_alphabet_define_all (&others, "#%@*X█.-", MW_SYMBOL_WALL);
  mw_alphabet_define_all (&others, MW_START_MARKS MW_GOAL_MARKS, MW_SYMBOL_GOAL);
  others.wall = '#';
  mw_alphabet_define (&others, others.floor = '.', MW_SYMBOL_OPEN);

  for (MwLine line; mw_preview_next_filled (&preview, &line);)
    {
      gboolean is_size = mw_line_read_size (&line, size) > 0;

      if (measure (reader, &others, &line) > 0 && reader->row->plain > 0)
        {
          counts[1]++;
          continue;
        }

      int length = measure (reader, &digits, &line);
      has_size |= is_size && length == 0;
      if (length == 0 || reader->row->plain == 0)
        continue;
      if (reader->row->known > reader->row->plain && reader->row->known == length)
        return FALSE;
      counts[0]++;
      has_zero |= memchr (line.text, '0', line.length) != NULL;
      is_ragged |= first_length != 0 && length != first_length;
      first_length = length;
    }
  /* Walls of 1 with spaces between them are a picture. */
  if (!has_zero && is_ragged && !has_size && counts[0] > 2)
    return FALSE;
  return counts[0] > counts[1] || (counts[1] == 0 && has_size);
}

static gboolean
needs_three_lines (const MwMaze *maze)
{
  return maze->start != MW_NO_CELL && mw_maze_count_goals (maze) == 1
         && !mw_ends_are_inferred (maze, mw_ends_use_corners);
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
