/* The format `entrance`: two header lines, then rows of `#` and `.`. */

#include "core/mw-error.h"
#include "formats/common/mw-respelling.h"
#include "formats/common/mw-rows.h"
#include "formats/common/mw-style.h"
#include "solvers/mw-solvers.h"

#define USUAL_RULE MW_RULE_4

#define SIZE_FORM "Maze is ROWS by COLUMNS"
#define ENTRANCE_FORM "Maze entrance is at row ROW, column COLUMN"

/* Whether @line begins with @words, as whole words: a title such as "Maze island" does not. */
static gboolean
begins (const MwLine *line, const char *words)
{
  gsize stop;

  return mw_line_match (line, words, NULL, &stop)
         && (stop == line->length || !g_ascii_isalpha (line->text[stop]));
}

static gboolean
is_size_line (const MwLine *line)
{
  return begins (line, "maze is*");
}

static gboolean
is_entrance_line (const MwLine *line)
{
  return mw_line_match (line, "maze entrance*", NULL, NULL);
}

static gboolean
is_header (MwReader *reader, const MwRows *rows, MwLine *line, int found)
{
  return is_size_line (line) || is_entrance_line (line);
}

static gboolean
detect (MwReader *reader)
{
  MwPreview preview = mw_source_preview (reader->source);

  for (MwLine line; mw_preview_next (&preview, &line);)
    if (is_header (reader, NULL, &line, 0))
      return TRUE;
  return FALSE;
}

/* Reads the next line that is not blank as a header line, into @kept. If it is some other line, that is
 * reported and left to be read. */
static gboolean
read_header (MwReader *reader, gboolean (*is_meant) (const MwLine *), const char *pattern, const char *form,
             MwKeptLine *kept, gint64 numbers[2])
{
  MwLine line = { "", 0, kept->number + 1 };
  gboolean has_line;
  gsize stop;

  while ((has_line = mw_reader_next (reader, &line)) && mw_line_is_blank (&line))
    mw_reader_skip (reader, &line);
  mw_kept_line_set (kept, has_line ? &line : &(MwLine){ "", 0, line.number });

  if (!has_line || !is_meant (&line))
    {
      mw_diagnostics_error (reader->diagnostics, kept, 0, _ ("a header line is missing here: expected “%s”"),
                            form);
      /* A misspelt header line is taken as the one that was meant, so that it is reported only once. */
      if (has_line && (is_header (reader, NULL, &line, 0) || !mw_line_match (&line, "maze*", NULL, NULL)))
        mw_source_unread (reader->source, &line);
      return FALSE;
    }
  /* The sentence may end with a full stop. */
  line.length -= line.text[line.length - 1] == '.';
  if (mw_line_match (&line, pattern, numbers, &stop))
    return TRUE;
  mw_diagnostics_error (reader->diagnostics, kept, stop, _ ("this header line is garbled: expected “%s”"),
                        form);
  return FALSE;
}

static gboolean
is_opening (const MwGrid *grid, gint64 row, gint64 column)
{
  return mw_grid_contains (grid, row, column) && mw_grid_is_open_at (grid, (int) row, (int) column)
         && mw_grid_is_on_edge (grid, (MwPosition){ (int) row, (int) column });
}

static gboolean
starts_at_opening (const MwMaze *maze)
{
  MwPosition at = mw_grid_position (maze->grid, maze->start);

  return is_opening (maze->grid, at.row, at.column);
}

static gboolean
check_entrance (MwReader *reader, const MwGrid *grid, const MwLine *line, gint64 row, gint64 column)
{
  gsize offset =
      mw_line_find_number (line, row >= 0 && row < grid->rows && (column < 0 || column >= grid->columns));

  if (is_opening (grid, row, column))
    return TRUE;
  mw_diagnostics_error (reader->diagnostics, line, offset,
                        !mw_grid_contains (grid, row, column)
                            ? _ ("the entrance at row %lld, column %lld is outside the grid")
                        : !mw_grid_is_open_at (grid, (int) row, (int) column)
                            ? _ ("the entrance at row %lld, column %lld is in a wall")
                            : _ ("the entrance at row %lld, column %lld is not on the edge"),
                        (long long) row, (long long) column);
  if (is_opening (grid, row - 1, column - 1))
    mw_diagnostics_advise (reader->diagnostics,
                           _ ("rows and columns count from 0, not from 1: did you mean row %d, column %d?"),
                           (int) row - 1, (int) column - 1);
  else if (is_opening (grid, column, row))
    mw_diagnostics_advise (reader->diagnostics,
                           _ ("row and column may be swapped: did you mean row %d, column %d?"), (int) column,
                           (int) row);
  return FALSE;
}

