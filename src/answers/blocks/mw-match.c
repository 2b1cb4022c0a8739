/* We do not know which character a program prints for wall, or how it spaces its cells. But we do know where
 * the walls are. So for each possible layout, the character that stands on most wall cells is taken for the
 * wall, and the cells that then differ from the maze are counted. With few differences, the lines are a
 * picture of that maze. */
#include "answers/blocks/mw-match.h"

#define USUAL_WALLS "#█%@*X1"
#define LINE_WALLS "+-|o_=─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬╴╵╶╷"
#define USUAL_CELLS USUAL_WALLS "0.-+|xoPSGE^>v<↑→↓← "
#define FIRST_DRAWING 0x2500
#define BACKGROUNDS "0.·-_"

/* The rows from which the wall and the layouts are guessed. */
#define SAMPLE_ROWS 16

/* Below this many walls, too many other things would fit them. */
#define FEW_WALLS 6

/* A line with this many different small letters is prose. */
#define PROSE_LETTERS 7

/* Each way to try a layout is a set of these. The plainest comes first. */
enum
{
  PAST_PROMPT = 1 << 0,
  WALLS_BY_HUE = 1 << 1,
  NO_WALLS = 1 << 2,
  N_WAYS = 1 << 3,
};

/* The lines that are being held against one maze. */
typedef struct
{
  MwTranscript *transcript;
  guint ahead;
  const MwGrid *grid;
  gsize limit;
  MwGlyph *glyphs;
} Trial;

/* Boxes, blocks and emoji. */
static gboolean
is_drawing (gunichar character)
{
  return character >= FIRST_DRAWING && g_unichar_validate (character) && !g_unichar_isalpha (character);
}

/* Whether @line is short enough for a row of @grid in the widest layout, with a prompt. */
static gboolean
may_be_row (const MwShownLine *line, const MwGrid *grid)
{
  return line != NULL && line->line.length <= 16 * (gsize) grid->columns + 256;
}

static gboolean
is_wall (const MwMatch *match, MwGlyph glyph, gboolean expects_wall)
{
  if ((glyph & match->mask) == match->wall)
    return expects_wall || !match->hides_walls;
  /* Lines take many characters, and some of those also serve as marks. */
  return expects_wall && mw_glyph_is_in (match->wall, LINE_WALLS) && mw_glyph_is_in (glyph, LINE_WALLS);
}

static gboolean
read_row (const MwMatch *match, const Trial *trial, int row, int *spare)
{
  const MwShownLine *line = mw_match_get_line (match, trial->transcript, trial->ahead, row);

  /* Only the first row has a prompt, though any may have its number. */
  return may_be_row (line, trial->grid)
         && mw_row_layout_read (&match->layout, line, row == 0 ? match->skip : 0, trial->grid->columns,
                                trial->glyphs, spare)
         && (match->layout.widths[0] > 0 || row == 0 || *spare <= 2);
}

static int
count_differences (const MwMatch *match, const Trial *trial, int row, int *first)
{
  int count = 0;

  for (int column = 0; column < trial->grid->columns; column++)
    {
      gboolean expects_wall = !mw_grid_is_open_at (trial->grid, row, column);

      if (is_wall (match, trial->glyphs[column], expects_wall) != expects_wall && count++ == 0)
        *first = column;
    }
  return count;
}

int
mw_match_read_row (const MwMatch *match, MwTranscript *transcript, guint ahead, const MwGrid *grid, int row,
                   MwGlyph *glyphs)
{
  Trial trial = { transcript, ahead, grid, .glyphs = glyphs };
  int unused;

  return read_row (match, &trial, row, &unused) ? count_differences (match, &trial, row, &unused) : -1;
}

/* Sets the wall to what stands on most wall cells, by Boyer and Moore's vote. Returns the walls seen, or
 * -1 if the lines are no rows. */
