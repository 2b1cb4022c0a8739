#include "answers/readings/mw-walk-end.h"

#include "answers/readings/mw-walk-demands.h"
#include "core/mw-position.h"
#include "core/mw-random.h"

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

/* What a route from the goal, whose last move has this @heading, will pay to set out from the start. */
static MwCost
price_first_turn (const MwWalk *walk, MwDirection heading)
{
  const MwMaze *maze = &walk->key->maze;

  if (!walk->is_reversed || heading == MW_N_DIRECTIONS)
    return 0;
  return mw_scale_get_turn_cost (
      walk->scale, maze,
      mw_turn_measure (mw_turning_get_facing (maze->turning), mw_direction_opposite (heading)));
}

static MwCost
price_trail (const MwWalk *walk)
{
  const MwMaze *maze = &walk->key->maze;
  const MwScriptStep *steps = walk->trail.data;
  MwDirection heading = walk->is_reversed ? MW_N_DIRECTIONS : mw_turning_get_facing (maze->turning);
  MwCost cost = 0;

  for (gsize i = 1; i < walk->trail.size / sizeof *steps; i++)
    {
      MwDirection direction = mw_grid_find_direction (maze->grid, steps[i - 1].cell, steps[i].cell);
      gboolean is_jump = direction == MW_N_DIRECTIONS;

      cost += mw_scale_get_move_cost (walk->scale, maze, is_jump ? MW_NORTH_EAST : direction, steps[i].cell);
      if (!is_jump)
        cost += mw_scale_get_turn_cost (walk->scale, maze, mw_turn_measure (heading, direction));
      heading = direction;
    }
  return cost + price_first_turn (walk, heading);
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

  MwAnswer answer = { .shape = MW_ANSWER_IS_ROUTE,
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
  if (!mw_walk_begin (walk) && walk->finding.verdict == MW_VERDICT_WRONG && walk->n_after_fault > 0)
    {
      explain_fault (walk, &answer);
      answer.shape = walk->is_search ? MW_ANSWER_IS_SEARCH : MW_ANSWER_IS_ROUTE;
    }
  mw_walk_hold_to_demands (walk, &answer);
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

  MwCost detours = walk->finding.cost + price_first_turn (walk, walk->heading) - price_trail (walk);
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
