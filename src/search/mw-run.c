#include "search/mw-run.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"

/* Steps between two chances to cancel: a few hundredths of a second. */
#define STRETCH (1 << 18)

/* Follows the ways back from the goal to the start, to mark the path and to add up what it costs. */
MW_INLINE void
mark_path (MwRun *run, const MwShape *shape)
{
  /* Copies of our own can stay in registers: see MW_DEFINE_ADVANCE. */
  MwGrid grid = *run->maze.grid;
  const MwMaze maze = { &grid, run->maze.start, .turning = run->maze.turning, .shape = shape };
  const gssize band = run->band;
  MwCells cells = run->cells;
  MwCount moves = 0, degrees = 0;
  MwCost all = 0, diagonal = 0;

  for (MwCell cell = run->tally.goal; cell != maze.start; moves++)
    {
      MwDirection back = mw_cells_get_way_back (&cells, cell);
      MwCell previous = mw_maze_follow (&maze, cell, back);
      MwCost cost = mw_grid_get_cost (&grid, cell);

      mw_cells_prefetch_around (&cells, cell, band);
      mw_cells_set_mark (&cells, cell, MW_MARK_PATH);
      all += cost;
      diagonal += cost * mw_direction_is_diagonal (back);
      degrees += mw_maze_measure_turn (&maze, previous, mw_cells_get_way_back (&cells, previous),
                                       mw_maze_get_way_back (&maze, cell, back));
      cell = previous;
    }
  mw_cells_set_mark (&cells, maze.start, MW_MARK_PATH);
  run->path_end = run->tally.goal;
  run->tally.moves = moves;
  run->tally.degrees = degrees;
  run->tally.cost = all * run->scale.one + mw_scale_get_turn_cost (run->scale, &run->maze, degrees);
  if (run->maze.rule == MW_RULE_OCTILE)
    run->tally.cost += diagonal * (run->scale.root_two - run->scale.one);
}

/* What is left to do when a run may just have found its goal. */
static void
conclude (MwRun *run)
{
  if (run->tally.result != MW_RESULT_FOUND)
    return;
  if (run->measuring)
    run->tally.cost = run->g;
  /* Compiled twice, like a step. */
  else if (run->maze.shape == NULL)
    mark_path (run, NULL);
  else
    mark_path (run, run->maze.shape);
}

static void
flag_goals (MwRun *run)
{
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (&run->maze, &n_goals);

  for (gsize i = 0; i < n_goals; i++)
    mw_cells_set_goal (&run->cells, goals[i], TRUE);
}

static void
go_to_start (MwRun *run)
{
  run->tally = (MwTally){ 0 };
  run->current = run->maze.start;
  run->heading = run->facing = MW_N_DIRECTIONS;
  run->entries = 0;
  flag_goals (run);
}

/* A solver has nothing to do if an end is in a wall, or if the start is a goal. */
static void
settle_trivial_run (MwRun *run)
{
  const MwMaze *maze = &run->maze;

  if (!mw_maze_is_open (maze, maze->start)
      || (mw_maze_count_goals (maze) > 0 && !mw_maze_has_open_goal (maze)))
    run->tally.result = MW_RESULT_NO_PATH;
  else if (mw_run_is_goal (run, maze->start) && !run->measuring)
    run->tally = (MwTally){ MW_RESULT_FOUND, .visited = 1, .goal = maze->start };
}

static gboolean
start_algorithm (MwRun *run)
{
  const MwAlgorithm *algorithm = run->options.algorithm;

  if (!mw_buffer_allocate_dense (&run->cells, mw_maze_get_span (&run->maze)))
    return FALSE;
  go_to_start (run);
  if (!(algorithm->traits & (MW_TRAIT_REPLAYS | MW_TRAIT_CARVES)))
    settle_trivial_run (run);
  if (!mw_run_is_over (run))
    {
      if (!algorithm->start (run))
        return FALSE;
      /* The algorithm may have set up the cells afresh. */
      flag_goals (run);
    }
  conclude (run);
  return run->tally.result != MW_RESULT_NO_MEMORY;
}

/* A generator changes its grid, which a checkpoint may still share. */
static gboolean
prepare_grid (MwRun *run, GError **error)
{
  return !(run->options.algorithm->traits & MW_TRAIT_CARVES)
         || mw_grid_make_writable (&run->maze.grid, error);
}

static MwRun *
create (const MwMaze *maze, const MwRunOptions *options, gboolean measuring, GError **error)
{
  if (!mw_maze_has_ends (maze) && !(options->algorithm->traits & MW_TRAIT_CARVES))
    {
      mw_fail (error, MW_ERROR_INVALID, _ ("this maze needs a start and a goal"));
      return NULL;
    }
  if (!mw_run_options_check (options, maze, error))
    return NULL;

  g_autoptr (MwRun) run = g_new0 (MwRun, 1);
  run->maze = mw_maze_copy (maze);
  run->options = *options;
  run->maze.turning = mw_run_options_apply (options, maze).turning;
  run->scale = mw_scale_for_maze (&run->maze);
  run->band = (gssize) maze->grid->width * MW_BAND;
  run->random = options->random;
  run->measuring = measuring;
  mw_state_init (&run->state, options->algorithm->state_size);
  if (options->script != NULL)
    g_bytes_ref (options->script);

  if (!prepare_grid (run, error) || !(start_algorithm (run) || mw_fail_no_memory (error)))
    return NULL;
  return g_steal_pointer (&run);
}

