/* The modes of a workspace, and Predict. */
#include "model/mw-editing.h"
#include "model/mw-workspace.h"
#include "mw-testing.h"

#define FIELD "#####\n#...#\nS...G\n#...#\n#####\n"

/* Takes over @document. */
static MwWorkspace *
open_document (MwDocument *document, const MwAlgorithm *solver)
{
  MwWorkspace *workspace = mw_workspace_new ();

  g_assert_true (mw_document_load (document, NULL));
  mw_editor_open (mw_workspace_get_editor (workspace), document, FALSE);
  mw_lineup_set_solver (mw_workspace_get_lineup (workspace), 0, solver);
  mw_document_unref (document);
  return workspace;
}

static void
check_guess (const MwAlgorithm *solver, MwCount step, MwPosition at, const char *verdict)
{
  g_autoptr (MwWorkspace) workspace = open_document (mw_document_new_for_text (FIELD), solver);
  MwCell cell =
      mw_grid_cell (mw_player_get_maze (mw_workspace_get_player (workspace))->grid, at.row, at.column);

  mw_player_seek (mw_workspace_get_player (workspace), step);
  g_object_set (mw_workspace_get_quiz (workspace), "is-on", TRUE, NULL);
  mw_quiz_guess (mw_workspace_get_quiz (workspace), cell);

  g_autofree char *said = mw_quiz_describe (mw_workspace_get_quiz (workspace));
  g_autofree char *expected =
      g_strdup_printf ("%s · %d of 1 right", verdict, !g_str_has_prefix (verdict, "Not"));
  g_assert_cmpstr (said, ==, expected);
  g_assert_cmpuint (mw_player_get_step (mw_workspace_get_player (workspace)), ==, step + 1);
  g_assert_cmpuint (mw_view_get_scene (mw_workspace_get_view (workspace), 0, NULL).fault, ==,
                    g_str_has_prefix (verdict, "Not") ? cell : MW_NO_CELL);
  mw_player_step (mw_workspace_get_player (workspace), -1);

  g_autofree char *question = mw_quiz_describe (mw_workspace_get_quiz (workspace));
  g_assert_true (g_str_has_prefix (question, "Which cell")
                 && mw_view_get_scene (mw_workspace_get_view (workspace), 0, NULL).fault == MW_NO_CELL);
}

static void
test_predict (void)
{
  check_guess (&mw_solver_bfs, 2, (MwPosition){ 1, 1 }, "Right!");
  check_guess (&mw_solver_bfs, 2, (MwPosition){ 3, 1 },
               "Not row 3, column 1. 2 cells were ahead of it in the queue.");
  check_guess (&mw_solver_bfs, 2, (MwPosition){ 2, 3 }, "Not row 2, column 3. It was not in the queue yet.");
  check_guess (&mw_solver_bfs, 2, (MwPosition){ 2, 0 }, "Not row 2, column 0. It had been visited already.");
  check_guess (&mw_solver_astar, 2, (MwPosition){ 1, 1 },
               "Not row 1, column 1. Its f was 6, and the lowest was 4.");
  check_guess (&mw_solver_dijkstra, 2, (MwPosition){ 2, 2 },
               "Just as good: it was tied with the cell that the solver took.");
  check_guess (&mw_solver_right_hand, 1, (MwPosition){ 2, 2 },
               "Not row 2, column 2. It was open, but the hand stays on the wall.");
  check_guess (&mw_solver_backtrack, 1, (MwPosition){ 0, 0 }, "Not row 0, column 0. It is a wall.");
  check_guess (&mw_solver_backtrack, 1, (MwPosition){ 1, 3 },
               "Not row 1, column 3. It was not one move away.");
}

static void
test_one_solver_twice (void)
{
  g_autoptr (MwWorkspace) workspace = open_document (mw_document_new_for_text (FIELD), &mw_solver_astar);

  g_object_set (mw_workspace_get_quiz (workspace), "is-on", TRUE, NULL);
  mw_lineup_set_count (mw_workspace_get_lineup (workspace), 2);
  g_assert_true (mw_workspace_get_mode (workspace) == MW_MODE_COMPARING
                 && !mw_quiz_is_on (mw_workspace_get_quiz (workspace)));
  mw_lineup_set_solver (mw_workspace_get_lineup (workspace), 1, &mw_solver_astar);
  mw_player_seek (mw_workspace_get_player (workspace), MW_END_OF_RUN);
  mw_lineup_set_heuristic (mw_workspace_get_lineup (workspace), 1, (MwHeuristic){ MW_DISTANCE_ZERO, 1 });
  g_assert_cmpuint (mw_player_get_run (mw_workspace_get_player (workspace), 0)->tally.visited, ==, 5);
  g_assert_cmpuint (mw_player_get_run (mw_workspace_get_player (workspace), 1)->tally.visited, >, 8);
  mw_lineup_remove (mw_workspace_get_lineup (workspace), 0);
  g_assert_true (mw_workspace_get_mode (workspace) == MW_MODE_SOLVING
                 && mw_lineup_get_lanes (mw_workspace_get_lineup (workspace))->heuristic.distance
                        == MW_DISTANCE_ZERO);
}

static char *
draw_step (MwWorkspace *workspace, MwCount step)
{
  mw_player_seek (mw_workspace_get_player (workspace), step);
  return mw_test_draw (mw_view_get_scene (mw_workspace_get_view (workspace), 0, NULL).maze);
}

static void
test_generator_plays_both_ways (void)
{
  for (guint i = 0; mw_generator_get (i) != NULL; i++)
    {
      g_autoptr (MwWorkspace) workspace = open_document (
          mw_document_new_for_recipe (&(MwRecipe){ mw_generator_get (i), 11, 13 }, &mw_format_entrance, i),
          &mw_solver_bfs);
      g_autofree char *made = mw_test_draw (mw_editor_get_maze (mw_workspace_get_editor (workspace)));

      g_object_set (workspace, "is-carving", TRUE, NULL);

      MwCount middle = mw_player_get_length (mw_workspace_get_player (workspace)) / 2;
      g_autofree char *forwards = draw_step (workspace, middle);
      g_autofree char *end = draw_step (workspace, MW_END_OF_RUN);
      g_autofree char *backwards = draw_step (workspace, middle);
      g_assert_cmpstr (end, ==, made);
      g_assert_cmpstr (backwards, ==, forwards);
      g_assert_true (middle == 0 || !g_str_equal (forwards, made));
      g_object_set (mw_workspace_get_editor (workspace), "is-editing", TRUE, NULL);
      g_assert_cmpint (mw_workspace_get_mode (workspace), ==, MW_MODE_SOLVING);
      mw_edit_flip_wall (mw_workspace_get_editor (workspace), (MwPosition){ 2, 2 });
      g_assert_false (mw_workspace_can_carve (workspace));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/workspace/predict", test_predict);
  g_test_add_func ("/workspace/one-solver-twice", test_one_solver_twice);
  g_test_add_func ("/workspace/generator-plays-both-ways", test_generator_plays_both_ways);
  return g_test_run ();
}
