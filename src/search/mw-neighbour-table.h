/* Reaching the new neighbours of a cell without a branch.
 *
 * Whether a neighbour is new is a coin toss to the processor, and each wrong guess at a branch costs more
 * than a whole step. So with this table, a loop over new neighbours asks nothing: it runs for every side. The
 * table says what the byte of the neighbour becomes when it is reached, and for a wall or an old cell that is
 * the same byte again. It also gives a flag for each neighbour that was new. The flags of four sides make a
 * number from 0 to 15, and that picks the offsets of the new ones, which are queued all at once.
 *
 * The rule 4 has one such group of sides, and the others have two. */
#pragma once

#include "core/mw-exits.h"
#include "search/mw-cells.h"

#define MW_GROUP_SIZE 4

/* Four cells that the processor adds to in one go. */
typedef MwCell MwFourCells __attribute__ ((vector_size (MW_GROUP_SIZE * sizeof (MwCell))));

/* The neighbours of a group that are new. */
typedef struct
{
  const MwFourCells *offsets; /* packed to the front */
  gsize count;
} MwNewGroup;

/* An outcome has the neighbour's next byte in its lowest eight bits. For a new neighbour it also has a flag,
 * and a count of 1, so far up that the outcomes of a group can just be added. The flags are scaled, so that
 * their sum is a place in bytes. */
#define MW_FLAG_SHIFT 16
#define MW_COUNT_SHIFT 24

/* It never changes, and is counted by reference as a GAtomicRcBox. */
typedef struct
{
  MwFourCells groups[MW_BAND][2][1 << MW_GROUP_SIZE]; /* by the cell's row in its band, and by the flags */
  guint32 outcomes[MW_N_DIRECTIONS][256];             /* by the neighbour's byte */
  gssize offsets[MW_N_DIRECTIONS][MW_BAND];           /* as in the grid */
} MwNeighbourTable;

/* For cells that have been through mw_cells_flag_open(). A cell that is reached joins the frontier. */
MwNeighbourTable *mw_neighbour_table_new (const MwMaze *maze);

/* The byte of the neighbour in @direction. To the east and the west, its offset is a constant. */
MW_INLINE guint8 *
mw_neighbour_table_locate (const MwNeighbourTable *table, const MwCells *cells, MwCell cell,
                           MwDirection direction)
{
  /* Any address is aligned to 1. The hint only makes the compiler keep this sum, and use it for all sides. */
  guint8 *own = __builtin_assume_aligned (mw_cells_locate (cells, cell), 1);

  if (mw_direction_rows (direction) == 0)
    return own + (gssize) mw_direction_columns (direction) * MW_BAND;
  return own + table->offsets[direction][cell % MW_BAND];
}

/* The new neighbours of @cell in the group that ends with @side, from the sum of their @outcomes. */
MW_INLINE MwNewGroup
mw_neighbour_table_get_group (const MwNeighbourTable *table, MwCell cell, int side, gsize outcomes)
{
  const char *groups = (const char *) table->groups[cell % MW_BAND][side / MW_GROUP_SIZE];

  return (MwNewGroup){ (const MwFourCells *) (groups + (guint8) (outcomes >> MW_FLAG_SHIFT)),
                       outcomes >> MW_COUNT_SHIFT };
}
