/* Naming a place in a maze, by its cell or by its room. Room (r, c) is cell (2r + 1, 2c + 1). */
#pragma once

#include "core/mw-maze.h"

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

/* Whether @at is within the one, two or four rooms in the middle, or is a doorway or the post between them.
 */
static inline gboolean
mw_grid_is_centre (const MwGrid *grid, MwPosition at)
{
  return ABS (at.row - grid->rows / 2) <= 1 - grid->rows / 2 % 2
         && ABS (at.column - grid->columns / 2) <= 1 - grid->columns / 2 % 2;
}

/* "3, 4". In rooms, what lies between two has a half: the doorway from room 1, 1 to the east is "1, 1½". */
char *mw_position_to_string (MwPosition at, gboolean in_rooms);

/* "row 3, column 4" or "doorway 1, 1½", translated. */
char *mw_position_describe (MwPosition at, gboolean in_rooms);

/* The same two for a mouse, which gives the column first, and counts the rows from the bottom. */
char *mw_position_to_string_for_mouse (const MwGrid *grid, MwPosition at);
char *mw_position_describe_for_mouse (const MwGrid *grid, MwPosition at);

/* Whichever of those suits @maze, or "ring 3, place 4". Its squares are named as rooms if @in_rooms. */
char *mw_maze_describe_cell (const MwMaze *maze, MwCell cell, gboolean in_rooms);

/* "5 rows, 8 columns", "2 by 3 rooms" or "10 rings", translated. */
char *mw_maze_describe_size (const MwMaze *maze, gboolean in_rooms);
