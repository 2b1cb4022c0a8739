/* Once the walls are known, each other character in a picture is either plain floor or a mark. The floor is
 * the kind that is most likely to be so: it lies off the path, and is a character that people use for floor.
 * Whatever else stands on an open cell is a mark, and a later picture is compared with this one to see what
 * has moved. */
#include "answers/blocks/mw-printed-maze.h"

#include "core/mw-position.h"

/* In order of likelihood. */
#define FLOORS " 0.-_·⬜□░1"
#define USUAL_MARKS "xX*oO+@^>v<↑→↓←"

MwPrintedMaze *
mw_printed_maze_new (const MwKey *key)
{
  const MwGrid *grid = key->maze.grid;
  MwBuffer glyphs = { 0 };

  if (!mw_buffer_allocate (&glyphs, mw_grid_get_span (grid) * sizeof (MwGlyph)))
    return NULL;

  MwPrintedMaze *picture = g_new (MwPrintedMaze, 1);
  *picture = (MwPrintedMaze){ key, .glyphs = glyphs, .rows = g_new0 (char *, grid->rows),
                              .scratch = g_new (MwGlyph, grid->columns) };
  return picture;
}

void
mw_printed_maze_free (MwPrintedMaze *picture)
{
  for (int row = 0; row < picture->key->maze.grid->rows; row++)
    g_free (picture->rows[row]);
  mw_buffer_clear (&picture->glyphs);
  mw_buffer_clear (&picture->changes);
  g_free (picture->rows);
  g_free (picture->scratch);
  g_free (picture);
}

static gboolean
is_unchanged (const MwPrintedMaze *picture, const MwShownLine *line, int row)
{
  return line != NULL && line->hues == NULL && g_strcmp0 (line->line.text, picture->rows[row]) == 0;
}

static gboolean
has_gap_in_top (const MwGrid *grid)
{
  guint8 is_open[64];

  mw_grid_read_row (grid, (MwPosition){ 0, 0 }, sizeof is_open, is_open);
  return memchr (is_open, TRUE, sizeof is_open) != NULL;
}

gboolean
mw_printed_maze_comes_again (MwPrintedMaze *picture, MwTranscript *transcript, guint ahead)
{
  const MwGrid *grid = picture->key->maze.grid;
  const MwMatch *match = &picture->match;

  /* Without walls to go by, any text would do. */
  if (match->wall == 0 || match->skip > 0 || match->hides_walls || grid->rows * grid->columns < 16)
    return FALSE;
  for (int row = 0; row < grid->rows; row++)
    {
      const MwShownLine *line = mw_match_get_line (match, transcript, ahead, row);

      if (!is_unchanged (picture, line, row)
          && (mw_match_read_row (match, transcript, ahead, grid, row, picture->scratch) != 0
              || (row == 0 && line->hues == NULL && picture->rows[0] != NULL
                  && !mw_match_looks_like_row (&line->line) && has_gap_in_top (grid)
                  && strlen (picture->rows[0]) != line->line.length)))
        return FALSE;
    }
  return TRUE;
}

/* The place of @glyph among the kinds; `n_kinds` if it has none yet. */
static guint
find_kind (const MwPrintedMaze *picture, MwGlyph glyph)
{
  guint kind = 0;

  glyph = glyph & MW_GLYPH_NUMBER ? MW_GLYPH_NUMBER : glyph;
  while (kind < picture->n_kinds && kind < MW_MAX_GLYPH_KINDS - 1 && picture->kinds[kind] != glyph)
    kind++;
  return kind;
}

gsize
mw_printed_maze_count (const MwPrintedMaze *picture, MwGlyph glyph)
{
  return picture->counts[find_kind (picture, glyph)];
}

