/* A maze on its way from the rows of a file to the list of mazes: its marks, and then its ends. */

#include "core/mw-error.h"
#include "core/mw-geometry.h"
#include "core/mw-text.h"
#include "formats/common/mw-reader.h"

void
mw_draft_clear (MwDraft *draft)
{
  g_return_if_fail (draft != NULL);

  mw_maze_clear (&draft->maze);
  mw_buffer_clear (&draft->goals);
  mw_kept_line_clear (&draft->header);
}

gboolean
mw_reader_grow (MwReader *reader, MwDraft *draft, int rows, int columns)
{
  g_return_val_if_fail (reader != NULL && draft != NULL, FALSE);

  g_autoptr (GError) error = NULL;

  if (draft->maze.grid == NULL)
    draft->maze.grid = mw_grid_new (0, columns, &error);
  if (draft->maze.grid != NULL && mw_grid_grow (draft->maze.grid, rows, &error))
    return TRUE;
  mw_diagnostics_abort (reader->diagnostics, error);
  return FALSE;
}

void
mw_reader_add_mark (MwReader *reader, MwDraft *draft, MwCell cell, MwMeaning meaning, const MwLine *line,
                    gsize offset)
{
  g_return_if_fail (reader != NULL && draft != NULL);

  gunichar *mark = meaning == MW_MEANING_GOAL ? &reader->file->goal_mark : &reader->file->start_mark;

  if (line != NULL && offset < line->length)
    *mark = g_utf8_get_char (line->text + offset);
  if (meaning == MW_MEANING_GOAL)
    {
      MwCell *goal = mw_buffer_extend (&draft->goals, sizeof *goal);
      g_autoptr (GError) error = NULL;

      if (goal != NULL)
        *goal = cell;
      else if (!mw_fail_no_memory (&error))
        mw_diagnostics_abort (reader->diagnostics, error);
    }
  else if (draft->maze.start == MW_NO_CELL || draft->maze.start == cell)
    {
      draft->maze.start = cell;
      draft->origins.start = MW_ORIGIN_MARK;
    }
  else
    mw_diagnostics_error (reader->diagnostics, line, offset,
                          _ ("found a second start, where a maze has only one"));
}

static const MwLine *
get_header (const MwDraft *draft)
{
  return draft->header.number > 0 ? &draft->header : NULL;
}

static void
check_mark (MwReader *reader, const MwDraft *draft, const char *marks, MwOrigin origin, const char *message)
{
  g_autofree char *name = g_strdup_printf ("“%.*s”", (int) strcspn (marks, "\n"), marks);

  if (*marks != '\0' && origin != MW_ORIGIN_MARK)
    mw_diagnostics_error (reader->diagnostics, get_header (draft), 0, message, name);
}

/* The cell that the user means by @at, or MW_NO_CELL if there is none, which is reported. */
static MwCell
find_chosen (MwReader *reader, const MwDraft *draft, const MwEndOption *end, MwCoordinates at)
{
  const MwGrid *grid = draft->maze.grid;
  int pitch = end->in_rooms ? 2 : 1;
  int rows = grid->rows / pitch, columns = grid->columns / pitch;
  gboolean is_in_grid = at.row >= 0 && at.row < rows && at.column >= 0 && at.column < columns;

  if (end->in_rooms && !reader->file->format->has_rooms && !mw_grid_fits_rooms (grid))
    mw_diagnostics_error (reader->diagnostics, NULL, 0, _ ("this maze has no rooms to count in"));
  else if (draft->maze.shape != NULL
           && (!is_in_grid
               || mw_maze_find_cell (&draft->maze, (MwPosition){ (int) at.row, (int) at.column })
                      == MW_NO_CELL))
    mw_diagnostics_error (reader->diagnostics, NULL, 0,
                          _ ("this maze has no cell [%lld, %lld] for an end; positions count from 0"),
                          (long long) at.row, (long long) at.column);
  else if (is_in_grid)
    return mw_grid_cell (grid, (int) at.row * pitch + pitch - 1, (int) at.column * pitch + pitch - 1);
  else
    {
      mw_diagnostics_error (reader->diagnostics, get_header (draft), 0,
                            end == &reader->options->start
                                ? _ ("the start at row %lld, column %lld is outside the grid")
                                : _ ("the goal at row %lld, column %lld is outside the grid"),
                            (long long) at.row, (long long) at.column);
      mw_diagnostics_advise (reader->diagnostics,
                             end->in_rooms ? _ ("positions count from 0: the last room is row %d, column %d")
                                           : _ ("positions count from 0: the last cell is row %d, column %d"),
                             rows - 1, columns - 1);
    }
  return MW_NO_CELL;
}

static void
use_chosen (MwReader *reader, MwDraft *draft)
{
  const MwEndOption *start = &reader->options->start, *goal = &reader->options->goal;
  MwCell cells[MW_MAX_CHOSEN_GOALS];
  guint found = 0;

  check_mark (reader, draft, start->marks, draft->origins.start, _ ("the start mark %s is not in this maze"));
  check_mark (reader, draft, goal->marks, draft->origins.goal, _ ("the goal mark %s is not in this maze"));
  if (start->count > 1)
    mw_diagnostics_error (reader->diagnostics, NULL, 0,
                          _ ("found a second start, where a maze has only one"));
  else if (start->count == 1
           && (cells[0] = find_chosen (reader, draft, start, start->positions[0])) != MW_NO_CELL)
    {
      draft->maze.start = cells[0];
      draft->origins.start = MW_ORIGIN_CHOICE;
    }
  while (found < goal->count
         && (cells[found] = find_chosen (reader, draft, goal, goal->positions[found])) != MW_NO_CELL)
    found++;
  if (found > 0)
    {
      mw_maze_set_goals (&draft->maze, cells, found);
      draft->origins.goal = MW_ORIGIN_CHOICE;
    }
}

