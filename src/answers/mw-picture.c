#include "answers/mw-picture.h"

/* In order of likelihood. */
#define FLOORS " 0.-_·1"
#define USUAL_MARKS "xX*oO+@"

MwPicture *
mw_picture_new (const MwMaze *maze, const MwAnswerOptions *options)
{
  MwBuffer ids = { 0 };

  if (!mw_buffer_allocate (&ids, mw_grid_get_span (maze->grid)))
    return NULL;

  MwPicture *picture = g_new (MwPicture, 1);
  *picture = (MwPicture){ .maze = maze,
                          .options = options,
                          .ids = ids,
                          .n_ids = 1,
                          .rows = g_new0 (char *, maze->grid->rows),
                          .scratch = g_new (MwGlyph, maze->grid->columns) };
  return picture;
}

void
mw_picture_free (MwPicture *picture)
{
  for (int row = 0; row < picture->maze->grid->rows; row++)
    g_free (picture->rows[row]);
  mw_buffer_clear (&picture->ids);
  mw_buffer_clear (&picture->changes);
  g_free (picture->rows);
  g_free (picture->scratch);
  g_free (picture);
}

static gboolean
is_unchanged (const MwPicture *picture, MwTranscript *transcript, guint ahead, int row)
{
  const MwLine *line = mw_transcript_peek (transcript, ahead + row);

  return line != NULL && g_strcmp0 (line->text, picture->rows[row]) == 0;
}

gboolean
mw_picture_comes_again (MwPicture *picture, MwTranscript *transcript, guint ahead)
{
  const MwGrid *grid = picture->maze->grid;
  int column;

  /* Without walls to go by, any text would do. */
  if (picture->match.wall == 0 || picture->match.skip > 0 || grid->rows * grid->columns < 16)
    return FALSE;
  for (int row = 0; row < grid->rows; row++)
    if (!is_unchanged (picture, transcript, ahead, row)
        && (!mw_match_read_row (&picture->match, transcript, ahead, grid, row, picture->scratch)
            || mw_match_count_differences (&picture->match, grid, row, picture->scratch, &column) > 0
            || (row == 0 && !mw_match_looks_like_row (mw_transcript_peek (transcript, ahead))
                && mw_grid_get_bits (grid, mw_grid_cell (grid, 0, 0)) != 0
                && strlen (picture->rows[0]) != mw_transcript_peek (transcript, ahead)->length)))
      return FALSE;
  return TRUE;
}

static MwSymbolId
find_id (const MwPicture *picture, MwGlyph glyph)
{
  for (guint id = 1; id < picture->n_ids; id++)
    if (picture->glyphs[id] == glyph)
      return id;
  return 0;
}

/* Past the last id, as where every cell bears its own number, all glyphs are alike. */
static MwSymbolId
intern (MwPicture *picture, MwGlyph glyph)
{
  MwSymbolId id = find_id (picture, glyph);

  if (id == 0
      && (picture->n_ids < G_N_ELEMENTS (picture->glyphs) - 8
          || (mw_glyph_is_in (glyph, FLOORS) && picture->n_ids < G_N_ELEMENTS (picture->glyphs) - 1)))
    {
      id = picture->n_ids++;
      picture->glyphs[id] = glyph;
    }
  return id != 0 ? id : G_MAXUINT8;
}

static gboolean
store_row (MwPicture *picture, int row)
{
  const MwGrid *grid = picture->maze->grid;
  MwSymbolId *ids = picture->ids.data;

  for (int column = 0; column < grid->columns; column++)
    {
      MwCell cell = mw_grid_cell (grid, row, column);

      if (!mw_grid_is_open (grid, cell) || picture->glyphs[ids[cell]] == picture->scratch[column])
        continue;

      MwSymbolId id = intern (picture, picture->scratch[column]);
      /* In a first picture, the floor is no news. */
      if (id != ids[cell] && (ids[cell] != 0 || picture->scratch[column] != ' '))
        {
          MwChange *change = mw_buffer_extend (&picture->changes, sizeof *change);

          if (change == NULL)
            return FALSE;
          *change = (MwChange){ cell, ids[cell] };
        }
      picture->counts[ids[cell]]--;
      picture->counts[ids[cell] = id]++;
    }
  return TRUE;
}

