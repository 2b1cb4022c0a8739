#include "answers/readings/mw-block.h"

#include "answers/readings/mw-cell-reading.h"

static gboolean
is_same_cell (const MwCellEvent *a, const MwCellEvent *b)
{
  return memcmp (a->numbers, b->numbers, sizeof a->numbers) == 0;
}

/* Two numbers alone may be the size of the maze. That looks like its last cell, counted from 1. */
static gboolean
is_size (const MwRoute *route)
{
  const MwGrid *grid = route->key->maze.grid;
  const MwCellEvent *cell = &route->first.cell;

  return route->n_moves == 1 && cell->numbers[0] == grid->rows && cell->numbers[1] == grid->columns;
}

static gboolean
continues_cells (const MwRoute *route, const MwEvent *event, MwKey *next_key)
{
  const MwCellEvent *cell = &event->cell;
  gboolean is_near = mw_route_is_near (route, cell);
  gboolean is_fresh = event->after_break || event->is_in_list || route->n_moves == 1;
  gboolean may_begin = is_fresh && mw_cell_can_begin (route->key, cell, TRUE);

  if (mw_route_has_arrived (route))
    return is_near && !is_fresh && !mw_cell_can_begin (route->key, cell, FALSE);
  if (is_size (route) && (!is_near || event->is_in_list || may_begin))
    return FALSE;
  /* "From (0, 1) to (0, 2)" takes up the cell that the line before ended on. */
  if (route->n_moves > 1 && is_same_cell (cell, &route->last.cell))
    return TRUE;
  if (may_begin && event->is_in_list && event->wording != 0)
    return FALSE;
  return is_near || route->last.role == MW_ROLE_BACK
         || !(may_begin || is_same_cell (cell, &route->first.cell)
              || (next_key != NULL && mw_cell_can_begin (next_key, cell, FALSE)));
}

static gboolean
continues_directions (const MwRoute *route, const MwEvent *event, gboolean has_more_mazes)
{
  /* A list without words may be the rest of one that was too long for its line. */
  gboolean is_new_list =
      event->is_in_list && (event->wording != 0 || event->after_break || !route->last.is_in_list);

  if (mw_route_has_arrived (route))
    return !(event->is_in_list || event->after_break || has_more_mazes);
  return !(is_new_list && event->line != route->last.line) && !(has_more_mazes && event->after_break);
}

gboolean
mw_block_continues (const MwRoute *route, const MwEvent *event, MwKey *next_key)
{
  if (!event->is_first || event->role != MW_ROLE_STEP)
    return TRUE;
  return event->type == MW_EVENT_CELL ? continues_cells (route, event, next_key)
                                      : continues_directions (route, event, next_key != NULL);
}

gboolean
mw_block_has_as_rest (const MwRoute *route, const MwEvent *event)
{
  if (event->wording != 0 || event->after_break || !mw_block_continues (route, event, NULL))
    return FALSE;
  if (route->last.is_in_list && route->n_jumps == 0)
    return TRUE;
  if (event->type == MW_EVENT_DIRECTION)
    return route->first.called == MW_CALLED_PATH;
  if (route->n_moves > 2)
    return !route->last.has_words || route->last.is_in_list;
  return route->n_jumps == 0 && mw_route_is_near (route, &event->cell)
         && (route->first.called == MW_CALLED_PATH
             || mw_cell_can_begin (route->key, &route->first.cell, FALSE))
         && !is_same_cell (&event->cell, &route->first.cell);
}
