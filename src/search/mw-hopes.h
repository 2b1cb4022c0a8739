/* What a walker hopes of a maze that it cannot see: that there is no wall but those that it has stood beside.
 */
#pragma once

#include "core/mw-exits.h"

/* A byte for each cell: the sides on which no wall is known, as MwMoves. */
typedef MwBuffer MwHopes;

/* At first it knows the outline of the maze and, where there are rooms, their posts and the outer wall.
 * Returns FALSE if memory ran out. */
gboolean mw_hopes_init (MwHopes *hopes, const MwMaze *maze);

/* The sides of @cell that have a wall of which it does not know. */
MwMoves mw_hopes_find_new_walls (const MwHopes *hopes, const MwMaze *maze, MwCell cell);
void mw_hopes_note_wall (MwHopes *hopes, const MwMaze *maze, MwCell cell, MwDirection side);

static inline MwMoves
mw_hopes_get_sides (const MwHopes *hopes, MwCell cell)
{
  return ((const guint8 *) hopes->data)[cell];
}

/* The moves from @cell that no known wall blocks. */
static inline MwMoves
mw_hopes_get_moves (const MwHopes *hopes, const MwMaze *maze, MwCell cell)
{
  return mw_rule_filter (maze->rule, mw_hopes_get_sides (hopes, cell));
}
