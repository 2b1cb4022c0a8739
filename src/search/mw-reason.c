#include "search/mw-reason.h"

#include <glib/gi18n.h>

#include "core/mw-measure.h"
#include "core/mw-position.h"

char *
mw_describe_position (const MwMaze *maze, MwCell cell)
{
  return mw_maze_describe_cell (maze, cell, maze->has_rooms);
}

char *
mw_order_to_string (MwOrder order, const MwMaze *maze)
{
  g_return_val_if_fail (maze != NULL, NULL);

  GString *text = g_string_new (NULL);
  MwMoves sides = maze->shape != NULL ? maze->shape->all_sides : mw_rule_filter (maze->rule, MW_MOVES_ALL);

  for (int i = 0; i < MW_N_DIRECTIONS; i++)
    if (mw_moves_has (sides, order.directions[i]))
      g_string_append_printf (text, "%s%s", text->len > 0 ? "," : "",
                              mw_direction_get_id (order.directions[i]));
  return g_string_free (text, FALSE);
}

char *
mw_run_options_describe (const MwRunOptions *options, const MwMaze *maze)
{
  g_return_val_if_fail (options->algorithm != NULL, NULL);

  MwTraits traits = options->algorithm->traits;
  GString *text = g_string_new (_ (options->algorithm->title));
  g_autofree char *order = mw_order_to_string (options->order, maze);
  g_autofree char *usual_order = mw_order_to_string (MW_ORDER_CLOCKWISE, maze);

  if (traits & MW_TRAIT_TAKES_ORDER && !g_str_equal (order, usual_order))
    g_string_append_printf (text, " (%s)", order);
  if (traits & MW_TRAIT_TAKES_HEURISTIC && options->heuristic.distance != MW_DISTANCE_BY_RULE)
    g_string_append_printf (text, ", %s", mw_distance_get_title (options->heuristic.distance));
  if (traits & MW_TRAIT_TAKES_HEURISTIC && options->heuristic.weight != 1)
    g_string_append_printf (text, ", h × %g", options->heuristic.weight);
  if (traits & MW_TRAIT_TURNS && options->turning.hundredths != MW_USUAL_TURNING.hundredths)
    g_string_append_printf (text, _ (", %g a turn"), mw_measure_turn_cost (maze, options->turning));
  if (traits & MW_TRAIT_TURNS && options->turning.facing != MW_N_DIRECTIONS)
    g_string_append_printf (text, _ (", facing %s"), mw_direction_get_name (options->turning.facing));
  return g_string_free (text, FALSE);
}

char *
mw_run_describe_end (const MwRun *run)
{
  g_return_val_if_fail (mw_run_is_over (run), NULL);

  g_autofree char *moves = mw_measure_describe_moves (&run->maze, run->tally.moves);
  g_autofree char *cost = mw_measure_cost_to_string (&run->maze, run->tally.cost);

  if (run->tally.result == MW_RESULT_FOUND && run->maze.turning.counts)
    {
      g_autofree char *turns = mw_measure_turns_to_string (run->tally.degrees);

      return g_strdup_printf (ngettext ("%s, %s turn, cost %s", "%s, %s turns, cost %s",
                                        run->tally.degrees == MW_RIGHT_ANGLE ? 1 : 2),
                              moves, turns, cost);
    }
  if (run->tally.result == MW_RESULT_FOUND)
    return mw_maze_has_unequal_moves (&run->maze) ? g_strdup_printf (_ ("%s, cost %s"), moves, cost)
                                                  : g_steal_pointer (&moves);
  if (run->options.algorithm->traits & MW_TRAIT_REPLAYS)
    return g_strdup (_ ("Stopped"));
  return g_strdup (run->tally.result == MW_RESULT_GAVE_UP ? _ ("Gave up") : _ ("No path"));
}

char *
mw_run_summarise (const MwRun *run)
{
  g_return_val_if_fail (run != NULL, NULL);

  MwCount count = run->tally.visited;
  g_autofree char *end = mw_run_is_over (run) ? mw_run_describe_end (run) : NULL;
  g_autofree char *visited = g_strdup_printf (
      run->options.counts_rooms ? ngettext ("%llu room visited", "%llu rooms visited", count)
                                : ngettext ("%llu cell visited", "%llu cells visited", count),
      count);

  return end != NULL ? g_strjoin (" · ", end, visited, NULL) : g_steal_pointer (&visited);
}

