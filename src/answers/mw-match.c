#include "answers/mw-match.h"

#define USUAL_WALLS "#█%@*X1"
#define LINE_WALLS "+-|o_=─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬╴╵╶╷"
#define USUAL_CELLS USUAL_WALLS "0.-+|xoSGE "

/* The rows from which the wall and the layouts are guessed. */
#define SAMPLE_ROWS 16

/* Below this many walls, too many other things would fit them. */
#define FEW_WALLS 6

static gboolean
is_wall (const MwMatch *match, MwGlyph glyph, gboolean expects_wall)
{
  if (glyph == match->wall)
    return TRUE;
  /* Lines take many characters, and some of those also serve as marks. */
  return expects_wall && mw_glyph_is_in (match->wall, LINE_WALLS) && mw_glyph_is_in (glyph, LINE_WALLS);
}

/* A picture may show what each cell costs. That is floor, however many different numbers it takes. */
static void
hide_costs (const MwGrid *grid, int row, MwGlyph *glyphs)
{
  for (int column = 0; mw_grid_has_costs (grid) && column < grid->columns; column++)
    {
      guint cost = mw_grid_get_ground (grid, mw_grid_cell (grid, row, column));

      if (cost != MW_WALL && glyphs[column] == mw_glyph_from_number (cost))
        glyphs[column] = '.';
    }
}

static gboolean
read_row (const MwMatch *match, MwTranscript *transcript, guint ahead, const MwGrid *grid, int row,
          MwGlyph *glyphs, int *spare)
{
  const MwLine *line = mw_transcript_peek (transcript, ahead + row);

  if (line == NULL || line->length > 16 * (gsize) grid->columns + 256
      || !mw_layout_read (&match->layout, line, row == 0 ? match->skip : 0, grid->columns, glyphs, spare))
    return FALSE;
  hide_costs (grid, row, glyphs);

  /* Only the first row has a prompt, though any may have its number. */
  return match->layout.widths[0] > 0 || row == 0 || *spare <= 2;
}

gboolean
mw_match_read_row (const MwMatch *match, MwTranscript *transcript, guint ahead, const MwGrid *grid, int row,
                   MwGlyph *glyphs)
{
  int spare;

  return read_row (match, transcript, ahead, grid, row, glyphs, &spare);
}

gsize
mw_match_count_differences (const MwMatch *match, const MwGrid *grid, int row, const MwGlyph *glyphs,
                            int *first)
{
  gsize count = 0;

  for (int column = 0; column < grid->columns; column++)
    {
      gboolean expects_wall = !mw_grid_is_open_at (grid, row, column);

      if (is_wall (match, glyphs[column], expects_wall) != expects_wall && count++ == 0)
        *first = column;
    }
  return count;
}

/* Sets the wall to what stands on most wall cells, by Boyer and Moore's vote. Returns the walls seen, or
 * -1 if the lines are no rows. */
static int
elect_wall (MwMatch *match, MwTranscript *transcript, guint ahead, const MwGrid *grid, MwGlyph *glyphs)
{
  int lead = 0;
  int walls = 0;

  for (int row = 0; row < grid->rows && (row < SAMPLE_ROWS || walls < FEW_WALLS); row++)
    {
      if (!mw_match_read_row (match, transcript, ahead, grid, row, glyphs))
        return -1;
      for (int column = 0; column < grid->columns; column++)
        if (!mw_grid_is_open_at (grid, row, column))
          {
            if (lead == 0)
              match->wall = glyphs[column];
            lead += is_wall (match, glyphs[column], TRUE) ? 1 : -1;
            walls++;
          }
    }
  return walls;
}

static gboolean
has_only_usual_cells (const MwGlyph *glyphs, int columns)
{
  for (int column = 0; column < columns; column++)
    if (!mw_glyph_is_in (glyphs[column], USUAL_CELLS))
      return FALSE;
  return TRUE;
}

