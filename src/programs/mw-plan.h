/* The commands that build and run a program, in each language. */
#pragma once

#include "programs/mw-planning.h"

MwPlan mw_plan_new (const MwSources *sources, const MwMain *main, const MwLimits *limits);
void mw_plan_clear (MwPlan *plan);
