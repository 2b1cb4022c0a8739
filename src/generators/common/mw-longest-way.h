/* The two cells of a maze that have the longest way between them. */
#pragma once

#include "core/mw-maze.h"
#include "core/mw-progress.h"

/* Looks among the cells that can be reached from @ends[0], and sets both @ends. A way is measured in moves,
 * and in a maze of rooms both ends are rooms. */
gboolean mw_longest_way_find (const MwMaze *maze, MwCell ends[2], const MwProgress *progress, GError **error);
