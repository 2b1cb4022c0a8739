/* The solver turning, against a search that tries every move from every heading until nothing changes. */
#include "mw-testing.h"
#include "search/mw-numbers.h"
#include "search/mw-way-back.h"

#define SIDE 11

typedef double Costs[SIDE][SIDE][MW_N_DIRECTIONS];

/* The angle between the two headings as arrows, in right angles. */
static double
get_turns (MwDirection before, MwDirection after)
{
  return before == MW_N_DIRECTIONS ? 0
                                   : round (acos (cos (((int) after - (int) before) * G_PI_4)) / G_PI_4) / 2;
}

/* Tries each move from @from, where the cost so far is @g. Returns whether one of them was an improvement. */
static gboolean
relax (const MwMaze *maze, MwTurning turning, Costs costs, MwPosition from, MwDirection heading, double g)
{
  gboolean has_changed = FALSE;

  for (MwDirection way = 0; way < MW_N_DIRECTIONS; way++)
    {
      int rows = mw_direction_rows (way), columns = mw_direction_columns (way);

      if (!mw_test_is_legal (maze, from, rows, columns))
        continue;

      double cost = g + turning.hundredths / 100.0 * get_turns (heading, way)
                    + mw_test_get_move_cost (maze, from, rows, columns);
      if (cost < costs[from.row + rows][from.column + columns][way] - 1e-7)
        {
          costs[from.row + rows][from.column + columns][way] = cost;
          has_changed = TRUE;
        }
    }
  return has_changed;
}

/* Fills in the least cost of each cell, whatever its heading. It may pass through a cell more than once. */
static void
find_least (const MwMaze *maze, MwTurning turning, double least[SIDE][SIDE])
{
  MwPosition start = mw_grid_position (maze->grid, maze->start);
  gboolean is_open = mw_test_is_open (maze, start.row, start.column);
  Costs costs;

  for (int i = 0; i < SIDE * SIDE * MW_N_DIRECTIONS; i++)
    least[i / 8 / SIDE][i / 8 % SIDE] = costs[i / 8 / SIDE][i / 8 % SIDE][i % 8] = INFINITY;
  for (gboolean has_changed = is_open && relax (maze, turning, costs, start, turning.facing, 0); has_changed;)
    {
      has_changed = FALSE;
      for (int i = 0; i < SIDE * SIDE * MW_N_DIRECTIONS; i++)
        {
          MwPosition at = { i / 8 / SIDE, i / 8 % SIDE };
          double g = costs[at.row][at.column][i % 8];

          least[at.row][at.column] = MIN (least[at.row][at.column], g);
          has_changed |= isfinite (g) && relax (maze, turning, costs, at, i % 8, g);
        }
    }
  least[start.row][start.column] = is_open ? 0 : INFINITY;
}

static MwRunOptions
choose_options (GRand *random)
{
  static const guint hundredths[] = { 0, 1, 25, 100, 100, 333, 1000, 100 * MW_MAX_TURN_COST };
  MwRunOptions options = MW_RUN_OPTIONS (&mw_solver_turning);

  options.turning.hundredths = hundredths[g_rand_int_range (random, 0, G_N_ELEMENTS (hundredths))];
  if (g_rand_boolean (random))
    options.turning.facing = g_rand_int_range (random, 0, MW_N_DIRECTIONS);
  return options;
}

/* The path is legal, and has the turns and the cost that the run says. */
static void
check_path (const MwRun *run, MwTurning turning)
{
  g_auto (MwBuffer) path = { 0 };
  MwDirection heading = turning.facing;
  double cost = 0, turns = 0;

  g_assert_true (mw_run_dup_path (run, &path, NULL));

  const MwCell *cells = path.data;
  g_assert_true (cells[0] == run->maze.start && mw_maze_is_goal (&run->maze, cells[run->tally.moves]));
  for (MwCount i = 0; i < run->tally.moves; i++)
    {
      MwPosition from = mw_grid_position (run->maze.grid, cells[i]),
                 to = mw_grid_position (run->maze.grid, cells[i + 1]);
      int rows = to.row - from.row, columns = to.column - from.column;

      g_assert_true (mw_test_is_legal (&run->maze, from, rows, columns));
      cost += mw_test_get_move_cost (&run->maze, from, rows, columns);
      turns += get_turns (heading, mw_direction_of (rows, columns));
      heading = mw_direction_of (rows, columns);
    }
  g_assert_cmpfloat (run->tally.degrees / 90.0, ==, turns);
  g_assert_cmpfloat_with_epsilon (mw_scale_to_double (run->scale, run->tally.cost),
                                  cost + turns * turning.hundredths / 100, 1e-5);
}

