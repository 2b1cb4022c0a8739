/* A picture shows which cells are on a path, but not in which order. So a breadth-first search from the start
 * goes through the marked cells alone, and numbers them. Each mark is then looked at by itself: it needs a
 * way in and a way on, and an arrow or a number on it must agree with its neighbours. The cells, now in
 * order, are judged like a route that was printed as a list. */
#include "answers/readings/mw-chosen-marks.h"

#include "answers/demands/mw-departure.h"
#include "answers/demands/mw-ties.h"
#include "answers/readings/mw-order.h"
#include "answers/readings/mw-walk-end.h"
#include "core/mw-position.h"

/* A path may be drawn with any mixture of these. */
#define POINTING_MARKS "^>v<V↑→↓←↗↘↙↖-|+/\\─│┌┐└┘NESWUDLRnesw"

typedef struct
{
  const MwPrintedMaze *picture;
  MwGlyph choice;
  MwMaze maze; /* borrowed, perhaps with another rule */
  MwMarks marks;
  MwBuffer distances; /* a guint32 for each cell: 1 on the start, 0 where the marks do not lead */
  MwCell furthest;
  gboolean has_floor; /* some open cell beside the marks has none */
  MwWalk walk;
} Trial;

gboolean
mw_glyph_is_chosen (MwGlyph glyph, MwGlyph choice)
{
  return choice == MW_ALL_MARKS
         || (choice == MW_POINTERS  ? mw_glyph_is_in (glyph, POINTING_MARKS)
             : choice == MW_NUMBERS ? mw_glyph_get_number (glyph) >= 0
                                    : glyph == choice);
}

static void
fail_at (Trial *trial, MwCell cell, const char *format, const char *detail)
{
  MwPosition at = mw_walk_name_cell (&trial->walk, cell);

  mw_finding_fail (&trial->walk.finding, MW_VERDICT_WRONG,
                   (MwFault){ .line = mw_printed_maze_get_line (trial->picture, cell), .cell = cell }, format,
                   at.row, at.column, detail);
}

/* The cell that stands for @cell among the marks: with rooms, an opening has the room behind it. */
static MwCell
get_stand_in (const Trial *trial, MwCell cell)
{
  return trial->marks.stride == 1 ? cell : mw_grid_get_room_cell (trial->maze.grid, cell);
}

static MwDirection
get_arrow (const Trial *trial, MwCell cell)
{
  static const char *const arrows[] = { "^↑", "↗", ">→", "↘", "vV↓", "↙", "<←", "↖" };
  MwDirection direction = 0;

  while (direction < MW_N_DIRECTIONS
         && !mw_glyph_is_in (mw_printed_maze_get (trial->picture, cell), arrows[direction]))
    direction++;
  return direction;
}

/* Where each arrow shows the way on, even on the start, the last cell needs none. */
static gboolean
is_pointed_at (const Trial *trial, MwCell cell)
{
  for (MwMoves moves = mw_marks_get_moves (&trial->marks, cell); moves != 0;)
    {
      MwDirection direction = mw_moves_take (&moves);

      if (get_arrow (trial, mw_marks_follow (&trial->marks, cell, direction))
          == mw_direction_opposite (direction))
        return get_arrow (trial, trial->marks.start) != MW_N_DIRECTIONS;
    }
  return FALSE;
}

/* Some programs mark neither end, and some only the goal. One that leaves out just the goal stops short. */
static gboolean
is_goal_shown (const Trial *trial, MwCell goal)
{
  return mw_printed_maze_is_marked (trial->picture, goal) || trial->picture->key->options->omits_goal
         || !mw_printed_maze_is_marked (trial->picture, trial->maze.start);
}

