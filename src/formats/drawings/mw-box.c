/* The format `box`: rooms drawn with box-drawing characters.
 *
 * Posts stand at even distances, which the strokes show. Where there are characters between two posts, those
 * are the wall. Where the posts are next to each other, there is a wall if their arms meet. */

#include "formats/drawings/mw-drawing.h"
#include "formats/drawings/mw-strokes.h"
#include "solvers/mw-solvers.h"

#define FEW_LINES 4

typedef struct
{
  MwDrawing *drawing;
  MwPosts across;
  MwPosts down;
  gboolean has_half_strokes;
  gunichar sample; /* any stroke, for the style of new ones */
} Box;

static gboolean
is_drawn (const MwLine *line)
{
  int strokes = 0, boxes = 0, others = 0;

  for (const char *at = line->text; at < line->text + line->length; at = g_utf8_next_char (at))
    {
      gboolean is_stroke = mw_stroke_get_arms (g_utf8_get_char (at)) != 0;

      strokes += is_stroke;
      boxes += is_stroke && (guchar) *at >= 0x80;
      others += !is_stroke && !g_ascii_isspace (*at);
    }
  return boxes > 0 && strokes >= others;
}

static gboolean
detect (MwReader *reader)
{
  return mw_drawing_detect (reader, is_drawn);
}

static void
survey (Box *box)
{
  const MwDrawing *drawing = box->drawing;
  g_autofree guint *upright = g_new0 (guint, drawing->width);
  g_autofree guint *level = g_new0 (guint, drawing->lines->len);

  for (int y = 0; y < (int) drawing->lines->len; y++)
    {
      MwLineWalk walk = { *mw_drawing_get_line (drawing, y) };

      for (int x = 0; x < drawing->width; x++)
        {
          gunichar character = mw_line_walk_to (&walk, x);
          guint arms = mw_stroke_get_arms (character);
          gboolean is_half = __builtin_popcount (arms) == 1;

          /* A wall ends at a post. Where there is room for no second stroke in line, one such end shows it.
           */
          upright[x] += is_half ? 1 + (drawing->lines->len <= FEW_LINES) : (arms & MW_ARMS_UPRIGHT) != 0;
          level[y] += is_half ? 1 + (drawing->width <= 2 * FEW_LINES + 1) : (arms & MW_ARMS_LEVEL) != 0;
          box->has_half_strokes |= is_half;
          if (box->sample == 0 && arms != 0)
            box->sample = character;
        }
    }
  box->across = mw_posts_find_even (upright, drawing->width);
  box->down = mw_posts_find_even (level, (int) drawing->lines->len);
}

/* Of two posts that are next to each other, one has @arm and the other @facing if there is a wall. A drawing
 * without half strokes ends its lines with whole ones, and may have a cross for any post. */
static gboolean
do_arms_meet (const Box *box, const MwLineWalk *walk, guint arms, guint arm, guint neighbour, guint facing)
{
  gboolean meet = (arms & arm) && (neighbour & facing);
  guint lonely = arms & arm ? arms : neighbour & facing ? neighbour : 0;

  if (!meet && lonely != 0
      && (box->has_half_strokes
          || (lonely & MW_ARMS_LEVEL && lonely & MW_ARMS_UPRIGHT && lonely != MW_ARMS_ALL)))
    mw_diagnostics_warn (box->drawing->reader->diagnostics, &walk->line,
                         MIN (walk->offset, walk->line.length),
                         _ ("two strokes do not meet here, so no wall was read"));
  return meet;
}

static void
read_stroke (const Box *box, const MwLineWalk *walk, guint arms, int row, int column)
{
  guint allowed = (row % 2 == 0 ? MW_ARMS_LEVEL : 0) | (column % 2 == 0 ? MW_ARMS_UPRIGHT : 0);

  if (row < 0 || column < 0 || (arms & ~allowed) != 0)
    mw_diagnostics_error (box->drawing->reader->diagnostics, &walk->line, walk->offset,
                          _ ("this wall is not in line with the posts"));
  else
    mw_drawing_add_wall (box->drawing, row, column);
}

