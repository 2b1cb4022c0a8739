/* A route is never stored. Every reading that fits its first move has a walk of its own, and each new event
 * goes to all of them. A reading is dropped once it has failed and fallen far behind. At the end, the one
 * that arrived, or else got furthest, speaks for the route. */
#include "answers/readings/mw-route.h"

#include "answers/blocks/mw-cell-tokens.h"
#include "answers/readings/mw-cell-reading.h"
#include "answers/readings/mw-direction-reading.h"
#include "answers/readings/mw-walk-end.h"

/* Fewer moves than this are a remark. */
#define LEAST_ROUTE 3

/* Where one cell in this many is not next to the one before, they are no attempt at a route. */
#define SCATTERED_SHARE 3

/* A rare reading must get this many moves further than a usual one to be believed. */
#define RARITY_MOVES 4

static void
clear_reading (gpointer reading)
{
  mw_walk_clear (&((MwRouteReading *) reading)->walk);
}

static MwRouteReading *
get_reading (const MwRoute *route, guint index)
{
  return &g_array_index (route->readings, MwRouteReading, index);
}

MwRoute *
mw_route_new (MwKey *key, const MwEvent *event)
{
  MwRoute *route = g_new (MwRoute, 1);

  *route = (MwRoute){ key, g_array_new (FALSE, FALSE, sizeof (MwRouteReading)), *event, *event,
                      .only_backs = event->role == MW_ROLE_BACK };
  g_array_set_clear_func (route->readings, clear_reading);
  if (event->type == MW_EVENT_CELL)
    mw_cell_readings_add (route->readings, key, event);
  else
    mw_direction_readings_add (route->readings, key, event->line);
  return route;
}

/* Higher is better: to arrive, and else to get far. */
static gint64
rate (const MwRouteReading *reading)
{
  return mw_walk_has_arrived (&reading->walk)
             ? G_MAXINT64 - reading->rarity
             : (gint64) reading->walk.number - (gint64) RARITY_MOVES * reading->rarity;
}

static MwRouteReading *
find_best (const MwRoute *route)
{
  MwRouteReading *best = get_reading (route, 0);

  for (guint i = 1; i < route->readings->len; i++)
    best = rate (get_reading (route, i)) > rate (best) ? get_reading (route, i) : best;
  return best;
}

gboolean
mw_route_has_arrived (const MwRoute *route)
{
  const MwRouteReading *best = find_best (route);
  const MwWalk *walk = &best->walk;

  return mw_walk_is_at_end (walk)
         || (!mw_finding_has_fault (&walk->finding) && mw_walk_find_end (walk) != MW_N_DIRECTIONS
             && mw_walk_find_end (walk) == best->onward);
}

gboolean
mw_route_is_remark (const MwRoute *route)
{
  return route->n_moves < LEAST_ROUTE && !mw_route_has_arrived (route);
}

gboolean
mw_route_is_near (const MwRoute *route, const MwCellEvent *cell)
{
  const MwCellEvent *last = &route->last.cell;

  /* The first of three numbers may only count the cells. */
  return mw_cells_are_near (last->numbers, cell->numbers)
         || (last->count == 3 && cell->count == 3
             && mw_cells_are_near (last->numbers + 1, cell->numbers + 1));
}

