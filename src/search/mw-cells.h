/* What a run knows about each cell, packed into one byte so that a giant maze fits in memory: a mark, the way
 * back to the cell's parent, and two flags. */
#pragma once

#include "core/mw-grid.h"

/* For a step and its parts, which must melt into the loop that drives them. */
#define MW_INLINE static inline __attribute__ ((always_inline))

/* What an algorithm has made of a cell. */
typedef enum
{
  MW_MARK_NONE,
  MW_MARK_FILLED,   /* ruled out without being walked */
  MW_MARK_DEAD_END, /* walked, and left again */
  MW_MARK_VISITED,
  MW_MARK_FAR_VISITED, /* by the search that comes from the goal */
  MW_MARK_FRONTIER,    /* found, and waiting for its turn */
  MW_MARK_FAR_FRONTIER,
  MW_MARK_PATH,
  MW_N_MARKS,
} MwMark;

#define MW_CELL_WAY_BACK 0x07
#define MW_CELL_MARK 0x38
#define MW_CELL_MARK_SHIFT 3
#define MW_CELL_NEW 0x40 /* open and not yet reached; kept only after mw_cells_flag_open() */
#define MW_CELL_GOAL 0x80

/* A byte for each MwCell of a grid. */
typedef MwBuffer MwCells;

/* Sets MW_CELL_NEW on each open cell of @grid, so that one load tells "open" and "not yet reached". It
 * wipes out whatever else the cells held. */
void mw_cells_flag_open (MwCells *cells, const MwGrid *grid);

MW_INLINE guint8 *
mw_cells_locate (const MwCells *cells, MwCell cell)
{
  return (guint8 *) cells->data + cell;
}

MW_INLINE MwMark
mw_cells_get_mark (const MwCells *cells, MwCell cell)
{
  return (*mw_cells_locate (cells, cell) & MW_CELL_MARK) >> MW_CELL_MARK_SHIFT;
}

MW_INLINE void
mw_cells_set_mark (MwCells *cells, MwCell cell, MwMark mark)
{
  guint8 *byte = mw_cells_locate (cells, cell);

  *byte = (*byte & ~(MW_CELL_MARK | MW_CELL_NEW)) | mark << MW_CELL_MARK_SHIFT;
}

/* The same in one instruction, if the @old mark is known. */
MW_INLINE void
mw_cells_change_mark (MwCells *cells, MwCell cell, MwMark old, MwMark mark)
{
  *mw_cells_locate (cells, cell) ^= (old ^ mark) << MW_CELL_MARK_SHIFT;
}

MW_INLINE MwDirection
mw_cells_get_way_back (const MwCells *cells, MwCell cell)
{
  return *mw_cells_locate (cells, cell) & MW_CELL_WAY_BACK;
}

/* Marks @cell, and remembers that its exit @back leads to its parent. */
MW_INLINE void
mw_cells_reach (MwCells *cells, MwCell cell, MwMark mark, MwDirection back)
{
  guint8 *byte = mw_cells_locate (cells, cell);

  *byte = (*byte & MW_CELL_GOAL) | mark << MW_CELL_MARK_SHIFT | back;
}

/* Makes the open @cell new again. */
MW_INLINE void
mw_cells_forget (MwCells *cells, MwCell cell)
{
  guint8 *byte = mw_cells_locate (cells, cell);

  *byte = (*byte & MW_CELL_GOAL) | MW_CELL_NEW;
}

MW_INLINE gboolean
mw_cells_is_goal (const MwCells *cells, MwCell cell)
{
  return (*mw_cells_locate (cells, cell) & MW_CELL_GOAL) != 0;
}

MW_INLINE void
mw_cells_set_goal (MwCells *cells, MwCell cell, gboolean is_goal)
{
  guint8 *byte = mw_cells_locate (cells, cell);

  *byte = (*byte & ~MW_CELL_GOAL) | (is_goal ? MW_CELL_GOAL : 0);
}

/* To wait for a byte that is not in the processor's cache takes longer than ten steps. This asks for the one
 * at @offset from @cell early. It may lie outside the cells. */
MW_INLINE void
mw_cells_prefetch (const MwCells *cells, MwCell cell, gssize offset)
{
  __builtin_prefetch ((const void *) ((guintptr) cells->data + cell + offset));
}

/* Prefetches the squares of 8 by 8 that a walk from @cell will soon come to. A @band has this many cells. */
MW_INLINE void
mw_cells_prefetch_around (const MwCells *cells, MwCell cell, gssize band)
{
  mw_cells_prefetch (cells, cell, -band);
  mw_cells_prefetch (cells, cell, band);
  mw_cells_prefetch (cells, cell, -5 * (gssize) MW_BAND);
  mw_cells_prefetch (cells, cell, 5 * (gssize) MW_BAND);
}
