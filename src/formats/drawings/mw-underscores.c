/* The format `underscores`: each line is a row of rooms with bars between them, and an underscore is the wall
 * below its room. The first line is only the top edge. */

#include "formats/drawings/mw-drawing.h"
#include "solvers/mw-solvers.h"

#define WIDEST_ROOM 8

static gboolean
is_drawn (const MwLine *line)
{
  int strokes = mw_line_count (line, "_|");

  /* Posts and dashes make the format `lines`. */
  return strokes > 0 && mw_line_count (line, "+-") == 0
         && 2 * strokes >= (int) line->length - mw_line_count (line, " \t.,");
}

static gboolean
detect (MwReader *reader)
{
  MwPreview preview = mw_source_preview (reader->source);
  MwLine line = { 0 };

  if (!mw_drawing_detect (reader, is_drawn))
    return FALSE;
  while (mw_preview_next (&preview, &line) && !is_drawn (&line))
    continue;
  return mw_line_count (&line, "_") > 0 && memchr (preview.at, '|', preview.end - preview.at) != NULL;
}

/* The bars that are not on a post, and the walls that stop between two posts. */
static gsize
count_misfits (const MwDrawing *drawing, MwPosts posts)
{
  gsize misfits = 0;

  for (int y = 0; y < (int) drawing->lines->len; y++)
    {
      MwLineWalk walk = { *mw_drawing_get_line (drawing, y) };
      gunichar before = ' ';

      for (int x = 0; x < drawing->width; x++)
        {
          gunichar character = mw_line_walk_to (&walk, x);
          int column = mw_posts_locate (posts, x);

          misfits += character == '|' && column % 2 != 0;
          misfits += column % 2 == 1 && column == mw_posts_locate (posts, x - 1)
                     && ((before == '_' && character == ' ') || (before == ' ' && character == '_'));
          before = character;
        }
    }
  return misfits;
}

/* The outer posts are the outermost columns with a bar in half of the rows, if there are such. */
static MwPosts
find_posts (const MwDrawing *drawing)
{
  g_autofree guint *bars = g_new0 (guint, drawing->width);
  MwPosts outer = { -1, -1, 1 }, best = outer;
  gsize fewest = G_MAXSIZE;

  for (int y = 0; y < (int) drawing->lines->len; y++)
    {
      MwLineWalk walk = { *mw_drawing_get_line (drawing, y) };

      for (int x = 0; x < drawing->width; x++)
        bars[x] += mw_line_walk_to (&walk, x) == '|';
    }
  for (int x = 0; x < drawing->width; x++)
    if (bars[x] > 0 && 2 * bars[x] >= drawing->lines->len - 2)
      outer = (MwPosts){ outer.first < 0 ? x : outer.first, x };
  for (outer.pitch = 2; outer.first >= 0 && outer.pitch <= WIDEST_ROOM + 1; outer.pitch++)
    {
      gsize misfits =
          (outer.last - outer.first) % outer.pitch == 0 ? count_misfits (drawing, outer) : G_MAXSIZE;

      /* Narrow rooms also fit wider ones by chance, if all the bars happen to be in line. */
      if (misfits != G_MAXSIZE
          && (misfits <= fewest || (misfits == fewest + 1 && best.pitch == 2 && outer.pitch % 2 == 1)))
        {
          fewest = misfits;
          best = outer;
        }
    }
  return best;
}