const char *
mw_structure_get_title (MwStructure structure)
{
  static const char *const titles[] = { NULL, N_ ("Path so far"), N_ ("Stack, top first"),
                                        N_ ("Queue, front first"), N_ ("Open list, best first") };

  g_return_val_if_fail (structure != MW_STRUCTURE_NONE, NULL);

  return _ (titles[structure]);
}

char *
mw_run_count_entries (const MwRun *run)
{
  g_return_val_if_fail (run != NULL, NULL);

  MwCount count = run->entries;

  if (!run->maze.has_rooms && mw_run_count_cut (run) > 0)
    return g_strdup_printf (_ ("%llu cells, %llu cut"), count, mw_run_count_cut (run));
  if (!run->maze.has_rooms && !run->maze.turning.counts)
    return g_strdup_printf (ngettext ("%llu cell", "%llu cells", count), count);
  /* The entries include doorways, which nobody counts, or have a cell once for each heading. */
  if (run->options.algorithm->structure <= MW_STRUCTURE_STACK)
    return mw_measure_describe_moves (&run->maze, MAX (count, 1) - 1);
  return g_strdup_printf (ngettext ("%llu entry", "%llu entries", count), count);
}

const char *
mw_algorithm_get_figures (const MwAlgorithm *algorithm)
{
  g_return_val_if_fail (algorithm != NULL, NULL);

  if (algorithm->structure != MW_STRUCTURE_OPEN_LIST)
    return NULL;
  if (!(algorithm->traits & MW_TRAIT_USES_H))
    return "g";
  return algorithm->traits & MW_TRAIT_USES_G ? "g + h = f" : "h";
}

char *
mw_run_name_entry (const MwRun *run, const MwEntry *entry)
{
  g_return_val_if_fail (run != NULL && entry != NULL, NULL);

  MwPosition at = mw_grid_position (run->maze.grid, entry->cell);
  g_autofree char *numbers = run->maze.has_mouse_axes ? mw_position_to_string_for_mouse (run->maze.grid, at)
                                                      : mw_position_to_string (at, run->maze.has_rooms);

  if (run->maze.turning.counts && entry->next != MW_N_DIRECTIONS)
    return g_strdup_printf ("(%s) %s", numbers, mw_direction_get_id (entry->next));
  /* An open list needs the room for its figures. */
  return run->options.algorithm->structure == MW_STRUCTURE_OPEN_LIST
             ? g_strdup_printf ("(%s)", numbers)
             : mw_describe_position (&run->maze, entry->cell);
}

char *
mw_run_describe_entry (const MwRun *run, const MwEntry *entry)
{
  g_return_val_if_fail (run != NULL && entry != NULL, NULL);

  const MwAlgorithm *solver = run->options.algorithm;
  MwMark mark = mw_run_get_mark (run, entry->cell);

  if (solver->structure == MW_STRUCTURE_STACK && mark != MW_MARK_PATH)
    return g_strdup (_ ("cut"));
  if (solver->structure == MW_STRUCTURE_STACK)
    return entry->next != MW_N_DIRECTIONS
               ? g_strdup_printf (_ ("next: %s"), mw_direction_get_id (entry->next))
               : g_strdup (_ ("all tried"));
  if (solver->structure != MW_STRUCTURE_OPEN_LIST)
    return mark == MW_MARK_FAR_FRONTIER ? g_strdup (_ ("from the goal")) : NULL;

  g_autofree char *g = mw_measure_cost_to_string (&run->maze, entry->g);
  g_autofree char *h = mw_measure_cost_to_string (&run->maze, entry->h);
  g_autofree char *f = mw_measure_cost_to_string (&run->maze, entry->g + entry->h);
  return solver->traits & MW_TRAIT_USES_G && solver->traits & MW_TRAIT_USES_H
             ? g_strdup_printf ("%s + %s = %s", g, h, f)
             : g_steal_pointer (&f);
}
