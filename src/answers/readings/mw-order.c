/* A path that runs beside itself, as a depth-first search leaves it in an open hall, does not show its order.
 * To find one is the Hamiltonian path problem, for which no quick method is known. But a backtracking search
 * seldom has to back up if it follows Warnsdorff's rule: go where there are the fewest ways on. Where that
 * fails, it guesses at the fixed order of directions in which the program itself searched. */

#include "answers/readings/mw-order.h"

/* A search is given up after this many moves for each mark, and begun again in another order. */
#define MOVES_A_MARK 2
#define LEAST_MOVES 200
#define FIRST_MOVES 20000
#define GUESSES 300

MwMoves
mw_marks_get_moves (const MwMarks *marks, MwCell cell)
{
  MwMoves legal = mw_maze_get_moves (marks->maze, cell), moves = 0;

  if (marks->stride == 1)
    return legal & mw_grid_get_neighbours (marks->marks, cell);
  for (legal &= MW_MOVES_STRAIGHT; legal != 0;)
    {
      MwDirection direction = mw_moves_take (&legal);

      moves |= (guint) mw_grid_is_open (marks->marks, mw_marks_follow (marks, cell, direction)) << direction;
    }
  return moves;
}

/* Takes the best of the moves in *@untried. A neighbour with only one other way must be entered now, or it
 * would be left as a dead end. Among equals, what lies near the start is cleared first. */
static MwCell
choose (const MwMarks *marks, MwCell cell, guint8 *untried, gboolean is_last, const MwOrder *order)
{
  guint64 least = G_MAXUINT64;
  MwDirection best = MW_N_DIRECTIONS;
  guint n_forced = 0;

  for (MwMoves moves = *untried; moves != 0;)
    {
      MwDirection direction = mw_moves_take (&moves);
      MwCell next = mw_marks_follow (marks, cell, direction);
      guint64 ways = __builtin_popcount (mw_marks_get_moves (marks, next));
      guint64 rank = order == NULL ? ways << 32 | marks->distances[next]
                     : ways > 1    ? 1u + order->directions[direction]
                                   : 0;

      if (next == marks->goal && !is_last)
        n_forced += ways == 0 ? 2 : 0;
      else
        {
          n_forced += ways <= 1;
          best = rank < least ? direction : best;
          least = MIN (least, rank);
        }
    }
  *untried = n_forced > 0 ? 0 : *untried & ~(1u << best);
  return n_forced > 1 || best == MW_N_DIRECTIONS ? MW_NO_CELL : mw_marks_follow (marks, cell, best);
}

/* Leaves the marks as they were, unless it succeeds. */
static MwOrdering
search (const MwMarks *marks, MwScriptStep *steps, guint8 *untried, gsize budget, const MwOrder *order)
{
  gsize depth = 0;

  for (MwCell next = marks->start; budget > 0; budget--)
    {
      if (next != MW_NO_CELL)
        {
          steps[depth].cell = next;
          mw_grid_set_open (marks->marks, next, FALSE);
          untried[depth++] = mw_marks_get_moves (marks, next);
        }
      else
        mw_grid_set_open (marks->marks, steps[--depth].cell, TRUE);
      if (depth == 0 || depth == marks->count)
        return depth == 0 ? MW_ORDER_NONE : MW_ORDER_FOUND;
      next = choose (marks, steps[depth - 1].cell, &untried[depth - 1], depth + 1 == marks->count, order);
    }
  while (depth > 0)
    mw_grid_set_open (marks->marks, steps[--depth].cell, TRUE);
  return MW_ORDER_UNKNOWN;
}

MwOrdering
mw_marks_put_in_order (const MwMarks *marks, MwScriptStep *steps)
{
  g_autofree guint8 *untried = g_try_malloc0 (marks->count);
  g_autoptr (GRand) luck = g_rand_new_with_seed (0);
  gsize budget = MOVES_A_MARK * marks->count + LEAST_MOVES;
  MwOrder order = MW_ORDER_CLOCKWISE;
  MwOrdering result =
      untried != NULL ? search (marks, steps, untried, budget + FIRST_MOVES, NULL) : MW_ORDER_UNKNOWN;

  for (int guess = 0; untried != NULL && result == MW_ORDER_UNKNOWN && guess < GUESSES; guess++)
    {
      result = search (marks, steps, untried, budget, &order);
      for (int i = 0; i < MW_N_DIRECTIONS; i++)
        {
          int other = g_rand_int_range (luck, 0, i + 1);

          order.directions[i] = order.directions[other];
          order.directions[other] = i;
        }
    }
  return result;
}
