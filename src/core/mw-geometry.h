/* Where the cells of a maze lie in the plane: all that painters and pointers need to know of its shape.
 *
 * The unit is the width of a corridor, which in a maze of squares is the side of a cell. The point 0, 0 is
 * the top left corner of the maze's extent. */
#pragma once

#include "core/mw-exits.h"

/* A maze that has a shape gets this much room all round, for the thickness of its outer wall. */
#define MW_SHAPE_MARGIN 0.125

/* A straight line, or an arc round the middle of a maze of rings. */
typedef struct
{
  MwPoint from;
  MwPoint to;
  MwPoint middle;
  double radius; /* 0 if it is straight */
} MwCurve;

/* The width and the height. */
MwPoint mw_maze_get_extent (const MwMaze *maze);

MwPoint mw_maze_get_centre (const MwMaze *maze, MwCell cell);

/* The cell at @at, or MW_NO_CELL if the maze has none there. A wall of squares is a cell too. */
MwCell mw_maze_find_cell (const MwMaze *maze, MwPosition at);

/* The line between two points that follows the lie of the maze. */
MwCurve mw_maze_connect (const MwMaze *maze, MwPoint from, MwPoint to);

/* The rest are for a maze that has a shape. */
MwSpot mw_maze_locate (const MwMaze *maze, MwPoint point);

/* A side runs clockwise round its cell. */
MwCurve mw_maze_get_side (const MwMaze *maze, MwCell cell, MwDirection side);

/* A path crosses a side at its middle, which is the door. From there it goes straight to the doorstep, which
 * lies on the line along the middle of the corridor, and then follows that. */
MwPoint mw_maze_get_door (const MwMaze *maze, MwCell cell, MwDirection side);
MwPoint mw_maze_get_doorstep (const MwMaze *maze, MwCell cell, MwDirection side);
