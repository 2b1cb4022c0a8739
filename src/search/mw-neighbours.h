/* The neighbours of a cell, one move at a time. */
#pragma once

#include "search/mw-step.h"

typedef struct
{
  MwCell from;
  MwPosition at;
  MwMoves left;
  MwMoves untold; /* the sides that a listener has still to hear of */
  int round;

  /* When the run goes by table. */
  gboolean is_given;
  gsize outcomes;
} MwMoveIterator;

MW_INLINE MwMoveIterator
mw_move_iterator_new (const MwRun *run, MwCell from, MwMoves moves, MwMoves told)
{
  return (MwMoveIterator){ from, mw_maze_get_position (&run->maze, from), moves, told };
}

/* As a rule, one round gives all the moves. By table each side has a round, so that the compiler can lay them
 * out one after another, each with its own direction as a constant. */
MW_INLINE int
mw_run_count_rounds (const MwRun *run)
{
  return run->goes_by_table ? mw_rule_count_sides (run->maze.rule) : 1;
}

/* Gives the side of this round, whatever lies there: see mw-neighbour-table.h. */
MW_INLINE gboolean
mw_move_iterator_look_up (MwMoveIterator *iterator, const MwRun *run, MwMove *move)
{
  int side = iterator->round;

  if (iterator->is_given)
    return FALSE;
  iterator->is_given = TRUE;
  *move = mw_run_get_move (run, iterator->from, mw_rule_get_side (run->maze.rule, side));
  move->is_by_table = TRUE;
  move->byte = mw_neighbour_table_locate (run->table, &run->cells, move->from, move->direction);

  /* Only a diagonal under octile depends on more than the cell that it leads to. */
  gboolean is_legal = run->maze.rule != MW_RULE_OCTILE || !mw_direction_is_diagonal (move->direction)
                      || mw_moves_has (iterator->left, move->direction);
  /* The flag of a new cell is hidden from the table, and put back. That takes no branch. */
  guint8 hidden = *move->byte & MW_CELL_NEW * !is_legal;
  guint32 outcome = run->table->outcomes[move->direction][*move->byte ^ hidden] ^ hidden;
  iterator->outcomes = outcome + (side % MW_GROUP_SIZE > 0 ? iterator->outcomes : 0);
  move->next_byte = outcome;
  move->ends_group = side % MW_GROUP_SIZE == MW_GROUP_SIZE - 1;
  move->group = mw_neighbour_table_get_group (run->table, move->from, side, iterator->outcomes);
  return TRUE;
}

MW_INLINE gboolean
mw_move_iterator_next (MwMoveIterator *iterator, const MwRun *run, MwMove *move)
{
  if (run->goes_by_table)
    return mw_move_iterator_look_up (iterator, run, move);

  MwMoves passed = iterator->untold & mw_moves_up_to_first (iterator->left);
  mw_tell_looks (run, iterator->from, passed);
  iterator->untold &= ~passed;
  if (iterator->left == 0)
    return FALSE;
  *move = mw_run_get_move (run, iterator->from, mw_moves_take (&iterator->left));
  move->at = mw_maze_follow_position (&run->maze, iterator->from, iterator->at, move->direction);
  return TRUE;
}

MW_INLINE void
mw_move_iterator_end_round (MwMoveIterator *iterator)
{
  iterator->round++;
  iterator->is_given = FALSE;
}

/* The compiler leaves out the parts of @move that the loop does not use. Leave it with `return`, and never
 * with `break`, which would end only one round. */
/* clang-format off */
#define MW_LOOP_OVER_MOVES(move, run, cell, moves, told)                                                     \
  _Pragma ("GCC unroll 8")                                                                                   \
  for (MwMoveIterator moves_ = mw_move_iterator_new (run, cell, moves, told);                                \
       moves_.round < mw_run_count_rounds (run); mw_move_iterator_end_round (&moves_))                       \
    for (MwMove move; mw_move_iterator_next (&moves_, run, &(move));)
/* clang-format on */

/* Loops over these @moves from @cell, clockwise. */
#define MW_FOR_EACH_MOVE(move, run, cell, moves) MW_LOOP_OVER_MOVES (move, run, cell, moves, 0)

/* The legal moves from @cell to cells that have @mark. */
MW_INLINE MwMoves
mw_run_get_moves_to (const MwRun *run, MwCell cell, MwMark mark)
{
  MwMoves found = 0;

  /* Among squares, to look at every side is quicker than a loop whose length the processor cannot guess. */
  MwMoves sides =
      run->maze.shape != NULL ? mw_maze_get_moves (&run->maze, cell) : mw_maze_get_exits (&run->maze, cell);

  for (MwDirection exit = 0; exit < MW_N_DIRECTIONS; exit++)
    if (mw_moves_has (sides, exit))
      found |= (MwMoves) (mw_run_get_mark (run, mw_maze_follow (&run->maze, cell, exit)) == mark) << exit;
  return found & mw_maze_get_moves (&run->maze, cell);
}

MW_INLINE MwMoves
mw_run_get_unmarked_moves (const MwRun *run, MwCell cell)
{
  return mw_run_get_moves_to (run, cell, MW_MARK_NONE);
}

/* The moves for a loop over neighbours to go through. By table, it sorts them out by itself. */
MW_INLINE MwMoves
mw_run_offer_new (const MwRun *run, MwCell cell)
{
  return run->goes_by_table ? mw_maze_get_moves (&run->maze, cell) : mw_run_get_unmarked_moves (run, cell);
}

MW_INLINE MwMoves
mw_run_offer_unvisited (const MwRun *run, MwCell cell)
{
  MwMoves visited = run->goes_by_table ? 0 : mw_run_get_moves_to (run, cell, MW_MARK_VISITED);

  return mw_maze_get_moves (&run->maze, cell) & ~visited;
}

/* These are lines of pseudocode: they remark on each side as they come to it, walls included.
 *
 * In a solver with MW_DEFINE_ADVANCE_WITH_TABLE, the body also runs for walls and old cells. mw_run_reach()
 * and the functions of the queue and the open list then do nothing, but any other work must stay out of the
 * loop. */
#define MW_FOR_EACH_NEIGHBOUR(move, run, cell)                                                               \
  MW_LOOP_OVER_MOVES (move, run, cell, mw_maze_get_moves (&(run)->maze, cell), MW_MOVES_ALL)
#define MW_FOR_EACH_NEW_NEIGHBOUR(move, run, cell)                                                           \
  MW_LOOP_OVER_MOVES (move, run, cell, mw_run_offer_new (run, cell), MW_MOVES_ALL)
#define MW_FOR_EACH_UNVISITED_NEIGHBOUR(move, run, cell)                                                     \
  MW_LOOP_OVER_MOVES (move, run, cell, mw_run_offer_unvisited (run, cell), MW_MOVES_ALL)
/* This one remarks only on the sides that are closed, and leaves the others to the loop. */
#define MW_FOR_EACH_OPEN_SIDE(move, run, cell)                                                               \
  MW_LOOP_OVER_MOVES (move, run, cell, mw_maze_get_moves (&(run)->maze, cell),                               \
                      ~mw_maze_get_moves (&(run)->maze, cell))
