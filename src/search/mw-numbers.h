/* The numbers of each cell that a solver has reached.
 *
 * A run does not keep them: they would take sixteen times its memory. So a second run follows the first, a
 * step at a time, and writes them down. */
#pragma once

#include "search/mw-run.h"

/* The cells of the largest maze that has numbers. To follow a whole run of that takes about a frame or two.
 */
#define MW_MAX_NUMBERED_CELLS (1 << 20)

typedef struct
{
  guint32 order; /* in which it was first visited, from 1; or 0 */
  guint32 moves; /* from the start, or from the goal for a search that began there */
  MwCost g;      /* what those moves cost */
} MwCellNumbers;

typedef struct MwNumbers MwNumbers;

/* For runs with the maze and the options of @run. NULL if the maze is too large, or memory is short. */
MwNumbers *mw_numbers_new (const MwRun *run);
void mw_numbers_free (MwNumbers *numbers);

/* Goes on, or begins again and goes on, to the step at which @run is. Fails only for want of memory. */
gboolean mw_numbers_follow (MwNumbers *numbers, const MwRun *run);

/* @run is the one that was followed. Returns FALSE if no way to @cell is known. Its order may be, even so. */
gboolean mw_numbers_get (const MwNumbers *numbers, const MwRun *run, MwCell cell, MwCellNumbers *found);

/* The solver's estimate for @cell. */
MwCost mw_numbers_get_h (const MwNumbers *numbers, MwCell cell);

static inline gboolean
mw_numbers_suit (const MwMaze *maze)
{
  return mw_maze_count_cells (maze) <= MW_MAX_NUMBERED_CELLS;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwNumbers, mw_numbers_free)
