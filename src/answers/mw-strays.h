/* Finding the marks of a picture that lie on no route from the start to a goal. */
#pragma once

#include "core/mw-maze.h"

/* @marks is open on each marked cell, the start among them. Closes those that some route without a
 * repeated cell passes through, and leaves the strays. Returns FALSE if memory is short. */
gboolean mw_strays_isolate (const MwMaze *maze, MwGrid *marks);