static void
collect_marks (Trial *trial)
{
  const MwPrintedMaze *picture = trial->picture;
  MwMarks *marks = &trial->marks;
  /* The user names a mark by its character alone. */
  MwGlyph mask = picture->key->options->mark != 0 ? MW_GLYPH_SHAPE : G_MAXUINT32;
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (&trial->maze, &n_goals);

  for (MwCell cell = 0; cell < mw_grid_get_span (marks->marks); cell++)
    if (mw_printed_maze_is_marked (picture, cell) && get_stand_in (trial, cell) == cell
        && mw_glyph_is_chosen (mw_printed_maze_get (picture, cell) & mask, trial->choice))
      mw_grid_set_open (marks->marks, cell, TRUE);
  marks->start = get_stand_in (trial, trial->maze.start);
  mw_grid_set_open (marks->marks, marks->start, TRUE);
  for (gsize i = 0; i < n_goals; i++)
    {
      MwCell last = get_stand_in (trial, goals[i]);

      if (mw_grid_is_open (trial->maze.grid, goals[i])
          && ((last == goals[i] && is_goal_shown (trial, last)) || is_pointed_at (trial, last)))
        mw_grid_set_open (marks->marks, last, TRUE);
    }
}

/* Whether @cell is among the marks only for being a goal, so that a route need not pass it. */
static gboolean
is_optional (const Trial *trial, MwCell cell)
{
  return cell != trial->marks.start && mw_maze_is_goal (&trial->maze, cell)
         && (!mw_printed_maze_is_marked (trial->picture, cell)
             || mw_printed_maze_has_label (trial->picture, cell));
}

/* The goal that is at @cell or, with rooms, in its wall; or MW_NO_CELL. */
static MwCell
find_goal (const Trial *trial, MwCell cell)
{
  for (MwDirection way = 0; trial->marks.stride == 2 && way < MW_N_DIRECTIONS; way += 2)
    if (mw_maze_is_goal (&trial->maze, mw_grid_step (trial->maze.grid, cell, way)))
      return mw_grid_step (trial->maze.grid, cell, way);
  return mw_maze_is_goal (&trial->maze, cell) ? cell : MW_NO_CELL;
}

/* A breadth-first search through the marks. The furthest goal that it meets is where the route must end. */
static gboolean
measure_marks (Trial *trial)
{
  MwMarks *marks = &trial->marks;
  gsize span = mw_grid_get_span (marks->marks);
  g_auto (MwBuffer) queue = { 0 };

  if (!mw_buffer_allocate (&trial->distances, span * sizeof (guint32))
      || !mw_buffer_allocate (&queue, span * sizeof (MwCell)))
    return FALSE;

  guint32 *distances = trial->distances.data;
  MwCell *cells = queue.data;
  cells[0] = marks->start;
  distances[marks->start] = 1;
  marks->distances = distances;
  for (gsize head = 0, tail = 1; head < tail; head++)
    {
      MwCell cell = cells[head];

      trial->furthest = cell;
      if (find_goal (trial, cell) != MW_NO_CELL
          && (marks->goal == MW_NO_CELL || !is_optional (trial, cell) || is_optional (trial, marks->goal)))
        marks->goal = cell;
      if (is_optional (trial, cell))
        continue;
      marks->count++;
      trial->has_floor |= (mw_maze_get_moves (&trial->maze, cell) & ~mw_marks_get_moves (marks, cell)) != 0;
      for (MwMoves moves = mw_marks_get_moves (marks, cell); moves != 0;)
        {
          MwCell next = mw_marks_follow (marks, cell, mw_moves_take (&moves));

          if (distances[next] == 0)
            {
              distances[next] = distances[cell] + 1;
              cells[tail++] = next;
            }
        }
    }
  marks->count += marks->goal != MW_NO_CELL && is_optional (trial, marks->goal);
  return TRUE;
}

/* Whether a neighbour of @cell bears its number and @more, of which perhaps only the last digit is shown. */
static gboolean
has_neighbour_numbered (const Trial *trial, MwCell cell, int more)
{
  int wanted = mw_glyph_get_number (mw_printed_maze_get (trial->picture, cell)) + more;
  gboolean has_one_digit = mw_printed_maze_count (trial->picture, MW_NUMBERS) == 0;

  for (MwMoves moves = mw_marks_get_moves (&trial->marks, cell); moves != 0;)
    {
      MwCell next = mw_marks_follow (&trial->marks, cell, mw_moves_take (&moves));
      int number = mw_glyph_get_number (mw_printed_maze_get (trial->picture, next));

      if (number == wanted || (has_one_digit && number == (wanted + 10) % 10)
          || mw_printed_maze_is_end (trial->picture, next))
        return TRUE;
    }
  return FALSE;
}

