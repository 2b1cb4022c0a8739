#include "search/mw-cells.h"

/* The grid has a bit for each cell and the run a byte, so a table turns eight bits into eight bytes at a
 * time. */
void
mw_cells_flag_open (MwCells *cells, const MwGrid *grid)
{
  g_return_if_fail (cells->size == mw_grid_get_span (grid));

  const guint64 *words = grid->bits.data;
  guint64 *eights = cells->data;
  guint64 spread[256] = { 0 };

  for (guint bits = 0; bits < 256; bits++)
    for (int i = 0; i < 8; i++)
      ((guint8 *) &spread[bits])[i] = (bits >> i & 1) * MW_CELL_NEW;
  for (gsize word = 0, end = cells->size / 64; word < end; word++)
    {
      guint64 bits = words[word];

#pragma GCC unroll 8
      for (int i = 0; i < 8; i++)
        eights[8 * word + i] = spread[bits >> 8 * i & 0xff];
    }
}
