#include "model/mw-narration.h"
#include "model/mw-player.h"
#include "mw-testing.h"

static void
count_notice (gpointer count)
{
  ++*(int *) count;
}

static void
check_seeks (const MwMaze *maze, const MwAlgorithm *solver, GRand *random)
{
  int notices = 0;
  /* Room for a few checkpoints only, so that they are thinned out. */
  gsize budget = 3 * mw_grid_get_span (maze->grid);
  g_autoptr (MwTimeline) timeline =
      mw_timeline_new (maze, &MW_RUN_OPTIONS (solver), budget, count_notice, &notices);

  mw_timeline_seek (timeline, MW_END_OF_RUN);
  MW_TEST_AWAIT (timeline->is_surveyed && !mw_timeline_is_seeking (timeline));
  g_assert_true (mw_run_is_over (timeline->run));
  g_assert_cmpuint (mw_checkpoints_get_size (timeline->checkpoints), <=, budget);
  g_assert_cmpint (notices > 0, ==, !timeline->is_small);

  for (int seek = 0; seek < 5; seek++)
    {
      MwCount step = g_rand_int (random) % (mw_timeline_get_length (timeline) + 2);
      g_autoptr (MwRun) stepped = mw_run_new (maze, &MW_RUN_OPTIONS (solver), NULL);

      /* The first is overtaken, as in a drag. */
      mw_timeline_seek (timeline, step / 2);
      mw_timeline_seek (timeline, step);
      MW_TEST_AWAIT (!mw_timeline_is_seeking (timeline));
      for (MwCount i = 0; i < step; i++)
        mw_run_advance (stepped, 1, NULL);
      mw_test_assert_same_run (timeline->run, stepped);
    }
}

static void
test_seeking_is_stepping (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (11);

  for (int side = 21; side < 1000; side *= 23)
    {
      g_auto (MwMaze) maze = mw_test_generate (side, 5);

      maze.rule = MW_RULE_OCTILE;
      for (guint i = 0; mw_solver_get (i) != NULL; i++)
        if (mw_algorithm_check_maze (mw_solver_get (i), &maze, NULL))
          check_seeks (&maze, mw_solver_get (i), random);
    }
}

static void
test_player (void)
{
  g_auto (MwMaze) maze = mw_test_generate (301, 0);
  MwRunOptions lanes[] = { MW_RUN_OPTIONS (&mw_solver_astar), MW_RUN_OPTIONS (&mw_solver_right_hand) };
  g_autoptr (MwPlayer) player = g_object_new (MW_TYPE_PLAYER, NULL);

  g_object_set (player, "speed", MW_FULL_SPEED, NULL);
  mw_player_load (player, &(MwPlaylist){ &maze, &maze, lanes, 2 }, 0);
  g_assert_false (mw_player_is_playing (player));
  mw_player_play (player);
  MW_TEST_AWAIT (!mw_player_is_playing (player) && !mw_player_is_seeking (player));
  g_assert_true (mw_run_is_over (mw_player_get_lane (player, 0)->run)
                 && mw_run_is_over (mw_player_get_lane (player, 1)->run));
  g_assert_null (g_main_context_find_source_by_user_data (NULL, player));

  MwCount length = MAX (mw_player_get_lane (player, 0)->run->tally.steps,
                        mw_player_get_lane (player, 1)->run->tally.steps);
  mw_player_step (player, -1);
  g_assert_cmpuint (mw_player_get_step (player), ==, length - 1);
}

static char *
await_caption (MwPlayer *player)
{
  MW_TEST_AWAIT (!mw_player_is_seeking (player));

  g_autofree char *step = mw_player_describe_step (player);
  g_autofree char *caption = mw_narrate_step (mw_player_get_lane (player, 0));
  return g_strjoin (": ", step, caption, NULL);
}

/* From @first to the end and back, on the main thread in a small maze, and in the background in a large one.
 */
static void
check_lines_both_ways (int side, MwCount steps_from_end)
{
  g_auto (MwMaze) maze = mw_test_generate (side, 30);
  g_autoptr (MwPlayer) player = g_object_new (MW_TYPE_PLAYER, "by-line", TRUE, NULL);
  g_autoptr (GPtrArray) captions = g_ptr_array_new_with_free_func (g_free);

  mw_player_load (player, &(MwPlaylist){ &maze, &maze, &MW_RUN_OPTIONS (&mw_solver_astar), 1 }, 0);
  MW_TEST_AWAIT (mw_player_is_surveyed (player));
  mw_player_seek (player, mw_player_get_length (player) - steps_from_end);
  MW_TEST_AWAIT (!mw_player_is_seeking (player));
  while (!mw_player_is_at_end (player))
    {
      mw_player_step (player, 1);
      g_ptr_array_add (captions, await_caption (player));
    }
  g_assert_cmpuint (captions->len, >, 5 * steps_from_end);
  g_assert_true (g_str_has_suffix (captions->pdata[captions->len - 1], "the path has been found."));
  for (guint i = captions->len - 1; i > 0; i--)
    {
      mw_player_step (player, -1);

      g_autofree char *caption = await_caption (player);
      g_assert_cmpstr (caption, ==, captions->pdata[i - 1]);
    }

  g_object_set (player, "speed", MW_FULL_SPEED, NULL);
  mw_player_play (player);
  MW_TEST_AWAIT (!mw_player_is_playing (player));

  g_autofree char *last = await_caption (player);
  g_assert_cmpstr (last, ==, captions->pdata[captions->len - 1]);
  mw_player_step (player, -1);
  g_object_set (player, "by-line", FALSE, NULL);
  MW_TEST_AWAIT (!mw_player_is_seeking (player));
  g_assert_true (mw_player_is_at_end (player) && mw_run_is_over (mw_player_get_run (player, 0)));
}

