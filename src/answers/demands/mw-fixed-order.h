/* Whether an answer is that of breadth-first search, with the neighbours tried in any one fixed order, or in
 * the order that the options give. */
#pragma once

#include "answers/demands/mw-steps.h"

MwDeparture mw_fixed_order_check_visits (const MwKey *key, MwSteps steps);
MwDeparture mw_fixed_order_check_path (MwKey *key, MwSteps steps);
