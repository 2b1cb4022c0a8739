/* What every solver promises, on seeded mazes of all kinds. */
#include "mw-testing.h"
#include "search/mw-way-back.h"

/* Returns the cost of the path, which must be legal from the start to a goal. */
static double
check_path (const MwRun *run)
{
  const MwMaze *maze = &run->maze;
  g_auto (MwBuffer) path = { 0 };
  double cost = 0;

  g_assert_true (mw_run_dup_path (run, &path, NULL));

  const MwCell *cells = path.data;
  g_assert_cmpuint (cells[0], ==, maze->start);
  g_assert_true (mw_maze_is_goal (maze, cells[run->tally.moves]));
  for (MwCount i = 0; i < run->tally.moves; i++)
    {
      MwPosition from = mw_grid_position (maze->grid, cells[i]),
                 to = mw_grid_position (maze->grid, cells[i + 1]);

      g_assert_true (mw_test_is_legal (maze, from, to.row - from.row, to.column - from.column));
      g_assert_cmpint (mw_run_get_mark (run, cells[i]), ==, MW_MARK_PATH);
      cost += mw_test_get_move_cost (maze, from, to.row - from.row, to.column - from.column);
    }
  /* Turns have tests of their own. */
  cost += run->maze.turning.counts ? run->tally.degrees / 90.0 : 0;
  g_assert_cmpfloat_with_epsilon (mw_scale_to_double (run->scale, run->tally.cost), cost, 1e-6 + 1e-9 * cost);
  return cost;
}

static void
check_promises (const MwMaze *maze, const MwAlgorithm *solver, double least, double fewest)
{
  g_autoptr (MwRun) run = mw_run_solve (maze, &MW_RUN_OPTIONS (solver), NULL, NULL);

  g_assert_cmpint (run != NULL, ==,
                   !(solver->traits & MW_TRAIT_JUMPS)
                       || (maze->rule == MW_RULE_OCTILE && !mw_grid_has_costs (maze->grid)));
  if (run == NULL
      || (!(solver->traits & MW_TRAIT_COMPLETE) && isfinite (least)
          && run->tally.result == MW_RESULT_GAVE_UP))
    return;
  g_assert_cmpint (run->tally.result, ==, isfinite (least) ? MW_RESULT_FOUND : MW_RESULT_NO_PATH);
  if (!isfinite (least))
    return;

  double cost = check_path (run);
  if (solver->traits & MW_TRAIT_LEAST_COST)
    g_assert_cmpfloat_with_epsilon (cost, least, 1e-6 + 1e-9 * least);
  if (solver->traits & MW_TRAIT_FEWEST_MOVES)
    g_assert_cmpuint (run->tally.moves, ==, (MwCount) fewest);
}

static void
test_promises (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (int round = 0; round < 5000; round++)
    {
      g_auto (MwMaze) maze = mw_test_make_maze (random, round % 100 == 0 ? 135 : 2 + round % 14);

      if (round % 3 == 1 && maze.grid->rows < 60)
        mw_test_add_costs (&maze, random);

      double least = mw_test_find_least (&maze, FALSE), fewest = mw_test_find_least (&maze, TRUE);

      for (guint i = 0; mw_solver_get (i) != NULL; i++)
        check_promises (&maze, mw_solver_get (i), least, fewest);
    }
}

/* Each changed cell must lie in a touched tile, and have a mark that the legend lists. */
static void
check_changes (const MwRun *before, MwRun *after)
{
  const MwGrid *grid = after->maze.grid;

  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column++)
      {
        MwCell cell = mw_grid_cell (grid, row, column);

        if (mw_run_get_mark (before, cell) == mw_run_get_mark (after, cell))
          continue;
        g_assert_true (((guint8 *) after->touched.data)[row / MW_TILE_SIDE * mw_tiles_across (grid->columns)
                                                        + column / MW_TILE_SIDE]);
        g_assert_true ((after->options.algorithm->marks | 1) >> mw_run_get_mark (after, cell) & 1);
      }
  memset (after->touched.data, 0, after->touched.size);
}

