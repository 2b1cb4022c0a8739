/* What is demanded of a whole walk, beyond legal moves: that it arrives, and what the options add. */
#pragma once

#include "answers/demands/mw-departure.h"
#include "answers/readings/mw-walk.h"

/* Fails @walk if it falls short of any, and says in @answer which that was. */
void mw_walk_hold_to_demands (MwWalk *walk, MwAnswer *answer);

/* Where it leaves the solver of the options; see mw_departure_find(). */
MwDeparture mw_walk_find_departure (const MwWalk *walk, gboolean is_exact);
char *mw_walk_describe_departure (const MwWalk *walk, MwDeparture departure);
