#include "answers/mw-route.h"

#include "answers/mw-strays.h"
#include "core/mw-text.h"

/* With more kinds of mark than this, none of them alone is meant as the path. */
#define MAX_KINDS_OF_MARK 8

/* A path may be drawn with any mixture of these. */
#define POINTING_MARKS "^>v<V↑→↓←↗↘↙↖-|+/\\─│┌┐└┘NESWUDLR"

typedef struct
{
  MwKey *key;
  const MwPicture *picture;
  MwGrid *marks; /* open on the marks, and on the labels of the ends */
  gsize count;   /* of the marks, with one for the goal */
  MwFinding finding;
} Route;

static void
fail_at (Route *route, MwCell cell, const char *format, const char *detail)
{
  MwPosition at = mw_grid_position (route->marks, cell);
  int base = MAX (route->picture->options->base, 0);

  mw_finding_fail (&route->finding, MW_VERDICT_WRONG,
                   (MwFault){ .line = route->picture->line + at.row, .cell = cell }, format, at.row + base,
                   at.column + base, detail);
}

static gboolean
is_labelled_goal (const Route *route, MwCell cell)
{
  return cell != route->key->maze.start && mw_picture_has_label (route->picture, cell);
}

static void
collect_marks (Route *route, MwGlyph only)
{
  const MwPicture *picture = route->picture;
  gboolean has_goal = FALSE;

  for (MwCell cell = 0; cell < picture->ids.size; cell++)
    if (mw_picture_is_marked (picture, cell)
        && (only == 0 || picture->glyphs[mw_picture_get (picture, cell)] == only
            || mw_picture_is_end (picture, cell)))
      {
        mw_grid_set_open (route->marks, cell, TRUE);
        if (!is_labelled_goal (route, cell))
          {
            route->count++;
            has_goal |= mw_maze_is_goal (picture->maze, cell);
          }
      }
  route->count += !has_goal;
}

typedef struct
{
  MwCell cell;
  guint32 from; /* the place in the queue of the cell before */
} Visit;

/* Searches the marks breadth-first, and fills @chain with the way to the nearest goal or, failing that,
 * to the furthest mark. */
static gboolean
follow_marks (const Route *route, MwBuffer *chain, MwCost *cost)
{
  const MwMaze *maze = &route->key->maze;
  g_autoptr (MwGrid) left =
      mw_grid_extract (route->marks, (MwPosition){ 0, 0 }, maze->grid->rows, maze->grid->columns, NULL);
  g_auto (MwBuffer) queue = { 0 };
  MwScale scale = mw_scale_for_maze (maze);
  gsize head = 0, tail = 1, length = 1;

  if (left == NULL
      || !mw_buffer_allocate (&queue, (route->count + mw_maze_count_goals (maze) + 1) * sizeof (Visit)))
    return FALSE;

  Visit *visits = queue.data;
  visits[0].cell = maze->start;
  mw_grid_set_open (left, maze->start, FALSE);
  for (; !mw_maze_is_goal (maze, visits[head].cell); head++)
    {
      for (MwMoves moves =
               mw_maze_get_moves (maze, visits[head].cell) & mw_grid_get_neighbours (left, visits[head].cell);
           moves != 0; tail++)
        {
          visits[tail] = (Visit){ visits[head].cell + left->offsets[mw_moves_take (&moves)], head };
          mw_grid_set_open (left, visits[tail].cell, FALSE);
        }
      if (head + 1 == tail)
        break;
    }

  for (gsize i = head; i > 0; i = visits[i].from, length++)
    {
      int offset = ABS ((int) (visits[i].cell - visits[visits[i].from].cell));

      *cost += mw_scale_get_move_cost (
          scale, maze, offset == 1 || offset == left->stride ? MW_NORTH : MW_NORTH_EAST, visits[i].cell);
    }
  if (!mw_buffer_allocate (chain, length * sizeof (MwCell)))
    return FALSE;
  for (gsize i = head; length > 0; i = visits[i].from)
    ((MwCell *) chain->data)[--length] = visits[i].cell;
  return TRUE;
}

