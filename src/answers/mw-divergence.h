/* Where an answer leaves a solver. */
#pragma once

#include "answers/mw-finding.h"

/* Holds the moves in @script against the walk or the path of @solver. Returns a fault on the last cell that
 * they share, whose message the caller frees; or one without a message if they do not part. */
MwFault mw_divergence_find (const MwMaze *maze, GBytes *script, const MwRunOptions *solver,
                            const MwProgress *progress);
