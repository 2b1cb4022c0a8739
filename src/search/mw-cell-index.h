/* Where each cell stands in a priority queue, so that its priority can be found and lowered.
 *
 * A number for every cell of the maze would take four bytes each. So they come in pages, and a page is made
 * only when the search first comes to it. */
#pragma once

#include "search/mw-cells.h"

#define MW_INDEX_PAGE 32

typedef struct
{
  MwBuffer places; /* of guint32: the pages, one after another */
  MwBuffer pages;  /* of guint32: where in `places` each page begins, or 0 if it has not been made */
} MwCellIndex;

/* For cells below @span. Returns FALSE if memory ran out. */
static inline gboolean
mw_cell_index_init (MwCellIndex *index, gsize span)
{
  /* The first place is left unused, so that no page begins at 0. */
  return mw_buffer_allocate (&index->places, sizeof (guint32))
         && mw_buffer_allocate_dense (&index->pages, (span / MW_INDEX_PAGE + 1) * sizeof (guint32));
}

static inline void
mw_cell_index_clear (MwCellIndex *index)
{
  mw_buffer_clear (&index->places);
  mw_buffer_clear (&index->pages);
}

/* Makes room for @cell. Returns FALSE if memory ran out. */
MW_INLINE gboolean
mw_cell_index_add (MwCellIndex *index, MwCell cell)
{
  guint32 *page = (guint32 *) index->pages.data + cell / MW_INDEX_PAGE;

  if (G_UNLIKELY (*page == 0))
    {
      if (mw_buffer_extend (&index->places, MW_INDEX_PAGE * sizeof (guint32)) == NULL)
        return FALSE;
      *page = index->places.size / sizeof (guint32) - MW_INDEX_PAGE;
    }
  return TRUE;
}

/* For a cell that has been added. */
MW_INLINE guint32 *
mw_cell_index_locate (const MwCellIndex *index, MwCell cell)
{
  return (guint32 *) index->places.data + ((const guint32 *) index->pages.data)[cell / MW_INDEX_PAGE]
         + cell % MW_INDEX_PAGE;
}