/* Where cells have costs, the fewest moves through the marks may cut a corner that the answer went round.
 * So the route is the cheapest way through them, and each mark that it leaves out adds its own cost. */
static MwCost
price_marks (Route *route)
{
  const MwMaze *maze = &route->key->maze;
  g_autoptr (GError) error = NULL;
  g_autoptr (MwRun) run = mw_run_new (maze, &MW_RUN_OPTIONS (&mw_solver_dijkstra), &error);

  for (MwCell cell = 0; run != NULL && cell < run->cells.size; cell++)
    if (!mw_grid_is_open (route->marks, cell))
      mw_cells_set_mark (&run->cells, cell, MW_MARK_FILLED);
  if (run == NULL || !mw_run_advance_to (run, G_MAXUINT64, route->key->progress, &error))
    {
      mw_finding_abort (&route->finding, error);
      return 0;
    }

  MwCost cost = run->tally.cost;
  for (MwCell cell = 0; cell < run->cells.size; cell++)
    if (mw_grid_is_open (route->marks, cell) && mw_run_get_mark (run, cell) != MW_MARK_PATH
        && !is_labelled_goal (route, cell))
      cost += run->scale.one * mw_grid_get_cost (maze->grid, cell);
  return cost;
}

/* The first cell in which the marks differ from the run's path, or from all that it visited. */
static MwCell
find_difference (const Route *route, const MwRun *run, gboolean all_visited)
{
  for (MwCell cell = 0; cell < route->picture->ids.size; cell++)
    {
      MwMark mark = mw_run_get_mark (run, cell);
      gboolean is_expected =
          mark == MW_MARK_PATH || (all_visited && mark != MW_MARK_NONE && mark < MW_MARK_FRONTIER);

      if (is_expected != mw_grid_is_open (route->marks, cell) && !is_labelled_goal (route, cell))
        return cell;
    }
  return MW_NO_CELL;
}

static void
hold_to_solver (Route *route)
{
  const MwRunOptions *as = &route->picture->options->as;
  MwCell difference = MW_NO_CELL;

  for (int detours = 1; detours >= 0; detours--)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (MwRun) run = mw_key_solve_as (route->key, *as, detours, &error);

      if (run == NULL)
        {
          mw_finding_abort (&route->finding, error);
          return;
        }
      difference = find_difference (route, run, FALSE);
      if (difference == MW_NO_CELL || find_difference (route, run, TRUE) == MW_NO_CELL)
        return;
    }
  fail_at (route, difference,
           mw_grid_is_open (route->marks, difference)
               ? _ ("row %d, column %d is marked, but is not on the path of %s")
               : _ ("row %d, column %d is not marked, but is on the path of %s"),
           as->algorithm->id);
}

static void
refuse_strays (Route *route)
{
  if (!mw_strays_isolate (&route->key->maze, route->marks))
    {
      mw_finding_abort (&route->finding, NULL);
      return;
    }
  for (MwCell cell = 0; cell < route->picture->ids.size && !mw_finding_has_fault (&route->finding); cell++)
    if (mw_grid_is_open (route->marks, cell) && !is_labelled_goal (route, cell))
      fail_at (route, cell, _ ("the mark at row %d, column %d is on no route from the start to a goal"),
               NULL);
}