/* However h is chosen, the path costs no more than the promise says. */
static void
test_heuristics (void)
{
  static const double weights[] = { 0, 0.5, 1, 1, 1.5, 10 };
  g_autoptr (GRand) random = g_rand_new_with_seed (14);
  int n_dearer = 0;

  for (guint round = 0; round < 20000; round++)
    {
      MwRunOptions options = MW_RUN_OPTIONS (mw_test_get_solver (round));

      if (!(options.algorithm->traits & MW_TRAIT_TAKES_HEURISTIC))
        continue;

      g_auto (MwMaze) maze = mw_test_make_maze (random, 14);
      mw_test_add_costs (&maze, random);
      options.heuristic.distance = g_rand_int_range (random, 0, MW_N_DISTANCES);
      options.heuristic.weight = weights[g_rand_int_range (random, 0, G_N_ELEMENTS (weights))];

      g_autoptr (MwRun) run = mw_run_solve (&maze, &options, NULL, NULL);
      double least = mw_test_find_least (&maze, FALSE);
      g_assert_cmpint (run->tally.result, ==, isfinite (least) ? MW_RESULT_FOUND : MW_RESULT_NO_PATH);
      if (!isfinite (least) || !(options.algorithm->traits & MW_TRAIT_LEAST_COST))
        continue;

      double cost = check_path (run);
      double bound = mw_run_options_give_least_cost (&options, &maze)
                         ? 1
                         : mw_heuristic_get_overestimate (options.heuristic, &maze);
      g_assert_cmpfloat (cost, <=, bound * least + 1e-4);
      n_dearer += cost > least + 1e-4;
    }
  g_assert_cmpint (n_dearer, >, 10);
}

static void
test_any_stride (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (guint round = 0; round < 1100; round++)
    {
      g_auto (MwMaze) maze = mw_test_make_maze (random, round % 10 == 0 ? 100 : 12);
      MwRunOptions options = MW_RUN_OPTIONS (mw_test_get_solver (round));

      if (round % 4 == 0)
        mw_test_add_costs (&maze, random);

      g_autoptr (MwRun) single = mw_run_new (&maze, &options, NULL);
      g_autoptr (MwRun) many = mw_run_new (&maze, &options, NULL);

      if (single != NULL)
        mw_run_watch (single);
      while (single != NULL && !mw_run_is_over (single))
        {
          int steps = g_rand_int_range (random, 1, 4 * maze.grid->rows);
          g_autoptr (MwRun) before = many;

          many = mw_run_copy (before, NULL);
          g_assert_true (mw_run_advance (many, steps, NULL));
          while (steps-- > 0)
            g_assert_true (mw_run_advance (single, 1, NULL));
          mw_test_assert_same_run (single, many);
          check_changes (before, single);
        }
    }
}

/* A queue or an open list shows first the cell that the next step takes. */
static void
test_structures (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (guint round = 0; round < 1000; round++)
    {
      g_auto (MwMaze) maze = mw_test_make_maze (random, 14);
      const MwAlgorithm *solver = mw_test_get_solver (round);

      if (solver->structure != MW_STRUCTURE_QUEUE && solver->structure != MW_STRUCTURE_OPEN_LIST)
        continue;
      if (round % 2 == 0)
        mw_test_add_costs (&maze, random);

      g_autoptr (MwRun) run = mw_run_new (&maze, &MW_RUN_OPTIONS (solver), NULL);

      while (run != NULL && !mw_run_is_over (run))
        {
          MwEntry entries[14 * 14 * MW_N_DIRECTIONS];

          mw_run_list (run, 0, run->entries, entries);
          for (gsize i = 1; i < run->entries; i++)
            g_assert_cmpuint (entries[i - 1].g + entries[i - 1].h, <=, entries[i].g + entries[i].h);
          mw_run_advance (run, 1, NULL);
          g_assert_cmpuint (run->current, ==, entries[0].cell);
        }
    }
}

