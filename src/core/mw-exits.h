/* Cells and their exits: all that a solver or a generator needs to know of a maze.
 *
 * A cell is a number that only the maze can interpret. It has up to eight exits, which are numbered clockwise
 * like the points of a compass. An exit leads to another cell, at a cost, and that cell has a way back.
 *
 * An algorithm that asks nothing else works however the cells lie in memory, and whatever shape they have.
 * One that needs rows and columns has MW_TRAIT_SQUARES, and may use the maze's grid. For the estimate of a
 * distance, see search/mw-heuristic.h.
 *
 * Most answers here come in two forms: one from the maze's MwShape, and one for squares. The loops that solve
 * a maze of squares are compiled knowing that there is no shape, so that the test for one costs them nothing.
 */
#pragma once

#include "core/mw-cost.h"

/* Every cell is below this, so it is the length of an array with an item for each. */
static inline gsize
mw_maze_get_span (const MwMaze *maze)
{
  return mw_grid_get_span (maze->grid);
}

static inline gboolean
mw_maze_is_open (const MwMaze *maze, MwCell cell)
{
  return mw_grid_is_open (maze->grid, cell);
}

/* The two numbers by which people know @cell. */
static inline MwPosition
mw_maze_get_position (const MwMaze *maze, MwCell cell)
{
  return mw_grid_position (maze->grid, cell);
}

/* The cells in the order in which people read them: each has a rank below this. Some are not open. */
static inline guint32
mw_maze_count_ranks (const MwMaze *maze)
{
  return mw_grid_count_ranks (maze->grid);
}

static inline MwCell
mw_maze_get_nth (const MwMaze *maze, guint32 rank)
{
  return mw_grid_get_nth (maze->grid, rank);
}

/* The exits that @cell would have if there were no walls, */
static inline MwMoves
mw_maze_get_exits (const MwMaze *maze, MwCell cell)
{
  if (maze->shape != NULL)
    return maze->shape->get_sides (mw_maze_get_position (maze, cell));
  return mw_rule_filter (maze->rule, MW_MOVES_ALL);
}

/* and those that it has: the legal moves. */
static inline MwMoves
mw_maze_get_moves (const MwMaze *maze, MwCell cell)
{
  if (maze->shape != NULL)
    return *mw_grid_locate_passages (maze->grid, cell);
  return mw_rule_filter (maze->rule, mw_grid_get_neighbours (maze->grid, cell));
}

/* The sides of @cell along which a wall runs. */
static inline MwMoves
mw_maze_get_walls (const MwMaze *maze, MwCell cell)
{
  if (maze->shape != NULL)
    return mw_maze_get_exits (maze, cell) & ~mw_maze_get_moves (maze, cell);
  return ~mw_grid_get_neighbours (maze->grid, cell) & MW_MOVES_STRAIGHT;
}

/* Whether @exit of @cell leads off the edge of the maze. */
static inline gboolean
mw_maze_leads_out (const MwMaze *maze, MwCell cell, MwDirection exit)
{
  if (maze->shape != NULL)
    return !mw_moves_has (*mw_grid_locate_passages (maze->mask, cell), exit);

  MwPosition beyond = mw_position_move (mw_maze_get_position (maze, cell), exit, 1);

  return !mw_grid_contains (maze->grid, beyond.row, beyond.column);
}

/* The first side of @cell, clockwise from north, that is part of the maze's outer edge; or MW_N_DIRECTIONS.
 */
static inline MwDirection
mw_maze_find_way_out (const MwMaze *maze, MwCell cell)
{
  for (MwMoves walls = mw_maze_get_walls (maze, cell); walls != 0;)
    {
      MwDirection side = mw_moves_take (&walls);

      if (mw_maze_leads_out (maze, cell, side))
        return side;
    }
  return MW_N_DIRECTIONS;
}

/* The position of the cell that @exit leads to, from the position @at of @cell. It saves a division. */
static inline MwPosition
mw_maze_follow_position (const MwMaze *maze, MwCell cell, MwPosition at, MwDirection exit)
{
  return maze->shape != NULL ? maze->shape->follow (at, exit) : mw_position_move (at, exit, 1);
}

/* The cell that @exit of @cell leads to, which beyond the edge is one that is not open, */
static inline MwCell
mw_maze_follow (const MwMaze *maze, MwCell cell, MwDirection exit)
{
  if (maze->shape == NULL)
    return mw_grid_step (maze->grid, cell, exit);

  MwPosition next = mw_maze_follow_position (maze, cell, mw_maze_get_position (maze, cell), exit);

  return mw_grid_contains (maze->grid, next.row, next.column)
             ? mw_grid_cell (maze->grid, next.row, next.column)
             : MW_NO_CELL;
}

/* the exit by which that cell leads back, */
static inline MwDirection
mw_maze_get_way_back (const MwMaze *maze, MwCell cell, MwDirection exit)
{
  if (maze->shape != NULL)
    return maze->shape->get_way_back (mw_maze_get_position (maze, cell), exit);
  return mw_direction_opposite (exit);
}

/* and what the move costs, in the maze's own @scale. */
static inline MwCost
mw_maze_get_cost (const MwMaze *maze, MwScale scale, MwCell cell, MwDirection exit)
{
  return mw_scale_get_move_cost (scale, maze, exit, mw_maze_follow (maze, cell, exit));
}

/* The way that @exit of @cell faces, in degrees clockwise from north. */
static inline int
mw_maze_get_bearing (const MwMaze *maze, MwCell cell, MwDirection exit)
{
  return maze->shape != NULL ? maze->shape->get_bearing (mw_maze_get_position (maze, cell), exit)
                             : mw_direction_get_bearing (exit);
}

/* The degrees by which one turns in @cell, to leave by @exit after coming in through its side @back. On the
 * start one has not come in, but may be facing some way. */
static inline guint
mw_maze_measure_turn (const MwMaze *maze, MwCell cell, MwDirection back, MwDirection exit)
{
  MwDirection facing = mw_turning_get_facing (maze->turning);
  int after = mw_maze_get_bearing (maze, cell, exit);

  if (cell != maze->start)
    return mw_angle_between (mw_maze_get_bearing (maze, cell, back) + 180, after);
  return facing != MW_N_DIRECTIONS ? mw_angle_between (mw_direction_get_bearing (facing), after) : 0;
}

/* For a maze that has a shape: opens or closes the wall on that @side of @cell, which does not lead out. */
static inline void
mw_maze_set_passage (const MwMaze *maze, MwCell cell, MwDirection side, gboolean is_open)
{
  guint8 *here = mw_grid_locate_passages (maze->grid, cell);

  if (mw_moves_has (*here, side) == is_open)
    return;
  *here ^= 1u << side;
  *mw_grid_locate_passages (maze->grid, mw_maze_follow (maze, cell, side)) ^=
      1u << mw_maze_get_way_back (maze, cell, side);
}

/* The legal move that leads from @cell to @other, or MW_N_DIRECTIONS if there is none. */
static inline MwDirection
mw_maze_find_move (const MwMaze *maze, MwCell cell, MwCell other)
{
  for (MwMoves moves = mw_maze_get_moves (maze, cell); moves != 0;)
    {
      MwDirection exit = mw_moves_take (&moves);

      if (mw_maze_follow (maze, cell, exit) == other)
        return exit;
    }
  return MW_N_DIRECTIONS;
}