static gboolean
store_row (MwPrintedMaze *picture, int row)
{
  const MwGrid *grid = picture->key->maze.grid;
  MwGlyph *glyphs = picture->glyphs.data;

  for (int column = 0; column < grid->columns; column++)
    {
      MwCell cell = mw_grid_cell (grid, row, column);
      MwGlyph glyph = picture->scratch[column];

      if (!mw_grid_is_open (grid, cell))
        continue;
      /* A picture may show what each cell costs. That is floor, however many different numbers it takes. */
      if (mw_grid_has_costs (grid) && !picture->match.hides_walls
          && mw_glyph_get_number (glyph) == (int) mw_grid_get_cost (grid, cell))
        glyph = (glyph & ~MW_GLYPH_SHAPE) | '.';
      if (glyph == glyphs[cell])
        continue;
      /* The bare floor of a first picture is no news. */
      if (glyphs[cell] != 0 || (glyph != ' ' && glyph != '.'))
        {
          MwChange *change = mw_buffer_extend (&picture->changes, sizeof *change);

          if (change == NULL)
            return FALSE;
          *change = (MwChange){ cell, glyphs[cell] };
        }
      if (glyphs[cell] != 0)
        picture->counts[find_kind (picture, glyphs[cell])]--;

      glyphs[cell] = glyph;

      guint kind = find_kind (picture, glyph);
      if (kind == picture->n_kinds)
        picture->kinds[picture->n_kinds++] = glyph & MW_GLYPH_NUMBER ? MW_GLYPH_NUMBER : glyph;
      picture->counts[kind]++;
    }
  return TRUE;
}

/* Whether @glyph stands on the first cell of any path, and goes on from there. */
static gboolean
leads_from_start (const MwPrintedMaze *picture, MwGlyph glyph)
{
  const MwMaze *maze = &picture->key->maze;
  MwCell first = maze->has_rooms ? mw_grid_get_room_cell (maze->grid, maze->start) : maze->start;
  gboolean goes_on = glyph != ' ';

  for (MwMoves moves = mw_maze_get_moves (maze, first); moves != 0;)
    goes_on |=
        mw_printed_maze_get (picture, mw_grid_step (maze->grid, first, mw_moves_take (&moves))) == glyph;
  return goes_on && mw_printed_maze_get (picture, first) == glyph;
}

/* How likely a kind of glyph is to be the floor: 0 for not at all. */
static gint64
rate_floor (const MwPrintedMaze *picture, guint kind)
{
  MwGlyph glyph = picture->kinds[kind];
  gsize count = picture->counts[kind], twos = mw_printed_maze_count (picture, '2');
  const char *usual =
      mw_glyph_is_in (glyph, FLOORS) ? g_utf8_strchr (FLOORS, -1, glyph & MW_GLYPH_SHAPE) : NULL;
  /* What seems to be the path is the floor only for want of another. */
  gboolean is_off_path = !leads_from_start (picture, glyph);
  /* Between walls of X, an O stands for "open". */
  gboolean is_mark = mw_glyph_is_in (glyph, USUAL_MARKS) && !(glyph == 'O' && picture->match.wall == 'X');

  /* Among other digits, 0 and 1 may number the path. */
  if (count == 0 || glyph == picture->key->options->mark || glyph == MW_GLYPH_NUMBER
      || (mw_glyph_get_number (glyph) >= 0 && twos > 0 && mw_printed_maze_count (picture, '3') > 0
          && count <= twos + 1))
    return 0;
  if (usual == NULL)
    return count > 1 && !is_mark && (is_off_path || picture->n_kinds == 1) ? (gint64) count : 0;

  /* What weighs most comes first: to be off the path, to be early in FLOORS, to have no hue, to be frequent.
   */
  gint64 rating = is_off_path && *usual != '1';
  rating = rating * (gint64) sizeof FLOORS + (gint64) strlen (usual);
  rating = rating * 2 + (glyph <= MW_GLYPH_SHAPE);
  return rating * G_MAXUINT32 + (gint64) count;
}

static MwGlyph
find_floor (const MwPrintedMaze *picture)
{
  MwGlyph floor = 0;
  gint64 best = 0;

  for (guint kind = 0; kind < picture->n_kinds; kind++)
    if (rate_floor (picture, kind) > best)
      {
        best = rate_floor (picture, kind);
        floor = picture->kinds[kind];
      }
  return picture->match.hides_walls ? picture->match.wall : floor;
}

