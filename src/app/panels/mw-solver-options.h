/* The options of one solver: its heuristic and weight, or its order of directions. It shows only those that
 * the solver takes. */
#pragma once

#include "app/mw-widgets.h"
#include "model/mw-lineup.h"
#include "model/mw-player.h"

#define MW_TYPE_SOLVER_OPTIONS (mw_solver_options_get_type ())
G_DECLARE_FINAL_TYPE (MwSolverOptions, mw_solver_options, MW, SOLVER_OPTIONS, GtkBox)

/* Borrows both. It shows what @player plays in @lane, and makes its changes to @lineup. */
GtkWidget *mw_solver_options_new (MwLineup *lineup, MwPlayer *player, guint lane);
