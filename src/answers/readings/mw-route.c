#include "answers/readings/mw-route.h"

#include "answers/blocks/mw-cell-tokens.h"
#include "answers/readings/mw-cell-reading.h"
#include "answers/readings/mw-direction-reading.h"
#include "answers/readings/mw-walk-end.h"

/* Fewer events than this are a remark, and so are fewer than twice as many in an aside. */
#define LEAST_ROUTE 3

/* An odd reading must get this many moves further than a usual one to be believed. */
#define RARITY_MOVES 4

struct MwRoute
{
  MwKey *key;
  GArray *readings;
  MwEvent first;
  MwEvent last;  /* with a move */
  guint wording; /* of the latest line */
  MwCount n_events;
  MwCount n_near;      /* cells that are next to the one before */
  gboolean only_backs; /* so its "pop" is the printing of a stack, and no retreat */
};

static void
clear_reading (gpointer reading)
{
  mw_walk_clear (&((MwReading *) reading)->walk);
}

static MwReading *
get_reading (const MwRoute *route, guint index)
{
  return &g_array_index (route->readings, MwReading, index);
}

MwRoute *
mw_route_new (MwKey *key, const MwEvent *event)
{
  MwRoute *route = g_new (MwRoute, 1);

  *route = (MwRoute){ key,
                      g_array_new (FALSE, FALSE, sizeof (MwReading)),
                      *event,
                      *event,
                      event->wording,
                      .only_backs = event->type == MW_EVENT_CELL && event->cell.role == MW_ROLE_BACK };
  g_array_set_clear_func (route->readings, clear_reading);
  if (event->type == MW_EVENT_CELL)
    mw_cell_readings_add (route->readings, key, event);
  else
    mw_direction_readings_add (route->readings, key, event->line);
  return route;
}

/* Higher is better: to arrive, and else to get far. */
static gint64
rate (const MwReading *reading)
{
  return mw_walk_has_arrived (&reading->walk)
             ? G_MAXINT64 - reading->rarity
             : (gint64) reading->walk.number - (gint64) RARITY_MOVES * reading->rarity;
}

static MwReading *
find_best (const MwRoute *route)
{
  MwReading *best = get_reading (route, 0);

  for (guint i = 1; i < route->readings->len; i++)
    best = rate (get_reading (route, i)) > rate (best) ? get_reading (route, i) : best;
  return best;
}

gboolean
mw_route_has_arrived (const MwRoute *route)
{
  const MwReading *best = find_best (route);
  const MwWalk *walk = &best->walk;

  return mw_walk_is_at_end (walk)
         || (!mw_finding_has_fault (&walk->finding) && mw_walk_find_end (walk) != MW_N_DIRECTIONS
             && mw_walk_find_end (walk) == best->onward);
}

static gboolean
is_remark (const MwRoute *route)
{
  if (route->first.type == MW_EVENT_CELL)
    return route->n_events < LEAST_ROUTE
           || (route->first.called != MW_CALLED_PATH && 2 * route->n_near < route->n_events);
  return route->n_events < (route->first.called == MW_CALLED_ASIDE ? 2 : 1) * LEAST_ROUTE;
}

gboolean
mw_route_is_answer (const MwRoute *route, MwCalled called)
{
  return route->first.called == called
         && (!is_remark (route) || (route->n_events > 1 && mw_route_has_arrived (route)));
}

static gboolean
is_near (const MwCellEvent *a, const MwCellEvent *b)
{
  return mw_cells_are_near (a->numbers, b->numbers)
         || (a->count == 3 && b->count == 3 && mw_cells_are_near (a->numbers + 1, b->numbers + 1));
}

static gboolean
continues_cells (const MwRoute *route, const MwEvent *event, MwKey *next_key)
{
  const MwGrid *grid = route->key->maze.grid;
  const MwCellEvent *cell = &event->cell, *last = &route->last.cell;
  gboolean is_reworded = event->wording != route->wording;
  gboolean is_same = memcmp (last->numbers, cell->numbers, sizeof cell->numbers) == 0;

  if (cell->role != MW_ROLE_STEP)
    return TRUE;
  if (mw_route_has_arrived (route))
    return is_near (last, cell) && !event->after_break && !event->has_label
           && !(is_reworded && event->wording != 0) && (!is_same || route->n_events < LEAST_ROUTE)
           && !mw_cell_can_begin (route->key, cell, FALSE);
  /* The size of the maze looks like its last cell, counted from 1. */
  if (route->n_events == 1 && last->numbers[0] == grid->rows && last->numbers[1] == grid->columns
      && (event->is_in_list || mw_cell_can_begin (route->key, cell, TRUE)))
    return FALSE;
  /* "Step 2: (0, 1) -> (0, 2)" takes up the cell that the line before ended on. */
  if (is_same && !is_reworded && route->n_events > 1)
    return TRUE;
  if (event->has_label && event->is_in_list && event->called != MW_CALLED_NOTHING
      && mw_cell_can_begin (route->key, cell, TRUE))
    return FALSE;
  if (is_near (last, cell) || last->role == MW_ROLE_BACK)
    return !(event->called == MW_CALLED_PATH && route->first.called == MW_CALLED_NOTHING
             && event->is_in_list);
  return !(is_reworded && (event->called != MW_CALLED_SEARCH || is_remark (route))
           && (event->wording != 0 || is_remark (route)))
         && !mw_cell_can_begin (route->key, cell,
                                is_remark (route) || event->after_break || event->is_in_list)
         && !(next_key != NULL && mw_cell_can_begin (next_key, cell, FALSE));
}

