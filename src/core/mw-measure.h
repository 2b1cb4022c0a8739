/* Lengths and costs as the author of a maze counts them.
 *
 * Algorithms move from cell to cell. In a maze of rooms every other cell is a doorway, so two of their moves
 * make one from room to room. This is the one place that converts between the two. */
#pragma once

#include "core/mw-cost.h"
#include "core/mw-position.h"

/* A length of @moves from cell to cell. */
double mw_measure_moves (const MwMaze *maze, double moves);
/* The same without the half move into or out of a doorway. */
MwCount mw_measure_whole_moves (const MwMaze *maze, MwCount moves);
double mw_measure_cost (const MwMaze *maze, MwCost cost);
/* What a right angle costs. */
double mw_measure_turn_cost (const MwMaze *maze, MwTurning turning);

/* These are for people, so they have at most two decimals, and follow the locale: "7.5". */
char *mw_measure_moves_to_string (const MwMaze *maze, MwCount moves);
char *mw_measure_cost_to_string (const MwMaze *maze, MwCost cost);
/* Turns are counted in right angles. */
char *mw_measure_turns_to_string (MwCount degrees);
/* "7.5 moves", translated. */
char *mw_measure_describe_moves (const MwMaze *maze, MwCount moves);

/* Whether @cell is one that its author would count: in a maze of rooms, a doorway is not. */
static inline gboolean
mw_measure_counts_cell (const MwMaze *maze, MwCell cell)
{
  return !maze->has_rooms || mw_position_is_room (mw_grid_position (maze->grid, cell));
}