static int
elect_wall (MwMatch *match, const Trial *trial)
{
  int lead = 0, walls = 0, spare;

  for (int row = 0; row < trial->grid->rows
                    && (walls < FEW_WALLS || (row < SAMPLE_ROWS && (gsize) walls / 2 <= trial->limit));
       row++)
    {
      if (!read_row (match, trial, row, &spare))
        return -1;
      for (int column = 0; column < trial->grid->columns; column++)
        if (!mw_grid_is_open_at (trial->grid, row, column))
          {
            if (lead == 0)
              match->wall = trial->glyphs[column] & match->mask;
            lead += is_wall (match, trial->glyphs[column], TRUE) ? 1 : -1;
            walls++;
          }
    }
  return walls;
}

static gboolean
has_only_usual_cells (const Trial *trial, gboolean allows_numbers)
{
  for (int column = 0; column < trial->grid->columns; column++)
    if (!mw_glyph_is_in (trial->glyphs[column], USUAL_CELLS)
        && !is_drawing (trial->glyphs[column] & MW_GLYPH_SHAPE)
        && !(allows_numbers && mw_glyph_get_number (trial->glyphs[column]) >= 0))
      return FALSE;
  return TRUE;
}

/* Whether the @length characters of @text after @skip others may be a border or the number of a row. */
static gboolean
is_margin (const char *text, int skip, int length)
{
  for (int i = 0; i < skip + length && *text != '\0'; i++, text = g_utf8_next_char (text))
    if (i >= skip && !is_drawing (g_utf8_get_char (text)) && strchr (" \t|[:#0123456789", *text) == NULL)
      return FALSE;
  return TRUE;
}

/* With few walls to go by, the row that has just been read must look like one. Unless its walls are such as
 * only pictures have, it must be nothing but cells, or any short text would do. */
static gboolean
is_surely_row (const MwMatch *match, const Trial *trial, int row, gboolean is_neat)
{
  const char *text = mw_match_get_line (match, trial->transcript, trial->ahead, row)->line.text;
  gboolean has_fields = match->layout.widths[0] > 0;

  if (!has_only_usual_cells (trial, trial->grid->columns > 3 || *text == '['))
    return FALSE;
  if (mw_glyph_is_in (match->wall, "#%@") || is_drawing (match->wall) || match->wall > MW_GLYPH_SHAPE)
    return has_fields || is_neat;
  for (int column = 0; column < trial->grid->columns; column++)
    if (trial->glyphs[column] == ' ' && strpbrk (text, "0123456789") != NULL)
      return FALSE;
  return is_neat && (!has_fields || match->layout.lead <= (int) strspn (text, " \t|["));
}

/* Whether the line of @row is a border, or has more than a margin before its cells. Even a dozen walls may
 * fit by chance if the cells are taken from the wrong place. */
static gboolean
is_misplaced (const MwMatch *match, const Trial *trial, int row)
{
  const char *text = mw_match_get_line (match, trial->transcript, trial->ahead, row)->line.text;

  return (g_str_has_prefix (text, "+--")
          && (mw_grid_is_open_at (trial->grid, row, 0) || !mw_glyph_is_in (match->wall, LINE_WALLS)))
         || (match->layout.widths[0] > 0
             && !is_margin (text, row == 0 ? match->skip : 0, match->layout.lead));
}

