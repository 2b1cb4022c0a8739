#include "model/mw-narration.h"

#include <glib/gi18n.h>

#include "core/mw-measure.h"
#include "formats/common/mw-ends.h"
#include "search/mw-sentences.h"
#include "search/mw-way-back.h"

/* The way back from a cell is counted up to this many parents. */
#define MAX_COUNTED 100000

char *
mw_narrate_step (const MwTimeline *lane)
{
  g_return_val_if_fail (lane != NULL, NULL);

  if (lane->error != NULL)
    return mw_narrate_message (lane->error->message);
  if (lane->run == NULL)
    return g_strdup (_ ("Working…"));
  if (lane->run->tally.steps == 0 && mw_run_is_over (lane->run)
      && !(lane->options.algorithm->traits & MW_TRAIT_BY_HAND))
    return g_strdup (_ ("There are no steps to show."));
  return mw_run_describe_step (lane->run);
}

/* NULL unless @cell waits in an open list. */
static char *
describe_figures (const MwRun *run, MwCell cell)
{
  const char *letters = mw_algorithm_get_figures (run->options.algorithm);
  MwEntry entry;

  /* Where turns count, a cell that has been visited may still be listed, with a dearer heading. */
  if (letters == NULL || mw_run_get_mark (run, cell) != MW_MARK_FRONTIER
      || mw_run_find_entry (run, cell, MW_N_DIRECTIONS, MW_FEW_ENTRIES, &entry) == 0)
    return NULL;

  g_autofree char *figures = mw_run_describe_entry (run, &entry);
  return g_strdup_printf ("%s: %s", letters, figures);
}

const char *
mw_mark_get_name (MwMark mark)
{
  static const char *const names[] = { N_ ("Not visited"),
                                       N_ ("Filled"),
                                       N_ ("Dead end"),
                                       N_ ("Visited"),
                                       N_ ("Visited from the goal"),
                                       N_ ("Frontier"),
                                       N_ ("Frontier from the goal"),
                                       N_ ("Path") };

  return _ (names[mark]);
}

static char *
describe_way_back (const MwRun *run, MwCell cell)
{
  MwCount moves = 0;
  MwCost cost = 0;
  MwPose pose = mw_run_get_pose (run, cell);

  while (moves < MAX_COUNTED && mw_run_step_back (run, &pose, &moves, &cost))
    continue;
  if (moves == 0 || pose.cell != run->maze.start)
    return NULL;

  g_autofree char *length = mw_measure_describe_moves (&run->maze, moves);
  g_autofree char *price = mw_measure_cost_to_string (&run->maze, cost);
  return mw_maze_has_unequal_moves (&run->maze)
             ? g_strdup_printf (_ ("%s from the start, at a cost of %s"), length, price)
             : g_strdup_printf (_ ("%s from the start"), length);
}

char *
mw_narrate_cell (const MwMaze *maze, const MwRun *run, MwCell cell)
{
  g_return_val_if_fail (maze != NULL, NULL);

  g_autoptr (GPtrArray) facts = g_ptr_array_new_with_free_func (g_free);
  gboolean is_open = mw_grid_is_open (maze->grid, cell);
  char *details[] = { is_open && mw_grid_has_costs (maze->grid)
                          ? g_strdup_printf (_ ("costs %u"), mw_grid_get_cost (maze->grid, cell))
                          : NULL,
                      run != NULL && is_open ? describe_figures (run, cell) : NULL,
                      run != NULL && is_open ? describe_way_back (run, cell) : NULL };

  g_ptr_array_add (facts, mw_describe_position (maze, cell));
  if (cell == maze->start)
    g_ptr_array_add (facts, g_strdup (_ ("Start")));
  if (mw_maze_is_goal (maze, cell))
    g_ptr_array_add (facts, g_strdup (_ ("Goal")));
  g_ptr_array_add (facts, g_strdup (!is_open ? _ ("Wall")
                                             : mw_mark_get_name (run != NULL ? mw_run_get_mark (run, cell)
                                                                             : MW_MARK_NONE)));
  for (gsize i = 0; i < G_N_ELEMENTS (details); i++)
    if (details[i] != NULL)
      g_ptr_array_add (facts, details[i]);
  g_ptr_array_add (facts, NULL);
  return g_strjoinv (" · ", (char **) facts->pdata);
}

