/* The readings of a list of directions, or of turns. */
#pragma once

#include "answers/readings/mw-route-reading.h"

/* Adds to @readings, an array of MwRouteReading, those of a list that begins on @line. */
void mw_direction_readings_add (GArray *readings, MwKey *key, guint64 line);

/* Returns FALSE if the reading makes no sense of @move. */
gboolean mw_direction_reading_follow (MwRouteReading *reading, const MwDirectionEvent *move);
