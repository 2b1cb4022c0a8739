#include "model/mw-narration.h"

#include <glib/gi18n.h>

/* A cell is looked for among this many entries, and its way back counted up to this many moves. */
#define MAX_SEARCHED 2000
#define MAX_COUNTED 100000

char *
mw_narrate_position (const MwGrid *grid, MwCell cell)
{
  MwPosition at = mw_grid_position (grid, cell);

  return g_strdup_printf (_ ("row %d, column %d"), at.row, at.column);
}

/* Each of these sentences takes a direction, a row and a column. */
static const char *
get_move_sentence (const MwRun *run)
{
  gboolean is_right = run->options.solver == &mw_solver_right_hand;

  switch (run->reason)
    {
    case MW_REASON_SEEK_WALL:
      return _ ("Moved %s to row %d, column %d: there is no wall to follow yet.");
    case MW_REASON_TURN_TO_HAND:
      return is_right ? _ ("Moved %s to row %d, column %d: open on the right.")
                      : _ ("Moved %s to row %d, column %d: open on the left.");
    case MW_REASON_STRAIGHT_ON:
      return is_right ? _ ("Moved %s to row %d, column %d: a wall on the right, open ahead.")
                      : _ ("Moved %s to row %d, column %d: a wall on the left, open ahead.");
    case MW_REASON_TURN_FROM_HAND:
      return is_right ? _ ("Moved %s to row %d, column %d: walls on the right and ahead, open on the left.")
                      : _ ("Moved %s to row %d, column %d: walls on the left and ahead, open on the right.");
    case MW_REASON_TURN_BACK:
      return _ ("Moved %s to row %d, column %d: a dead end, so the only way is back.");
    case MW_REASON_FIRST_UNVISITED:
      return _ ("Moved %s to row %d, column %d: the first neighbour that is open and unvisited.");
    case MW_REASON_BACK_UP:
      return _ ("Backed up %s to row %d, column %d: no way on was left to try.");
    case MW_REASON_NEW_PASSAGE:
      return _ ("Moved %s to row %d, column %d: this passage had no chalk.");
    case MW_REASON_MET_OWN_TRAIL:
      return _ ("Moved %s to row %d, column %d: a passage with no chalk, but it has been here before.");
    case MW_REASON_LEAVE_LOOP:
      return _ ("Backed up %s to row %d, column %d: that passage only closed a loop.");
    default:
      return _ ("The answer moves %s to row %d, column %d.");
    }
}

/* Each of these takes a row and a column. */
static const char *
get_cell_sentence (const MwRun *run)
{
  switch (run->reason)
    {
    case MW_REASON_START:
      return _ ("Ready at the start, row %d, column %d.");
    case MW_REASON_FILL:
      return _ ("Filled row %d, column %d: it has at most one way out.");
    case MW_REASON_SCAN:
      return _ ("Looked on from row %d, column %d for another dead end.");
    case MW_REASON_OLDEST:
      return _ ("Took row %d, column %d from the queue: it had waited longest.");
    case MW_REASON_OLDEST_FROM_GOAL:
      return _ ("Took row %d, column %d from the goal’s queue: it had waited longest.");
    case MW_REASON_LOWEST_G:
      return _ ("Took row %d, column %d from the open list: it had the lowest cost so far, g.");
    case MW_REASON_LOWEST_H:
      return _ ("Took row %d, column %d from the open list: it looked nearest to a goal, by h.");
    case MW_REASON_LOWEST_F:
      return _ ("Took row %d, column %d from the open list: it had the lowest f = g + h.");
    default:
      return _ ("The answer jumps to row %d, column %d.");
    }
}

char *
mw_narrate_step (const MwRun *run)
{
  MwPosition at = mw_grid_position (run->maze.grid, run->current);

  if (run->reason == MW_REASON_START || run->heading == MW_N_DIRECTIONS)
    return g_strdup_printf (get_cell_sentence (run), at.row, at.column);
  return g_strdup_printf (get_move_sentence (run), mw_direction_get_name (run->heading), at.row, at.column);
}

/* Two decimals are enough to read, and fit the panel. */
static char *
shorten (MwCost cost)
{
  return g_strdup_printf (cost % MW_COST_STRAIGHT == 0 ? "%.0f" : "%.2f", mw_cost_to_double (cost));
}

