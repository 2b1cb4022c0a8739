#include "core/mw-error.h"
#include "solvers/mw-run-private.h"

/* Steps between two chances to cancel: a few hundredths of a second. */
#define STRETCH (1 << 18)

/* Any mark becomes the path's by setting bits. */
G_STATIC_ASSERT (MW_MARK_PATH << MW_CELL_MARK_SHIFT == MW_CELL_MARK);

/* Settles the runs that end before they begin. Returns whether there is a search to make. */
static gboolean
place_ends (MwRun *run)
{
  const MwMaze *maze = &run->maze;
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (maze, &n_goals);

  run->tally = (MwTally){ 0 };
  run->current = maze->start;
  run->heading = MW_N_DIRECTIONS;
  for (gsize i = 0; i < n_goals; i++)
    ((guint8 *) run->cells.data)[goals[i]] = MW_CELL_GOAL;

  if (run->options.script != NULL)
    return TRUE;
  if (!mw_grid_is_open (maze->grid, maze->start) || (n_goals > 0 && !mw_maze_has_open_goal (maze)))
    run->tally.result = MW_RESULT_NO_PATH;
  else if (mw_run_is_goal (run, maze->start) && !run->measuring)
    {
      run->tally.visited = 1;
      mw_run_finish (run, maze->start);
    }
  return !mw_run_is_over (run);
}

static MwRun *
create (const MwMaze *maze, const MwRunOptions *options, gboolean measuring, GError **error)
{
  if (!mw_maze_has_ends (maze))
    {
      mw_fail (error, MW_ERROR_INVALID, _ ("this maze needs a start and a goal"));
      return NULL;
    }
  if (!mw_solver_check_rule (options->solver, maze->rule, error))
    return NULL;

  g_autoptr (MwRun) run = g_new0 (MwRun, 1);
  run->maze = mw_maze_copy (maze);
  run->options = *options;
  run->measuring = measuring;
  if (options->script != NULL)
    g_bytes_ref (options->script);

  if (!mw_buffer_allocate_dense (&run->cells, mw_grid_get_span (maze->grid))
      || (place_ends (run) && !options->solver->start (run)) || run->tally.result == MW_RESULT_NO_MEMORY)
    {
      mw_fail_no_memory (error);
      return NULL;
    }
  return g_steal_pointer (&run);
}

MwRun *
mw_run_new (const MwMaze *maze, const MwRunOptions *options, GError **error)
{
  return create (maze, options, FALSE, error);
}

MwRun *
mw_run_solve (const MwMaze *maze, const MwRunOptions *options, const MwProgress *progress, GError **error)
{
  g_autoptr (MwRun) run = mw_run_new (maze, options, error);

  if (run == NULL || !mw_run_advance_to (run, G_MAXUINT64, progress, error))
    return NULL;
  return g_steal_pointer (&run);
}

gboolean
mw_run_measure (MwRun **run, const MwMaze *maze, const MwSolver *solver, MwCell start, MwCell goal,
                GError **error)
{
  if (*run == NULL)
    {
      g_auto (MwMaze) query = mw_maze_copy (maze);

      query.start = start;
      mw_maze_set_goals (&query, &goal, 1);
      *run = create (&query, &MW_RUN_OPTIONS (solver), TRUE, error);
      return *run != NULL && mw_run_advance (*run, G_MAXUINT64, error);
    }

  gsize count;
  MwCell old_goal = *mw_maze_get_goals (&(*run)->maze, &count);

  ((guint8 *) (*run)->cells.data)[old_goal] = 0;
  (*run)->maze.start = start;
  mw_maze_set_goals (&(*run)->maze, &goal, 1);
  place_ends (*run);
  if (!solver->restart (*run, old_goal))
    return mw_fail_no_memory (error);
  return mw_run_advance (*run, G_MAXUINT64, error);
}

MwRun *
mw_run_copy (const MwRun *run, GError **error)
{
  g_autoptr (MwRun) copy = g_memdup2 (run, sizeof *run);

  copy->maze = mw_maze_copy (&run->maze);
  if (copy->options.script != NULL)
    g_bytes_ref (copy->options.script);
  copy->cells = copy->touched = (MwBuffer){ 0 };
  memset (copy->buffers, 0, sizeof copy->buffers);

  gboolean copied = mw_buffer_copy (&copy->cells, &run->cells);
  for (gsize i = 0; copied && i < G_N_ELEMENTS (run->buffers); i++)
    copied = mw_buffer_copy (&copy->buffers[i], &run->buffers[i]);
  if (!copied)
    {
      mw_fail_no_memory (error);
      return NULL;
    }
  return g_steal_pointer (&copy);
}

void
mw_run_free (MwRun *run)
{
  for (gsize i = 0; i < G_N_ELEMENTS (run->buffers); i++)
    mw_buffer_clear (&run->buffers[i]);
  mw_buffer_clear (&run->cells);
  mw_buffer_clear (&run->touched);
  mw_maze_clear (&run->maze);
  g_clear_pointer (&run->options.script, g_bytes_unref);
  g_free (run);
}

gsize
mw_run_get_size (const MwRun *run)
{
  gsize size = sizeof *run + run->cells.size;

  for (gsize i = 0; i < G_N_ELEMENTS (run->buffers); i++)
    size += run->buffers[i].size;
  return size;
}