/* @above has the arms of the line before, and is given those of this one. */
static void
read_line (const Box *box, int y, guint8 *above)
{
  MwDrawing *drawing = box->drawing;
  MwLineWalk walk = { *mw_drawing_get_line (drawing, y) };
  int row = mw_posts_locate (box->down, y);
  guint left = 0;

  for (int x = 0; x < drawing->width && !mw_reader_has_said_enough (drawing->reader); x++)
    {
      gunichar character = mw_line_walk_to (&walk, x);
      guint arms = mw_stroke_get_arms (character);
      int column = mw_posts_locate (box->across, x);
      gboolean is_post = row % 2 == 0 && column % 2 == 0;

      if (arms != 0)
        read_stroke (box, &walk, arms, row, column);
      else if (character != ' ' && !(is_post && g_utf8_strchr (".·•∙", -1, character) != NULL))
        mw_drawing_read_mark (drawing, &walk, row, column);

      gboolean goes_on_across =
          row % 2 == 0 && column % 2 == 1 && column == mw_posts_locate (box->across, x - 1);
      gboolean goes_on_down = row % 2 == 1 && column % 2 == 0 && row == mw_posts_locate (box->down, y - 1);
      if ((goes_on_across && (arms == 0) != (left == 0)) || (goes_on_down && (arms == 0) != (above[x] == 0)))
        mw_drawing_doubt_wall (drawing->reader, &walk.line, walk.offset);
      if (is_post && box->across.pitch == 1 && column > 0
          && do_arms_meet (box, &walk, arms, MW_ARM_LEFT, left, MW_ARM_RIGHT))
        mw_drawing_add_wall (drawing, row, column - 1);
      if (is_post && box->down.pitch == 1 && row > 0
          && do_arms_meet (box, &walk, arms, MW_ARM_UP, above[x], MW_ARM_DOWN))
        mw_drawing_add_wall (drawing, row - 1, column);
      left = above[x] = arms;
    }
}

static guint
get_arms_of_post (const MwGrid *grid, int row, int column)
{
  return (row > 0 && !mw_grid_is_open_at (grid, row - 1, column)) * MW_ARM_UP
         | (column < grid->columns - 1 && !mw_grid_is_open_at (grid, row, column + 1)) * MW_ARM_RIGHT
         | (row < grid->rows - 1 && !mw_grid_is_open_at (grid, row + 1, column)) * MW_ARM_DOWN
         | (column > 0 && !mw_grid_is_open_at (grid, row, column - 1)) * MW_ARM_LEFT;
}

/* A post changes only where its arms are the walls. */
static void
respell_line (const Box *box, const MwGrid *edited, int y)
{
  const MwReader *reader = box->drawing->reader;
  const MwGrid *grid = box->drawing->draft.maze.grid;
  MwLineWalk walk = { *mw_drawing_get_line (box->drawing, y) };
  int row = mw_posts_locate (box->down, y);
  guint telling = (box->across.pitch == 1 ? MW_ARMS_LEVEL : 0) | (box->down.pitch == 1 ? MW_ARMS_UPRIGHT : 0);
  gsize count, next = 0;
  const MwCellChange *changes = mw_reader_get_changes (reader, row, &count);

  for (int column = 0; row >= 0 && column < grid->columns; column++)
    {
      int x = mw_posts_find (box->across, column);
      gboolean is_changed = next < count && changes[next].at.column == column;

      if (row % 2 == 0 && column % 2 == 0
          && (get_arms_of_post (grid, row, column) ^ get_arms_of_post (edited, row, column)) & telling)
        mw_reader_respell (reader, &walk, x,
                           mw_stroke_for_arms (get_arms_of_post (edited, row, column), box->sample));
      else if (is_changed)
        mw_reader_respell_span (
            reader, &walk, x, mw_posts_find (box->across, column + 1), changes[next].meaning,
            mw_stroke_for_arms (row % 2 == 0 ? MW_ARMS_LEVEL : MW_ARMS_UPRIGHT, box->sample));
      next += is_changed;
    }
}

static void
read_file (MwReader *reader)
{
  g_auto (MwDrawing) drawing = { 0 };
  Box box = { &drawing };

  if (!mw_drawing_take (&drawing, reader, is_drawn))
    return;
  survey (&box);
  if (!mw_drawing_begin (&drawing, mw_posts_locate (box.down, box.down.last) + 1,
                         mw_posts_locate (box.across, box.across.last) + 1))
    return;

  g_autofree guint8 *above = g_new0 (guint8, drawing.width);
  const MwMaze *edited = mw_reader_get_edited (reader);
  for (int y = 0; y < (int) drawing.lines->len; y++)
    read_line (&box, y, above);
  for (int y = 0; edited != NULL && y < (int) drawing.lines->len; y++)
    respell_line (&box, edited->grid, y);
  if (!mw_diagnostics_have_errors (reader->diagnostics))
    mw_reader_finish (reader, &drawing.draft, MW_RULE_4, mw_ends_use_rooms);
}

const MwFormat mw_format_box = {
  .id = "box",
  .title = N_ ("rooms drawn with box characters"),
  .guide = N_ (
      "Light, heavy or double lines, round rooms of any size. The ends are S and G, or the two openings."),
  .example = "╶───┬───┐\n    │   │\n╷   ╵   ╵\n│\n└───────╴",
  .extension = "txt",
  .wall_title = N_ ("posts and lines"),
  .rule = MW_RULE_4,
  .solver = &mw_solver_bfs,
  .style = &mw_style_spaced,
  .has_rooms = TRUE,
  .detect = detect,
  .read = read_file,
};
