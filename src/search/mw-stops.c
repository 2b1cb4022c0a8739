#include "search/mw-stops.h"

/* A bit for each of the 64 cells from @at eastwards, which is set if the cell is open. */
static guint64
get_open (const MwStops *stops, MwPosition at)
{
  gsize bit = mw_stops_locate_open (stops, at);
  const guint64 *words = stops->words + bit / 64;

  return words[0] >> bit % 64 | words[1] << 1 << (63 - bit % 64);
}

static void
build_open_plane (const MwStops *stops, const MwGrid *grid)
{
  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column += 64)
      {
        guint64 eights[8], word = 0;

        mw_grid_read_row (grid, (MwPosition){ row, column }, 64, (guint8 *) eights);
        /* The product gathers the lowest bits of eight bytes in its highest byte. */
        for (int i = 0; i < 8; i++)
          word |= GUINT64_FROM_LE (eights[i]) * 0x0102040810204080 >> 56 << 8 * i;
        stops->words[mw_stops_locate_open (stops, (MwPosition){ row, column }) / 64] = word;
      }
}

/* The stops among the 64 cells from @at on, for a jump in @direction: the walls, and the cells with
 * an opening at one side that was wall a move earlier. */
static guint64
find_stops (const MwStops *stops, MwPosition at, MwDirection direction)
{
  guint64 found = ~get_open (stops, at);

  for (int turn = -2; turn <= 2; turn += 4)
    {
      MwPosition side = mw_position_move (at, mw_direction_turn (direction, turn), 1);

      found |= get_open (stops, side) & ~get_open (stops, mw_position_move (side, direction, -1));
    }
  return found;
}

/* Exchanges rows and columns, by swapping the off-diagonal quarters of ever smaller squares. */
static void
transpose (guint64 block[64])
{
  guint64 low = G_MAXUINT32;

  for (int half = 32; half > 0; half /= 2, low ^= low << half)
    for (int row = 0; row < 64; row = (row + half + 1) & ~half)
      {
        guint64 differing = (block[row] >> half ^ block[row + half]) & low;

        block[row] ^= differing << half;
        block[row + half] ^= differing;
      }
}

static void
build_block (const MwStops *stops, const MwGrid *grid, MwPosition corner, MwDirection direction)
{
  gboolean by_column = direction % 4 == MW_NORTH;
  guint64 block[64];

  for (int i = 0; i < 64; i++)
    block[i] = mw_grid_contains (grid, corner.row + i, corner.column)
                   ? find_stops (stops, (MwPosition){ corner.row + i, corner.column }, direction)
                   : G_MAXUINT64;
  if (by_column)
    transpose (block);
  for (int i = 0; i < 64; i++)
    {
      MwPosition at = { corner.row + (by_column ? 0 : i), corner.column + (by_column ? i : 0) };

      stops->words[mw_stops_locate (stops, at, direction) / 64] = block[i];
    }
}

gboolean
mw_stops_build (MwBuffer *planes, const MwGrid *grid)
{
  g_return_val_if_fail (grid != NULL, FALSE);

  if (!mw_buffer_allocate_dense (planes, (MW_OPEN_PLANE + 1) * mw_stops_view (planes, grid).plane_words
                                             * sizeof (guint64)))
    return FALSE;

  MwStops stops = mw_stops_view (planes, grid);
  build_open_plane (&stops, grid);
  for (MwDirection direction = MW_NORTH; direction < MW_N_DIRECTIONS; direction += 2)
    for (int row = -MW_GRID_MARGIN; row < grid->rows + MW_GRID_MARGIN; row += 64)
      for (int column = 0; column < grid->width; column += 64)
        build_block (&stops, grid, (MwPosition){ row, column }, direction);
  return TRUE;
}

void
mw_stops_set_goal (const MwStops *stops, const MwGrid *grid, MwCell cell, gboolean is_goal)
{
  g_return_if_fail (stops != NULL);

  for (MwDirection direction = MW_NORTH; direction < MW_N_DIRECTIONS; direction += 2)
    {
      gsize bit = mw_stops_locate (stops, mw_grid_position (grid, cell), direction);
      guint64 stop = is_goal ? 1 : find_stops (stops, mw_grid_position (grid, cell), direction) & 1;

      stops->words[bit / 64] = (stops->words[bit / 64] & ~((guint64) 1 << bit % 64)) | stop << bit % 64;
    }
}
