/* Following the parents of a run's cells, back to the start. */
#pragma once

#include "search/mw-run.h"

/* Fills the empty @path with the MwCell of each cell of the path that was found, from the start. */
gboolean mw_run_dup_path (const MwRun *run, MwBuffer *path, GError **error);

/* The cell that @cell was reached from, or MW_NO_CELL if it has none. It is a neighbour, unless the solver
 * jumps. */
MwCell mw_run_get_parent (const MwRun *run, MwCell cell);

/* A way back is followed from pose to pose. This makes @pose its parent, and adds the way between the two to
 * the totals in @moves and @cost. Returns FALSE if it has no parent. */
gboolean mw_run_step_back (const MwRun *run, MwPose *pose, MwCount *moves, MwCost *cost);