MwRun *
mw_run_new (const MwMaze *maze, const MwRunOptions *options, GError **error)
{
  g_return_val_if_fail (maze->grid != NULL && options->algorithm != NULL, NULL);

  return create (maze, options, FALSE, error);
}

MwRun *
mw_run_solve (const MwMaze *maze, const MwRunOptions *options, const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (maze != NULL, NULL);

  g_autoptr (MwRun) run = mw_run_new (maze, options, error);

  if (run == NULL || !mw_run_advance_to (run, G_MAXUINT64, progress, error))
    return NULL;
  return g_steal_pointer (&run);
}

gboolean
mw_run_measure (MwRun **run, const MwMaze *maze, const MwRunOptions *options, MwCell start, MwCell goal,
                GError **error)
{
  g_return_val_if_fail (options->algorithm->restart != NULL, FALSE);
  g_return_val_if_fail (mw_grid_is_open (maze->grid, start) && mw_grid_is_open (maze->grid, goal), FALSE);

  if (*run == NULL)
    {
      g_auto (MwMaze) query = mw_maze_copy (maze);

      query.start = start;
      mw_maze_set_goals (&query, &goal, 1);
      *run = create (&query, options, TRUE, error);
      return *run != NULL && mw_run_advance (*run, G_MAXUINT64, error);
    }

  gsize count;
  MwCell old_goal = *mw_maze_get_goals (&(*run)->maze, &count);

  mw_cells_set_goal (&(*run)->cells, old_goal, FALSE);
  (*run)->maze.start = start;
  mw_maze_set_goals (&(*run)->maze, &goal, 1);
  go_to_start (*run);
  if (!options->algorithm->restart (*run, old_goal))
    return mw_fail_no_memory (error);
  return mw_run_advance (*run, G_MAXUINT64, error);
}

MwRun *
mw_run_copy (const MwRun *run, GError **error)
{
  g_return_val_if_fail (run != NULL, NULL);

  g_autoptr (MwRun) copy = g_memdup2 (run, sizeof *run);

  copy->maze = mw_maze_copy (&run->maze);
  if (copy->options.script != NULL)
    g_bytes_ref (copy->options.script);
  if (copy->table != NULL)
    g_atomic_rc_box_acquire (copy->table);
  copy->listener = NULL;
  copy->cells = copy->touched = (MwBuffer){ 0 };
  if (!mw_state_copy (&copy->state, &run->state) || !mw_buffer_copy (&copy->cells, &run->cells))
    {
      mw_fail_no_memory (error);
      return NULL;
    }
  return g_steal_pointer (&copy);
}

void
mw_run_free (MwRun *run)
{
  g_return_if_fail (run != NULL);

  mw_state_clear (&run->state);
  mw_buffer_clear (&run->cells);
  mw_buffer_clear (&run->touched);
  g_clear_pointer (&run->table, g_atomic_rc_box_release);
  mw_maze_clear (&run->maze);
  g_clear_pointer (&run->options.script, g_bytes_unref);
  g_free (run);
}

gsize
mw_run_get_size (const MwRun *run)
{
  g_return_val_if_fail (run != NULL, 0);

  gsize own_grid = run->options.algorithm->traits & MW_TRAIT_CARVES
                       ? run->maze.grid->bits.size + run->maze.grid->passages.size
                       : 0;

  return sizeof *run + run->cells.size + own_grid + mw_state_get_size (&run->state);
}

void
mw_run_watch (MwRun *run)
{
  g_return_if_fail (run != NULL);

  mw_tiles_touch_all (&run->touched, run->maze.grid);
}

void
mw_run_make_table (MwRun *run)
{
  g_return_if_fail (run->table == NULL);

  run->table = mw_neighbour_table_new (&run->maze);
  mw_cells_flag_open (&run->cells, run->maze.grid);
}

static void
advance_watched (MwRun *run, MwCount max_steps)
{
  for (; max_steps > 0 && !mw_run_is_over (run); max_steps--)
    {
      run->options.algorithm->advance (run, 1);
      if (run->current != MW_NO_CELL)
        mw_tiles_touch (run->touched, run->maze.grid, run->current);
    }
  /* The last step may mark a path anywhere. */
  if (mw_run_is_over (run))
    mw_run_watch (run);
}