static void
judge_marks (Route *route)
{
  const MwMaze *maze = &route->key->maze;
  const MwAnswerOptions *options = route->picture->options;
  g_auto (MwBuffer) chain = { 0 };
  MwCost cost = 0;

  if (!follow_marks (route, &chain, &cost))
    {
      mw_finding_abort (&route->finding, NULL);
      return;
    }

  gsize length = chain.size / sizeof (MwCell);
  MwCell last = ((const MwCell *) chain.data)[length - 1];

  route->finding.moves = route->count - 1;
  if (!mw_grid_is_open (route->marks, maze->start))
    fail_at (route, maze->start, _ ("the start, at row %d, column %d, is not marked"), NULL);
  else if (!mw_maze_is_goal (maze, last))
    fail_at (route, last, _ ("the marks lead from the start to row %d, column %d, and stop short of a goal"),
             NULL);
  else if (options->as.algorithm != NULL)
    hold_to_solver (route);
  else
    refuse_strays (route);

  route->finding.cost =
      mw_grid_has_costs (maze->grid)
          ? price_marks (route)
          : cost + (route->count - MIN (length, route->count)) * mw_scale_for_maze (maze).one;
  if (options->shortest)
    mw_finding_demand_shortest (&route->finding, route->key, route->picture->line, route->finding.cost);
  if (options->keeps_script)
    mw_finding_take_script (&route->finding, &chain);
}

static MwFinding
judge (MwKey *key, const MwPicture *picture, MwGlyph only)
{
  g_autoptr (MwGrid) marks = mw_grid_new (key->maze.grid->rows, key->maze.grid->columns, NULL);
  Route route = { key, picture, marks, .finding = { .kind = MW_KIND_PICTURE, .verdict = MW_VERDICT_VALID } };

  if (marks == NULL)
    mw_finding_abort (&route.finding, NULL);
  else
    {
      collect_marks (&route, only);
      judge_marks (&route);
    }
  return route.finding;
}

/* A route made of two kinds of mark may be a path that stops short, and the cells tried beyond it. */
static void
doubt_mixture (MwFinding *finding, const MwPicture *picture)
{
  MwGlyph kinds[3] = { 0 };
  gsize n_kinds = 0;

  for (MwCell cell = 0; cell < picture->ids.size && n_kinds < G_N_ELEMENTS (kinds); cell++)
    {
      MwGlyph glyph = picture->glyphs[mw_picture_get (picture, cell)];

      if (mw_picture_is_marked (picture, cell) && glyph != kinds[0] && glyph != kinds[1]
          && !mw_picture_is_end (picture, cell))
        kinds[n_kinds++] = glyph;
    }
  /* Two cells may simply be numbered. */
  if (n_kinds == 2 && mw_picture_count_marks (picture, FALSE) > 2
      && !(mw_glyph_is_in (kinds[0], POINTING_MARKS) && mw_glyph_is_in (kinds[1], POINTING_MARKS)))
    mw_finding_fail (finding, MW_VERDICT_UNREADABLE, (MwFault){ .line = picture->line },
                     _ ("there are two kinds of mark; say which is the path with --mark"));
}

MwFinding
mw_route_judge (MwKey *key, const MwPicture *picture)
{
  MwFinding finding = judge (key, picture, picture->options->mark);

  /* A solver's visited cells may well have two marks. */
  if (picture->options->mark == 0 && picture->options->as.algorithm == NULL)
    doubt_mixture (&finding, picture);

  if (finding.verdict != MW_VERDICT_WRONG || picture->options->mark != 0
      || picture->n_ids > MAX_KINDS_OF_MARK)
    return finding;

  /* Dead ends may have a mark of their own, or may have been left marked by mistake. */
  for (guint id = 1; id < picture->n_ids; id++)
    {
      if (id == picture->floor || picture->counts[id] < 2 || !g_unichar_validate (picture->glyphs[id]))
        continue;

      g_auto (MwFinding) alone = judge (key, picture, picture->glyphs[id]);
      if (alone.verdict == MW_VERDICT_VALID)
        {
          g_autofree char *name = mw_text_name_character (picture->glyphs[id]);

          g_clear_pointer (&finding.fault.message, g_free);
          mw_finding_fail (&finding, MW_VERDICT_UNREADABLE, finding.fault,
                           _ ("there are several kinds of mark; if only %s is the path, say so with --mark"),
                           name);
          break;
        }
    }
  return finding;
}