static void
find_exits (MwReader *reader, MwDraft *draft, MwCell entrance, const MwLine *line)
{
  if (draft->maze.goals != NULL)
    return;
  mw_ends_use_exits (&draft->maze, &draft->origins, entrance);

  MwCount exits = mw_maze_count_goals (&draft->maze);
  if (exits == 0)
    mw_diagnostics_warn (reader->diagnostics, line, 0,
                         _ ("this maze has no exit: the entrance is the only opening in its edge"));
  else if (exits > 1)
    mw_diagnostics_warn (
        reader->diagnostics, line, 0,
        ngettext ("this maze has %llu exit", "this maze has %llu exits; any of them ends the run", exits),
        exits);
}

static void
read_maze (MwReader *reader, MwRows rows)
{
  g_auto (MwDraft) draft = { 0 };
  g_auto (MwKeptLine) entrance_line = { 0 };
  gint64 size[2];
  gint64 at[2];

  if (read_header (reader, is_size_line, "maze is # by #", SIZE_FORM, &draft.header, size)
      && mw_reader_check_side (reader, &draft.header, 0, size[0], TRUE)
      && mw_reader_check_side (reader, &draft.header, 1, size[1], FALSE))
    {
      rows.rows = (int) size[0];
      rows.columns = (int) size[1];
    }
  entrance_line.number = draft.header.number;

  gboolean has_entrance = read_header (reader, is_entrance_line, "maze entrance is at row # column #",
                                       ENTRANCE_FORM, &entrance_line, at);
  if (!mw_rows_read (reader, &rows, &draft) || !has_entrance
      || !check_entrance (reader, draft.maze.grid, &entrance_line, at[0], at[1]))
    return;

  const MwMaze *edited = mw_reader_get_edited (reader);
  if (edited != NULL && starts_at_opening (edited))
    {
      mw_reader_respell_number (reader, &entrance_line, 0,
                                mw_grid_position (edited->grid, edited->start).row);
      mw_reader_respell_number (reader, &entrance_line, 1,
                                mw_grid_position (edited->grid, edited->start).column);
    }

  MwCell entrance = mw_grid_cell (draft.maze.grid, (int) at[0], (int) at[1]);
  if (draft.maze.start == MW_NO_CELL)
    {
      draft.maze.start = entrance;
      draft.origins.start = MW_ORIGIN_HEADER;
    }
  if (mw_reader_place_ends (reader, &draft))
    {
      find_exits (reader, &draft, entrance, &entrance_line);
      mw_reader_add_maze (reader, &draft, USUAL_RULE);
    }
}

static void
read_file (MwReader *reader)
{
  MwRows rows = mw_rows_new (reader, "#", ".");

  rows.is_header = is_header;
  for (MwLine line; mw_reader_next (reader, &line);)
    {
      mw_row_scan (reader->row, &rows.layout, &rows.legend, &line);
      if (is_header (reader, NULL, &line, 0) || mw_row_is_plausible (reader->row))
        {
          mw_source_unread (reader->source, &line);
          read_maze (reader, rows);
        }
      else
        mw_reader_skip (reader, &line);
    }
}

static const char *
find_loss (const MwMaze *maze)
{
  g_auto (MwMaze) read_back = { .grid = mw_grid_ref (maze->grid), .start = maze->start };

  if (!starts_at_opening (maze))
    return _ ("the start would be lost: this format starts at an opening in the edge");
  mw_ends_use_exits (&read_back, NULL, maze->start);
  if (!mw_maze_has_same_goals (maze, &read_back))
    return _ ("the goals would be lost: in this format they are the other openings in the edge");
  return NULL;
}

static gboolean
write_maze (FILE *stream, const MwMaze *maze, const MwProgress *progress, GError **error)
{
  g_autoptr (GArray) openings = mw_maze_list_openings (maze);

  if (openings->len == 0)
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("this format needs an opening in the edge, and this maze has none"));

  MwPosition at = mw_grid_position (
      maze->grid, starts_at_opening (maze) ? maze->start : g_array_index (openings, MwCell, 0));
  fprintf (stream, "Maze is %d by %d\nMaze entrance is at row %d, column %d\n", maze->grid->rows,
           maze->grid->columns, at.row, at.column);
  return mw_style_write (&mw_style_spaced, stream, maze, NULL, progress, error);
}

const MwFormat mw_format_entrance = {
  .id = "entrance",
  .title = N_ ("size and entrance in a header"),
  .guide =
      N_ ("Two header lines, then # for wall and . for open. The goal is the other opening in the edge. A "
          "file may hold several mazes."),
  .example = "Maze is 3 by 4\nMaze entrance is at row 1, column 0\n# # # #\n. . . #\n# # . #",
  .extension = "txt",
  .wall = '#',
  .rule = USUAL_RULE,
  .solver = &mw_solver_right_hand,
  .holds_many = TRUE,
  .style = &mw_style_spaced,
  .recognition = MW_BY_HEADER,
  .detect = detect,
  .read = read_file,
  .find_loss = find_loss,
  .write = write_maze,
};
