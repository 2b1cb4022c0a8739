/* Editing a maze that has a shape, and walking through any maze. */
#include "core/shapes/mw-shapes.h"
#include "model/mw-editing.h"
#include "model/mw-workspace.h"
#include "mw-testing.h"
#include "search/mw-way-back.h"

static MwWorkspace *
open_new (const MwShape *shape, const MwFormat *format, guint64 seed)
{
  MwWorkspace *workspace = mw_workspace_new ();
  g_autoptr (MwDocument) document =
      mw_document_new_for_recipe (&(MwRecipe){ &mw_generator_prim, 9, 9, .shape = shape }, format, seed);

  g_assert_true (mw_document_load (document, NULL));
  mw_editor_open (mw_workspace_get_editor (workspace), document, FALSE);
  return workspace;
}

static void
click (MwEditor *editor, MwPoint point)
{
  MwStroke stroke = mw_stroke_begin (editor, mw_maze_locate (mw_editor_get_maze (editor), point));

  mw_stroke_end (&stroke, editor);
}

static void
test_a_click_flips_one_wall (void)
{
  for (guint i = 0; mw_shape_get (i) != NULL; i++)
    {
      g_autoptr (MwWorkspace) workspace = open_new (mw_shape_get (i), &mw_format_shape, i);
      MwEditor *editor = mw_workspace_get_editor (workspace);
      g_auto (MwMaze) first = mw_maze_copy (mw_editor_get_maze (editor));
      const MwMaze *maze = mw_editor_get_maze (editor);

      g_object_set (editor, "is-editing", TRUE, NULL);
      for (MwCell cell = 0; cell < mw_maze_get_span (maze); cell++)
        for (MwMoves sides = mw_maze_is_open (maze, cell) ? mw_maze_get_exits (maze, cell) : 0; sides != 0;)
          {
            MwDirection side = mw_moves_take (&sides);
            gboolean is_inner = !mw_maze_leads_out (maze, cell, side);

            click (editor, mw_point_between (mw_maze_get_door (maze, cell, side),
                                             mw_maze_get_centre (maze, cell), 0.1));
            g_assert_cmpuint (mw_maze_get_moves (maze, cell) ^ mw_maze_get_moves (&first, cell), ==,
                              is_inner << side);
            if (is_inner)
              mw_edit_undo (editor);
            g_assert_true (mw_grid_equal (maze->grid, first.grid));
          }
    }
}

static void
test_ends_drag (void)
{
  g_autoptr (MwWorkspace) workspace = open_new (&mw_shape_round, &mw_format_shape, 1);
  MwEditor *editor = mw_workspace_get_editor (workspace);
  const MwMaze *maze = mw_editor_get_maze (editor);
  MwStroke stroke = mw_stroke_begin (editor, mw_maze_locate (maze, mw_maze_get_centre (maze, maze->start)));

  mw_stroke_continue (&stroke, editor, (MwSpot){ { 2, 5 } });
  /* There is no such cell, so the start stays where it last was. */
  mw_stroke_continue (&stroke, editor, (MwSpot){ { 2, 12 } });
  mw_stroke_end (&stroke, editor);
  g_assert_cmpuint (maze->start, ==, mw_maze_find_cell (maze, (MwPosition){ 2, 5 }));
  mw_edit_undo (editor);
  g_assert_cmpuint (maze->start, ==, mw_maze_find_cell (maze, (MwPosition){ 8, 0 }));
}

static MwCell
get_walker (MwWorkspace *workspace)
{
  MwPlayer *player = mw_workspace_get_player (workspace);

  return mw_player_get_run (player, mw_player_count_lanes (player) - 1)->current;
}

static void
walk_the_path (const MwShape *shape, const MwFormat *format, gboolean by_keys)
{
  g_autoptr (MwWorkspace) workspace = open_new (shape, format, 5);
  MwPlayer *player = mw_workspace_get_player (workspace);
  const MwMaze *maze = mw_editor_get_maze (mw_workspace_get_editor (workspace));
  g_autoptr (MwRun) best = mw_run_solve (maze, &MW_RUN_OPTIONS (&mw_solver_bfs), NULL, NULL);
  g_auto (MwBuffer) buffer = { 0 };

  g_assert_true (mw_run_dup_path (best, &buffer, NULL));
  g_object_set (workspace, "is-walking", TRUE, NULL);
  for (const MwCell *path = buffer.data; !mw_maze_is_goal (maze, get_walker (workspace));)
    {
      MwCount step = mw_player_get_step (player);

      g_assert_true (mw_player_count_lanes (player) == 1 && get_walker (workspace) == path[step]);
      if (by_keys)
        mw_workspace_walk (workspace, mw_maze_find_move (maze, path[step], path[step + 1]));
      else
        mw_workspace_walk_towards (workspace, mw_maze_get_centre (maze, path[step + 1]));
      g_assert_cmpuint (mw_player_get_step (player), >, step);
    }
  g_assert_cmpuint (mw_player_count_lanes (player), ==, 2);
  g_assert_cmpuint (mw_player_get_run (player, 1)->tally.moves, ==, best->tally.moves);
  g_object_set (workspace, "solver", "astar", NULL);
  g_assert_true (mw_player_count_lanes (player) == 2
                 && mw_player_get_lane (player, 0)->options.algorithm == &mw_solver_astar);
}

static void
test_walking (void)
{
  for (int by_keys = 0; by_keys < 2; by_keys++)
    {
      walk_the_path (NULL, &mw_format_entrance, by_keys);
      walk_the_path (NULL, &mw_format_lines, by_keys);
      for (guint i = 0; mw_shape_get (i) != NULL; i++)
        walk_the_path (mw_shape_get (i), &mw_format_shape, by_keys);
    }
}

static void
test_walls_stop_a_walk_and_moves_can_be_taken_back (void)
{
  g_autoptr (MwWorkspace) workspace = mw_workspace_new ();
  g_autoptr (MwDocument) document = mw_document_new_for_text ("#####\n#S..#\n#.#.#\n#.#G#\n#####\n");
  MwPlayer *player = mw_workspace_get_player (workspace);

  g_assert_true (mw_document_load (document, NULL));
  mw_editor_open (mw_workspace_get_editor (workspace), document, FALSE);
  g_object_set (workspace, "is-walking", TRUE, NULL);
  mw_workspace_walk (workspace, MW_NORTH);
  g_assert_cmpuint (mw_player_get_length (player), ==, 0);
  mw_workspace_walk_towards (workspace, (MwPoint){ 1.5, 9 });
  g_assert_cmpuint (mw_player_get_length (player), ==, 2);
  mw_player_seek (player, 0);
  mw_workspace_walk (workspace, MW_EAST);
  g_assert_cmpuint (mw_player_get_length (player), ==, 1);
  g_assert_cmpint (mw_maze_get_position (mw_player_get_maze (player), get_walker (workspace)).column, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/shape-editing/a-click-flips-one-wall", test_a_click_flips_one_wall);
  g_test_add_func ("/shape-editing/ends-drag", test_ends_drag);
  g_test_add_func ("/walking/to-the-goal", test_walking);
  g_test_add_func ("/walking/walls-and-taking-back", test_walls_stop_a_walk_and_moves_can_be_taken_back);
  return g_test_run ();
}