static void
test_least_cost (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (41);
  int n_longer = 0;

  for (int round = 0; round < 4000; round++)
    {
      g_auto (MwMaze) maze = mw_test_make_maze (random, SIDE);
      MwRunOptions options = choose_options (random);
      double least[SIDE][SIDE], best = INFINITY;

      if (round % 3 == 0)
        mw_test_add_costs (&maze, random);
      find_least (&maze, options.turning, least);
      for (MwPosition at = { 0 }; at.row < maze.grid->rows; at.row++)
        for (at.column = 0; at.column < maze.grid->columns; at.column++)
          if (mw_maze_is_goal (&maze, mw_grid_cell (maze.grid, at.row, at.column)))
            best = MIN (best, least[at.row][at.column]);

      g_autoptr (MwRun) run = mw_run_solve (&maze, &options, NULL, NULL);
      g_assert_cmpint (run->tally.result, ==, isfinite (best) ? MW_RESULT_FOUND : MW_RESULT_NO_PATH);
      if (!isfinite (best))
        continue;
      check_path (run, options.turning);
      g_assert_cmpfloat_with_epsilon (mw_scale_to_double (run->scale, run->tally.cost), best, 1e-5);
      n_longer += round % 3 != 0 && (double) run->tally.moves > mw_test_find_least (&maze, TRUE);
    }
  /* Some paths went further, to save a turn. */
  g_assert_cmpint (n_longer, >, 10);
}

/* The g that a cell shows is its least, and so is the cost of the way back that is drawn from it. */
static void
test_numbers (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (42);

  for (int round = 0; round < 500; round++)
    {
      g_auto (MwMaze) maze = mw_test_make_maze (random, SIDE);
      MwRunOptions options = choose_options (random);
      double least[SIDE][SIDE];

      mw_maze_set_no_exit (&maze);
      find_least (&maze, options.turning, least);

      g_autoptr (MwRun) run = mw_run_solve (&maze, &options, NULL, NULL);
      g_autoptr (MwNumbers) numbers = mw_numbers_new (run);
      MwCount n_reached = 0;
      g_assert_true (mw_numbers_follow (numbers, run));
      for (MwPosition at = { 0 }; at.row < maze.grid->rows; at.row++)
        for (at.column = 0; at.column < maze.grid->columns; at.column++)
          {
            MwPose pose = mw_run_get_pose (run, mw_grid_cell (maze.grid, at.row, at.column));
            MwCellNumbers found;
            MwCount moves = 0;
            MwCost cost = 0;

            g_assert_cmpint (mw_numbers_get (numbers, run, pose.cell, &found), ==,
                             isfinite (least[at.row][at.column]) != 0);
            if (!isfinite (least[at.row][at.column]))
              continue;
            while (mw_run_step_back (run, &pose, &moves, &cost))
              continue;
            g_assert_true (pose.cell == maze.start && moves == found.moves && cost == found.g);
            g_assert_cmpfloat_with_epsilon (mw_scale_to_double (run->scale, cost), least[at.row][at.column],
                                            1e-5);
            g_assert_true (found.order >= 1 && found.order <= run->tally.visited);
            n_reached++;
          }
      g_assert_cmpuint (run->tally.visited, ==, n_reached);
    }
}

/* The largest maze, with the dearest ground and the dearest turns, leaves room for the longest path. */
static void
test_no_overflow (void)
{
  g_auto (MwMaze) maze = { mw_grid_new (4096, 4096, NULL), .rule = MW_RULE_OCTILE,
                           .turning = { TRUE, 100 * MW_MAX_TURN_COST } };

  maze.grid->highest_cost = MW_MAX_COST;

  MwScale scale = mw_scale_for_maze (&maze);
  double dearest_move =
      (double) scale.root_two * MW_MAX_COST + (double) mw_scale_get_turn_cost (scale, &maze, MW_HALF_TURN);
  g_assert_cmpfloat (dearest_move * 4096 * 4096, <, (double) G_MAXUINT64);
  g_assert_cmpfloat_with_epsilon ((double) scale.root_two / (double) scale.one, G_SQRT2, 1e-8);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/turning/least-cost", test_least_cost);
  g_test_add_func ("/turning/numbers", test_numbers);
  g_test_add_func ("/turning/no-overflow", test_no_overflow);
  return g_test_run ();
}
