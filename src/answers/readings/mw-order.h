/* Finding an order for the marks of a picture: a route that passes each of them once. */
#pragma once

#include "answers/mw-replay.h"
#include "core/mw-maze.h"

typedef struct
{
  const MwMaze *maze;
  MwGrid *marks; /* open on each */
  gsize count;
  int stride; /* from a mark to the next: 2 if only rooms are marked */
  MwCell start;
  MwCell goal;
  const guint32 *distances; /* of each mark from the start, through the marks */
} MwMarks;

typedef enum
{
  MW_ORDER_FOUND,
  MW_ORDER_NONE,
  MW_ORDER_UNKNOWN, /* there are too many to try, or memory is short */
} MwOrdering;

/* The legal moves from @cell to a mark. */
MwMoves mw_marks_get_moves (const MwMarks *marks, MwCell cell);

static inline MwCell
mw_marks_follow (const MwMarks *marks, MwCell cell, MwDirection direction)
{
  for (int moves = 0; moves < marks->stride; moves++)
    cell = mw_grid_step (marks->maze->grid, cell, direction);
  return cell;
}

/* Sets the cells of @steps, which has room for all the marks. It uses the marks up. */
MwOrdering mw_marks_put_in_order (const MwMarks *marks, MwScriptStep *steps);
