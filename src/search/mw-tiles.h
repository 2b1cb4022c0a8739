/* Which parts of a maze have changed, so that a view from far out need not look at all of it again. */
#pragma once

#include "core/mw-grid.h"

/* Changes are recorded for square tiles of this many cells a side. */
#define MW_TILE_SHIFT 6
#define MW_TILE_SIDE (1 << MW_TILE_SHIFT)

/* A byte for each tile, row by row, which is 1 if the tile has changed. */
typedef MwBuffer MwTiles;

/* Sets every tile, and makes them if they are still empty. */
void mw_tiles_touch_all (MwTiles *tiles, const MwGrid *grid);

/* Sets the tiles of @cell and of the cells up to two away, which is as far as the next room. */
void mw_tiles_touch (MwTiles tiles, const MwGrid *grid, MwCell cell);

static inline int
mw_tiles_across (int cells)
{
  return (cells + MW_TILE_SIDE - 1) >> MW_TILE_SHIFT;
}
