/* Holding an answer to a solver, for --as. The answer may give the solver's whole walk, its path with
 * or without detours, or its cells in the order of their first visits. All four are followed at once,
 * and the answer strays when the last of them is lost. */
#pragma once

#include "answers/mw-key.h"

typedef struct MwExpectedWalk MwExpectedWalk;

/* Frames must show the walk of a solver that walks; its path is not enough. */
MwExpectedWalk *mw_expected_walk_new (MwKey *key, gboolean is_frames, GError **error);
void mw_expected_walk_free (MwExpectedWalk *expected_walk);

/* Goes on to @cell. @visited has the cells that the answer has been to before. @is_jump says that the
 * answer has left out the way there. Returns FALSE if the solver does otherwise, with *@expected set
 * to its own next cell, or to MW_NO_CELL if it has stopped. */
gboolean mw_expected_walk_follow (MwExpectedWalk *expected_walk, MwCell cell, const MwGrid *visited,
                                  gboolean is_jump, MwCell *expected);

/* Whether the solver's run, too, ends here. */
gboolean mw_expected_walk_is_done (MwExpectedWalk *expected_walk, const MwGrid *visited);

/* Whether the solver walks, and the answer has kept only to its path. */
gboolean mw_expected_walk_lacks_dead_ends (const MwExpectedWalk *expected_walk);
