/* Where a new maze begins and ends. */
#pragma once

#include "generators/common/mw-lattice.h"

typedef enum
{
  MW_ENDS_OPPOSITE,
  MW_ENDS_CENTRE,
  MW_ENDS_FARTHEST,
  MW_N_ENDS
} MwEnds;

/* "On opposite sides", translated. */
const char *mw_ends_get_title (MwEnds ends);
gboolean mw_ends_parse (MwEnds *ends, const char *id, GError **error);

/* Sets @rooms to the start and the goal of the maze that @run has carved. */
gboolean mw_ends_choose (MwEnds ends, MwLattice lattice, const MwRun *run, MwCell rooms[2],
                         const MwProgress *progress, GError **error);