/* Fills in @match, given its layout. */
static gboolean
measure (MwMatch *match, const Trial *trial)
{
  const MwGrid *grid = trial->grid;
  int walls = elect_wall (match, trial);
  gboolean has_words = match->layout.widths[0] == 0;
  /* A picture that is far from the maze is known only by being a neat block of cells. */
  gboolean is_block =
      match->hides_walls || mw_glyph_is_in (match->wall, grid->columns > 3 ? USUAL_WALLS : "#█%@");
  gboolean has_few_walls = walls < (mw_glyph_is_in (match->wall, "#█") ? FEW_WALLS / 2 : FEW_WALLS);
  gsize slack = walls >= 3 ? mw_match_get_slack (grid) : 0;

  if (walls < 0 || match->wall == ' ' || (match->hides_walls && !mw_glyph_is_in (match->wall, BACKGROUNDS)))
    return FALSE;
  for (int row = 0; row < grid->rows; row++)
    {
      int spare, column;

      if (!read_row (match, trial, row, &spare))
        return FALSE;

      gboolean is_neat = spare == 0 || (row == 0 && grid->rows > 1 && has_words);
      if ((match->hides_walls && !is_neat) || (walls < 2 * FEW_WALLS && is_misplaced (match, trial, row))
          || (has_few_walls && !is_surely_row (match, trial, row, is_neat)))
        return FALSE;

      int count = count_differences (match, trial, row, &column);
      if (count > 0 && match->differences == 0)
        match->first_difference = (MwPosition){ row, column };
      match->differences += count;
      is_block = is_block && spare == 0 && has_only_usual_cells (trial, FALSE);
      if (match->differences > trial->limit || (match->differences > slack && !is_block))
        return FALSE;
    }
  /* With one row and no walls to go by, directions would pass for the labels of the start and the exit. */
  const char *text = mw_match_get_line (match, trial->transcript, trial->ahead, 0)->line.text;
  if (grid->rows == 1 && walls == 0 && text[strspn (text, "NESW ,")] == '\0')
    return FALSE;
  return match->differences == 0 || !g_unichar_isalnum (match->wall) || grid->columns > 3;
}

/* The characters up to the end of a prompt, such as "File name: ", that a row is glued to. */
static int
measure_prompt (const MwLine *line, int row_length)
{
  int length = (int) g_utf8_strlen (line->text, -1);
  const char *end = strpbrk (line->text, ":?>");
  int prompt = end != NULL && end - line->text > 1
                   ? (int) g_utf8_pointer_to_offset (line->text, end + 1 + (end[1] == ' '))
                   : 0;

  /* The row is no longer than the others, but may be shorter if it ends in blank cells. */
  return row_length > 0 ? MAX (prompt, length - row_length) : prompt;
}