char *
mw_narrate_result (const MwRun *run)
{
  if (run == NULL || !mw_run_is_over (run) || run->options.algorithm->traits & MW_TRAIT_REPLAYS)
    return NULL;

  const MwTally *tally = &run->tally;
  const char *title = _ (run->options.algorithm->title);
  g_autofree char *moves = tally->result == MW_RESULT_FOUND ? mw_run_describe_end (run) : NULL;
  g_autofree char *steps = g_strdup_printf (ngettext ("%llu step", "%llu steps", tally->steps), tally->steps);
  g_autofree char *blocked =
      tally->result == MW_RESULT_NO_PATH ? mw_ends_describe_blocked (&run->maze) : NULL;

  if (tally->result == MW_RESULT_CARVED)
    return g_strdup (_ ("The maze is made"));
  if (tally->result == MW_RESULT_FOUND)
    return g_strdup_printf (_ ("Path found by %s: %s, %s"), title, moves, steps);
  if (tally->result == MW_RESULT_GAVE_UP)
    return g_strdup_printf (ngettext ("A path exists, but %s gave up after %llu step",
                                      "A path exists, but %s gave up after %llu steps", tally->steps),
                            title, tally->steps);
  return blocked != NULL ? mw_narrate_message (blocked) : g_strdup (_ ("No path through the maze exists"));
}

static char *
explain_no_path (const MwMaze *maze, const MwConclusion *conclusion)
{
  g_autofree char *blocked = mw_ends_describe_blocked (maze);

  if (blocked != NULL)
    return mw_narrate_message (blocked);
  if (mw_maze_count_goals (maze) == 0)
    return g_strdup (
        _ ("This maze has no exit. The shaded cells are all that can be reached from the start."));
  if (conclusion->other_rule == MW_N_RULES)
    return g_strdup (_ ("The shaded cells are all that can be reached from the start."));
  return g_strdup (maze->rule == MW_RULE_4 ? _ ("The shaded cells are all that can be reached from the "
                                                "start. There is a path if diagonal moves are allowed.")
                                           : _ ("The shaded cells are all that can be reached from the "
                                                "start. There is a path if diagonal moves may cut corners."));
}

/* NULL unless some were cut. */
static char *
describe_detours (const MwRun *run)
{
  if (mw_run_count_cut (run) == 0)
    return NULL;

  g_autofree char *stack = mw_measure_describe_moves (&run->maze, run->entries - 1);
  return g_strdup_printf (_ ("Its stack had %s; the dashed detours were then cut."), stack);
}

static char *
compare_with_best (const MwRun *run, const MwTally *best)
{
  gboolean has_costs = mw_maze_has_unequal_moves (&run->maze);
  g_autofree char *least = has_costs ? mw_measure_cost_to_string (&run->maze, best->cost)
                                     : mw_measure_describe_moves (&run->maze, best->moves);

  if (best->cost < run->tally.cost)
    return g_strdup_printf (has_costs ? _ ("The cheapest path costs %s.") : _ ("The shortest path has %s."),
                            least);
  if (mw_maze_count_goals (&run->maze) > 1)
    return g_strdup (has_costs ? _ ("No path to any goal costs less.") : _ ("No goal is nearer."));
  return g_strdup (has_costs ? _ ("No path costs less.") : _ ("No path is shorter."));
}

char *
mw_narrate_conclusion (const MwRun *run, const MwConclusion *conclusion)
{
  g_return_val_if_fail (run != NULL && conclusion != NULL, NULL);

  if (run->tally.result == MW_RESULT_NO_PATH)
    return explain_no_path (&run->maze, conclusion);
  if (run->tally.result == MW_RESULT_GAVE_UP)
    return g_strdup (
        _ ("It walked the shaded loop and came back to its first move: the goal is not on that wall."));
  if (run->tally.result == MW_RESULT_CARVED)
    return g_strdup (_ ("The maze now gets its ends, and any loops or costs."));

  g_autofree char *detours = describe_detours (run);
  g_autofree char *comparison =
      conclusion->best.result == MW_RESULT_FOUND ? compare_with_best (run, &conclusion->best) : NULL;
  return detours != NULL ? g_strjoin (" ", detours, comparison, NULL) : g_steal_pointer (&comparison);
}

char *
mw_narrate_heading (const char *phrase)
{
  g_return_val_if_fail (phrase != NULL, NULL);

  char first[8] = { 0 };

  g_unichar_to_utf8 (g_unichar_totitle (g_utf8_get_char (phrase)), first);
  return g_strconcat (first, *phrase != '\0' ? g_utf8_next_char (phrase) : "", NULL);
}

char *
mw_narrate_message (const char *message)
{
  g_return_val_if_fail (message != NULL, NULL);

  g_autofree char *text = mw_narrate_heading (message);

  return g_strconcat (
      text, *text == '\0' || g_str_has_suffix (text, ".") || g_str_has_suffix (text, "?") ? "" : ".", NULL);
}
