/* The format `lines`: rooms drawn with posts and lines. A line of posts makes an even row of the grid,
 * and the lines between two of those make an odd one. Likewise each post's column is an even column,
 * and all that lies between two posts is an odd one. */

#include "core/mw-error.h"
#include "formats/drawings/mw-drawing.h"
#include "io/mw-output.h"
#include "solvers/mw-solvers.h"

#define USUAL_RULE MW_RULE_4

typedef struct
{
  MwReader *reader;
  MwDraft draft;
  MwLegend marks;
  GArray *columns;          /* of int: the grid's column for each position in a line, or -1 */
  int width;                /* of the grid */
  int row;                  /* the last row begun, or -1 */
  int height;               /* in lines: of these rooms so far, */
  int last_height;          /* and of those above */
  guint bars;               /* of the last line, hashed */
  gboolean has_spaces;      /* a line of them came since */
  gboolean has_blank;       /* since the last line of the drawing */
  gboolean has_whole_walls; /* they reach from post to post */
} Drawing;

static gboolean
is_post (gunichar character)
{
  return character == '+' || character == 'o' || character == 'O';
}

/* Counts the characters of a drawing, and returns whether they are most of the line. */
static gboolean
survey_line (const MwLine *line, int *posts, int *dashes, int *bars)
{
  int others = 0;

  *posts = *dashes = *bars = 0;
  for (gsize i = 0; i < line->length; i++)
    {
      char character = line->text[i];

      *posts += is_post (character);
      *dashes += character == '-';
      *bars += character == '|';
      others += character != ' ' && character != '\t';
    }
  return 2 * (*posts + *dashes + *bars) > others;
}

static gboolean
is_post_line (const MwLine *line)
{
  int posts, dashes, bars;

  return survey_line (line, &posts, &dashes, &bars) && posts >= 2 && bars == 0
         && is_post (line->text[line->length - 1]);
}

static gboolean
detect (MwReader *reader)
{
  MwPreview preview = mw_source_preview (reader->source);
  int post_lines = 0;
  int solid_lines = 0;
  int walls = 0;
  int others = 0;

  for (MwLine line; mw_preview_next_filled (&preview, &line);)
    {
      int posts, dashes, bars;

      /* A picture with walls of # has most lines like this, and need not be surveyed to its end. */
      if (!survey_line (&line, &posts, &dashes, &bars) && post_lines == 0
          && (others += (int) line.length) > 1 << 16)
        return FALSE;
      /* Posts next to each other are a wall of `+` or `o`, and posts among other symbols are cells too. */
      gboolean is_bare = posts + mw_line_count (&line, " \t") == (int) line.length;
      if (is_post_line (&line) && 2 * posts <= (int) line.length + 1 && (dashes > 0 || is_bare))
        {
          post_lines++;
          walls += dashes;
        }
      else if (post_lines > 0)
        walls += bars;
      solid_lines += 2 * posts > (int) line.length + 1 || (posts >= 2 && !is_bare);
    }
  return post_lines >= 2 && (walls > 0 || (others == 0 && solid_lines == 0))
         && *reader->options->wall == '\0';
}

/* Counts the posts at each position of a line, and also the bars. Returns the number of lines of posts. */
static guint
count_posts (MwPreview preview, GArray *posts, GArray *strokes)
{
  guint lines = 0;

  for (MwLine line; mw_preview_next (&preview, &line);)
    {
      /* Some drawings have a post only where walls meet, and run their bars through the lines of posts. */
      gboolean has_posts = is_post_line (&line)
                           || (lines > 0 && mw_line_count (&line, "+") > 0
                               && mw_line_count (&line, "+-| ") == (int) line.length);
      guint position = 0;

      for (const char *at = line.text; at < line.text + line.length && (has_posts || position < posts->len);
           at = g_utf8_next_char (at), position++)
        {
          if (position == posts->len)
            g_array_set_size (strokes, g_array_set_size (posts, position + 1)->len);
          g_array_index (posts, guint, position) += has_posts && is_post (*at);
          g_array_index (strokes, guint, position) += (has_posts && is_post (*at)) || *at == '|';
        }
      lines += has_posts;
    }
  return lines;
}

/* Drawings may leave out a post here and there, so the columns of posts are those of all lines. But a post
 * that stands alone in its column, and breaks the even spacing of the others, has slipped. */