/* Whether the arrow on @cell points at a mark (with @is_incoming, away from one) that does not oppose it. */
static gboolean
is_arrow_sound (const Trial *trial, MwCell cell, gboolean is_incoming)
{
  MwDirection arrow = get_arrow (trial, cell), way = is_incoming ? mw_direction_opposite (arrow) : arrow;

  return arrow == MW_N_DIRECTIONS
         || (mw_moves_has (mw_marks_get_moves (&trial->marks, cell), way)
             && get_arrow (trial, mw_marks_follow (&trial->marks, cell, way))
                    != mw_direction_opposite (arrow));
}

/* Looks at each mark by itself: it must have a way in and a way on, and agree with its neighbours. */
static void
check_each_mark (Trial *trial, gboolean is_numbered)
{
  const MwMarks *marks = &trial->marks;
  MwCell bad_arrows[2] = { 0 };

  for (MwCell cell = 0; cell < mw_grid_get_span (marks->marks); cell++)
    if (is_optional (trial, cell) && cell != marks->goal)
      mw_grid_set_open (marks->marks, cell, FALSE);
  for (guint32 rank = 0;
       rank < mw_grid_count_ranks (marks->marks) && !mw_finding_has_fault (&trial->walk.finding); rank++)
    {
      MwCell cell = mw_grid_get_nth (marks->marks, rank);

      if (!mw_grid_is_open (marks->marks, cell) || cell == marks->start || cell == marks->goal)
        continue;
      if (marks->distances[cell] == 0 || __builtin_popcount (mw_marks_get_moves (marks, cell)) < 2)
        fail_at (trial, cell, _ ("the mark at row %d, column %d is on no route from the start to a goal"),
                 NULL);
      else if (is_numbered
               && !(has_neighbour_numbered (trial, cell, -1) && has_neighbour_numbered (trial, cell, 1)))
        fail_at (trial, cell, _ ("the number at row %d, column %d is out of order"), NULL);
      for (int way = 0; way < 2; way++)
        if (bad_arrows[way] == MW_NO_CELL && !is_arrow_sound (trial, cell, way))
          bad_arrows[way] = cell;
    }
  if (bad_arrows[0] == MW_NO_CELL || bad_arrows[1] == MW_NO_CELL)
    return;

  guint32 later =
      MAX (mw_grid_get_rank (marks->marks, bad_arrows[0]), mw_grid_get_rank (marks->marks, bad_arrows[1]));
  fail_at (trial, mw_grid_get_nth (marks->marks, later),
           _ ("the arrow at row %d, column %d does not follow the route"), NULL);
}

/* The first cell in which the marks differ from the run's path, or from all that it visited. */
static MwCell
find_difference (const Trial *trial, const MwRun *run, gboolean all_visited)
{
  for (guint32 rank = 0; rank < mw_grid_count_ranks (run->maze.grid); rank++)
    {
      MwCell cell = mw_grid_get_nth (run->maze.grid, rank);
      MwMark mark = mw_run_get_mark (run, cell);
      gboolean is_expected =
          mark == MW_MARK_PATH || (all_visited && mark != MW_MARK_NONE && mark < MW_MARK_FRONTIER);

      if (is_expected != mw_grid_is_open (trial->marks.marks, cell) && !is_optional (trial, cell)
          && get_stand_in (trial, cell) == cell)
        return cell;
    }
  return MW_NO_CELL;
}

static void
hold_to_solver (Trial *trial)
{
  MwKey *key = trial->walk.key;
  MwCell difference = MW_NO_CELL;
  g_autoptr (GError) error = NULL;

  if (!mw_key_solve_as (key, &error))
    {
      mw_finding_abort (&trial->walk.finding, error);
      return;
    }
  for (int detours = 1; detours >= 0; detours--)
    {
      difference = find_difference (trial, key->runs[detours], FALSE);
      if (difference == MW_NO_CELL || find_difference (trial, key->runs[detours], TRUE) == MW_NO_CELL)
        return;
    }
  fail_at (trial, difference,
           mw_grid_is_open (trial->marks.marks, difference)
               ? _ ("row %d, column %d is marked, but is not on the path of %s")
               : _ ("row %d, column %d is not marked, but is on the path of %s"),
           trial->walk.key->options->as.algorithm->id);
}

