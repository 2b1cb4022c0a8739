#pragma once

#include "programs/mw-planning.h"

/* For C and C++. */
void mw_plan_native (const MwPlanning *planning);
