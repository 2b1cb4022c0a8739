#include "formats/common/mw-reader.h"

#include "core/mw-error.h"
#include "core/mw-text.h"

void
mw_draft_clear (MwDraft *draft)
{
  g_return_if_fail (draft != NULL);

  mw_maze_clear (&draft->maze);
  mw_buffer_clear (&draft->goals);
  mw_kept_line_clear (&draft->header);
}

static const MwLine *
get_header (const MwDraft *draft)
{
  return draft->header.number > 0 ? &draft->header : NULL;
}

gboolean
mw_reader_next (MwReader *reader, MwLine *line)
{
  g_return_val_if_fail (reader != NULL, FALSE);

  return reader->diagnostics->n_errors <= MW_MAX_SIDE && mw_source_next (reader->source, line);
}

static void
note_characters (MwReader *reader, const MwLine *line)
{
  for (const char *at = line->text; at < line->text + line->length && reader->n_skipped <= MW_FEW_CHARACTERS;
       at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);
      int place = 0;

      while (place < reader->n_skipped && reader->skipped[place] != character)
        place++;
      if (place == reader->n_skipped && !mw_is_separator (character))
        reader->skipped[reader->n_skipped++] = character;
    }
}

void
mw_reader_skip (MwReader *reader, const MwLine *line)
{
  g_return_if_fail (reader != NULL && line != NULL);

  if (++reader->strays > MW_MAX_STRAY_LINES)
    {
      mw_diagnostics_forget_from (reader->diagnostics,
                                  line->number - MIN (line->number - 1, MW_MAX_STRAY_LINES));
      mw_diagnostics_error (reader->diagnostics, line, 0,
                            _ ("more than the limit of 10,000 lines in a row belong to no maze"));
      reader->diagnostics->closed = TRUE;
    }
  else if (!mw_line_is_blank (line))
    {
      note_characters (reader, line);
      mw_diagnostics_warn (reader->diagnostics, line, 0,
                           _ ("this line is not part of a maze, and was skipped"));
    }
}

void
mw_reader_refuse_as_empty (MwReader *reader)
{
  g_return_if_fail (reader != NULL);

  MwLine first = { "", 0, 1 };

  mw_diagnostics_forget_from (reader->diagnostics, 0);
  if (reader->n_skipped == 0)
    {
      mw_diagnostics_error (reader->diagnostics, &first, 0,
                            _ ("the file is empty, where a maze was expected"));
      return;
    }
  mw_diagnostics_error (reader->diagnostics, &first, 0,
                        _ ("found only text, where the rows of a maze were expected"));
  mw_diagnostics_advise_naming (reader->diagnostics,
                                _ ("if this is a maze, name its characters with --wall and --open"));
  if (reader->n_skipped >= 2 && reader->n_skipped <= MW_FEW_CHARACTERS)
    mw_diagnostics_note_alphabet (reader->diagnostics, reader->skipped, reader->n_skipped);
}

void
mw_reader_refuse_rows (MwReader *reader, const MwLine *line, gsize offset)
{
  g_return_if_fail (reader != NULL);

  mw_diagnostics_error (reader->diagnostics, line, offset,
                        _ ("this maze has more than the limit of 30,000 rows"));
  reader->diagnostics->closed = TRUE;
}

void
mw_reader_refuse_columns (MwReader *reader, const MwLine *line, gsize offset)
{
  g_return_if_fail (reader != NULL);

  mw_diagnostics_error (reader->diagnostics, line, offset,
                        _ ("this maze has more than the limit of 30,000 columns"));
  reader->diagnostics->closed = TRUE;
}

void
mw_reader_refuse_length (MwReader *reader, const MwLine *line, gsize offset, int length, int expected)
{
  g_return_if_fail (reader != NULL);

  mw_diagnostics_error (reader->diagnostics, line, offset,
                        ngettext ("this row has %d cell, where %d were expected",
                                  "this row has %d cells, where %d were expected", length),
                        length, expected);
}

gboolean
mw_reader_check_side (MwReader *reader, const MwLine *line, int index, gint64 size, gboolean is_rows)
{
  g_return_val_if_fail (reader != NULL, FALSE);

  gsize offset = line != NULL ? mw_line_find_number (line, index) : 0;

  if (size < 1)
    mw_diagnostics_error (reader->diagnostics, line, offset,
                          _ ("found a size of %lld, where at least 1 was expected"), (long long) size);
  else if (size > MW_MAX_SIDE && is_rows)
    mw_reader_refuse_rows (reader, line, offset);
  else if (size > MW_MAX_SIDE)
    mw_reader_refuse_columns (reader, line, offset);
  return size >= 1 && size <= MW_MAX_SIDE;
}

static void
replace_symbol (MwAlphabet *alphabet, gunichar character, MwSymbol symbol)
{
  if (character != 0)
    {
      mw_alphabet_forget (alphabet, symbol);
      mw_alphabet_define (alphabet, character, symbol);
    }
}

