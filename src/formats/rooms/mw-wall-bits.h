/* A table whose numbers are not cells, but the walls of rooms: north 1, east 2, south 4 and west 8. */
#pragma once

#include "formats/common/mw-reader.h"
#include "formats/readings/mw-reading.h"

/* If the table of @survey, which lies in @text, is such a one, adds its maze or its faults and returns TRUE.
 */
gboolean mw_wall_bits_read (MwReader *reader, const MwSurvey *survey, MwPreview text);
