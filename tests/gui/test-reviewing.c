/* Answers and programs in the window. */
#include "app/dialogs/mw-answer-dialog.h"
#include "mw-driver.h"

#define MAZE "S...\n.##.\n.#..\n##.G\n"

static MwWindow *
open_maze (gconstpointer application, MwWorkspace **workspace)
{
  g_autofree char *path = mw_driver_make_file ("maze.txt", MAZE);
  MwWindow *window = mw_driver_open_file ((GtkApplication *) application, path);

  *workspace = mw_window_get_workspace (window);
  return window;
}

static gpointer
find (gpointer root, GType type, guint index)
{
  g_autoptr (GPtrArray) widgets = mw_driver_list (root, type);

  g_assert_cmpuint (index, <, widgets->len);
  return widgets->pdata[index];
}

/* Turns the switch for @option, and applies that. */
static void
switch_on (MwWindow *window, const char *option)
{
  mw_driver_act (window, "answer-options");

  GtkWindow *dialog = mw_driver_await_window ("Answer Options");
  g_assert_false (mw_driver_shows (dialog, "--"));
  gtk_switch_set_active (
      GTK_SWITCH (gtk_widget_get_template_child (GTK_WIDGET (dialog), MW_TYPE_ANSWER_DIALOG, option)), TRUE);
  mw_driver_press (dialog, "Apply");
}

static void
test_chooser (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, "maze12.txt");
  MwWorkspace *workspace = mw_window_get_workspace (window);
  g_autofree char *path = mw_driver_make_file ("answer.txt", "E N N\n");

  mw_driver_act (window, "check-answer");
  mw_driver_choose ("Check Answer", path);
  MW_TEST_AWAIT (mw_driver_shows (window, "move 3 goes north from row 1, column 1 into a wall")
                 && !mw_player_is_playing (mw_workspace_get_player (workspace)));
  g_assert_cmpuint (mw_view_get_scene (mw_workspace_get_view (workspace), 0, NULL).fault, ==,
                    mw_grid_cell (mw_editor_get_maze (mw_workspace_get_editor (workspace))->grid, 0, 1));
  mw_driver_close_all ();
}

static void
test_lines (gconstpointer application)
{
  MwWorkspace *workspace;
  MwWindow *window = open_maze (application, &workspace);
  g_autofree char *path = mw_driver_make_file ("answer.txt", "Hello\neast\neast\nsouth\n");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  /* It is opened as a maze would be. */
  mw_window_open (window, file);
  MW_TEST_AWAIT (mw_driver_shows (window, "move 3 goes south from row 0, column 2 into a wall")
                 && !mw_player_is_playing (mw_workspace_get_player (workspace)));
  MW_TEST_AWAIT (mw_driver_shows (window, "✗4"));
  g_assert_cmpuint (mw_view_get_scene (mw_workspace_get_view (workspace), 0, NULL).fault, ==,
                    mw_grid_cell (mw_player_get_maze (mw_workspace_get_player (workspace))->grid, 1, 2));

  GtkSingleSelection *selection =
      GTK_SINGLE_SELECTION (gtk_list_view_get_model (find (window, GTK_TYPE_LIST_VIEW, 0)));
  g_assert_cmpuint (gtk_single_selection_get_selected (selection), ==, 2);
  gtk_single_selection_set_selected (selection, 1);
  g_assert_cmpuint (mw_player_get_step (mw_workspace_get_player (workspace)), ==, 1);

  g_free (mw_driver_make_file ("answer.txt", "S N E E E S S S\n"));
  MW_TEST_AWAIT (mw_driver_shows (window, "The answer is valid: 8 moves"));
  mw_driver_act (window, "compare");
  MW_TEST_AWAIT (mw_driver_shows (window, "They part"));
  g_assert_true (mw_player_count_lanes (mw_workspace_get_player (workspace)) == 2
                 && mw_view_get_scene (mw_workspace_get_view (workspace), 0, NULL).divergence != MW_NO_CELL);
  mw_driver_act (window, "solver::left-hand");
  g_assert_true (mw_workspace_get_review (workspace) != NULL
                 && mw_player_count_lanes (mw_workspace_get_player (workspace)) == 2);

  switch_on (window, "shortest");
  MW_TEST_AWAIT (mw_driver_shows (window, "its length is 8, but the shortest is 6"));
  mw_driver_close_all ();
}

static void
test_pasting (gconstpointer application)
{
  MwWorkspace *workspace;
  MwWindow *window = open_maze (application, &workspace);
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));

  gdk_clipboard_set_text (clipboard, "****\n.##*\n.#.*\n##.*\n");
  mw_driver_act (window, "paste");
  MW_TEST_AWAIT (mw_driver_shows (window, "The answer is valid: 6 moves"));
  gdk_clipboard_set_text (clipboard, "Segmentation fault\n");
  mw_driver_act (window, "paste-answer");
  MW_TEST_AWAIT (mw_driver_shows (window, "the program crashed"));

  /* Another maze of the same size is still a maze. */
  gdk_clipboard_set_text (clipboard, "S...\n.##.\n.##.\n##.G\n");
  mw_driver_act (window, "paste");
  MW_TEST_AWAIT (mw_workspace_get_review (workspace) == NULL);
  g_assert_false (mw_grid_is_open_at (mw_player_get_maze (mw_workspace_get_player (workspace))->grid, 2, 2));
  mw_driver_close_all ();
}

