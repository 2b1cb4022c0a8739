/* The last stage: small patches of colour are the ends. A large one is a route that has been drawn in. */
#pragma once

#include "core/mw-maze.h"
#include "pictures/mw-outline.h"

/* Gives @maze the ends that are marked, if that is plain. It uses up the colours of @ink. */
void mw_marks_place (MwMaze *maze, MwPlane *ink, const MwCuts *const cuts[2], const MwOutline *outline);
