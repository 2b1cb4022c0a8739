/* The run's cells, the ways to find their neighbours, and the estimates. */
#include "mw-testing.h"
#include "search/mw-neighbours.h"
#include "search/mw-queue.h"
#include "search/mw-way-back.h"

static void
test_fields_are_apart (void)
{
  guint8 bytes[3] = { 0 };
  MwCells cells = { bytes, sizeof bytes };

  for (int round = 0; round < 2 * MW_N_MARKS * MW_N_DIRECTIONS; round++)
    {
      MwMark mark = round % MW_N_MARKS;
      MwDirection direction = round / MW_N_MARKS % MW_N_DIRECTIONS;
      gboolean is_goal = round >= MW_N_MARKS * MW_N_DIRECTIONS;

      mw_cells_set_goal (&cells, 1, is_goal);
      mw_cells_reach (&cells, 1, MW_MARK_PATH, direction);
      mw_cells_set_mark (&cells, 1, mark);
      g_assert_cmpint (mw_cells_get_mark (&cells, 1), ==, mark);
      g_assert_cmpint (mw_cells_get_way_back (&cells, 1), ==, direction);
      g_assert_cmpint (mw_cells_is_goal (&cells, 1), ==, is_goal);
      g_assert_true (bytes[0] == 0 && bytes[2] == 0);
    }
}

static void
test_moves (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (24);

  for (int round = 0; round < 2000; round++)
    {
      g_auto (MwMaze) maze = mw_test_make_maze (random, round % 50 == 0 ? 70 : 5);
      MwPosition at = mw_grid_position (maze.grid, maze.start);
      MwMoves seen = 0;

      mw_test_add_costs (&maze, random);

      g_autoptr (MwRun) run = mw_run_new (&maze, &MW_RUN_OPTIONS (&mw_solver_tremaux), NULL);
      MW_FOR_EACH_MOVE (move, run, maze.start, mw_maze_get_moves (&maze, maze.start))
        {
          seen |= 1u << move.direction;
          g_assert_cmpuint (move.to, ==, mw_grid_cell (maze.grid, move.at.row, move.at.column));
          g_assert_cmpfloat_with_epsilon (
              mw_scale_to_double (run->scale, move.cost),
              mw_test_get_move_cost (&maze, at, move.at.row - at.row, move.at.column - at.column), 1e-4);
        }
      for (MwDirection direction = 0; direction < MW_N_DIRECTIONS; direction++)
        g_assert_cmpint (
            mw_moves_has (seen, direction), ==,
            mw_test_is_legal (&maze, at, mw_direction_rows (direction), mw_direction_columns (direction)));
    }
}

/* Each step of a breadth-first search queues just its cell's legal, unmarked neighbours, clockwise. */
static void
test_new_neighbours (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (25);

  for (int round = 0; round < 300; round++)
    {
      g_auto (MwMaze) maze = mw_test_make_maze (random, 9);
      g_autoptr (MwRun) run = mw_run_new (&maze, &MW_RUN_OPTIONS (&mw_solver_bfs), NULL);

      while (!mw_run_is_over (run))
        {
          g_autoptr (MwRun) before = mw_run_copy (run, NULL);
          gsize place = before->entries - 1;

          mw_run_advance (run, 1, NULL);
          for (MwDirection direction = 0; direction < MW_N_DIRECTIONS && !mw_run_is_over (run); direction++)
            {
              MwCell next = mw_grid_step (maze.grid, run->current, direction);
              MwEntry entry;

              if (!mw_test_is_legal (&maze, mw_grid_position (maze.grid, run->current),
                                     mw_direction_rows (direction), mw_direction_columns (direction))
                  || mw_run_get_mark (before, next) != MW_MARK_NONE)
                continue;
              mw_run_list (run, place++, 1, &entry);
              g_assert_true (entry.cell == next && mw_run_get_parent (run, next) == run->current);
            }
          g_assert_true (mw_run_is_over (run) || place == run->entries);
        }
    }
}

static void
test_estimates (void)
{
  const double expected[MW_N_DISTANCES] = { 7, 7, 1 + 3 * G_SQRT2, 5, 0 };
  g_autoptr (MwMazeFile) file = mw_test_read ("S....\n.###.\n.....\n....G\n", -1, NULL, NULL);
  const MwMaze *maze = mw_maze_file_get (file, 0);

  for (MwDistance distance = 0; distance < MW_N_DISTANCES; distance++)
    {
      MwEstimator estimator;

      mw_estimator_init (&estimator, maze, (MwHeuristic){ distance, 1.5 });
      g_assert_cmpfloat_with_epsilon (
          mw_scale_to_double (mw_scale_for_maze (maze),
                              mw_estimator_estimate (&estimator, maze, (MwPosition){ 0, 0 }).cost),
          1.5 * expected[distance], 1e-3);
    }
}

static void
test_state_is_copied (void)
{
  typedef struct
  {
    int number;
    MwBuffer buffer;
  } Variables;
  MwState state, copy;

  mw_state_init (&state, sizeof (Variables));

  Variables *own = state.data;
  own->number = 7;
  mw_state_own (&state, &own->buffer);
  *(char *) mw_buffer_extend (&own->buffer, 1) = 'a';
  g_assert_true (mw_state_copy (&copy, &state));
  *(char *) own->buffer.data = 'b';
  mw_state_clear (&state);
  own = copy.data;
  g_assert_true (own->number == 7 && *(char *) own->buffer.data == 'a');
  mw_state_clear (&copy);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cells/fields-are-apart", test_fields_are_apart);
  g_test_add_func ("/cells/moves", test_moves);
  g_test_add_func ("/cells/new-neighbours", test_new_neighbours);
  g_test_add_func ("/cells/estimates", test_estimates);
  g_test_add_func ("/cells/state-is-copied", test_state_is_copied);
  return g_test_run ();
}
