#include "search/mw-sentences.h"

#include <glib/gi18n.h>

#include "core/mw-measure.h"
#include "search/mw-reason.h"

/* Besides the blanks that MwAlgorithm names, {cost} is that of the move to the neighbour and {turn} that of
 * turning to it, {new_g}, {new_h} and {new_f} are the figures that it gives the neighbour, and {old_g} is
 * what the neighbour had before. */
static const char *const usual_sentences[MW_N_REMARKS] = {
  [MW_REMARK_GOES_ON] = N_ ("There is still a way to try."),
  [MW_REMARK_FAILS] = N_ ("There is no way left to try, so there is no path."),
  [MW_REMARK_GOAL] = N_ ("This cell, {cell}, is a goal, so the path has been found."),
  [MW_REMARK_NO_GOAL] = N_ ("This cell, {cell}, is not a goal."),
  [MW_REMARK_EDGE] = N_ ("To the {side} the maze ends."),
  [MW_REMARK_WALL] = N_ ("The neighbour to the {side}, {neighbour}, is a wall."),
  [MW_REMARK_CORNER] = N_ ("The neighbour to the {side}, {neighbour}, lies behind the corner of a wall."),
  [MW_REMARK_VISITED] = N_ ("The neighbour to the {side}, {neighbour}, has been visited already."),
  [MW_REMARK_FILLED] = N_ ("The neighbour to the {side}, {neighbour}, has been filled."),
  [MW_REMARK_WAITING] = N_ ("The neighbour to the {side}, {neighbour}, is in the open list already."),
  [MW_REMARK_OTHER_SIDE] =
      N_ ("The neighbour to the {side}, {neighbour}, has been reached from the other side."),
  [MW_REMARK_NEW] = N_ ("The neighbour to the {side}, {neighbour}, is new."),
  [MW_REMARK_PARENT] = N_ ("The parent of {neighbour} is now this cell."),
  [MW_REMARK_QUEUED] = N_ ("Added {neighbour} to the back of the queue."),
  [MW_REMARK_SUM] = N_ ("By way of this cell, {neighbour} has g = {g} + {cost} = {new_g}."),
  [MW_REMARK_FIRST_G] = N_ ("It has no g yet, so {new_g} is its lowest."),
  [MW_REMARK_LOWER_G] = N_ ("It has g = {old_g} so far, and {new_g} is lower."),
  [MW_REMARK_NO_LOWER_G] = N_ ("It has g = {old_g} so far, and {new_g} is no lower, so nothing changes."),
  [MW_REMARK_OPENED] =
      N_ ("Added {neighbour} to the open list with g = {new_g}, and this cell as its parent."),
  [MW_REMARK_LOWERED] =
      N_ ("For {neighbour}, g falls from {old_g} to {new_g}, so its parent is now this cell."),
  [MW_REMARK_NEXT_ROOM] = N_ ("The next room is {neighbour}."),
  [MW_REMARK_NEW_ROOM] = N_ ("The room to the {side}, {neighbour}, is new."),
  [MW_REMARK_CARVED_ROOM] = N_ ("The room to the {side}, {neighbour}, is in the maze already."),
  [MW_REMARK_PICKED_ROOM] = N_ ("It picks the room to the {side}, {neighbour}, at random."),
};

/* Where the structure makes a difference. */
static const char *const sentences_by_structure[][MW_N_REMARKS] = {
  [MW_STRUCTURE_NONE] = { [MW_REMARK_GOES_ON] = N_ ("Some room is not in the maze yet.") },
  [MW_STRUCTURE_QUEUE] = { [MW_REMARK_GOES_ON] = N_ ("The queue is not empty."),
                           [MW_REMARK_FAILS] = N_ ("The queue is empty, so there is no path."),
                           [MW_REMARK_WAITING] =
                               N_ ("The neighbour to the {side}, {neighbour}, is in the queue already.") },
  [MW_STRUCTURE_OPEN_LIST] = { [MW_REMARK_GOES_ON] = N_ ("The open list is not empty."),
                               [MW_REMARK_FAILS] = N_ ("The open list is empty, so there is no path.") },
};

