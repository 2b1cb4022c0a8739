/* A new maze that has a shape, and its mask: the cells that it has, and the sides on which they touch. */
#pragma once

#include "core/mw-maze.h"

/* Fills the cleared @maze with solid wall, in which no cell is open yet. Its mask has every cell of @shape.
 * Rings need no @columns. Fails if there would be too many cells. */
gboolean mw_maze_init_shaped (MwMaze *maze, const MwShape *shape, int rows, int columns, GError **error);

/* Takes @cell out of the mask of a maze that nobody else holds yet. With squares it is a room, and its
 * doorways go with it. */
void mw_maze_leave_out (MwMaze *maze, MwCell cell);

/* @maze as it would be with no inner walls. It borrows all. */
static inline MwMaze
mw_maze_get_unwalled (const MwMaze *maze)
{
  return (MwMaze){ maze->mask, .rule = maze->shape != NULL ? MW_RULE_OF_SHAPES : MW_RULE_4,
                   .shape = maze->shape, .mask = maze->mask };
}
