#include "answers/readings/mw-walk-end.h"

#include "core/mw-position.h"
#include "core/mw-random.h"

/* To back out of dead ends never takes more than twice as many moves as there are cells to pass. */
static gboolean
is_endless (const MwWalk *walk)
{
  return walk->n_idle > 2 * walk->n_visited + 8;
}

/* A route that is merely wrong meets a wall or two. One that was right elsewhere keeps meeting them. */
static void
explain_fault (MwWalk *walk, MwAnswer *answer)
{
  gboolean is_early = walk->finding.kind == MW_KIND_CELLS || 2 * walk->finding.moves < walk->n_after_fault;

  answer->fits_other_maze = walk->n_blocked >= 3 && 8 * walk->n_blocked >= walk->n_after_fault && is_early;
  if (walk->n_blocked == 0 && !walk->has_jumped && mw_walk_is_at_end (walk)
      && walk->key->maze.rule != MW_RULE_8 && walk->key->options->as.algorithm == NULL)
    mw_finding_add_hint (&walk->finding, _ ("it would be right under rule 8"));
  else if (answer->fits_other_maze)
    mw_finding_add_hint (&walk->finding,
                         _ ("it meets many walls, and may be the answer to a different maze"));
}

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
                       mw_grid_has_costs (maze->grid) ? _ ("it costs %s, but the least cost is %s")
                                                      : _ ("its length is %s, but the shortest is %s"),
                       own, least);
    }
}

static MwSteps
get_steps (const MwWalk *walk)
{
  return (MwSteps){ walk->script.data, walk->script.size / sizeof (MwScriptStep) };
}

/* The first step from which the cells repeat to the end. Sets *@period to the steps of one round. */
static gsize
find_loop (MwSteps steps, gsize *period)
{
  gsize best = steps.count - 1;

  *period = 0;
  for (gsize length = 1; 2 * length <= steps.count; length++)
    {
      gsize first = steps.count - length;

      while (first > 0 && steps.at[first - 1].cell == steps.at[first - 1 + length].cell)
        first--;
      /* A way back out of a dead end repeats a little too, so the longest repetition is the loop. */
      if (steps.count - first >= 2 * length && first < best)
        {
          best = first;
          *period = length;
        }
      if (best < steps.count / 2)
        break;
    }
  return best;
}

static void
refuse_loop (MwWalk *walk)
{
  MwSteps steps = get_steps (walk);
  gsize period, first = find_loop (steps, &period);
  MwPosition at = mw_walk_name_cell (walk, steps.at[first].cell);
  MwFault place = { .line = steps.at[first + (period > 0)].line,
                    .move = mw_walk_get_number (walk, first + 1),
                    .cell = steps.at[first].cell };

  walk->finding.is_endless = TRUE;
  if (period == 0)
    mw_finding_fail (&walk->finding, MW_VERDICT_WRONG, place,
                     _ ("it is in an endless loop round row %d, column %d"), at.row, at.column);
  else
    mw_finding_fail (&walk->finding, MW_VERDICT_WRONG, place,
                     _ ("at move %llu, from row %d, column %d, it begins an endless loop of %llu moves"),
                     place.move, at.row, at.column,
                     mw_walk_get_number (walk, first + period) - mw_walk_get_number (walk, first));
  /* One round of it is enough to play. */
  walk->script.size = (first + period + 1) * sizeof (MwScriptStep);
}

static void
demand_arrival (MwWalk *walk, MwAnswer *answer)
{
  MwPosition at = mw_walk_name_cell (walk, walk->cell);

  if (mw_walk_is_at_end (walk))
    return;
  if (is_endless (walk))
    {
      refuse_loop (walk);
      return;
    }
  answer->shape = MW_SHAPE_UNFINISHED;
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

  return walk->script.size > 0 ? mw_departure_find (walk->key, get_steps (walk), form, is_exact)
                               : (MwDeparture){ MW_KEEPS_TO_SOLVER };
}

char *
mw_walk_describe_departure (const MwWalk *walk, MwDeparture departure)
{
  const MwGrid *grid = walk->key->maze.grid;
  const char *solver = walk->key->options->as.algorithm->id;
  MwSteps steps = get_steps (walk);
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
  MwSteps steps = get_steps (walk);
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
  answer->shape = MW_SHAPE_ROUTE;
  answer->departs = TRUE;
  walk->finding.moves = departure.index - 1;
  walk->script.size = departure.index * sizeof (MwScriptStep);
}

static MwCost
price_trail (const MwWalk *walk)
{
  const MwScriptStep *steps = walk->trail.data;
  MwCost cost = 0;

  for (gsize i = 1; i < walk->trail.size / sizeof *steps; i++)
    {
      int offset = ABS ((int) (steps[i].cell - steps[i - 1].cell));

      cost += mw_scale_get_move_cost (
          walk->scale, &walk->key->maze,
          offset == 1 || offset == walk->visited->stride ? MW_NORTH : MW_NORTH_EAST, steps[i].cell);
    }
  return cost;
}

