#include "answers/readings/mw-walk-demands.h"

#include "answers/readings/mw-loop.h"

static void
demand_shortest (MwWalk *walk)
{
  const MwMaze *maze = &walk->key->maze;
  MwFinding *finding = &walk->finding;
  g_autoptr (GError) error = NULL;
  const MwTally *best = mw_key_get_best (walk->key, maze->rule, &error);

  if (best == NULL)
    mw_finding_abort (finding, error);
  else if (finding->cost > best->cost)
    {
      g_autofree char *own = mw_scale_to_string (walk->scale, finding->cost);
      g_autofree char *least = mw_scale_to_string (walk->scale, best->cost);

      finding->is_too_long = TRUE;
      mw_finding_fail (finding, MW_VERDICT_WRONG, (MwFault){ .line = walk->line },
                       maze->turning.counts ? _ ("with its turns it costs %s, but the least cost is %s")
                       : mw_grid_has_costs (maze->grid) ? _ ("it costs %s, but the least cost is %s")
                                                        : _ ("its length is %s, but the shortest is %s"),
                       own, least);
    }
}

static void
demand_arrival (MwWalk *walk, MwAnswer *answer)
{
  MwPosition at = mw_walk_name_cell (walk, walk->cell);

  if (mw_walk_is_at_end (walk))
    return;
  if (mw_walk_is_endless (walk))
    {
      mw_walk_refuse_loop (walk);
      return;
    }
  answer->shape = MW_ANSWER_IS_UNFINISHED;
  answer->is_next_to_goal = mw_walk_find_end (walk) != MW_N_DIRECTIONS;
  mw_finding_fail (&walk->finding, MW_VERDICT_WRONG,
                   (MwFault){ .line = walk->line, .move = walk->number + 1, .cell = walk->cell },
                   walk->is_reversed ? _ ("it stops short at row %d, column %d, which is not the start")
                                     : _ ("it stops short at row %d, column %d, which is not a goal"),
                   at.row, at.column);
}

MwDeparture
mw_walk_find_departure (const MwWalk *walk, gboolean is_exact)
{
  MwForm form = walk->has_visits                       ? MW_FORM_VISITS
                : walk->finding.kind == MW_KIND_FRAMES ? MW_FORM_FRAMES
                                                       : MW_FORM_ROUTE;

  return walk->script.size > 0 ? mw_departure_find (walk->key, mw_walk_get_steps (walk), form, is_exact)
                               : (MwDeparture){ MW_KEEPS_TO_SOLVER };
}

char *
mw_walk_describe_departure (const MwWalk *walk, MwDeparture departure)
{
  const MwGrid *grid = walk->key->maze.grid;
  const char *solver = walk->key->options->as.algorithm->id;
  MwSteps steps = mw_walk_get_steps (walk);
  MwCount number = mw_walk_get_number (walk, departure.index);
  MwCell from = steps.at[departure.index - 1].cell;
  MwPosition at = mw_walk_name_cell (walk, from);

  if (departure.index == steps.count)
    return g_strdup_printf (_ ("it stops at row %d, column %d, where %s goes on"), at.row, at.column, solver);
  if (departure.expected == MW_NO_CELL)
    return g_strdup_printf (_ ("move %llu goes on from row %d, column %d, where %s has stopped"), number,
                            at.row, at.column, solver);

  MwCell cell = steps.at[departure.index].cell;
  MwDirection taken = mw_walk_find_direction (walk, mw_place_of (grid, from), mw_place_of (grid, cell));
  MwDirection wanted =
      mw_walk_find_direction (walk, mw_place_of (grid, from), mw_place_of (grid, departure.expected));
  MwPosition own = mw_walk_name_cell (walk, cell), next = mw_walk_name_cell (walk, departure.expected);

  if (taken != MW_N_DIRECTIONS && wanted != MW_N_DIRECTIONS && !walk->has_visits)
    return g_strdup_printf (_ ("at row %d, column %d, %s goes %s; move %llu of this answer goes %s"), at.row,
                            at.column, solver, mw_direction_get_name (wanted), number,
                            mw_direction_get_name (taken));
  return g_strdup_printf (
      _ ("%s visits row %d, column %d next; move %llu of this answer goes to row %d, column %d"), solver,
      next.row, next.column, number, own.row, own.column);
}

/* To leave the solver comes before any other fault, since the script ends at that. */
static void
demand_solver (MwWalk *walk, MwAnswer *answer)
{
  MwDeparture departure = mw_walk_find_departure (walk, FALSE);
  MwSteps steps = mw_walk_get_steps (walk);
  gboolean is_sound = !mw_finding_has_fault (&walk->finding);

  answer->lacks_dead_ends = departure.keeping == MW_KEEPS_TO_PATH;
  if (departure.keeping == MW_CANNOT_TELL)
    mw_finding_abort (&walk->finding, NULL);
  if (departure.keeping == MW_MUST_COST_LEAST && is_sound)
    demand_shortest (walk);
  if (departure.keeping == MW_DEPARTS ? !is_sound && departure.index == steps.count
                                      : departure.keeping != MW_MAY_DEPART || !is_sound)
    return;

  g_autofree char *message = mw_walk_describe_departure (walk, departure);
  gsize shown = MIN (departure.index, steps.count - 1);

  mw_finding_overrule (&walk->finding,
                       departure.keeping == MW_DEPARTS ? MW_VERDICT_WRONG : MW_VERDICT_UNREADABLE,
                       (MwFault){ .line = steps.at[shown].line,
                                  .move = mw_walk_get_number (walk, departure.index),
                                  .cell = steps.at[shown].cell },
                       "%s", message);
  if (departure.keeping == MW_MAY_DEPART)
    mw_finding_add_hint (&walk->finding,
                         _ ("it may only break ties in another way, so judge it without --as"));
  answer->shape = MW_ANSWER_IS_ROUTE;
  answer->departs = TRUE;
  walk->finding.moves = departure.index - 1;
  walk->script.size = departure.index * sizeof (MwScriptStep);
}

void
mw_walk_hold_to_demands (MwWalk *walk, MwAnswer *answer)
{
  const MwAnswerOptions *options = walk->key->options;

  if (mw_walk_begin (walk))
    demand_arrival (walk, answer);
  if (options->as.algorithm != NULL && !walk->is_free && !walk->is_reversed)
    demand_solver (walk, answer);
  if (options->shortest && !mw_finding_has_fault (&walk->finding))
    demand_shortest (walk);
}