static void
find_posts (Drawing *drawing)
{
  g_autoptr (GArray) array = g_array_new (FALSE, TRUE, sizeof (guint));
  g_autoptr (GArray) strokes = g_array_new (FALSE, TRUE, sizeof (guint));
  guint lines = count_posts (mw_source_preview (drawing->reader->source), array, strokes);
  const guint *counts = (const guint *) array->data;
  MwPosts posts = mw_posts_find_even ((const guint *) strokes->data, (int) array->len);
  int column = -1;

  for (int i = 0; i < (int) array->len; i++)
    {
      gboolean has_slipped =
          counts[i] == 1 && lines > 2 && posts.pitch > 1 && (i - posts.first) % posts.pitch != 0;

      if (counts[i] > 0 && !has_slipped)
        column = column < 0 ? 0 : (column | 1) + 1;
      else if (column >= 0)
        column |= 1;
      g_array_append_val (drawing->columns, column);
    }
  drawing->width = column + 1;
}

static gboolean
begin_row (Drawing *drawing, const MwLine *line)
{
  if (++drawing->row == MW_MAX_SIDE)
    mw_reader_refuse_rows (drawing->reader, line, 0);
  if (drawing->reader->diagnostics->closed
      || !mw_reader_grow (drawing->reader, &drawing->draft, drawing->row + 1, drawing->width))
    return FALSE;

  MwGrid *grid = drawing->draft.maze.grid;
  for (int column = 0; column < drawing->width; column++)
    mw_grid_set_open (grid, mw_grid_cell (grid, drawing->row, column),
                      drawing->row % 2 == 1 || column % 2 == 1);
  return TRUE;
}

static void
read_mark (Drawing *drawing, const MwLine *line, gsize offset, MwCell cell)
{
  MwReader *reader = drawing->reader;
  gunichar character = g_utf8_get_char (line->text + offset);
  MwMeaning meaning = mw_drawing_look_up (reader, &drawing->marks, line->text + offset);

  if (meaning >= MW_MEANING_START)
    mw_reader_add_mark (reader, &drawing->draft, cell, meaning, line, offset);
  else if (drawing->row % 2 == 0 && is_post (character))
    mw_diagnostics_error (reader->diagnostics, line, offset, _ ("this post is not in line with the others"));
  else if (character == '|')
    mw_diagnostics_error (reader->diagnostics, line, offset, _ ("this wall is not in line with the posts"));
  else if (meaning != MW_MEANING_FLOOR)
    mw_reader_refuse_unknown (reader, line, offset, _ ("a wall, a space, “S” or “G”"));
}

static void
read_character (Drawing *drawing, const MwLine *line, gsize offset, int column)
{
  MwReader *reader = drawing->reader;
  gunichar character = (guchar) line->text[offset];
  gboolean on_posts = drawing->row % 2 == 0;

  if (column < 0)
    {
      mw_diagnostics_error (reader->diagnostics, line, offset, _ ("this is outside the posts of the maze"));
      return;
    }

  MwCell cell = mw_grid_cell (drawing->draft.maze.grid, drawing->row, column);
  if (on_posts && column % 2 == 0)
    {
      if (!is_post (character) && character != '-' && character != '|')
        mw_reader_refuse_character (reader, line, offset, _ ("a post"));
    }
  else if (on_posts ? character == '-' : character == '|' && column % 2 == 0)
    mw_grid_set_open (drawing->draft.maze.grid, cell, FALSE);
  else
    read_mark (drawing, line, offset, cell);
}

static guint
hash_bars (const MwLine *line)
{
  guint hash = 0;

  for (gsize i = 0; i < line->length; i++)
    hash += (line->text[i] == '|') * (guint) (i + 1);
  return hash;
}

/* A line of rooms that is broken in two looks like rooms that are two lines high. But then they all would be,
 * and their lines would be alike. */
