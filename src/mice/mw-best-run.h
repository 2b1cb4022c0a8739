/* The best run that any mouse could make: the least turns + effective distance, diagonals included. */
#pragma once

#include "core/mw-maze.h"
#include "core/mw-progress.h"

/* Stands for a figure that there is none of. */
#define MW_NO_FIGURE (-1.0)

/* Returns MW_NO_FIGURE if the goal of @course cannot be reached, if that has more than 511 by 511 rooms,
 * or if @progress cancels. @route, an array of MwCell, gets the cells of the run from start to goal. */
double mw_best_run_find (const MwMaze *course, GArray *route, const MwProgress *progress);
