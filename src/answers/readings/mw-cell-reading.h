/* The readings of a list of cells. */
#pragma once

#include "answers/readings/mw-route-reading.h"

/* Adds to @readings, an array of MwRouteReading, those under which a route can begin with @event. There is
 * always one, if only to give the fault. */
void mw_cell_readings_add (GArray *readings, MwKey *key, const MwEvent *event);

/* Whether some reading takes @cell for the start or, if @or_goal, for a goal. */
gboolean mw_cell_can_begin (MwKey *key, const MwCellEvent *cell, gboolean or_goal);

void mw_cell_reading_follow (MwRouteReading *reading, const MwCellEvent *cell, MwMoveRole role);

/* Holds the reading to a direction that is printed beside its cells. */
void mw_cell_reading_check (MwRouteReading *reading, const MwDirectionEvent *move);

/* Makes the last move, where lists of cells leave it unsaid. */
void mw_cell_reading_end (MwRouteReading *reading);