gboolean
mw_printed_maze_read (MwPrintedMaze *picture, MwTranscript *transcript, const MwMatch *match)
{
  const MwGrid *grid = picture->key->maze.grid;
  gboolean is_same_style = memcmp (&picture->match.layout, &match->layout, sizeof match->layout) == 0
                           && picture->match.wall == match->wall
                           && picture->match.hides_walls == match->hides_walls;

  picture->match = *match;
  picture->line = mw_transcript_peek (transcript, 0)->line.number;
  picture->changes.size = 0;
  for (int row = 0; row < grid->rows; row++)
    {
      const MwShownLine *line = mw_match_get_line (match, transcript, 0, row);

      if (is_same_style && is_unchanged (picture, line, row))
        continue;
      mw_match_read_row (match, transcript, 0, grid, row, picture->scratch);
      if (!store_row (picture, row))
        return FALSE;
      g_free (picture->rows[row]);
      picture->rows[row] = line->hues == NULL ? g_strdup (line->line.text) : NULL;
    }

  /* When the floor is gone, a picture in another style has one of its own; a full one has none. */
  if (picture->floor == 0 || !is_same_style
      || (mw_printed_maze_count (picture, picture->floor) == 0
          && mw_glyph_is_in (find_floor (picture), " 0")))
    picture->floor = find_floor (picture);
  return TRUE;
}

gboolean
mw_printed_maze_has_label (const MwPrintedMaze *picture, MwCell cell)
{
  const MwMaze *maze = &picture->key->maze;
  MwGlyph glyph = mw_printed_maze_get (picture, cell);

  return mw_printed_maze_is_marked (picture, cell) && mw_printed_maze_is_end (picture, cell)
         && !mw_glyph_is_in (glyph, USUAL_MARKS) && glyph != picture->key->options->mark
         && mw_printed_maze_count (picture, glyph) <= (cell == maze->start ? 1 : mw_maze_count_goals (maze));
}

gsize
mw_printed_maze_count_marks (const MwPrintedMaze *picture, gboolean spares_first_moves)
{
  const MwMaze *maze = &picture->key->maze;
  gsize n_goals, count = 0;
  const MwCell *goals = mw_maze_get_goals (maze, &n_goals);

  for (guint kind = 0; kind < picture->n_kinds; kind++)
    count += picture->kinds[kind] != picture->floor ? picture->counts[kind] : 0;
  count -= mw_printed_maze_is_marked (picture, maze->start);
  for (gsize i = 0; i < n_goals; i++)
    count -= goals[i] != maze->start && mw_printed_maze_is_marked (picture, goals[i]);
  for (MwMoves moves = spares_first_moves ? MW_MOVES_ALL : 0; moves != 0;)
    {
      MwCell cell = mw_grid_step (maze->grid, maze->start, mw_moves_take (&moves));

      count -= mw_printed_maze_is_marked (picture, cell) && !mw_printed_maze_is_end (picture, cell);
    }
  return count;
}

static gboolean
is_reached_goal (const MwPrintedMaze *picture, MwCell cell)
{
  return mw_maze_is_goal (&picture->key->maze, cell) && mw_printed_maze_is_marked (picture, cell)
         && !mw_printed_maze_has_label (picture, cell);
}

gboolean
mw_printed_maze_has_marks (const MwPrintedMaze *picture)
{
  const MwMaze *maze = &picture->key->maze;

  /* A path of one move, or of none, marks only the ends. */
  for (MwMoves moves = mw_maze_get_moves (maze, maze->start); moves != 0;)
    if (is_reached_goal (picture, mw_grid_step (maze->grid, maze->start, mw_moves_take (&moves))))
      return TRUE;
  return is_reached_goal (picture, maze->start) || mw_printed_maze_count_marks (picture, FALSE) > 0;
}
