/* Each shape's answers must agree with each other: its exits with its outlines, and its distances with a
 * search. */
#include "core/mw-geometry.h"
#include "core/shapes/mw-shapes.h"
#include "mw-testing.h"
#include "search/mw-numbers.h"

#define FOR_EACH_CELL(cell, maze)                                                                            \
  for (MwCell cell = 0; (cell) < mw_maze_get_span (maze); (cell)++)                                          \
    if (mw_maze_is_open (maze, cell))

static void
assert_near (MwPoint one, MwPoint other)
{
  g_assert_cmpfloat (mw_point_get_distance (one, other), <, 1e-9);
}

static void
check_side (const MwMaze *maze, MwCell cell, MwDirection side)
{
  MwCell next = mw_maze_follow (maze, cell, side);
  MwDirection back = mw_maze_get_way_back (maze, cell, side);
  MwPoint centre = mw_maze_get_centre (maze, cell), door = mw_maze_get_door (maze, cell, side);
  MwSpot spot = mw_maze_locate (maze, mw_point_between (door, centre, 0.02));
  int degrees = (int) round (atan2 (door.x - centre.x, centre.y - door.y) * 180 / G_PI);

  g_assert_cmpuint (mw_maze_find_cell (maze, spot.at), ==, cell);
  g_assert_cmpint (spot.side, ==, side);
  g_assert_cmpfloat (spot.distance, <, 0.03);
  /* A side is called after the point of the compass that it faces, or one next to that. */
  g_assert_cmpuint (mw_angle_between (degrees, mw_direction_get_bearing (side)), <=, 45 + 45 / 2);
  g_assert_cmpuint (
      mw_angle_between (mw_maze_get_bearing (maze, cell, side), mw_direction_get_bearing (side)), <=, 45);
  g_assert_cmpint (mw_maze_leads_out (maze, cell, side), ==, !mw_maze_is_open (maze, next));
  if (mw_maze_leads_out (maze, cell, side))
    return;
  g_assert_cmpuint (mw_maze_follow (maze, next, back), ==, cell);
  assert_near (mw_maze_get_side (maze, cell, side).from, mw_maze_get_side (maze, next, back).to);
  assert_near (door, mw_maze_get_door (maze, next, back));
  g_assert_cmpfloat (mw_point_get_distance (centre, mw_maze_get_centre (maze, next)), <,
                     maze->shape->longest_move + 1e-9);
}

static void
test_exits_match_outlines (void)
{
  for (guint i = 0; mw_shape_get (i) != NULL; i++)
    {
      g_auto (MwMaze) maze = mw_test_generate_shape (mw_shape_get (i), 50, &mw_generator_empty, 1);

      FOR_EACH_CELL (cell, &maze)
        {
          g_assert_cmpuint (mw_maze_get_exits (&maze, cell) & ~maze.shape->all_sides, ==, 0);
          for (MwMoves sides = mw_maze_get_exits (&maze, cell); sides != 0;)
            check_side (&maze, cell, mw_moves_take (&sides));
        }
    }
}

static void
test_distances_are_exact (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (26);

  for (guint round = 0; round < 60; round++)
    {
      g_auto (MwMaze) maze = mw_test_generate_shape (mw_shape_get (round % 3), 27, &mw_generator_empty, 1);

      do
        maze.start = g_rand_int_range (random, 0, (gint32) mw_maze_get_span (&maze));
      while (!mw_maze_is_open (&maze, maze.start));
      mw_maze_set_no_exit (&maze);

      g_autoptr (MwRun) run = mw_run_solve (&maze, &MW_RUN_OPTIONS (&mw_solver_bfs), NULL, NULL);
      g_autoptr (MwNumbers) numbers = mw_numbers_new (run);
      MwCellNumbers found;

      g_assert_true (mw_numbers_follow (numbers, run));
      FOR_EACH_CELL (cell, &maze)
        {
          g_assert_true (mw_numbers_get (numbers, run, cell, &found));
          g_assert_cmpint (found.moves, ==,
                           maze.shape->count_moves (mw_maze_get_position (&maze, maze.start),
                                                    mw_maze_get_position (&maze, cell)));
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/shapes/exits-match-outlines", test_exits_match_outlines);
  g_test_add_func ("/shapes/distances-are-exact", test_distances_are_exact);
  return g_test_run ();
}