static MwSymbolId
find_floor (const MwPicture *picture)
{
  MwSymbolId on_start = mw_picture_get (picture, picture->maze->start);
  MwSymbolId two = find_id (picture, '2'), three = find_id (picture, '3');
  MwSymbolId best = 0;

  for (const char *floor = FLOORS; *floor != '\0'; floor = g_utf8_next_char (floor))
    {
      MwSymbolId id = find_id (picture, g_utf8_get_char (floor));
      /* Among other digits, 0 and 1 may number the path. */
      if (id == 0 || picture->counts[id] == 0
          || (g_ascii_isdigit (*floor) && two != 0 && three != 0
              && picture->counts[id] <= picture->counts[two] + 1))
        continue;
      /* The start is on the path, so what stands there is the floor only for want of another. */
      if (id != on_start && picture->glyphs[id] != picture->options->mark && (best == 0 || *floor != '1'))
        return id;
      best = best != 0 ? best : id;
    }
  if (best != 0)
    return best;

  /* An unusual floor is the commonest thing that is not plainly a mark. */
  for (guint id = 1; id < picture->n_ids; id++)
    if (picture->counts[id] > 1 && (best == 0 || picture->counts[id] > picture->counts[best])
        && picture->glyphs[id] != picture->options->mark && !mw_glyph_is_in (picture->glyphs[id], USUAL_MARKS)
        && (id != on_start || picture->n_ids == 2))
      best = id;
  return best;
}

gboolean
mw_picture_read (MwPicture *picture, MwTranscript *transcript, const MwMatch *match)
{
  const MwGrid *grid = picture->maze->grid;
  gboolean is_same_layout = memcmp (&picture->match.layout, &match->layout, sizeof match->layout) == 0;

  picture->match = *match;
  picture->line = mw_transcript_peek (transcript, 0)->number;
  picture->changes.size = 0;
  for (int row = 0; row < grid->rows; row++)
    if (!is_same_layout || !is_unchanged (picture, transcript, 0, row))
      {
        mw_match_read_row (match, transcript, 0, grid, row, picture->scratch);
        if (!store_row (picture, row))
          return FALSE;
        g_free (picture->rows[row]);
        picture->rows[row] = g_strdup (mw_transcript_peek (transcript, row)->text);
      }

  /* When the floor is gone, a picture in another style has one of its own; a full one has none. */
  if (picture->floor == 0
      || (picture->counts[picture->floor] == 0
          && (!is_same_layout || mw_glyph_is_in (picture->glyphs[find_floor (picture)], " 0"))))
    picture->floor = find_floor (picture);
  return TRUE;
}

gboolean
mw_picture_has_label (const MwPicture *picture, MwCell cell)
{
  return mw_picture_is_marked (picture, cell) && mw_picture_is_end (picture, cell)
         && !mw_glyph_is_in (picture->glyphs[mw_picture_get (picture, cell)], USUAL_MARKS "^>v<")
         && picture->glyphs[mw_picture_get (picture, cell)] != picture->options->mark
         && picture->counts[mw_picture_get (picture, cell)]
                <= (cell == picture->maze->start ? 1 : mw_maze_count_goals (picture->maze));
}

gsize
mw_picture_count_marks (const MwPicture *picture, gboolean spares_first_moves)
{
  const MwMaze *maze = picture->maze;
  gsize n_goals, count = 0;
  const MwCell *goals = mw_maze_get_goals (maze, &n_goals);

  for (guint id = 1; id < G_N_ELEMENTS (picture->counts); id++)
    count += id != picture->floor ? picture->counts[id] : 0;
  count -= mw_picture_is_marked (picture, maze->start);
  for (gsize i = 0; i < n_goals; i++)
    count -= goals[i] != maze->start && mw_picture_is_marked (picture, goals[i]);
  for (MwMoves moves = spares_first_moves ? MW_MOVES_ALL : 0; moves != 0;)
    {
      MwCell cell = maze->start + maze->grid->offsets[mw_moves_take (&moves)];

      count -= mw_picture_is_marked (picture, cell) && !mw_picture_is_end (picture, cell);
    }
  return count;
}

static gboolean
is_reached_goal (const MwPicture *picture, MwCell cell)
{
  return mw_maze_is_goal (picture->maze, cell) && mw_picture_is_marked (picture, cell)
         && !mw_picture_has_label (picture, cell);
}

gboolean
mw_picture_has_marks (const MwPicture *picture)
{
  const MwMaze *maze = picture->maze;

  /* A path of one move, or of none, marks only the ends. */
  for (MwMoves moves = mw_maze_get_moves (maze, maze->start); moves != 0;)
    if (is_reached_goal (picture, maze->start + maze->grid->offsets[mw_moves_take (&moves)]))
      return TRUE;
  return is_reached_goal (picture, maze->start) || mw_picture_count_marks (picture, FALSE) > 0;
}