gboolean
mw_run_advance (MwRun *run, MwCount max_steps, GError **error)
{
  g_return_val_if_fail (!mw_run_is_within_step (run), FALSE);

  if (max_steps > 0 && !mw_run_is_over (run))
    {
      if (!prepare_grid (run, error))
        return FALSE;
      run->line = (MwLineStep){ 0 };
      if (run->touched.data != NULL)
        advance_watched (run, max_steps);
      else
        run->options.algorithm->advance (run, max_steps);
      conclude (run);
    }
  return run->tally.result != MW_RESULT_NO_MEMORY || mw_fail_no_memory (error);
}

gboolean
mw_run_advance_to (MwRun *run, MwCount step, const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (run != NULL, FALSE);

  while (run->tally.steps < step && !mw_run_is_over (run))
    if (!mw_progress_report (progress, MW_PROGRESS_UNKNOWN, error)
        || !mw_run_advance (run, MIN (STRETCH, step - run->tally.steps), error))
      return FALSE;
  return TRUE;
}

void
mw_run_list (const MwRun *run, gsize first, gsize count, MwEntry *entries)
{
  g_return_if_fail (first + count <= run->entries);

  MwCell cell = run->path_end;

  if (count == 0)
    return;
  if (run->options.algorithm->list != NULL)
    {
      run->options.algorithm->list (run, first, count, entries);
      return;
    }
  for (gsize i = 0; i < first + count; i++, cell = mw_run_get_previous (run, cell))
    if (i >= first)
      entries[i - first] = (MwEntry){ .cell = cell };
}

gsize
mw_run_find_entry (const MwRun *run, MwCell cell, MwDirection heading, gsize most, MwEntry *entry)
{
  g_return_val_if_fail (entry != NULL, 0);

  gsize count = run->options.algorithm->list != NULL ? MIN (run->entries, most) : 0;
  g_autofree MwEntry *entries = g_new0 (MwEntry, count);

  mw_run_list (run, 0, count, entries);
  for (gsize i = 0; i < count; i++)
    if (entries[i].cell == cell && (heading == MW_N_DIRECTIONS || entries[i].next == heading))
      {
        *entry = entries[i];
        return i + 1;
      }
  return 0;
}

const char *
mw_result_get_id (MwResult result)
{
  return result == MW_RESULT_FOUND ? "found" : result == MW_RESULT_GAVE_UP ? "gave-up" : "no-path";
}

int
mw_run_find_line (const MwRun *run, MwRemark remark)
{
  g_return_val_if_fail (remark < MW_N_REMARKS, -1);

  const MwCodeLine *code = run->options.algorithm->code;

  for (int i = 0; code[i].text != NULL; i++)
    if (code[i].remarks & MW_ON (remark))
      return i;
  return -1;
}

int
mw_run_get_lit_line (const MwRun *run)
{
  g_return_val_if_fail (run != NULL, -1);

  MwResult result = run->tally.result;

  if (run->line.number > 0)
    return mw_run_find_line (run, run->line.remark);
  if (result == MW_RESULT_RUNNING || result == MW_RESULT_CARVED)
    return mw_run_find_line (run, run->reason);
  return mw_run_find_line (run, result == MW_RESULT_FOUND ? MW_REMARK_GOAL : MW_REMARK_FAILS);
}

MwMaze
mw_run_options_apply (const MwRunOptions *options, const MwMaze *maze)
{
  g_return_val_if_fail (options != NULL && maze != NULL, (MwMaze){ 0 });

  MwMaze seen = *maze;

  if (!(options->algorithm->traits & MW_TRAIT_TURNS))
    seen.turning = (MwTurning){ 0 };
  else if (!maze->turning.counts)
    seen.turning = options->turning;
  return seen;
}

gboolean
mw_run_options_check (const MwRunOptions *options, const MwMaze *maze, GError **error)
{
  g_return_val_if_fail (options->algorithm != NULL && maze != NULL, FALSE);

  gboolean needs_squares = options->algorithm->traits & MW_TRAIT_TAKES_HEURISTIC
                           && mw_distance_needs_squares (options->heuristic.distance);

  return mw_algorithm_check_maze (options->algorithm, maze, error)
         && (!needs_squares
             || mw_maze_check_squares (maze, _ ("the Manhattan and octile estimates count square cells"),
                                       error));
}

gboolean
mw_run_options_give_least_cost (const MwRunOptions *options, const MwMaze *maze)
{
  g_return_val_if_fail (options != NULL && maze != NULL, FALSE);

  MwTraits traits = options->algorithm->traits;

  if (maze->turning.counts)
    return (traits & MW_TRAIT_TURNS) != 0;
  if (traits & MW_TRAIT_FEWEST_MOVES)
    return !mw_maze_has_unequal_moves (maze);
  if (traits & MW_TRAIT_TAKES_HEURISTIC && mw_heuristic_get_overestimate (options->heuristic, maze) > 1)
    return FALSE;
  return (traits & MW_TRAIT_LEAST_COST) != 0;
}