gboolean
mw_reader_place_ends (MwReader *reader, MwDraft *draft)
{
  g_return_val_if_fail (reader != NULL && draft != NULL, FALSE);

  if (draft->maze.grid == NULL || draft->maze.grid->rows == 0 || reader->diagnostics->closed)
    return FALSE;
  /* An E on the cell that the header names as the start stands for "entrance", and not for "end". */
  if (draft->origins.start == MW_ORIGIN_HEADER && draft->goals.size == sizeof (MwCell)
      && *(const MwCell *) draft->goals.data == draft->maze.start)
    draft->goals.size = 0;
  if (draft->goals.size > 0)
    {
      mw_maze_set_goals (&draft->maze, draft->goals.data, draft->goals.size / sizeof (MwCell));
      draft->origins.goal = MW_ORIGIN_MARK;
    }
  if (reader->options->maze == 0 || reader->options->maze == reader->file->mazes->len + 1)
    use_chosen (reader, draft);
  return TRUE;
}

/* Whether the ends would be open if wall and floor changed places. */
static gboolean
has_all_ends_in_walls (const MwMaze *maze)
{
  return maze->start != MW_NO_CELL && !mw_grid_is_open (maze->grid, maze->start)
         && !mw_maze_has_open_goal (maze);
}

static void
advise_on_blocked (MwReader *reader, const MwDraft *draft)
{
  const MwMaze *maze = &draft->maze;
  const MwMazeFile *file = reader->file;
  gsize n_goals;
  MwCell goal = *mw_maze_get_goals (maze, &n_goals);
  const char *water = mw_maze_file_explain_water (
      file, maze->start != MW_NO_CELL && !mw_grid_is_open (maze->grid, maze->start) ? maze->start : goal);

  if (water != NULL)
    mw_diagnostics_advise (reader->diagnostics, "%s", water);
  else if (has_all_ends_in_walls (maze) && draft->origins.start == MW_ORIGIN_CORNERS && file->wall == '1')
    mw_diagnostics_advise_options (
        reader->diagnostics,
        _ ("both corners are 1; if 0 is the wall here, use --wall 0; else give "
           "the ends with --start and --goal"),
        _ ("both corners are 1; if 0 is the wall here, say so in “How this maze was read”; "
           "else drag the ends to their places"));
  else if (has_all_ends_in_walls (maze) && mw_text_is_visible (file->floor))
    mw_reader_advise_swapping (reader, file->floor);
}

void
mw_reader_add_maze (MwReader *reader, MwDraft *draft, MwRule rule)
{
  g_return_if_fail (reader != NULL && draft != NULL);

  g_autofree char *blocked = mw_ends_describe_blocked (&draft->maze);

  if (reader->file->mazes->len == MW_MAX_MAZES)
    {
      mw_diagnostics_error (reader->diagnostics, get_header (draft), 0,
                            _ ("this file has more than the limit of 100,000 mazes"));
      reader->diagnostics->closed = TRUE;
      return;
    }
  if (blocked != NULL)
    {
      mw_diagnostics_warn (reader->diagnostics, get_header (draft), 0, "%s", blocked);
      advise_on_blocked (reader, draft);
    }
  draft->maze.is_wall_assumed =
      *reader->options->wall == '\0' && (reader->file->wall == '0' || reader->file->wall == '1');
  draft->maze.are_ends_assumed = draft->origins.start != MW_ORIGIN_HEADER
                                 && draft->origins.start != MW_ORIGIN_MARK
                                 && draft->origins.start != MW_ORIGIN_CHOICE;
  draft->maze.has_rooms |= reader->file->format->has_rooms;
  draft->maze.rule = reader->options->has_rule ? reader->options->rule : rule;
  mw_maze_file_add (reader->file, &draft->maze, draft->origins);
}

void
mw_reader_finish (MwReader *reader, MwDraft *draft, MwRule rule,
                  void (*infer) (MwMaze *maze, MwOrigins *origins))
{
  g_return_if_fail (draft != NULL);

  /* Choosing one end leaves the other where the file has it. */
  gboolean is_bare = draft->maze.start == MW_NO_CELL && draft->maze.goals == NULL && draft->goals.size == 0;

  if (infer != NULL && is_bare && draft->maze.grid != NULL && draft->maze.grid->rows > 0)
    infer (&draft->maze, &draft->origins);

  MwCell usual_start = draft->maze.start;
  g_auto (MwMaze) usual = { .goals = draft->maze.goals != NULL ? g_bytes_ref (draft->maze.goals) : NULL };

  if (!mw_reader_place_ends (reader, draft))
    return;
  /* But to choose the usual goal as the start, or the reverse, is to go the other way. */
  if (is_bare && draft->origins.goal != MW_ORIGIN_CHOICE && draft->maze.start != usual_start
      && mw_maze_count_goals (&usual) == 1 && mw_maze_is_goal (&usual, draft->maze.start))
    mw_maze_set_goals (&draft->maze, &usual_start, 1);
  else if (is_bare && draft->origins.start != MW_ORIGIN_CHOICE && mw_maze_count_goals (&usual) == 1
           && mw_maze_is_goal (&draft->maze, usual_start))
    draft->maze.start = *(const MwCell *) g_bytes_get_data (usual.goals, NULL);

  if (infer != NULL && !mw_maze_has_ends (&draft->maze))
    infer (&draft->maze, &draft->origins);
  mw_reader_add_maze (reader, draft, rule);
}
