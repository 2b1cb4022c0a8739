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
explain_fault (MwWalk *walk)
{
  gboolean is_early = walk->finding.kind == MW_KIND_CELLS || 2 * walk->finding.moves < walk->n_after_fault;

  if (walk->n_blocked == 0 && !walk->has_jumped && mw_walk_is_at_end (walk)
      && walk->key->maze.rule != MW_RULE_8 && walk->expected_walk == NULL)
    mw_finding_add_hint (&walk->finding, _ ("it would be right under rule 8"));
  else if (walk->n_blocked >= 3 && 8 * walk->n_blocked >= walk->n_after_fault && is_early)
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

static void
demand_arrival (MwWalk *walk, MwAnswer *answer)
{
  const MwAnswerOptions *options = walk->key->options;
  MwPosition at = mw_walk_name_cell (walk, walk->cell);
  MwFault place = { .line = walk->line, .move = walk->number + 1, .cell = walk->cell };

  if (!mw_walk_is_at_end (walk))
    {
      answer->shape = is_endless (walk) ? MW_SHAPE_ROUTE : MW_SHAPE_UNFINISHED;
      mw_finding_fail (&walk->finding, MW_VERDICT_WRONG, place,
                       is_endless (walk)   ? _ ("it is in an endless loop round row %d, column %d")
                       : walk->is_reversed ? _ ("it stops short at row %d, column %d, which is not the start")
                                           : _ ("it stops short at row %d, column %d, which is not a goal"),
                       at.row, at.column);
    }
  else if (walk->expected_walk != NULL && !mw_expected_walk_is_done (walk->expected_walk, walk->visited))
    mw_finding_fail (&walk->finding, MW_VERDICT_WRONG, place,
                     _ ("it stops at row %d, column %d, where %s goes on"), at.row, at.column,
                     options->as.algorithm->id);
  else if (options->shortest)
    demand_shortest (walk);
  answer->lacks_dead_ends =
      walk->expected_walk != NULL && mw_expected_walk_lacks_dead_ends (walk->expected_walk);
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

static MwAnswer
end_as_it_stands (MwWalk *walk)
{
  MwAnswer answer = { .shape = MW_SHAPE_ROUTE, .is_no_search = mw_walk_is_at_end (walk) };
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
      explain_fault (walk);
      answer.shape = walk->is_search ? MW_SHAPE_SEARCH : MW_SHAPE_ROUTE;
    }
  answer.counts[MW_COUNT_WALKED] = walked;
  answer.counts[MW_COUNT_AS_WRITTEN] = walk->number;
  answer.counts[MW_COUNT_DISTINCT] = walk->n_visited - 1;

  /* A replay begins on the start, even if it then has to jump. */
  if (walk->script.size > 0 && walk->is_reversed)
    ((MwScriptStep *) walk->script.data)->cell = walk->key->maze.start;
  if (walk->script.size > 0)
    walk->finding.script = g_bytes_new_take (g_steal_pointer (&walk->script.data), walk->script.size);
  walk->script = (MwBuffer){ 0 };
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
