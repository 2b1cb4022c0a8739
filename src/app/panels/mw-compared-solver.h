/* The controls for one solver of a comparison. Its properties are "lineup", "player" and "lane". */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_COMPARED_SOLVER (mw_compared_solver_get_type ())
G_DECLARE_FINAL_TYPE (MwComparedSolver, mw_compared_solver, MW, COMPARED_SOLVER, GtkBox)
