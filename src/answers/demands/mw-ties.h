/* Whether an answer is that of Dijkstra's algorithm or A*, with its ties broken in any way. */
#pragma once

#include "answers/demands/mw-steps.h"

MwDeparture mw_ties_check_visits (const MwKey *key, MwSteps steps);

/* Whether the cells that are open in @marks are all that such a search has visited. A picture does not show
 * their order, so this serves for breadth-first search too. */
gboolean mw_ties_allow_visited (const MwKey *key, const MwGrid *marks);
