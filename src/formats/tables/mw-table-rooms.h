/* A table whose numbers are not cells, but the walls of rooms: north 1, east 2, south 4 and west 8. */
#pragma once

#include "formats/tables/mw-value.h"

/* Whether @row of @table are the bytes of a .maz file. */
gboolean mw_cells_are_maz (const MwCellTable *table, MwCellRow row);

/* Whether some bit of each number always agrees with a bit of the next, across and down, as walls would. */
gboolean mw_cell_table_has_wall_bits (const MwCellTable *table);

/* If the numbers are walls, adds the maze to the reader, or its faults, and returns TRUE. */
gboolean mw_cell_table_read_rooms (const MwCellTable *table, MwReader *reader);