void
mw_run_watch (MwRun *run)
{
  /* At most 220 KB, so it is not among the allocations that may fail. */
  gsize size = (gsize) mw_tiles_across (run->maze.grid->rows) * mw_tiles_across (run->maze.grid->columns);

  if (run->touched.data == NULL)
    run->touched = (MwBuffer){ g_malloc (size), size, size };
  memset (run->touched.data, 1, size);
}

/* Sets the tiles of @cell and of its neighbours. */
void
mw_run_touch_tile (MwRun *run, MwCell cell)
{
  const MwGrid *grid = run->maze.grid;
  MwPosition at = mw_grid_position (grid, cell);
  int across = mw_tiles_across (grid->columns);
  int top = (MAX (at.row - 1, 0) >> MW_TILE_SHIFT) * across;
  int bottom = (MIN (at.row + 1, grid->rows - 1) >> MW_TILE_SHIFT) * across;
  int left = MAX (at.column - 1, 0) >> MW_TILE_SHIFT;
  int right = MIN (at.column + 1, grid->columns - 1) >> MW_TILE_SHIFT;
  guint8 *tiles = run->touched.data;

  tiles[top + left] = tiles[top + right] = tiles[bottom + left] = tiles[bottom + right] = 1;
}

static void
advance_watched (MwRun *run, MwCount max_steps)
{
  for (; max_steps > 0 && !mw_run_is_over (run); max_steps--)
    {
      run->options.solver->advance (run, 1);
      mw_run_touch_tile (run, run->current);
    }
  /* The last step may mark a path anywhere. */
  if (mw_run_is_over (run))
    mw_run_watch (run);
}

gboolean
mw_run_advance (MwRun *run, MwCount max_steps, GError **error)
{
  if (!mw_run_is_over (run))
    {
      if (run->touched.data != NULL)
        advance_watched (run, max_steps);
      else
        run->options.solver->advance (run, max_steps);
    }
  return run->tally.result != MW_RESULT_NO_MEMORY || mw_fail_no_memory (error);
}

gboolean
mw_run_advance_to (MwRun *run, MwCount step, const MwProgress *progress, GError **error)
{
  while (run->tally.steps < step && !mw_run_is_over (run))
    if (!mw_progress_report (progress, MW_PROGRESS_UNKNOWN, error)
        || !mw_run_advance (run, MIN (STRETCH, step - run->tally.steps), error))
      return FALSE;
  return TRUE;
}

void
mw_run_finish (MwRun *run, MwCell goal)
{
  const MwGrid *grid = run->maze.grid;
  MwCount moves = 0;
  MwCount diagonals = 0;
  guint8 *start = (guint8 *) run->cells.data + run->maze.start;

  for (guint8 *byte = (guint8 *) run->cells.data + goal; byte != start; moves++)
    {
      MwDirection back = *byte & MW_CELL_WAY_BACK;

      mw_run_fetch_ahead (byte, grid->stride);
      *byte |= MW_MARK_PATH << MW_CELL_MARK_SHIFT;
      diagonals += mw_direction_is_diagonal (back);
      byte += grid->offsets[back];
    }
  mw_run_set_mark (run, run->maze.start, MW_MARK_PATH);

  run->tally.result = MW_RESULT_FOUND;
  run->tally.goal = run->path_end = goal;
  run->tally.moves = moves;
  run->tally.cost =
      (moves - diagonals) * MW_COST_STRAIGHT + diagonals * mw_rule_cost (run->maze.rule, MW_NORTH_EAST);
}

void
mw_run_give_up (MwRun *run)
{
  g_autoptr (MwRun) search = mw_run_solve (&run->maze, &MW_RUN_OPTIONS (&mw_solver_bfs), NULL, NULL);

  if (search == NULL)
    run->tally.result = MW_RESULT_NO_MEMORY;
  else
    run->tally.result = search->tally.result == MW_RESULT_FOUND ? MW_RESULT_GAVE_UP : MW_RESULT_NO_PATH;
}

void
mw_run_list (const MwRun *run, gsize first, gsize count, MwEntry *entries)
{
  MwCell cell = run->path_end;

  if (count == 0)
    return;
  if (run->options.solver->list != NULL)
    {
      run->options.solver->list (run, first, count, entries);
      return;
    }
  for (gsize i = 0; i < first + count; i++, cell = mw_run_get_previous (run, cell))
    if (i >= first)
      entries[i - first] = (MwEntry){ .cell = cell };
}

gboolean
mw_run_dup_path (const MwRun *run, MwBuffer *path, GError **error)
{
  MwCell cell = run->tally.goal;

  if (!mw_buffer_allocate (path, (run->tally.moves + 1) * sizeof cell))
    return mw_fail_no_memory (error);
  for (gsize i = run->tally.moves + 1; i > 0; i--, cell = mw_run_get_previous (run, cell))
    ((MwCell *) path->data)[i - 1] = cell;
  return TRUE;
}

const char *
mw_result_get_id (MwResult result)
{
  return result == MW_RESULT_FOUND ? "found" : result == MW_RESULT_GAVE_UP ? "gave-up" : "no-path";
}