void
mw_reader_apply_characters (const MwReader *reader, MwAlphabet *alphabet)
{
  g_return_if_fail (reader != NULL && alphabet != NULL);

  const MwReadOptions *options = reader->options;

  mw_alphabet_define_all (alphabet, options->open, MW_SYMBOL_OPEN);
  if (alphabet->pitch == 0)
    mw_alphabet_define (alphabet, ' ', MW_SYMBOL_SPACING);
  /* Naming the other of the two usual characters as the wall exchanges them. */
  if (options->wall != 0 && options->wall == alphabet->floor)
    {
      alphabet->floor = alphabet->wall;
      mw_alphabet_define (alphabet, alphabet->floor, MW_SYMBOL_OPEN);
    }
  if (options->wall != 0)
    alphabet->wall = options->wall;
  replace_symbol (alphabet, options->wall, MW_SYMBOL_WALL);
  replace_symbol (alphabet, options->start.mark, MW_SYMBOL_START);
  replace_symbol (alphabet, options->goal.mark, MW_SYMBOL_GOAL);
}

void
mw_reader_refuse_character (MwReader *reader, const MwLine *line, gsize offset, const char *expected)
{
  g_return_if_fail (reader != NULL && line != NULL);

  g_autofree char *name = mw_text_name_character (g_utf8_get_char (line->text + offset));

  /* Translators: a character, then what should be there, such as: “#” or “.” */
  mw_diagnostics_error (reader->diagnostics, line, offset, _ ("found %s, where %s was expected"), name,
                        expected);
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
mw_reader_add_mark (MwReader *reader, MwDraft *draft, MwCell cell, MwSymbol symbol, const MwLine *line,
                    gsize offset)
{
  g_return_if_fail (reader != NULL && draft != NULL);

  if (symbol == MW_SYMBOL_GOAL)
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

/* Returns the cell that the user chose, or MW_NO_CELL. */
static MwCell
get_chosen (MwReader *reader, const MwDraft *draft, const MwEndOption *end)
{
  const MwGrid *grid = draft->maze.grid;
  gboolean is_start = end == &reader->options->start;

  if (reader->options->maze != 0 && reader->options->maze != reader->file->mazes->len + 1)
    return MW_NO_CELL;
  if (end->mark != 0 && (is_start ? draft->origins.start : draft->origins.goal) != MW_ORIGIN_MARK)
    {
      g_autofree char *name = mw_text_name_character (end->mark);

      mw_diagnostics_error (reader->diagnostics, get_header (draft), 0,
                            is_start ? _ ("the start mark %s is not in this maze")
                                     : _ ("the goal mark %s is not in this maze"),
                            name);
    }
  if (!end->has_position)
    return MW_NO_CELL;
  if (mw_grid_contains (grid, end->row, end->column))
    return mw_grid_cell (grid, (int) end->row, (int) end->column);

  mw_diagnostics_error (reader->diagnostics, get_header (draft), 0,
                        is_start ? _ ("the start at row %lld, column %lld is outside the grid")
                                 : _ ("the goal at row %lld, column %lld is outside the grid"),
                        (long long) end->row, (long long) end->column);
  mw_diagnostics_advise (reader->diagnostics,
                         _ ("positions count from 0: the last cell is row %d, column %d"), grid->rows - 1,
                         grid->columns - 1);
  return MW_NO_CELL;
}

gboolean
mw_reader_place_ends (MwReader *reader, MwDraft *draft)
{
  g_return_val_if_fail (reader != NULL && draft != NULL, FALSE);

  if (draft->maze.grid == NULL || draft->maze.grid->rows == 0 || reader->diagnostics->closed)
    return FALSE;
  if (draft->goals.size > 0)
    {
      mw_maze_set_goals (&draft->maze, draft->goals.data, draft->goals.size / sizeof (MwCell));
      draft->origins.goal = MW_ORIGIN_MARK;
    }

  MwCell start = get_chosen (reader, draft, &reader->options->start);
  MwCell goal = get_chosen (reader, draft, &reader->options->goal);

  if (start != MW_NO_CELL)
    {
      draft->maze.start = start;
      draft->origins.start = MW_ORIGIN_CHOICE;
    }
  if (goal != MW_NO_CELL)
    {
      mw_maze_set_goals (&draft->maze, &goal, 1);
      draft->origins.goal = MW_ORIGIN_CHOICE;
    }
  return TRUE;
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
      if (draft->origins.start == MW_ORIGIN_CORNERS && reader->file->wall == '1'
          && !mw_grid_is_open (draft->maze.grid, draft->maze.start) && !mw_maze_has_open_goal (&draft->maze))
        mw_diagnostics_advise_options (
            reader->diagnostics,
            _ ("both corners are 1; if 0 is the wall here, use --wall 0; else give the "
               "ends with --start and --goal"),
            _ ("both corners are 1; if 0 is the wall here, say so in the side panel; else drag the ends to "
               "their places"));
    }
  draft->maze.has_rooms = reader->file->format->has_rooms;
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
