/* The neighbours of a cell, one move at a time. */
#pragma once

#include "search/mw-step.h"

/* A legal move, or a straight line of them. */
typedef struct
{
  MwDirection direction;
  MwCell to;
  MwPosition at; /* of `to` */
  MwCost cost;
} MwMove;

/* The line of @length moves in @direction from the cell @from, which is at @at. */
MW_INLINE MwMove
mw_run_get_move (const MwRun *run, MwCell from, MwPosition at, MwDirection direction, int length)
{
  MwCell to = from + length * run->maze.grid->offsets[direction];

  return (MwMove){ direction,
                   to,
                   { at.row + length * mw_direction_rows (direction),
                     at.column + length * mw_direction_columns (direction) },
                   length * mw_scale_get_move_cost (run->scale, &run->maze, direction, to) };
}

typedef struct
{
  MwCell from;
  MwPosition at;
  MwMoves left;
  MwMoves untold; /* the sides that a listener has still to hear of */
  gboolean is_done;
} MwMoveIterator;

MW_INLINE MwMoveIterator
mw_move_iterator_new (const MwRun *run, MwCell from, MwMoves moves, MwMoves told)
{
  return (MwMoveIterator){ from, mw_grid_position (run->maze.grid, from), moves, told };
}

MW_INLINE gboolean
mw_move_iterator_next (MwMoveIterator *iterator, const MwRun *run, MwMove *move)
{
  MwMoves passed = iterator->untold & mw_moves_up_to_first (iterator->left);

  mw_tell_looks (run, iterator->from, passed);
  iterator->untold &= ~passed;
  if (iterator->left == 0)
    return FALSE;
  *move = mw_run_get_move (run, iterator->from, iterator->at, mw_moves_take (&iterator->left), 1);
  return TRUE;
}

/* The outer `for` runs once, only to declare the iterator. The compiler leaves out the parts of @move that
 * the loop does not use. */
#define MW_LOOP_OVER_MOVES(move, run, cell, moves, told)                                                     \
  for (MwMoveIterator moves_ = mw_move_iterator_new (run, cell, moves, told); !moves_.is_done;               \
       moves_.is_done = TRUE)                                                                                \
    for (MwMove move; mw_move_iterator_next (&moves_, run, &(move));)

/* These loop over some or all of the legal moves from @cell, clockwise from north. */
#define MW_FOR_EACH_MOVE_IN(move, run, cell, moves) MW_LOOP_OVER_MOVES (move, run, cell, moves, 0)
#define MW_FOR_EACH_MOVE(move, run, cell)                                                                    \
  MW_FOR_EACH_MOVE_IN (move, run, cell, mw_maze_get_moves (&(run)->maze, cell))

/* The same as a line of pseudocode: they remark on each side as they come to it, walls included. */
#define MW_FOR_EACH_NEIGHBOUR_IN(move, run, cell, moves)                                                     \
  MW_LOOP_OVER_MOVES (move, run, cell, moves, MW_MOVES_ALL)
#define MW_FOR_EACH_NEIGHBOUR(move, run, cell)                                                               \
  MW_FOR_EACH_NEIGHBOUR_IN (move, run, cell, mw_maze_get_moves (&(run)->maze, cell))

/* The moves from @cell to cells that still have MW_CELL_NEW. Not for the rule octile, where corners matter
 * too. */
MW_INLINE MwMoves
mw_run_get_new_moves (const MwRun *run, MwCell cell)
{
  const guint8 *middle = mw_cells_locate (&run->cells, cell);
  MwMoves flags = 0;

#pragma GCC unroll 8
  for (MwDirection direction = MW_NORTH; direction < MW_N_DIRECTIONS; direction++)
    if (run->maze.rule != MW_RULE_4 || !mw_direction_is_diagonal (direction))
      flags |= (middle[mw_direction_rows (direction) * run->stride + mw_direction_columns (direction)]
                & MW_CELL_NEW)
               << direction;
  return flags / MW_CELL_NEW;
}

/* The legal moves from @cell to cells that have no mark. */
MW_INLINE MwMoves
mw_run_get_unmarked_moves (const MwRun *run, MwCell cell)
{
  MwMoves unmarked = 0;

  MW_FOR_EACH_MOVE (move, run, cell)
    unmarked |= (MwMoves) (mw_run_get_mark (run, move.to) == MW_MARK_NONE) << move.direction;
  return unmarked;
}
