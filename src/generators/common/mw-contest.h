/* Making a maze fit for a micromouse contest. mice/mw-contest-rules.h has the rules. */
#pragma once

#include "core/mw-maze.h"
#include "core/mw-random.h"

/* In cells. A smaller maze has no room for a corridor between its start and its centre. */
#define MW_MIN_CONTEST_SIDE 11
#define MW_USUAL_CONTEST_SIDE 33

/* Changes as few walls of @maze as it must, and gives it its ends. It is a maze of rooms with a wall round
 * it, and its grid is writable. Fails if memory is short. */
gboolean mw_contest_reshape (MwMaze *maze, MwRandom *random, GError **error);