char *
mw_narrate_entry (const MwRun *run, const MwEntry *entry)
{
  const MwSolver *solver = run->options.solver;

  if (solver->structure == MW_STRUCTURE_STACK)
    return entry->next != MW_N_DIRECTIONS
               ? g_strdup_printf (_ ("next: %s"), mw_direction_get_id (entry->next))
               : g_strdup (_ ("all tried"));
  if (solver->structure == MW_STRUCTURE_QUEUE && mw_run_get_mark (run, entry->cell) == MW_MARK_FAR_FRONTIER)
    return g_strdup (_ ("from the goal"));
  if (solver->structure != MW_STRUCTURE_OPEN_LIST)
    return NULL;

  g_autofree char *g = shorten (entry->g);
  g_autofree char *h = shorten (entry->h);
  g_autofree char *f = shorten (entry->g + entry->h);
  /* A greedy search keeps no g. */
  return solver->traits & MW_SOLVER_LEAST_COST ? g_strdup_printf ("g %s + h %s = f %s", g, h, f)
                                               : g_strdup_printf ("h %s", h);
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
find_entry (const MwRun *run, MwCell cell)
{
  gsize count = run->options.solver->list != NULL ? MIN (run->entries, MAX_SEARCHED) : 0;
  g_autofree MwEntry *entries = g_new (MwEntry, count);

  mw_run_list (run, 0, count, entries);
  for (gsize i = 0; i < count; i++)
    if (entries[i].cell == cell)
      return mw_narrate_entry (run, &entries[i]);
  return NULL;
}

static char *
describe_way_back (const MwRun *run, MwCell cell)
{
  MwMark mark = mw_run_get_mark (run, cell);
  /* Elsewhere the ways back may have gaps, or may have changed since. */
  gboolean leads_home =
      mark == MW_MARK_PATH
      || (run->options.solver->structure >= MW_STRUCTURE_QUEUE && run->options.solver != &mw_solver_jps
          && (mark == MW_MARK_VISITED || mark == MW_MARK_FRONTIER));
  guint moves = 0;

  for (MwCell at = cell; leads_home && at != run->maze.start && moves < MAX_COUNTED; moves++)
    at = mw_run_get_previous (run, at);
  if (moves > 0 && moves < MAX_COUNTED)
    return g_strdup_printf (ngettext ("%u move from the start", "%u moves from the start", moves), moves);
  return NULL;
}

char *
mw_narrate_cell (const MwMaze *maze, const MwRun *run, MwCell cell)
{
  g_autoptr (GPtrArray) facts = g_ptr_array_new_with_free_func (g_free);
  gboolean is_open = mw_grid_is_open (maze->grid, cell);
  char *details[] = { run != NULL && is_open ? find_entry (run, cell) : NULL,
                      run != NULL && is_open ? describe_way_back (run, cell) : NULL };

  g_ptr_array_add (facts, mw_narrate_position (maze->grid, cell));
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
  const MwTally *tally = &run->tally;
  g_autofree char *moves = g_strdup_printf (ngettext ("%llu move", "%llu moves", tally->moves), tally->moves);
  g_autofree char *steps = g_strdup_printf (ngettext ("%llu step", "%llu steps", tally->steps), tally->steps);

  if (tally->result == MW_RESULT_FOUND)
    return g_strdup_printf (_ ("Path found by %s: %s, %s"), run->options.solver->id, moves, steps);
  if (tally->result == MW_RESULT_GAVE_UP)
    return g_strdup_printf (ngettext ("A path exists, but %s gave up after %llu step",
                                      "A path exists, but %s gave up after %llu steps", tally->steps),
                            run->options.solver->id, tally->steps);
  g_autofree char *blocked = mw_ends_describe_blocked (&run->maze);

  return blocked != NULL ? mw_narrate_message (blocked) : g_strdup (_ ("No path through the maze exists"));
}

static char *
explain_no_path (const MwMaze *maze, const MwOutcome *outcome)
{
  g_autofree char *blocked = mw_ends_describe_blocked (maze);

  if (blocked != NULL)
    return mw_narrate_message (blocked);
  if (mw_maze_count_goals (maze) == 0)
    return g_strdup (
        _ ("This maze has no exit. The shaded cells are all that can be reached from the start."));
  if (outcome->other_rule == MW_N_RULES)
    return g_strdup (_ ("The shaded cells are all that can be reached from the start."));
  return g_strdup (maze->rule == MW_RULE_4 ? _ ("The shaded cells are all that can be reached from the "
                                                "start. There is a path if diagonal moves are allowed.")
                                           : _ ("The shaded cells are all that can be reached from the "
                                                "start. There is a path if diagonal moves may cut corners."));
}

char *
mw_narrate_outcome (const MwRun *run, const MwOutcome *outcome)
{
  const MwTally *best = &outcome->best;

  if (run->tally.result == MW_RESULT_NO_PATH)
    return explain_no_path (&run->maze, outcome);
  if (run->tally.result == MW_RESULT_GAVE_UP)
    return g_strdup (
        _ ("It walked the shaded loop and came back to its first move: the goal is not on that wall."));
  if (best->result != MW_RESULT_FOUND)
    return NULL;
  if (best->cost == run->tally.cost)
    return g_strdup (_ ("No path is shorter."));
  if (run->maze.rule != MW_RULE_OCTILE)
    return g_strdup_printf (
        ngettext ("The shortest path has %llu move.", "The shortest path has %llu moves.", best->moves),
        best->moves);
  return g_strdup_printf (_ ("This path costs %.2f; the shortest costs %.2f."),
                          mw_cost_to_double (run->tally.cost), mw_cost_to_double (best->cost));
}

char *
mw_narrate_finding (const MwFinding *finding)
{
  const MwFault *fault = &finding->fault;

  if (finding->verdict == MW_VERDICT_UNANSWERED)
    return g_strdup (_ ("The file has no answer to this maze."));
  if (finding->verdict == MW_VERDICT_UNREADABLE)
    return g_strdup_printf (_ ("The answer cannot be read: %s."), fault->message);
  if (finding->verdict == MW_VERDICT_WRONG)
    return g_strdup_printf (_ ("The answer is wrong at line %llu: %s."), (MwCount) fault->line,
                            fault->message);
  if (finding->moves == MW_NO_COUNT)
    return g_strdup (_ ("The answer is valid: there is no path."));
  return g_strdup_printf (ngettext ("The answer is valid: %llu move, where the shortest path has %llu.",
                                    "The answer is valid: %llu moves, where the shortest path has %llu.",
                                    finding->moves),
                          finding->moves, finding->shortest);
}

char *
mw_narrate_message (const char *message)
{
  char first[8] = { 0 };

  if (*message == '\0')
    return g_strdup ("");
  g_unichar_to_utf8 (g_unichar_totitle (g_utf8_get_char (message)), first);
  return g_strconcat (first, g_utf8_next_char (message),
                      g_str_has_suffix (message, ".") || g_str_has_suffix (message, "?") ? "" : ".", NULL);
}