static void
test_lines_both_ways (void)
{
  check_lines_both_ways (11, 12);
  check_lines_both_ways (301, 4);
}

static void
check_conclusion (const char *text, const MwAlgorithm *solver, const char *expected)
{
  g_autoptr (MwMazeFile) file = mw_test_read (text, -1, NULL, NULL);
  g_autoptr (MwRun) run = mw_run_solve (mw_maze_file_get (file, 0), &MW_RUN_OPTIONS (solver), NULL, NULL);
  MwConclusion conclusion;

  mw_conclusion_find (&conclusion, run, NULL);

  g_autofree char *sentence = mw_narrate_conclusion (run, &conclusion);
  g_test_message ("%s", sentence);
  g_assert_true (g_str_has_suffix (sentence, expected));
  mw_conclusion_clear (&conclusion);
}

static void
test_outcomes (void)
{
  check_conclusion ("S.##\n##.G\n", &mw_solver_bfs, "There is a path if diagonal moves are allowed.");
  check_conclusion ("S.##\n###G\n", &mw_solver_bfs, "reached from the start.");
  check_conclusion ("#####\nS...#\n#.G.#\n#...#\n#####\n", &mw_solver_right_hand,
                    "the goal is not on that wall.");
  check_conclusion ("#####\nS...G\n#.#.#\n#...#\n#####\n", &mw_solver_right_hand,
                    "The shortest path has 4 moves.");
  check_conclusion ("S9G\n121\n", &mw_solver_bfs, "The cheapest path costs 5.");
}

/* Three rooms in a row, with a fourth and a fifth below them. */
static void
test_rooms_are_counted (void)
{
  g_autoptr (MwMazeFile) file = mw_test_read (
      "+---+---+---+\n| S         |\n+   +---+   +\n|   |   | G |\n+---+---+---+\n", -1, NULL, NULL);
  const MwMaze *maze = mw_maze_file_get (file, 0);

  for (guint i = 0; mw_solver_get (i) != NULL; i++)
    {
      g_autoptr (MwTimeline) timeline =
          mw_timeline_new (maze, &MW_RUN_OPTIONS (mw_solver_get (i)), 0, NULL, NULL);
      MwCount rooms = 0;

      mw_timeline_seek (timeline, MW_END_OF_RUN);
      if (timeline->run == NULL)
        continue;
      for (int room = 0; room < 6; room++)
        {
          MwMark mark =
              mw_run_get_mark (timeline->run, mw_grid_cell (maze->grid, room / 3 * 2 + 1, room % 3 * 2 + 1));

          rooms += mark != MW_MARK_NONE && mark != MW_MARK_FRONTIER && mark != MW_MARK_FAR_FRONTIER;
        }

      g_autofree char *summary = mw_run_summarise (timeline->run);
      /* A turn costs as much as a move from a room into a doorway. */
      gboolean turns = mw_solver_get (i) == &mw_solver_turning;
      g_autofree char *expected =
          g_strdup_printf ("3 moves%s · %llu rooms visited", turns ? ", 1 turn, cost 3.5" : "", rooms);
      g_autofree char *place = mw_narrate_cell (maze, timeline->run, mw_grid_cell (maze->grid, 1, 4));
      g_assert_cmpstr (summary, ==, expected);
      g_assert_true (g_str_has_suffix (place, turns ? "1.5 moves from the start, at a cost of 1.5"
                                                    : "1.5 moves from the start"));
    }
}

static void
test_goals_and_detours (void)
{
  check_conclusion ("G..S.G\n", &mw_solver_bfs, "No goal is nearer.");
  check_conclusion ("..#\nS.G\n", &mw_solver_dfs, "The shortest path has 2 moves.");
  check_conclusion ("..#\nS.G\n", &mw_solver_backtrack,
                    "Its stack had 4 moves; the dashed detours were then cut. No path is shorter.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/timeline/seeking-is-stepping", test_seeking_is_stepping);
  g_test_add_func ("/timeline/player", test_player);
  g_test_add_func ("/timeline/lines-both-ways", test_lines_both_ways);
  g_test_add_func ("/timeline/outcomes", test_outcomes);
  g_test_add_func ("/timeline/rooms-are-counted", test_rooms_are_counted);
  g_test_add_func ("/timeline/goals-and-detours", test_goals_and_detours);
  return g_test_run ();
}
