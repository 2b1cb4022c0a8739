/* The walk that the user makes through a maze, as a script for mw_replay_by_hand. It is an array of
 * MwScriptStep, which begins on the start and goes no further than a goal. */
#pragma once

#include "core/mw-geometry.h"

GArray *mw_own_walk_new (const MwMaze *maze);
gboolean mw_own_walk_has_arrived (const GArray *walk, const MwMaze *maze);

/* Each returns whether it has added a move. The first takes the open way that is nearest to @direction, and
 * in a maze of rooms goes on through the doorway. The second goes on for as long as that brings it nearer to
 * @point. */
gboolean mw_own_walk_go (GArray *walk, const MwMaze *maze, MwDirection direction);
gboolean mw_own_walk_approach (GArray *walk, const MwMaze *maze, MwPoint point);
