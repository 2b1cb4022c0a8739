#include "search/mw-tiles.h"

#define REACH 2

void
mw_tiles_touch_all (MwTiles *tiles, const MwGrid *grid)
{
  g_return_if_fail (tiles != NULL && grid != NULL);

  /* At most 220 KB, so it is not among the allocations that may fail. */
  gsize size = (gsize) mw_tiles_across (grid->rows) * mw_tiles_across (grid->columns);

  if (tiles->data == NULL)
    *tiles = (MwTiles){ g_malloc (size), size, size };
  memset (tiles->data, 1, size);
}

void
mw_tiles_touch (MwTiles tiles, const MwGrid *grid, MwCell cell)
{
  g_return_if_fail (tiles.data != NULL && cell != MW_NO_CELL);

  MwPosition at = mw_grid_position (grid, cell);
  int across = mw_tiles_across (grid->columns);
  int top = (MAX (at.row - REACH, 0) >> MW_TILE_SHIFT) * across;
  int bottom = (MIN (at.row + REACH, grid->rows - 1) >> MW_TILE_SHIFT) * across;
  int left = MAX (at.column - REACH, 0) >> MW_TILE_SHIFT;
  int right = MIN (at.column + REACH, grid->columns - 1) >> MW_TILE_SHIFT;
  guint8 *bytes = tiles.data;

  bytes[top + left] = bytes[top + right] = bytes[bottom + left] = bytes[bottom + right] = 1;
}
