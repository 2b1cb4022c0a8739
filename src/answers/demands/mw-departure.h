/* Holding an answer to a solver, for --as: where it first does what that solver would not. */
#pragma once

#include "answers/demands/mw-steps.h"

/* How the steps were given. */
typedef enum
{
  MW_FORM_ROUTE,  /* each is a move from the one before */
  MW_FORM_FRAMES, /* likewise, but they must show the walk of a solver that walks, and not just its path */
  MW_FORM_VISITS, /* some are jumps, so they can only be the cells in the order of their first visits */
} MwForm;

/* For the solver that the options of @key name. With @is_exact, it is held to Mazewalk's own order of
 * neighbours and way of breaking ties. */
MwDeparture mw_departure_find (MwKey *key, MwSteps steps, MwForm form, gboolean is_exact);

/* Whether programs that are all rightly called by the name of @solver may differ in their order of visits. */
gboolean mw_solver_leaves_choices (const MwAlgorithm *solver);
