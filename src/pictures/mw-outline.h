/* The fourth stage: which of the cells are the maze, and whether its walls are the dark ones or the light. */
#pragma once

#include "pictures/mw-samples.h"

typedef struct
{
  MwArea cells;
  MwShade shade;
  gboolean is_walled; /* a wall runs round it */
  gboolean has_thin_walls;
  gboolean is_ruled;       /* lines that are no walls lie between its blocks */
  gboolean may_be_swapped; /* the other shade makes a maze too */
} MwOutline;

/* @body is in pixels. @shade may be unknown. */
MwOutline mw_outline_find (const MwPlane *samples, const MwCuts *const cuts[2], MwArea body, MwShade shade);