/* Returns FALSE if @reading makes no sense of @event. */
static gboolean
follow (MwRouteReading *reading, const MwEvent *event)
{
  reading->walk.line =
      event->type == MW_EVENT_CELL && event->cell.count == 0 ? reading->walk.line : event->line;
  if (event->type == MW_EVENT_CELL)
    mw_cell_reading_follow (reading, &event->cell, event->role);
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
  gboolean is_move = event->type == MW_EVENT_CELL ? event->cell.count > 0 : !event->move.is_beside_cell;

  if (event->type == MW_EVENT_CELL)
    {
      route->n_negatives += event->cell.numbers[0] == -1 || event->cell.numbers[1] == -1;
      route->only_backs &= event->role == MW_ROLE_BACK;
      taken.role = route->only_backs && is_move ? MW_ROLE_STEP : event->role;
      route->n_jumps += is_move && taken.role == MW_ROLE_STEP && route->last.role != MW_ROLE_BACK
                        && !mw_route_is_near (route, &event->cell);
      route->last.role = taken.role;
    }
  if (is_move)
    {
      route->n_lines += route->n_moves == 0 || event->line != route->last.line;
      route->n_moves += event->type == MW_EVENT_CELL ? 1 : CLAMP (event->move.count, 1, 2);
      route->has_turned |=
          event->type == MW_EVENT_DIRECTION && event->move.direction != route->last.move.direction;
      route->last = taken;
    }

  /* A reading is given up when it makes no sense of an event, or has failed and fallen far behind. */
  const MwWalk *best = &find_best (route)->walk;
  MwCount furthest = best->number;
  for (guint i = route->readings->len; i > 0; i--)
    {
      MwRouteReading *reading = get_reading (route, i - 1);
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

/* (0, 1), (1, 0), (0, -1), (-1, 0) are the directions themselves, whatever they are called. */
static gboolean
lists_offsets (const MwRoute *route)
{
  return route->n_negatives > 1 && route->n_moves <= MW_N_DIRECTIONS;
}

static MwAnswerShape
find_shape (const MwRoute *route, const MwAnswer *answer)
{
  /* "Facing east", however often, goes nowhere, and "All right" is the same sentence again. */
  gboolean is_sentence = route->first.wording != 0 && !route->has_turned && !route->first.is_in_list;
  gboolean stands_still = route->first.type == MW_EVENT_DIRECTION && (answer->n_claimed == 0 || is_sentence);

  if (answer->finding.verdict != MW_VERDICT_WRONG)
    return answer->shape;
  if (route->first.is_shortened)
    return MW_ANSWER_IS_SCATTERED;
  if (stands_still || lists_offsets (route)
      || (route->n_moves < LEAST_ROUTE && !answer->departs && !answer->finding.is_too_long))
    return MW_ANSWER_IS_REMARK;
  if (answer->shape == MW_ANSWER_IS_ROUTE && !answer->departs && route->n_jumps > 1
      && SCATTERED_SHARE * route->n_jumps >= route->n_moves)
    return MW_ANSWER_IS_SCATTERED;
  return answer->shape;
}

MwAnswer
mw_route_end (MwRoute *route)
{
  for (guint i = 0; i < route->readings->len; i++)
    if (route->first.type == MW_EVENT_CELL)
      mw_cell_reading_end (get_reading (route, i));
    else
      mw_walk_leave_last_room (&get_reading (route, i)->walk);

  MwRouteReading *best = find_best (route);
  MwWalk *walk = &best->walk;

  /* What a log has pushed and not popped is its route. */
  walk->means_trail = route->first.called == MW_CALLED_SEARCH && !walk->has_jumped;

  char *assumed = mw_route_reading_describe (best);
  MwAnswer answer = mw_walk_end (walk);

  answer.finding.assumed = assumed;
  answer.called = lists_offsets (route) ? MW_CALLED_SEARCH : route->first.called;
  answer.first_line = route->first.line;
  answer.last_line = route->last.line;
  answer.wording = route->first.wording;
  answer.has_words = route->first.has_words;
  answer.is_stepwise =
      route->n_lines > 1 && !(route->first.is_in_list && route->n_moves > 2 * route->n_lines);
  answer.n_jumps = route->n_jumps;
  answer.begins_elsewhere = best->begins_elsewhere;
  answer.needs_facing = answer.finding.kind == MW_KIND_TURNS && best->rarity >= 2;
  answer.shape = find_shape (route, &answer);
  g_array_unref (route->readings);
  g_free (route);
  return answer;
}