/* A picture does not show the order of its cells, nor always the doorways between its rooms. */
static guint64
fingerprint_trail (const MwWalk *walk)
{
  const MwMaze *maze = &walk->key->maze;
  const MwScriptStep *steps = walk->trail.data;
  guint64 sum = 0;

  for (gsize i = 0; i < walk->trail.size / sizeof *steps; i++)
    if (!maze->has_rooms || mw_position_is_room (mw_grid_position (maze->grid, steps[i].cell)))
      sum += mw_random_next (&(MwRandom){ steps[i].cell });
  return sum;
}

static MwCount
measure_miss (const MwWalk *walk)
{
  const MwMaze *maze = &walk->key->maze;
  gsize count = 1;
  const MwCell *ends = walk->is_reversed ? &maze->start : mw_maze_get_goals (maze, &count);
  MwCount least = MW_NO_COUNT;

  for (gsize i = 0; i < count; i++)
    {
      MwPlace end = mw_place_of (maze->grid, ends[i]);

      least = MIN (least,
                   (MwCount) (ABS (end.row - walk->claimed.row) + ABS (end.column - walk->claimed.column)));
    }
  return least / walk->stride;
}

static MwAnswer
end_as_it_stands (MwWalk *walk)
{
  if (walk->key->options->omits_goal && mw_walk_begin (walk) && !mw_walk_is_at_end (walk)
      && mw_walk_find_end (walk) != MW_N_DIRECTIONS)
    mw_walk_move (walk, mw_walk_find_end (walk));

  MwAnswer answer = { .shape = MW_SHAPE_ROUTE,
                      .is_whole = mw_walk_is_at_end (walk),
                      .n_claimed = walk->finding.moves + walk->n_after_fault,
                      .misses_by = measure_miss (walk),
                      .meets_wall = walk->n_blocked > 0 };
  MwCount walked = walk->finding.moves;

  answer.counts[MW_COUNT_KEPT] = walk->trail.size / sizeof (MwScriptStep) - (walk->trail.size > 0);
  answer.kept_cost = price_trail (walk);
  answer.fingerprint = fingerprint_trail (walk);
  if (walk->means_trail && mw_walk_has_arrived (walk))
    {
      walk->finding.moves = answer.counts[MW_COUNT_KEPT];
      walk->finding.cost = answer.kept_cost;
    }
  if (mw_walk_begin (walk))
    demand_arrival (walk, &answer);
  else if (walk->finding.verdict == MW_VERDICT_WRONG && walk->n_after_fault > 0)
    {
      explain_fault (walk, &answer);
      answer.shape = walk->is_search ? MW_SHAPE_SEARCH : MW_SHAPE_ROUTE;
    }
  if (walk->key->options->as.algorithm != NULL && !walk->is_free && !walk->is_reversed)
    demand_solver (walk, &answer);
  if (walk->key->options->shortest && !mw_finding_has_fault (&walk->finding))
    demand_shortest (walk);
  answer.counts[MW_COUNT_WALKED] = walked;
  answer.counts[MW_COUNT_AS_WRITTEN] = walk->number;
  answer.counts[MW_COUNT_DISTINCT] = walk->n_visited - 1;

  /* A replay begins on the start, even if it then has to jump. */
  if (walk->script.size > 0 && walk->is_reversed)
    ((MwScriptStep *) walk->script.data)->cell = walk->key->maze.start;
  if (walk->script.size > 0 && walk->key->options->keeps_script)
    walk->finding.script = g_bytes_new_take (g_steal_pointer (&walk->script.data), walk->script.size);
  mw_buffer_clear (&walk->script);
  walk->finding.numbering = (MwNumbering){ walk->base, walk->names_rooms };
  answer.finding = walk->finding;
  walk->finding = (MwFinding){ 0 };
  return answer;
}

static MwWalk
retrace (const MwWalk *model, const MwScriptStep *steps, gsize count)
{
  MwWalk walk = mw_walk_new (model->key, model->finding.kind);

  walk.base = model->base;
  walk.names_rooms = model->names_rooms;
  walk.is_free = model->is_free;
  walk.stride = model->stride;
  for (gsize i = 0; i < count; i++)
    {
      walk.line = steps[i].line;
      mw_walk_go_to (&walk, mw_place_of (walk.key->maze.grid, steps[i].cell));
    }
  return walk;
}

MwAnswer
mw_walk_through (const MwWalk *model, const MwScriptStep *steps, gsize count)
{
  g_auto (MwWalk) walk = retrace (model, steps, count);

  return end_as_it_stands (&walk);
}

MwAnswer
mw_walk_end (MwWalk *walk)
{
  MwScriptStep *steps = walk->trail.data;
  gsize count = walk->trail.size / sizeof *steps;

  /* Costs and solvers go forwards, so a route from the goal is turned round and followed again. */
  if (!walk->is_reversed || !mw_walk_has_arrived (walk))
    return end_as_it_stands (walk);

  MwCost detours = walk->finding.cost - price_trail (walk);
  for (gsize i = 0; i < count / 2; i++)
    {
      MwScriptStep step = steps[i];

      steps[i] = steps[count - 1 - i];
      steps[count - 1 - i] = step;
    }

  g_auto (MwWalk) forward = retrace (walk, steps, count);
  forward.finding.moves += walk->finding.moves - (count - 1);
  forward.finding.cost += detours;
  forward.means_trail = walk->means_trail;

  MwAnswer answer = end_as_it_stands (&forward);
  answer.counts[MW_COUNT_AS_WRITTEN] = walk->number;
  return answer;
}
