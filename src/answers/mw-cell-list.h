/* The judge of an answer that lists cells. */
#pragma once

#include "answers/mw-cell-scanner.h"
#include "answers/mw-walk.h"

typedef struct
{
  MwWalk walk;
  MwDirection onward; /* what came with the last cell */
  gboolean has_announced_start;
  MwListedCell announced_start;
  MwCount count; /* of the cells of the way so far */
} MwCellList;

void mw_cell_list_add (MwCellList *list, const MwListedCell *cell, guint64 line);

/* Makes the move that the last cell's direction stands for, if that reaches a goal. */
void mw_cell_list_end (MwCellList *list);

/* Whether the list, as it stands, ends on a goal. */
gboolean mw_cell_list_has_arrived (const MwCellList *list);

/* Whether @cell is the start of @maze, counted from 0 or 1. */
gboolean mw_cell_list_is_start (const MwAnswerOptions *options, const MwMaze *maze, const MwListedCell *cell);

/* Whether the list could go on to @cell. */
gboolean mw_cell_list_is_near (const MwCellList *list, const MwListedCell *cell);