static void
test_queries (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (guint round = 0; round < 700; round++)
    {
      g_auto (MwMaze) maze = mw_test_make_maze (random, 20);
      g_autoptr (MwRun) run = NULL;
      MwRunOptions options = MW_RUN_OPTIONS (mw_test_get_solver (round));

      if (options.algorithm->traits & MW_TRAIT_JUMPS)
        maze.rule = MW_RULE_OCTILE;
      else if (g_rand_boolean (random))
        mw_test_add_costs (&maze, random);
      for (int query = 0; query < 40 && options.algorithm->restart != NULL; query++)
        {
          MwCell ends[2];

          for (int i = 0; i < 2; i++)
            ends[i] = mw_grid_cell (maze.grid, (int) (g_rand_int (random) % maze.grid->rows),
                                    (int) (g_rand_int (random) % maze.grid->columns));
          if (!mw_grid_is_open (maze.grid, ends[0]) || !mw_grid_is_open (maze.grid, ends[1]))
            continue;
          maze.start = ends[0];
          mw_maze_set_goals (&maze, &ends[1], 1);
          g_assert_true (mw_run_measure (&run, &maze, &options, ends[0], ends[1], NULL));

          double least = mw_test_find_least (&maze, FALSE);
          g_assert_cmpint (run->tally.result == MW_RESULT_FOUND, ==, isfinite (least) != 0);
          if (isfinite (least))
            g_assert_cmpfloat_with_epsilon (mw_scale_to_double (run->scale, run->tally.cost), least,
                                            1e-6 + 1e-9 * least);
        }
    }
}

/* The rule, done the long way: every step goes to the first fresh neighbour in the order, or back. */
static void
test_backtrack_order (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (int round = 0; round < 500; round++)
    {
      g_auto (MwMaze) maze = mw_test_make_maze (random, 10);
      MwRunOptions options = MW_RUN_OPTIONS (&mw_solver_backtrack);
      gboolean seen[10][10] = { 0 };
      MwPosition stack[100] = { mw_grid_position (maze.grid, maze.start) };
      int top = 0;

      for (int i = 0; i < MW_N_DIRECTIONS; i++)
        options.order.directions[i] = (round + i * (1 + round / 8 % 4 * 2)) % MW_N_DIRECTIONS;

      g_autoptr (MwRun) run = mw_run_new (&maze, &options, NULL);
      while (!mw_run_is_over (run))
        {
          MwPosition at = stack[top--];

          seen[at.row][at.column] = TRUE;
          for (int i = 0; i < MW_N_DIRECTIONS; i++)
            {
              int rows = mw_direction_rows (options.order.directions[i]),
                  columns = mw_direction_columns (options.order.directions[i]);

              if (mw_test_is_legal (&maze, at, rows, columns) && !seen[at.row + rows][at.column + columns])
                {
                  top += 2;
                  stack[top] = (MwPosition){ at.row + rows, at.column + columns };
                  break;
                }
            }
          mw_run_advance (run, 1, NULL);
          g_assert_cmpint (top, >=, 0);
          g_assert_cmpuint (run->current, ==, mw_grid_cell (maze.grid, stack[top].row, stack[top].column));
        }
    }
}

/* Between them, the two hands walk each passage of a perfect maze twice. */
static void
test_both_hands (void)
{
  g_auto (MwMaze) maze = mw_test_generate (61, 0);
  g_autoptr (MwRun) right = mw_run_solve (&maze, &MW_RUN_OPTIONS (&mw_solver_right_hand), NULL, NULL);
  g_autoptr (MwRun) left = mw_run_solve (&maze, &MW_RUN_OPTIONS (&mw_solver_left_hand), NULL, NULL);
  MwCount cells = 30 * 30 * 2 - 1 + 2;

  g_assert_cmpuint (right->tally.steps + left->tally.steps, ==, 2 * (cells - 1));
  g_assert_cmpuint (right->tally.moves, ==, (MwCount) mw_test_find_least (&maze, TRUE));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solvers/promises", test_promises);
  g_test_add_func ("/solvers/heuristics", test_heuristics);
  g_test_add_func ("/solvers/any-stride", test_any_stride);
  g_test_add_func ("/solvers/structures", test_structures);
  g_test_add_func ("/solvers/queries", test_queries);
  g_test_add_func ("/solvers/backtrack-order", test_backtrack_order);
  g_test_add_func ("/solvers/both-hands", test_both_hands);
  return g_test_run ();
}
