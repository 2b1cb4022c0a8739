#include "formats/drawings/mw-drawing.h"

#define SURVEYED_LINES 24

/* Of a line, in bytes. */
#define GLANCE 240

gboolean
mw_drawing_detect (MwReader *reader, gboolean (*is_drawn) (const MwLine *line))
{
  g_return_val_if_fail (reader != NULL && is_drawn != NULL, FALSE);

  MwPreview preview = mw_source_preview (reader->source);
  int drawn = 0, others = 0;

  for (MwLine line; drawn + others < SURVEYED_LINES && mw_preview_next_filled (&preview, &line);)
    {
      line.length = MIN (line.length, GLANCE);
      if (is_drawn (&line))
        drawn++;
      else
        others++;
    }
  return drawn >= 2 && drawn > others && reader->options->wall == 0;
}

gboolean
mw_drawing_take (MwDrawing *drawing, MwReader *reader, gboolean (*is_drawn) (const MwLine *line))
{
  g_return_val_if_fail (drawing != NULL && reader != NULL, FALSE);

  *drawing =
      (MwDrawing){ reader, .marks = mw_alphabet_new_with_marks (),
                   .lines = mw_reader_take_lines (reader, mw_source_take_all (reader->source), is_drawn) };
  mw_reader_apply_characters (reader, &drawing->marks);
  for (guint i = 0; i < drawing->lines->len; i++)
    {
      const MwLine *line = mw_drawing_get_line (drawing, (int) i);

      drawing->width = MAX (drawing->width, (int) g_utf8_strlen (line->text, (gssize) line->length));
    }
  mw_reader_check_splits (reader, drawing->lines);
  return drawing->lines->len > 0 && mw_reader_check_area (reader, drawing->lines->len, drawing->width);
}

void
mw_drawing_clear (MwDrawing *drawing)
{
  g_return_if_fail (drawing != NULL);

  mw_draft_clear (&drawing->draft);
  g_clear_pointer (&drawing->lines, g_array_unref);
}

gboolean
mw_drawing_begin (MwDrawing *drawing, int rows, int columns)
{
  g_return_val_if_fail (drawing != NULL, FALSE);

  MwReader *reader = drawing->reader;

  if (rows < 3 || columns < 3)
    {
      mw_diagnostics_error (reader->diagnostics, mw_drawing_get_line (drawing, 0), 0,
                            _ ("this drawing has no room with a wall on each side"));
      return FALSE;
    }
  if (!mw_reader_check_side (reader, NULL, 0, rows, TRUE)
      || !mw_reader_check_side (reader, NULL, 0, columns, FALSE)
      || !mw_reader_grow (reader, &drawing->draft, rows, columns))
    return FALSE;

  MwGrid *grid = drawing->draft.maze.grid;
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      mw_grid_set_open (grid, mw_grid_cell (grid, row, column), row % 2 == 1 || column % 2 == 1);
  return TRUE;
}

void
mw_drawing_read_mark (MwDrawing *drawing, const MwLineWalk *walk, int row, int column)
{
  g_return_if_fail (drawing != NULL && walk != NULL);

  MwReader *reader = drawing->reader;
  MwSymbol symbol = mw_alphabet_look_up (&drawing->marks, g_utf8_get_char (walk->line.text + walk->offset));

  if (row < 0 || column < 0)
    mw_diagnostics_error (reader->diagnostics, &walk->line, walk->offset,
                          _ ("this is outside the posts of the maze"));
  else if (row % 2 == 0 && column % 2 == 0)
    mw_reader_refuse_character (reader, &walk->line, walk->offset, _ ("a post"));
  else if (symbol >= MW_SYMBOL_START)
    mw_reader_add_mark (reader, &drawing->draft, mw_grid_cell (drawing->draft.maze.grid, row, column), symbol,
                        &walk->line, walk->offset);
  else if (symbol != MW_SYMBOL_OPEN)
    mw_reader_refuse_unknown (reader, &walk->line, walk->offset, _ ("a wall, a space, “S” or “G”"));
}

static int
find_common_divisor (int a, int b)
{
  while (b != 0)
    {
      int rest = a % b;

      a = b;
      b = rest;
    }
  return a;
}

MwPosts
mw_posts_find_even (const guint *strokes, int count)
{
  MwPosts posts = { -1, -1, 0 };

  for (int i = 0; i < count; i++)
    if (strokes[i] >= 2)
      {
        posts.first = posts.first < 0 ? i : posts.first;
        posts.pitch = find_common_divisor (i - posts.first, posts.pitch);
        posts.last = i;
      }
  posts.pitch = MAX (posts.pitch, 1);
  return posts;
}