/* For a solver that leaves choices. mw-ties.c knows only cells, and not headings, so for `turning` the marks
 * must be the very cells that it visits. */
static gboolean
shows_whole_search (const Trial *trial)
{
  MwKey *key = trial->walk.key;

  if (key->options->as.algorithm != &mw_solver_turning)
    return mw_ties_allow_visited (key, trial->marks.marks);
  return mw_key_solve_as (key, NULL) && find_difference (trial, key->runs[0], TRUE) == MW_NO_CELL;
}

/* Fills @steps with the shortest way through the marks to @cell, and returns its length. */
static gsize
trace_back (const Trial *trial, MwCell cell, MwScriptStep *steps)
{
  const guint32 *distances = trial->marks.distances;
  gsize length = distances[cell];

  for (gsize i = length; i > 0; i--)
    {
      MwCell here = cell;

      steps[i - 1].cell = here;

      for (MwMoves moves = mw_maze_get_moves (&trial->maze, here); moves != 0 && cell == here && i > 1;)
        {
          MwCell next = mw_marks_follow (&trial->marks, here, mw_moves_take (&moves));

          cell = distances[next] == i - 1 && !is_optional (trial, next) ? next : here;
        }
    }
  return length;
}

/* Returns the length of the route that it has put in @steps: through all the marks if that can be. */
static gsize
find_route (Trial *trial, MwScriptStep *steps, gboolean is_numbered)
{
  const MwMarks *marks = &trial->marks;
  MwFinding *finding = &trial->walk.finding;
  MwFault place = { .line = trial->picture->line };

  if (marks->goal == MW_NO_CELL)
    {
      fail_at (trial, trial->furthest,
               _ ("the marks lead from the start to row %d, column %d, and stop short of a goal"), NULL);
      return trace_back (trial, trial->furthest, steps);
    }

  const MwAlgorithm *solver = trial->walk.key->options->as.algorithm;
  /* Where a solver leaves choices, marks that are not all of a search are a route, and held to it as one. */
  if (solver != NULL && mw_solver_leaves_choices (solver))
    trial->walk.is_free = shows_whole_search (trial);
  else if (solver != NULL)
    hold_to_solver (trial);

  gboolean is_vouched_for = solver != NULL && trial->walk.is_free;
  if (!is_vouched_for)
    check_each_mark (trial, is_numbered);
  if (mw_finding_has_fault (finding) || marks->distances[marks->goal] == marks->count)
    return trace_back (trial, marks->goal, steps);

  MwOrdering ordering = mw_marks_put_in_order (marks, steps);
  if (!trial->has_floor && !is_vouched_for && !is_numbered)
    mw_finding_fail (finding, ordering == MW_ORDER_FOUND ? MW_VERDICT_UNREADABLE : MW_VERDICT_WRONG, place,
                     _ ("every open cell is marked, which shows no route"));
  else if (ordering == MW_ORDER_NONE && !is_vouched_for)
    mw_finding_fail (finding, MW_VERDICT_WRONG, place,
                     _ ("the marks fork, and no one route passes them all"));
  else if (ordering == MW_ORDER_UNKNOWN && !is_vouched_for)
    mw_finding_fail (
        finding, MW_VERDICT_UNREADABLE, place,
        _ ("the marks lie too thick to tell whether they are one route; name their solver with --as"));
  return ordering == MW_ORDER_FOUND ? marks->count : trace_back (trial, marks->goal, steps);
}