static void
check_height (Drawing *drawing, const MwLine *line, gboolean has_posts)
{
  guint bars = has_posts ? 0 : hash_bars (line);
  gboolean has_other_height =
      has_posts && drawing->height > 0 && drawing->last_height > 0 && drawing->height != drawing->last_height;

  if (has_other_height)
    mw_diagnostics_warn (drawing->reader->diagnostics, line, 0,
                         _ ("the lines of the rooms here are not alike; has one been broken in two?"));
  else if (!has_posts && (drawing->height > 0 || drawing->has_spaces) && bars != drawing->bars)
    mw_drawing_doubt_wall (drawing->reader, line, 0);
  drawing->last_height = has_posts ? drawing->height : drawing->last_height;
  drawing->height = has_posts ? 0 : drawing->height + 1;
  drawing->bars = bars;
}

/* Some draw every wall as `+ - +`. Only where the first is drawn from post to post is a shorter one half
 * drawn. */
static void
check_dashes (Drawing *drawing, const MwLine *line)
{
  const char *gap = memmem (line->text, line->length, "- ", 2);

  gap = gap != NULL ? gap : memmem (line->text, line->length, " -", 2);
  if (drawing->row == 0)
    drawing->has_whole_walls = memmem (line->text, line->length, "+-", 2) != NULL
                               || memmem (line->text, line->length, "o-", 2) != NULL;
  if (gap != NULL && drawing->has_whole_walls)
    mw_drawing_doubt_wall (drawing->reader, line, gap - line->text + (*gap == '-'));
}

static void
respell_line (const Drawing *drawing, const MwLine *line)
{
  MwLineWalk walk = { *line };
  gsize count;
  const MwCellChange *changes = mw_reader_get_changes (drawing->reader, drawing->row, &count);
  const int *columns = (const int *) drawing->columns->data;

  for (int first = 0, end = 0; count > 0 && first < (int) drawing->columns->len; first = end)
    {
      while (end < (int) drawing->columns->len && columns[end] == columns[first])
        end++;
      if (columns[first] == changes->at.column)
        {
          mw_reader_respell_span (drawing->reader, &walk, first, end, changes->meaning,
                                  drawing->row % 2 == 0 ? '-' : '|');
          changes++;
          count--;
        }
    }
}

static void
read_line (Drawing *drawing, const MwLine *line, gboolean has_posts)
{
  gboolean after_posts = drawing->row >= 0 && drawing->row % 2 == 0;

  /* Rooms with no walls between them leave their line empty. */
  if (has_posts && after_posts && !drawing->has_blank)
    mw_diagnostics_error (drawing->reader->diagnostics, line, 0,
                          _ ("found a line of posts, where a line of rooms was expected"));
  if (after_posts && !begin_row (drawing, line))
    return;
  if (has_posts && !begin_row (drawing, line))
    return;

  guint position = 0;
  for (const char *at = line->text; at < line->text + line->length; at = g_utf8_next_char (at), position++)
    {
      int column = position < drawing->columns->len ? g_array_index (drawing->columns, int, position) : -1;

      if (*at != ' ' && (*at != '\t' || column >= 0))
        read_character (drawing, line, at - line->text, column);
    }
  if (has_posts)
    check_dashes (drawing, line);
  check_height (drawing, line, has_posts);
  respell_line (drawing, line);
  drawing->has_blank = drawing->has_spaces = FALSE;
  drawing->reader->strays = 0;
}

static gboolean
is_only_marks (const Drawing *drawing, const MwLine *line)
{
  MwRow *row = drawing->reader->row;

  mw_row_scan (row, &(MwLayout){ MW_CUT_LOOSE }, &drawing->marks, line);
  return row->visible > 0 && row->known == row->visible;
}

