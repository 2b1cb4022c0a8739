/* The solvers that the user has chosen, each with its own options: one, or up to four to compare. Its
 * signals:
 *
 *   "chosen"   there is another solver
 *   "tuned"    one has other options
 *   "counted"  there are more or fewer */
#pragma once

#include "model/mw-object.h"
#include "render/mw-picture.h"
#include "solvers/mw-solvers.h"

#define MW_TYPE_LINEUP (mw_lineup_get_type ())
G_DECLARE_FINAL_TYPE (MwLineup, mw_lineup, MW, LINEUP, GObject)

guint mw_lineup_get_count (MwLineup *self);
/* That many, one after another. */
const MwRunOptions *mw_lineup_get_lanes (MwLineup *self);

void mw_lineup_set_solver (MwLineup *self, guint lane, const MwAlgorithm *solver);
void mw_lineup_set_order (MwLineup *self, guint lane, MwOrder order);
void mw_lineup_set_heuristic (MwLineup *self, guint lane, MwHeuristic heuristic);
void mw_lineup_set_turning (MwLineup *self, guint lane, MwTurning turning);

/* A lane that is added gets a solver that no other has. */
void mw_lineup_set_count (MwLineup *self, guint count);
/* Goes back to just the first lane, or on to at least two. */
void mw_lineup_set_comparing (MwLineup *self, gboolean compares);
void mw_lineup_remove (MwLineup *self, guint lane);
