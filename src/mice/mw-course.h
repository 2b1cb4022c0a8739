/* A maze as a mouse has it: closed all round, and begun in the bottom-left room. */
#pragma once

#include "core/mw-maze.h"

/* Fills the empty @course. Its goal is the centre with @to_centre, and wherever @maze does not have that
 * start and goals in rooms. Fails if @maze is not of rooms. */
gboolean mw_course_init (MwMaze *course, const MwMaze *maze, gboolean to_centre, GError **error);

/* The room that @cell is in. As in mms, a doorway counts as the room north or east of it. */
static inline MwCell
mw_course_get_room (const MwMaze *course, MwCell cell)
{
  MwPosition at = mw_grid_position (course->grid, cell);

  return mw_grid_cell (course->grid, at.row - (at.row % 2 == 0), at.column | 1);
}

/* "7,7 7,8": the X and Y of each goal room. */
char *mw_course_list_goals (const MwMaze *course);