static void
test_program (gconstpointer application)
{
  MwWorkspace *workspace;
  MwWindow *window = open_maze (application, &workspace);
  g_autofree char *path = mw_driver_make_file ("mine.c", "int main (void) { return 0 }\n");

  switch_on (window, "no-sandbox");
  mw_driver_act (window, "run-program");
  mw_driver_choose ("Run Program", path);
  MW_TEST_AWAIT (mw_driver_shows (window, "it does not build"));
  g_free (mw_driver_make_file (
      "mine.c", "#include <stdio.h>\nint main (void) { puts (getchar () == 'S' ? \"RRRDDD\" : \"\"); }\n"));
  mw_driver_act (window, "run-again");
  MW_TEST_AWAIT (mw_driver_shows (window, "The answer is valid: 6 moves"));

  g_autofree char *tells_priority =
      g_strdup_printf ("#include <stdio.h>\n#include <unistd.h>\n"
                       "int main (void) { puts (nice (0) == %d ? \"RRLRRDDD\" : \"\"); }\n",
                       nice (0));
  g_free (mw_driver_make_file ("mine.c", tells_priority));
  mw_driver_act (window, "run-again");
  MW_TEST_AWAIT (mw_driver_shows (window, "The answer is valid: 8 moves"));
  mw_driver_close_all ();
}

static void
test_mouse (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, "micromouse.txt");
  MwWorkspace *workspace = mw_window_get_workspace (window);
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "../data/mice/flood-fill.c", NULL);

  switch_on (window, "no-sandbox");
  mw_driver_act (window, "run-mouse");
  mw_driver_choose ("Run Mouse", path);
  MW_TEST_AWAIT (mw_driver_shows (window, "The mouse reached the goal")
                 && mw_driver_shows (window, "At the goal"));
  g_assert_false (mw_driver_shows (window, "Breadth-first") || mw_driver_shows (window, "4 directions"));
  mw_driver_act (window, "go-to-end");
  MW_TEST_AWAIT (mw_player_is_at_end (mw_workspace_get_player (workspace))
                 && !mw_player_is_seeking (mw_workspace_get_player (workspace)));
  g_assert_true (mw_maze_is_goal (mw_player_get_maze (mw_workspace_get_player (workspace)),
                                  mw_player_get_run (mw_workspace_get_player (workspace), 0)->current));
  mw_driver_act (window, "go-to-start");
  MW_TEST_AWAIT (!mw_player_is_seeking (mw_workspace_get_player (workspace)));

  const MwRun *run = mw_player_get_run (mw_workspace_get_player (workspace), 0);
  g_assert_cmpstr (run->options.algorithm->get_note (run, run->current).text, ==, "14");
  mw_driver_close_all ();
}

/* It makes one move, and waits for Reset. After that it makes half a move, and exits. */
static void
test_reset (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, "micromouse.txt");
  MwWorkspace *workspace = mw_window_get_workspace (window);
  g_autofree char *path =
      mw_driver_make_file ("waits.py", "def ask(text): print(text); return input()\n"
                                       "ask('moveForward')\nwhile ask('wasReset') == 'false': pass\n"
                                       "ask('ackReset'); ask('moveForwardHalf')\n");

  switch_on (window, "no-sandbox");
  mw_driver_act (window, "run-mouse");
  mw_driver_choose ("Run Mouse", path);
  MW_TEST_AWAIT (mw_driver_shows (window, "It does not exit"));
  g_assert_cmpuint (mw_workspace_get_review (workspace)->runs->len, ==, 1);
  MW_TEST_AWAIT (mw_player_is_at_end (mw_workspace_get_player (workspace)));
  mw_driver_press (window, "Reset");
  MW_TEST_AWAIT (mw_workspace_get_review (workspace)->runs->len == 2);
  g_assert_cmpuint (g_array_index (mw_workspace_get_review (workspace)->runs, MwMouseRun, 1).first_step, ==,
                    3);
  g_assert_false (mw_driver_shows (window, "It does not exit"));
  mw_driver_close_all ();
}

int
main (int argc, char **argv)
{
  GtkApplication *application = mw_driver_start (&argc, &argv);

  g_test_add_data_func ("/reviewing/chooser", application, test_chooser);
  g_test_add_data_func ("/reviewing/lines", application, test_lines);
  g_test_add_data_func ("/reviewing/pasting", application, test_pasting);
  g_test_add_data_func ("/reviewing/program", application, test_program);
  g_test_add_data_func ("/reviewing/mouse", application, test_mouse);
  g_test_add_data_func ("/reviewing/reset", application, test_reset);
  return g_test_run ();
}
