/* What Dijkstra's search, greedy search, A* and jump points share: an open list, from which each step
 * takes the cell of lowest rank. They differ in what counts towards the rank, and in which cells they
 * offer to the list.
 *
 * g is the cost from the start and h the distance to the nearest goal with the walls left out. As h
 * never falls by more than a move costs, a cell's g is final when the cell is taken.
 *
 * Memory: a little over the run's byte a cell, four more where the search has been, and 16 for each cell
 * in the open list. */
#pragma once

#include "solvers/mw-heap.h"

typedef enum
{
  MW_RANK_G = 1 << 0,
  MW_RANK_H = 1 << 1,
  MW_RANK_F = MW_RANK_G | MW_RANK_H,
} MwRank;

/* The run's buffers. The last, and one after it, are left to the solver. */
enum
{
  MW_BEST_FIRST_HEAP,
  MW_BEST_FIRST_PLACES,
  MW_BEST_FIRST_SLABS,
  MW_BEST_FIRST_REACHED,
  MW_BEST_FIRST_SPARE
};

/* The cell that a step has taken. */
typedef struct
{
  MwCell cell;
  MwPosition at;
  MwCost g;
} MwTaken;

gboolean mw_best_first_start (MwRun *run, MwRank rank);
gboolean mw_best_first_restart (MwRun *run, MwCell old_goal);
void mw_best_first_list (const MwRun *run, gsize first, gsize count, MwEntry *entries);

/* The `advance` of the solvers that offer each neighbour. */
void mw_best_first_advance (MwRun *run, MwCount max_steps);

/* A step has three parts. The first takes the best cell, and returns FALSE if that is a goal. */
gboolean mw_best_first_take (MwRun *run, MwTaken *taken);

/* In that case the step ends with this, once the ways back lead cell by cell to the start. */
void mw_best_first_finish (MwRun *run, const MwTaken *goal);

/* The second offers the cell @distance moves away in @direction, as often as the solver likes. Returns
 * whether that is the best way to the cell so far. */
gboolean mw_best_first_offer (MwRun *run, const MwTaken *taken, MwDirection direction, int distance);

/* The third ends the run if the list is empty. */
void mw_best_first_settle (MwRun *run);
