#include "formats/drawings/mw-drawing.h"

#include "formats/readings/mw-conventions.h"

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
  return drawn >= 2 && drawn > others && *reader->options->wall == '\0';
}

MwLegend
mw_drawing_get_marks (const MwReader *reader)
{
  MwLegend marks = MW_EMPTY_LEGEND;

  mw_convention_define_marks (&marks);
  mw_reader_apply_names (reader, &marks);
  return marks;
}

MwMeaning
mw_drawing_look_up (MwReader *reader, const MwLegend *marks, const char *at)
{
  g_return_val_if_fail (reader != NULL && marks != NULL && at != NULL, MW_MEANING_UNKNOWN);

  MwMeaning meaning = mw_legend_look_up (marks, mw_symbol_for_character (g_utf8_get_char (at)));
  g_autofree char *name = g_utf8_substring (at, 0, 1);

  mw_account_add_symbol (&reader->diagnostics->account, name, 1, meaning);
  return meaning;
}

gboolean
mw_drawing_take (MwDrawing *drawing, MwReader *reader, gboolean (*is_drawn) (const MwLine *line))
{
  g_return_val_if_fail (drawing != NULL && reader != NULL, FALSE);

  *drawing =
      (MwDrawing){ reader, .marks = mw_drawing_get_marks (reader),
                   .lines = mw_reader_take_lines (reader, mw_source_take_all (reader->source), is_drawn) };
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
  MwMeaning meaning = mw_drawing_look_up (reader, &drawing->marks, walk->line.text + walk->offset);

  if (row < 0 || column < 0)
    mw_diagnostics_error (reader->diagnostics, &walk->line, walk->offset,
                          _ ("this is outside the posts of the maze"));
  else if (row % 2 == 0 && column % 2 == 0)
    mw_reader_refuse_character (reader, &walk->line, walk->offset, _ ("a post"));
  else if (meaning >= MW_MEANING_START)
    mw_reader_add_mark (reader, &drawing->draft, mw_grid_cell (drawing->draft.maze.grid, row, column),
                        meaning, &walk->line, walk->offset);
  else if (meaning != MW_MEANING_FLOOR)
    mw_reader_refuse_unknown (reader, &walk->line, walk->offset, _ ("a wall, a space, “S” or “G”"));
}

void
mw_drawing_doubt_wall (MwReader *reader, const MwLine *line, gsize offset)
{
  g_return_if_fail (reader != NULL && line != NULL);

  offset = MIN (offset, line->length);
  if (reader->options->format != NULL)
    mw_diagnostics_warn (reader->diagnostics, line, offset,
                         _ ("this wall has a gap, and was read as closed"));
  else if (reader->proposals->len == 0)
    {
      mw_reader_ask (reader, line, offset,
                     _ ("this wall is only half drawn, so it may be closed or have a door"));
      mw_reader_propose (reader, "--format", "grid");
      mw_reader_propose (reader, "--format", reader->file->format->id);
    }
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
