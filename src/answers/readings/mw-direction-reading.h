/* The readings of a list of directions, or of turns. */
#pragma once

#include "answers/readings/mw-reading.h"

/* Adds to @readings, an array of MwReading, those of a list that begins on @line. */
void mw_direction_readings_add (GArray *readings, MwKey *key, guint64 line);

/* Returns FALSE if the reading makes no sense of @move. */
gboolean mw_direction_reading_follow (MwReading *reading, const MwDirectionEvent *move);