static gboolean
continues_directions (const MwRoute *route, const MwEvent *event, gboolean has_more_mazes)
{
  gboolean is_reworded = event->wording != route->wording;

  if (event->called == MW_CALLED_ASIDE && is_reworded)
    return FALSE;
  if (mw_route_has_arrived (route) && mw_walk_has_arrived (&find_best (route)->walk))
    return !(event->is_in_list || event->after_break || has_more_mazes || (event->has_label && is_reworded));
  return !(event->has_label && event->is_in_list && event->line != route->last.line)
         && !(has_more_mazes && event->after_break);
}

gboolean
mw_route_continues (const MwRoute *route, const MwEvent *event, MwKey *next_key)
{
  if (!event->is_first)
    return TRUE;
  return event->type == MW_EVENT_CELL ? continues_cells (route, event, next_key)
                                      : continues_directions (route, event, next_key != NULL);
}

gboolean
mw_route_is_outgrown (const MwRoute *route, const MwEvent *event)
{
  return event->type == MW_EVENT_CELL && event->is_in_list && event->wording == route->wording
         && !route->key->options->exact && !mw_route_has_arrived (route)
         && !mw_finding_has_fault (&find_best (route)->walk.finding);
}

/* Returns FALSE if @reading makes no sense of @event. */
static gboolean
follow (MwReading *reading, const MwEvent *event)
{
  reading->walk.line =
      event->type == MW_EVENT_CELL && event->cell.count == 0 ? reading->walk.line : event->line;
  if (event->type == MW_EVENT_CELL)
    mw_cell_reading_follow (reading, &event->cell);
  else if (!event->move.is_beside_cell)
    return mw_direction_reading_follow (reading, &event->move);
  else
    mw_cell_reading_check (reading, &event->move);
  return TRUE;
}

void
mw_route_add (MwRoute *route, const MwEvent *event)
{
  MwEvent taken = *event;

  if (event->type == MW_EVENT_CELL)
    {
      route->only_backs &= event->cell.role == MW_ROLE_BACK;
      taken.cell.role = route->only_backs && event->cell.count > 0 ? MW_ROLE_STEP : event->cell.role;
      route->n_near +=
          event->cell.count > 0
          && (is_near (&route->last.cell, &event->cell) || route->last.cell.role == MW_ROLE_BACK);
      route->last.cell.role = taken.cell.role;
    }
  if (event->type == MW_EVENT_CELL ? event->cell.count > 0 : !event->move.is_beside_cell)
    {
      route->last = taken;
      route->wording = event->is_first ? event->wording : route->wording;
      route->n_events += event->type == MW_EVENT_CELL ? 1 : CLAMP (event->move.count, 1, 2);
    }

  /* A reading is given up when it makes no sense of an event, or has failed and fallen far behind. */
  const MwWalk *best = &find_best (route)->walk;
  MwCount furthest = best->number;
  for (guint i = route->readings->len; i > 0; i--)
    {
      MwReading *reading = get_reading (route, i - 1);
      gboolean makes_sense = follow (reading, &taken);

      if (route->readings->len > 1
          && (!makes_sense
              || (mw_finding_has_fault (&reading->walk.finding)
                  && reading->walk.number + 4 * RARITY_MOVES < furthest)))
        g_array_remove_index (route->readings, i - 1);
      else if (!makes_sense)
        mw_finding_fail (&reading->walk.finding, MW_VERDICT_UNREADABLE, (MwFault){ .line = event->line },
                         _ ("there are both directions and turns; say which count with --kind"));
    }
}

MwAnswer
mw_route_end (MwRoute *route)
{
  for (guint i = 0; i < route->readings->len; i++)
    if (route->first.type == MW_EVENT_CELL)
      mw_cell_reading_end (get_reading (route, i));
    else
      mw_walk_leave_last_room (&get_reading (route, i)->walk);

  MwReading *best = find_best (route);
  MwWalk *walk = &best->walk;

  /* What a log has pushed and not popped is its route. */
  walk->means_trail = route->first.called == MW_CALLED_SEARCH && !walk->has_jumped;

  char *assumed = mw_reading_describe (best);
  MwAnswer answer = mw_walk_end (walk);

  answer.finding.assumed = assumed;
  answer.called = route->first.called;
  answer.first_line = route->first.line;
  answer.last_line = route->last.line;
  answer.n_jumps = route->n_events - route->n_near;
  answer.needs_facing = answer.finding.kind == MW_KIND_TURNS && best->rarity >= 2;
  if (answer.finding.verdict == MW_VERDICT_WRONG && is_remark (route)
      && (answer.shape != MW_SHAPE_SEARCH || route->n_events < 2 * LEAST_ROUTE))
    answer.shape = MW_SHAPE_REMARK;
  /* "Facing east", however often, goes nowhere. */
  if (route->first.type == MW_EVENT_DIRECTION && answer.shape == MW_SHAPE_UNFINISHED && walk->number == 0)
    answer.shape = MW_SHAPE_REMARK;
  g_array_unref (route->readings);
  g_free (route);
  return answer;
}