static const char *
find_sentence (const MwRun *run, MwRemark remark)
{
  const MwAlgorithm *algorithm = run->options.algorithm;
  const char *for_structure = sentences_by_structure[algorithm->structure][remark];

  /* Only among plain squares is a wall a cell that has a name of its own. */
  if (remark == MW_REMARK_WALL && (run->maze.has_rooms || run->maze.shape != NULL))
    return N_ ("To the {side} there is a wall.");
  if (algorithm->sentences[remark] != NULL)
    return algorithm->sentences[remark];
  return for_structure != NULL ? for_structure : usual_sentences[remark];
}

static void
fill_in_cell (GString *sentence, const char *blank, const MwRun *run, MwCell cell)
{
  g_autofree char *position =
      strstr (sentence->str, blank) != NULL ? mw_describe_position (&run->maze, cell) : NULL;

  if (position != NULL)
    g_string_replace (sentence, blank, position, 0);
}

static void
fill_in_direction (GString *sentence, const char *blank, MwDirection direction)
{
  if (direction != MW_N_DIRECTIONS)
    g_string_replace (sentence, blank, mw_direction_get_name (direction), 0);
}

static void
fill_in_figures (GString *sentence, const MwRun *run)
{
  const MwLineStep *line = &run->line;
  const struct
  {
    const char *blank;
    MwCost value;
  } figures[] = { { "{g}", run->g },
                  { "{h}", run->h },
                  { "{f}", run->g + run->h },
                  { "{new_g}", line->g },
                  { "{new_h}", line->h },
                  { "{new_f}", line->g + line->h },
                  { "{old_g}", line->old_g },
                  { "{turn}", line->turn },
                  { "{cost}", line->g - MIN (run->g + line->turn, line->g) } };
  g_autofree char *count = g_strdup_printf ("%llu", line->count);

  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    {
      g_autofree char *text = mw_measure_cost_to_string (&run->maze, figures[i].value);

      g_string_replace (sentence, figures[i].blank, text, 0);
    }
  g_string_replace (sentence, "{count}", count, 0);
}

static char *
describe_start (const MwRun *run)
{
  if (run->options.algorithm->traits & MW_TRAIT_CARVES)
    return g_strdup (_ ("Ready to make the maze."));

  g_autofree char *start = mw_describe_position (&run->maze, run->maze.start);
  MwCount n_goals = mw_maze_count_goals (&run->maze);
  gboolean seeks_nearest =
      (run->options.algorithm->traits & (MW_TRAIT_FEWEST_MOVES | MW_TRAIT_LEAST_COST | MW_TRAIT_TURNS)) != 0;

  if (n_goals < 2 || run->options.algorithm->traits & MW_TRAIT_REPLAYS)
    return g_strdup_printf (_ ("Ready at the start, %s."), start);
  return g_strdup_printf (
      seeks_nearest ? _ ("Ready at the start, %s. Of the %llu goals, the nearest is sought.")
                    : _ ("Ready at the start, %s. Of the %llu goals, it stops at the first that it meets."),
      start, n_goals);
}

char *
mw_run_describe_step (const MwRun *run)
{
  g_return_val_if_fail (run != NULL, NULL);

  MwRemark remark = run->line.number > 0 ? run->line.remark : run->reason;

  if (remark == MW_REMARK_START)
    return describe_start (run);

  GString *sentence = g_string_new (_ (find_sentence (run, remark)));
  fill_in_cell (sentence, "{cell}", run, run->current);
  fill_in_cell (sentence, "{neighbour}", run, run->line.neighbour);
  if (run->heading != MW_N_DIRECTIONS && strstr (sentence->str, "{from}") != NULL)
    fill_in_cell (sentence, "{from}", run,
                  mw_maze_follow (&run->maze, run->current, mw_run_get_way_in (run)));
  fill_in_direction (sentence, "{direction}", run->heading);
  fill_in_direction (sentence, "{facing}", run->facing);
  fill_in_direction (sentence, "{side}", run->line.side);
  fill_in_figures (sentence, run);
  return g_string_free (sentence, FALSE);
}