static void
read_line (MwDrawing *drawing, MwPosts posts, int y)
{
  MwDiagnostics *diagnostics = drawing->reader->diagnostics;
  MwLineWalk walk = { *mw_drawing_get_line (drawing, y) };
  const MwLine *top = mw_drawing_get_line (drawing, 0);
  gboolean has_solid_top = memmem (top->text, top->length, "__________", posts.pitch + 1) != NULL;
  int blanks = 0, underscores = 0; /* of the room so far */

  for (int x = 0; x < drawing->width && !mw_reader_has_said_enough (drawing->reader); x++)
    {
      gunichar character = mw_line_walk_to (&walk, x);
      int column = mw_posts_locate (posts, x);

      blanks = column % 2 == 1 ? blanks + (character == ' ') : 0;
      underscores = column % 2 == 1 ? underscores + (character == '_') : 0;
      if (character == '|' && (column % 2 != 0 || y == 0))
        mw_diagnostics_error (diagnostics, &walk.line, walk.offset,
                              _ ("this wall is not in line with the posts"));
      else if (character == '|')
        mw_drawing_add_wall (drawing, 2 * y - 1, column);
      else if (character == '_' && column % 2 == 1)
        mw_drawing_add_wall (drawing, 2 * y, column);
      else if (character == '_' && column >= 0 && !has_solid_top)
        mw_diagnostics_warn (diagnostics, &walk.line, walk.offset,
                             _ ("this wall is not in line with the posts"));
      else if (character != ' ' && (column % 2 != 0 || g_utf8_strchr ("_.,", -1, character) == NULL))
        mw_drawing_read_mark (drawing, &walk, MAX (2 * y - 1, 0), column);

      /* A mark hides the wall below it, which on the edge is surely there. */
      if (column % 2 == 1 && character != ' ' && y == (int) drawing->lines->len - 1)
        mw_drawing_add_wall (drawing, 2 * y, column);
      if (blanks > 0 && underscores > 0 && mw_posts_locate (posts, x + 1) != column)
        mw_drawing_doubt_wall (drawing->reader, &walk.line, walk.offset);
    }
}

/* A line shows two rows of the grid, so a room may change for its own sake or for the wall below it. */
static void
respell_line (const MwDrawing *drawing, MwPosts posts, const MwGrid *edited, int y)
{
  const MwReader *reader = drawing->reader;
  MwLineWalk walk = { *mw_drawing_get_line (drawing, y) };
  gsize count, next = 0;
  const MwCellChange *changes = mw_reader_get_changes (reader, MAX (2 * y - 1, 0), &count);

  for (int column = 0; column < edited->columns; column++)
    {
      gboolean is_changed = next < count && changes[next].at.column == column;
      gboolean is_closed_below = column % 2 == 1 && !mw_grid_is_open_at (edited, 2 * y, column);
      MwMeaning meaning = is_changed && changes[next].meaning != MW_MEANING_FLOOR ? changes[next].meaning
                          : is_closed_below                                       ? MW_MEANING_WALL
                                                                                  : MW_MEANING_FLOOR;

      if (is_changed
          || (column % 2 == 1
              && is_closed_below == mw_grid_is_open_at (drawing->draft.maze.grid, 2 * y, column)))
        mw_reader_respell_span (reader, &walk, mw_posts_find (posts, column),
                                mw_posts_find (posts, column + 1), meaning, column % 2 == 0 ? '|' : '_');
      next += is_changed;
    }
}

static void
read_file (MwReader *reader)
{
  g_auto (MwDrawing) drawing = { 0 };

  if (!mw_drawing_take (&drawing, reader, is_drawn))
    return;

  MwPosts posts = find_posts (&drawing);
  const MwMaze *edited = mw_reader_get_edited (reader);
  if (!mw_drawing_begin (&drawing, 2 * (int) drawing.lines->len - 1, mw_posts_locate (posts, posts.last) + 1))
    return;
  for (int y = 0; y < (int) drawing.lines->len; y++)
    read_line (&drawing, posts, y);
  for (int y = 0; edited != NULL && y < (int) drawing.lines->len; y++)
    respell_line (&drawing, posts, edited->grid, y);
  if (!mw_diagnostics_have_errors (reader->diagnostics))
    mw_reader_finish (reader, &drawing.draft, MW_RULE_4, mw_ends_use_rooms);
}

const MwFormat mw_format_underscores = {
  .id = "underscores",
  .title = N_ ("rooms drawn with underscores and bars"),
  .guide = N_ ("Each line is a row of rooms, and an underscore is the wall below its room."),
  .example = " _ _ _\n _  | |\n|  _  |\n|_|_ _",
  .extension = "txt",
  .wall_title = N_ ("underscores and bars"),
  .rule = MW_RULE_4,
  .solver = &mw_solver_bfs,
  .style = &mw_style_spaced,
  .has_rooms = TRUE,
  .detect = detect,
  .read = read_file,
};