static gboolean
is_prose (const MwLine *line)
{
  guint32 letters = 0;

  for (const char *at = line->text; *at != '\0'; at++)
    letters |= g_ascii_islower (*at) ? 1u << (*at - 'a') : 0;
  return __builtin_popcount (letters) >= PROSE_LETTERS && strpbrk (line->text, "#█") == NULL;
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

/* Tries every layout with the rows @spacing lines apart. It lowers the trial's limit to what it finds. */
static gboolean
try_layouts (MwMatch *match, Trial *trial, int spacing)
{
  const MwShownLine *first = mw_transcript_peek (trial->transcript, trial->ahead);
  const MwGrid *grid = trial->grid;
  int indent = G_MAXINT, length = 0;
  gboolean has_hues = first->hues != NULL, is_found = FALSE;

  for (int row = grid->rows > 1; row < MIN (grid->rows, SAMPLE_ROWS); row++)
    {
      const MwShownLine *line = mw_transcript_peek (trial->transcript, trial->ahead + row * spacing);

      if (!may_be_row (line, grid) || is_prose (&line->line))
        return FALSE;
      if (line->line.length > 0)
        indent = MIN (indent, (int) strspn (line->line.text, " \t"));
      length = MAX (length, (int) g_utf8_strlen (line->line.text, -1));
      has_hues |= line->hues != NULL;
    }

  MwRowLayout layouts[MW_MAX_LAYOUTS];
  int count = mw_row_layout_list (layouts, grid->columns, MIN (indent, length), length);
  int prompt = measure_prompt (&first->line, length);

  for (int way = 0; way < N_WAYS; way++)
    for (int i = 0; i < count && !(way & PAST_PROMPT && prompt == 0) && !(way & WALLS_BY_HUE && !has_hues);
         i++)
      {
        MwMatch candidate = { layouts[i], way & PAST_PROMPT ? prompt : 0, spacing,
                              .mask = way & WALLS_BY_HUE ? G_MAXUINT32 : MW_GLYPH_SHAPE,
                              .hides_walls = (way & NO_WALLS) != 0 };

        if ((candidate.hides_walls && layouts[i].lead > indent) || !measure (&candidate, trial))
          continue;
        *match = candidate;
        is_found = TRUE;
        if (candidate.differences == 0)
          return TRUE;
        trial->limit = candidate.differences - 1;
      }
  return is_found;
}

static gboolean
is_between_rows (const MwShownLine *line)
{
  return line != NULL && line->line.text[strspn (line->line.text, " +-=|")] == '\0';
}

/* A table has the same rule above each row. */
static gboolean
is_top_of_table (MwTranscript *transcript, guint ahead)
{
  const MwShownLine *top = mw_transcript_peek (transcript, ahead);

  for (guint n = 0; n <= 4; n += 2)
    {
      const MwShownLine *line = mw_transcript_peek (transcript, ahead + n);

      if (!is_between_rows (line) || strstr (line->line.text, "---") == NULL
          || !g_str_equal (line->line.text, top->line.text))
        return FALSE;
    }
  return TRUE;
}

static gboolean
fits_transposed (const MwMatch *match, const Trial *trial)
{
  const MwGrid *grid = trial->grid;
  gboolean fits = grid->rows == grid->columns;
  int unused;

  for (int row = 0; fits && row < grid->rows && read_row (match, trial, row, &unused); row++)
    for (int column = 0; fits && column < grid->columns; column++)
      {
        gboolean expects_wall = !mw_grid_is_open_at (grid, column, row);

        fits = is_wall (match, trial->glyphs[column], expects_wall) == expects_wall;
      }
  return fits;
}

gboolean
mw_match_find (MwMatch *match, MwTranscript *transcript, guint ahead, const MwGrid *grid, gsize limit)
{
  const MwShownLine *first = mw_transcript_peek (transcript, ahead);

  if (first == NULL || is_too_short (&first->line, grid)
      || (is_top_of_table (transcript, ahead) && !mw_grid_fits_rooms (grid)))
    return FALSE;

  g_autofree MwGlyph *glyphs = g_new (MwGlyph, grid->columns);
  Trial trial = { transcript, ahead, grid, limit, glyphs };
  gboolean is_spread = grid->rows > 2 && !is_between_rows (first)
                       && is_between_rows (mw_transcript_peek (transcript, ahead + 1))
                       && is_between_rows (mw_transcript_peek (transcript, ahead + 3));
  gboolean is_found = is_spread && try_layouts (match, &trial, 2);

  if (!is_found || match->differences > 0)
    is_found |= try_layouts (match, &trial, 1);
  if (is_found && match->differences > mw_match_get_slack (grid))
    match->is_transposed = fits_transposed (match, &trial);
  return is_found;
}

gboolean
mw_match_find_beside (MwMatch *match, const MwMatch *right, MwTranscript *transcript, const MwGrid *grid,
                      int *from)
{
  int width = (grid->columns + 1) / 2 * right->layout.widths[0] + grid->columns / 2 * right->layout.widths[1];

  for (; right->layout.widths[0] > 0 && *from + width <= right->layout.lead; ++*from)
    {
      g_autofree MwGlyph *glyphs = g_new (MwGlyph, grid->columns);

      *match = (MwMatch){ { { right->layout.widths[0], right->layout.widths[1] }, *from, TRUE },
                          .spacing = right->spacing,
                          .mask = right->mask };
      if (measure (match, &(Trial){ transcript, 0, grid, mw_match_get_slack (grid), glyphs }))
        {
          *from += width;
          return TRUE;
        }
    }
  return FALSE;
}

gboolean
mw_match_looks_like_row (const MwLine *line)
{
  gsize usual = 0, other = 0;

  for (const char *at = line->text; *at != '\0' && other < 256; at = g_utf8_next_char (at))
    if (mw_glyph_is_in (g_utf8_get_char (at), USUAL_WALLS "0.+|") || is_drawing (g_utf8_get_char (at)))
      usual++;
    else
      other += g_ascii_isalnum (*at) || *at == '(';
  return usual > other;
}
