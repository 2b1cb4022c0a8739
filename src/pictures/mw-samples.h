/* The third stage: how dark each cell between the cuts is. */
#pragma once

#include "pictures/mw-cuts.h"

/* For a cell that is nearly all of some colour, and so is floor whichever shade the walls have. */
#define MW_SAMPLE_COLOURED 255

/* Returns a plane with the percentage of dark in each cell. */
MwPlane mw_samples_take (const MwPlane *ink, const MwCuts *const cuts[2]);

/* Whether the lines are only ruled between the squares of a board: nearly every two squares have one. */
gboolean mw_samples_are_ruled (const MwPlane *samples, const MwCuts *const cuts[2]);

/* The percentage of a cell that has the shade of the walls. */
static inline int
mw_samples_get_wall (const MwPlane *samples, int column, int row, MwShade shade)
{
  int dark = mw_plane_get_row (samples, row)[column];

  return dark == MW_SAMPLE_COLOURED ? 0 : shade == MW_SHADE_LIGHT ? 100 - dark : dark;
}
