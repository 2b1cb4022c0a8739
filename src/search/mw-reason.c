#include "search/mw-reason.h"

#include <glib/gi18n.h>

#include "core/mw-measure.h"
#include "core/mw-position.h"

char *
mw_describe_position (const MwMaze *maze, MwCell cell)
{
  g_return_val_if_fail (cell != MW_NO_CELL, NULL);

  return mw_position_describe (mw_grid_position (maze->grid, cell), maze->has_rooms);
}

char *
mw_order_to_string (MwOrder order, MwRule rule)
{
  g_return_val_if_fail (rule < MW_N_RULES, NULL);

  GString *text = g_string_new (NULL);

  for (int i = 0; i < MW_N_DIRECTIONS; i++)
    if (mw_moves_has (mw_rule_filter (rule, MW_MOVES_ALL), order.directions[i]))
      g_string_append_printf (text, "%s%s", text->len > 0 ? "," : "",
                              mw_direction_get_id (order.directions[i]));
  return g_string_free (text, FALSE);
}

char *
mw_run_options_describe (const MwRunOptions *options, MwRule rule)
{
  g_return_val_if_fail (options->algorithm != NULL, NULL);

  MwTraits traits = options->algorithm->traits;
  GString *text = g_string_new (_ (options->algorithm->title));
  g_autofree char *order = mw_order_to_string (options->order, rule);
  g_autofree char *usual_order = mw_order_to_string (MW_ORDER_CLOCKWISE, rule);

  if (traits & MW_TRAIT_TAKES_ORDER && !g_str_equal (order, usual_order))
    g_string_append_printf (text, " (%s)", order);
  if (traits & MW_TRAIT_TAKES_HEURISTIC && options->heuristic.distance != MW_DISTANCE_BY_RULE)
    g_string_append_printf (text, ", %s", mw_distance_get_title (options->heuristic.distance));
  if (traits & MW_TRAIT_TAKES_HEURISTIC && options->heuristic.weight != 1)
    g_string_append_printf (text, ", h × %g", options->heuristic.weight);
  return g_string_free (text, FALSE);
}

char *
mw_run_describe_path (const MwRun *run)
{
  g_return_val_if_fail (run->tally.result == MW_RESULT_FOUND, NULL);

  g_autofree char *moves = mw_measure_describe_moves (&run->maze, run->tally.moves);
  g_autofree char *cost = mw_measure_cost_to_string (&run->maze, run->tally.cost);

  return mw_maze_has_unequal_moves (&run->maze) ? g_strdup_printf (_ ("%s, cost %s"), moves, cost)
                                                : g_steal_pointer (&moves);
}

static char *
describe_end (const MwRun *run)
{
  if (run->tally.result == MW_RESULT_FOUND)
    return mw_run_describe_path (run);
  if (run->options.algorithm->traits & MW_TRAIT_REPLAYS)
    return g_strdup (_ ("Stopped"));
  return g_strdup (run->tally.result == MW_RESULT_GAVE_UP ? _ ("Gave up") : _ ("No path"));
}

char *
mw_run_summarise (const MwRun *run)
{
  g_return_val_if_fail (run != NULL, NULL);

  MwCount count = run->tally.visited;
  g_autofree char *end = mw_run_is_over (run) ? describe_end (run) : NULL;
  g_autofree char *visited = g_strdup_printf (
      run->options.counts_rooms ? ngettext ("%llu room visited", "%llu rooms visited", count)
                                : ngettext ("%llu cell visited", "%llu cells visited", count),
      count);

  return end != NULL ? g_strjoin (" · ", end, visited, NULL) : g_steal_pointer (&visited);
}