static void
read_lines (Drawing *drawing)
{
  MwReader *reader = drawing->reader;
  g_auto (MwKeptLine) text = { 0 };
  MwLine after = { "", 0, 0 };

  for (MwLine line; mw_reader_next (reader, &line);)
    {
      int posts, dashes, bars;
      gboolean is_drawn = survey_line (&line, &posts, &dashes, &bars);
      gboolean has_posts = posts > 0 && bars <= posts && (is_drawn || is_post (line.text[line.length - 1]))
                           && (drawing->row >= 0 ? posts >= 2 || is_drawn : is_post_line (&line));

      if (has_posts && !is_drawn && dashes == 0 && posts < drawing->width / 2 + 1)
        has_posts = FALSE;
      if (drawing->row < 0 && !has_posts && bars > 0 && is_drawn)
        mw_diagnostics_error (reader->diagnostics, &line, 0,
                              _ ("found a line of rooms, where a line of posts was expected"));
      else if (has_posts || (drawing->row >= 0 && (bars > 0 || is_only_marks (drawing, &line))))
        {
          if (text.number > 0)
            {
              mw_diagnostics_forget_from (reader->diagnostics, text.number);
              mw_diagnostics_error (reader->diagnostics, &text, 0,
                                    _ ("found other text, where a row of the maze was expected"));
              mw_kept_line_clear (&text);
              drawing->has_blank = TRUE;
            }
          read_line (drawing, &line, has_posts);
          after.number = line.number + 1;
        }
      else
        {
          drawing->has_blank |= line.length == 0;
          drawing->has_spaces |= line.length == 0 && line.blanks > 1;
          if (drawing->row >= 0 && text.number == 0 && !mw_line_is_blank (&line))
            mw_kept_line_set (&text, &line);
          mw_reader_skip (reader, &line);
        }
    }
  if (drawing->row == 0 || drawing->row % 2 == 1)
    mw_diagnostics_error (reader->diagnostics, &after, 0,
                          _ ("the drawing ends here, where a line of posts was expected"));
}

static void
read_file (MwReader *reader)
{
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (int));
  Drawing drawing = { reader, .marks = mw_drawing_get_marks (reader), .columns = columns, .row = -1 };

  find_posts (&drawing);

  if (drawing.width > MW_MAX_SIDE)
    mw_reader_refuse_columns (reader, NULL, 0);
  else if (drawing.width < 3)
    mw_diagnostics_error (reader->diagnostics, &(MwLine){ "", 0, 1 }, 0,
                          _ ("found no line of posts, such as +---+---+"));
  else
    read_lines (&drawing);
  if (!mw_diagnostics_have_errors (reader->diagnostics))
    mw_reader_finish (reader, &drawing.draft, USUAL_RULE, mw_ends_use_rooms);
  mw_draft_clear (&drawing.draft);
}

static const char *
find_loss (const MwMaze *maze)
{
  const char *loss = mw_format_find_rooms_loss (maze->grid);

  return loss != NULL ? loss : mw_ends_find_marking_loss (maze, mw_ends_use_rooms);
}

static void
append_cell (GString *line, const MwMaze *maze, int row, int column, gboolean has_marks)
{
  MwCell cell = mw_grid_cell (maze->grid, row, column);
  char mark = !has_marks ? ' ' : cell == maze->start ? 'S' : mw_maze_is_goal (maze, cell) ? 'G' : ' ';
  gboolean is_open = mw_grid_is_open (maze->grid, cell);

  if (column % 2 == 0)
    g_string_append_c (line, row % 2 == 0 ? '+' : is_open ? mark : '|');
  else if (row % 2 == 0 && !is_open)
    g_string_append (line, "---");
  else
    g_string_append (line, mark == ' ' ? "   " : mark == 'S' ? " S " : " G ");
}

static gboolean
write_maze (FILE *stream, const MwMaze *maze, const MwProgress *progress, GError **error)
{
  g_autoptr (GString) line = g_string_new (NULL);
  gboolean has_marks = mw_ends_need_marks (maze, mw_ends_use_rooms);
  int rows = (maze->grid->rows - 1) | 1;
  int columns = (maze->grid->columns - 1) | 1;

  for (int row = 0; row < rows; row++)
    {
      g_string_truncate (line, 0);
      for (int column = 0; column < columns; column++)
        append_cell (line, maze, row, column, has_marks);
      fprintf (stream, "%s\n", g_strchomp (line->str));
      if (!mw_output_continue (stream, progress, (double) row / rows, error))
        return FALSE;
    }
  return TRUE;
}

const MwFormat mw_format_lines = {
  .id = "lines",
  .title = N_ ("rooms drawn with posts and lines"),
  .guide = N_ ("Micromouse and textbook drawings. From one room to the next is two moves."),
  .example = "+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+",
  .extension = "txt",
  .rule = USUAL_RULE,
  .solver = &mw_solver_bfs,
  .style = &mw_style_spaced,
  .wall_title = N_ ("posts and lines"),
  .has_rooms = TRUE,
  .detect = detect,
  .read = read_file,
  .check_size = mw_format_check_rooms_size,
  .find_loss = find_loss,
  .write = write_maze,
};
