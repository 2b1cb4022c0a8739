/* Naming a place in a maze, by its cell or by its room. Room (r, c) is cell (2r + 1, 2c + 1). */
#pragma once

#include "core/mw-grid.h"

/* What someone calls the rows and columns. */
typedef struct
{
  int first; /* 0 or 1 */
  gboolean in_rooms;
} MwNumbering;

static inline gboolean
mw_position_is_room (MwPosition at)
{
  return at.row % 2 == 1 && at.column % 2 == 1;
}

/* The room that @at is in. A doorway counts to the room below it or on its right, if there is one. */
static inline MwPosition
mw_position_to_room (const MwGrid *grid, MwPosition at)
{
  return (MwPosition){ MIN (at.row, grid->rows - 2) / 2, MIN (at.column, grid->columns - 2) / 2 };
}

/* The cell of the room that @cell is in. */
static inline MwCell
mw_grid_get_room_cell (const MwGrid *grid, MwCell cell)
{
  MwPosition room = mw_position_to_room (grid, mw_grid_position (grid, cell));

  return mw_grid_cell (grid, 2 * room.row + 1, 2 * room.column + 1);
}

/* "3, 4". In rooms, what lies between two has a half: the doorway from room 1, 1 to the east is "1, 1½". */
char *mw_position_to_string (MwPosition at, gboolean in_rooms);

/* "row 3, column 4" or "doorway 1, 1½", translated. */
char *mw_position_describe (MwPosition at, gboolean in_rooms);
