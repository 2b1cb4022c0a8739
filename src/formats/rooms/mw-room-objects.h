/* Rooms as objects with four named sides, such as {"north": true, "east": false, …}. */
#pragma once

#include "formats/common/mw-reader.h"

/* If the @facts of @text are such rooms, adds their maze or its faults and returns TRUE. */
gboolean mw_room_objects_read (MwReader *reader, GArray *facts, MwPreview text);