/* What the marks look like, should they not be a right route. */
static MwAnswerShape
find_shape (const Trial *trial, gboolean is_numbered)
{
  const MwMarks *marks = &trial->marks;
  gboolean has_strays = FALSE, has_stray_line = FALSE;

  for (MwCell cell = 0; cell < mw_grid_get_span (marks->marks); cell++)
    if (mw_grid_is_open (marks->marks, cell) && marks->distances[cell] == 0)
      {
        has_strays |= !mw_printed_maze_is_end (trial->picture, cell);
        has_stray_line |= mw_marks_get_moves (marks, cell) != 0;
      }

  MwCell last = marks->goal != MW_NO_CELL ? marks->goal : trial->furthest;
  gboolean is_line = marks->count <= marks->distances[last];

  /* No search leaves cells that are cut off from the start. */
  if (has_strays)
    return marks->count == 1 && !has_stray_line ? MW_ANSWER_IS_SCATTERED : MW_ANSWER_IS_ROUTE;
  if (is_line)
    return marks->goal == MW_NO_CELL ? MW_ANSWER_IS_UNFINISHED : MW_ANSWER_IS_ROUTE;
  return !trial->has_floor || is_numbered ? MW_ANSWER_IS_SCATTERED : MW_ANSWER_IS_SEARCH;
}

gboolean
mw_printed_maze_is_numbered (const MwPrintedMaze *picture, MwGlyph choice)
{
  guint n_digits = 0;

  for (guint kind = 0; kind < picture->n_kinds; kind++)
    n_digits += picture->counts[kind] > 0 && picture->kinds[kind] != picture->floor
                && mw_glyph_get_number (picture->kinds[kind]) >= 0;
  return n_digits > 4 && (choice == MW_ALL_MARKS || choice == MW_NUMBERS);
}

MwAnswer
mw_chosen_marks_follow (MwKey *key, const MwPrintedMaze *picture, MwGlyph choice, MwRule rule, int stride)
{
  g_autoptr (MwGrid) grid = mw_grid_new (key->maze.grid->rows, key->maze.grid->columns, NULL);
  Trial trial = { picture,
                  choice,
                  key->maze,
                  { &trial.maze, grid, .stride = stride },
                  .walk = mw_walk_new (key, MW_KIND_PICTURE) };
  g_auto (MwBuffer) route = { 0 };
  MwAnswerShape shape = MW_ANSWER_IS_ROUTE;
  MwAnswer answer = { { .kind = MW_KIND_PICTURE, .moves = MW_NO_COUNT } };

  trial.maze.rule = rule;
  trial.walk.is_free = TRUE;
  trial.walk.stride = stride;
  if (grid != NULL)
    collect_marks (&trial);
  if (grid == NULL || !measure_marks (&trial)
      || !mw_buffer_allocate (&route, (trial.marks.count + 2) * sizeof (MwScriptStep)))
    mw_finding_abort (&answer.finding, NULL);
  else
    {
      shape = find_shape (&trial, mw_printed_maze_is_numbered (picture, choice));

      MwScriptStep *steps = route.data;
      gsize length = 1 + find_route (&trial, steps + 1, mw_printed_maze_is_numbered (picture, choice));

      steps[0].cell = key->maze.start;
      if (trial.marks.goal != MW_NO_CELL)
        steps[length++].cell = find_goal (&trial, trial.marks.goal);
      for (gsize i = 0; i < length; i++)
        steps[i].line = (guint32) mw_printed_maze_get_line (picture, steps[i].cell);
      answer = mw_walk_through (&trial.walk, steps, length);
      /* Where the marks are not one route, their number stands for its length; with --as they need not be
       * one. */
      if (stride == 1
          && (key->options->as.algorithm == NULL || !trial.walk.is_free
                  ? mw_finding_has_fault (&trial.walk.finding)
                  : !mw_finding_has_fault (&trial.walk.finding)))
        answer.finding.moves = trial.marks.count - 1;
    }
  if (mw_finding_has_fault (&trial.walk.finding))
    {
      g_free (answer.finding.fault.message);
      answer.finding.fault = trial.walk.finding.fault;
      answer.finding.verdict = trial.walk.finding.verdict;
      answer.shape = shape;
      answer.falls_short = trial.marks.goal == MW_NO_CELL;
      answer.begins_elsewhere = trial.furthest == trial.marks.start;
      answer.is_whole |= shape == MW_ANSWER_IS_ROUTE;
      answer.is_next_to_goal &= shape == MW_ANSWER_IS_UNFINISHED;
    }
  mw_buffer_clear (&trial.distances);
  return answer;
}
