/* The options of one solver: its heuristic and weight, its order of directions, or what turns cost. It shows
 * only those that the solver takes. It shows what "player" plays in "lane", and makes its changes to
 * "lineup". */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_SOLVER_OPTIONS (mw_solver_options_get_type ())
G_DECLARE_FINAL_TYPE (MwSolverOptions, mw_solver_options, MW, SOLVER_OPTIONS, GtkGrid)
