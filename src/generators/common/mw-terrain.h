/* Random costs that lie in patches, like marshes in a meadow. */
#pragma once

#include "core/mw-maze.h"
#include "core/mw-progress.h"

/* Gives each open cell of @maze a cost from 1 to 9. The ends keep theirs. */
gboolean mw_terrain_spread (MwMaze *maze, guint64 seed, const MwProgress *progress, GError **error);