/* Fills in @match, given its layout. Gives up past @limit differences. */
static gboolean
measure (MwMatch *match, MwTranscript *transcript, guint ahead, const MwGrid *grid, gsize limit,
         MwGlyph *glyphs)
{
  int walls = elect_wall (match, transcript, ahead, grid, glyphs);
  gboolean is_block = mw_glyph_is_in (match->wall, grid->columns > 3 ? USUAL_WALLS : "#█%@");
  gsize few = walls >= 3 ? MAX (1, (gsize) grid->rows * grid->columns / 16) : 0;

  if (walls < 0 || match->wall == ' ')
    return FALSE;
  for (int row = 0; row < grid->rows; row++)
    {
      int spare, column;

      if (!read_row (match, transcript, ahead, grid, row, glyphs, &spare))
        return FALSE;
      if (walls < FEW_WALLS
          && !((spare == 0 || (row == 0 && grid->rows > 1 && match->layout.widths[0] == 0)
                || (match->wall != 0 && match->layout.widths[0] > 0))
               && has_only_usual_cells (glyphs, grid->columns)))
        return FALSE;

      gsize count = mw_match_count_differences (match, grid, row, glyphs, &column);
      if (count > 0 && match->differences == 0)
        match->first_difference = (MwPosition){ row, column };
      match->differences += count;

      /* A picture that is far from the maze is known only by being a neat block of cells. */
      is_block = is_block && spare == 0 && has_only_usual_cells (glyphs, grid->columns);
      if (match->differences > limit || (match->differences > few && !is_block))
        return FALSE;
    }
  /* Bare cells and directions are also words in columns. */
  return match->differences == 0 || !g_unichar_isalnum (match->wall) || is_block;
}

/* The characters up to the end of a prompt, such as "File name: ", that a row is glued to. */
static int
measure_prompt (const MwLine *line, int row_length)
{
  int length = (int) g_utf8_strlen (line->text, -1);
  const char *end = strpbrk (line->text, ":?>");

  if (length > row_length && row_length > 0)
    return length - row_length;
  return end != NULL && end - line->text > 1
             ? (int) g_utf8_pointer_to_offset (line->text, end + 1 + (end[1] == ' '))
             : 0;
}

static gboolean
measure_lines (MwTranscript *transcript, guint ahead, const MwGrid *grid, int *indent, int *length)
{
  *indent = G_MAXINT;
  *length = 0;
  for (int row = grid->rows > 1; row < MIN (grid->rows, SAMPLE_ROWS); row++)
    {
      const MwLine *line = mw_transcript_peek (transcript, ahead + row);

      if (line == NULL || line->length > 16 * (gsize) grid->columns + 256)
        return FALSE;
      if (line->length > 0)
        *indent = MIN (*indent, (int) strspn (line->text, " \t"));
      *length = MAX (*length, (int) g_utf8_strlen (line->text, -1));
    }
  *indent = MIN (*indent, *length);
  return TRUE;
}

/* Most lines are too short to reach the walls of the first row, which is quickly seen. */
static gboolean
is_too_short (const MwLine *line, const MwGrid *grid)
{
  int missed = 0;

  for (int column = grid->columns - 1; column >= (gint64) line->length && missed < 2; column--)
    missed += !mw_grid_is_open_at (grid, 0, column);
  return missed == 2;
}

gboolean
mw_match_find (MwMatch *match, MwTranscript *transcript, guint ahead, const MwGrid *grid,
               gboolean must_be_exact)
{
  const MwLine *first = mw_transcript_peek (transcript, ahead);
  MwLayout layouts[MW_MAX_LAYOUTS];
  gsize limit = must_be_exact ? 0 : G_MAXSIZE;
  gboolean is_found = FALSE;
  int indent, length;

  if (first == NULL || is_too_short (first, grid)
      || !measure_lines (transcript, ahead, grid, &indent, &length))
    return FALSE;

  g_autofree MwGlyph *glyphs = g_new (MwGlyph, grid->columns);
  int count = mw_layout_list (layouts, grid->columns, indent, length);
  int prompt = measure_prompt (first, length);

  for (int i = 0; i < count * (prompt > 0 ? 2 : 1); i++)
    {
      MwMatch candidate = { layouts[i % count], i < count ? 0 : prompt };

      if (!measure (&candidate, transcript, ahead, grid, limit, glyphs))
        continue;
      *match = candidate;
      is_found = TRUE;
      if (candidate.differences == 0)
        break;
      limit = candidate.differences - 1;
    }
  return is_found;
}

gboolean
mw_match_looks_like_row (const MwLine *line)
{
  gsize usual = 0, other = 0;

  for (const char *at = line->text; *at != '\0' && other < 256; at = g_utf8_next_char (at))
    if (mw_glyph_is_in (g_utf8_get_char (at), USUAL_WALLS "0.+|"))
      usual++;
    else
      other += g_ascii_isalnum (*at) || *at == '(';
  return usual > other;
}
