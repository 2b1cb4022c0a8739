/* What users do with the window, from end to end. */
#include <glib/gstdio.h>

#include "model/mw-editing.h"
#include "model/mw-export.h"
#include "mw-driver.h"

#define SMALL "Maze is 3 by 4\nMaze entrance is at row 1, column 0\n# # # #\n. . . #\n# # . #\n"
#define WITH_ISLAND "#####\nS...#\n#.G.#\n#...#\n#####\n"

static char *
await_contents (const char *path)
{
  char *text = NULL;

  MW_TEST_AWAIT (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
assert_same_files (const char *path, const char *expected_path)
{
  g_autofree char *text = await_contents (path);
  g_autofree char *expected = await_contents (g_test_get_filename (G_TEST_DIST, expected_path, NULL));

  g_assert_cmpstr (text, ==, expected);
}

static void
test_bad_file_then_good (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, "maze5.txt");
  g_autofree char *bad = mw_driver_make_file ("bad", "2 3\n0<b\n100\n");
  g_autofree char *good = mw_driver_make_file ("good", SMALL);

  mw_driver_act (window, "open");
  mw_driver_choose ("Open Maze", bad);

  GtkWindow *dialog = mw_driver_await_window ("Cannot Open Maze");
  g_assert_true (mw_driver_shows (dialog, "Line 2, column 2: found “<”") && mw_driver_shows (dialog, "0<b"));
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (window)), ==, "maze5.txt — Mazewalk");
  g_assert_cmpstr (gtk_button_get_label (GTK_BUTTON (gtk_window_get_default_widget (dialog))), ==,
                   "Choose Another File…");
  mw_driver_press (dialog, "Choose Another File…");
  mw_driver_choose ("Open Maze", good);
  mw_driver_await_window ("good — Mazewalk");
  g_assert_true (mw_driver_shows (window, "Step 0 of 3"));
  mw_driver_close_all ();
}

static void
test_play_and_pause (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, "maze12.txt");
  MwPlayer *player = mw_workspace_get_player (mw_window_get_workspace (window));

  mw_driver_press (window, "Play");
  MW_TEST_AWAIT (mw_player_get_step (player) >= 2);
  mw_driver_press (window, "Pause");
  g_assert_true (!mw_player_is_playing (player)
                 && g_main_context_find_source_by_user_data (NULL, player) == NULL);
  mw_player_seek (player, 59);
  mw_driver_press (window, "Step back");
  g_assert_true (mw_driver_shows (window, "Step 58 of 81 · row 1, column 7 · 44 cells visited"));
  g_assert_true (mw_driver_shows (window, "at row 1, column 6, it had a wall on the right and none ahead"));
  for (int i = 0; i < 20; i++)
    mw_driver_act (window, "faster");
  mw_driver_act (window, "toggle-play");
  MW_TEST_AWAIT (mw_driver_shows (window, "Path found by Right hand"));
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "step-forward"));
  mw_driver_close_all ();
}

static void
test_solver_and_rule (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, "indata2");
  g_autoptr (GPtrArray) drop_downs = mw_driver_list (window, GTK_TYPE_DROP_DOWN);

  gtk_drop_down_set_selected (drop_downs->pdata[0], mw_solver_get_index (&mw_solver_bfs));
  mw_driver_press (window, "Go to the end");
  g_assert_true (mw_driver_shows (window, "Path found by Breadth-first: 14 moves")
                 && mw_driver_shows (window, "Queue"));
  gtk_drop_down_set_selected (drop_downs->pdata[1], MW_RULE_4);
  mw_driver_press (window, "Go to the end");
  g_assert_true (mw_driver_shows (window, "No path through the maze exists")
                 && mw_driver_shows (window, "if diagonal moves are allowed"));
  mw_driver_act (window, "solver::jps");
  g_assert_true (mw_driver_shows (window, "octile"));
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "play"));
  mw_driver_press (window, "The next maze");
  g_assert_true (mw_driver_shows (window, "Maze 2 of 4"));
  mw_driver_close_all ();
}

static void
test_exports (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, "maze12.txt");
  g_autofree char *trace = mw_driver_make_file ("trace.txt", NULL);
  g_autofree char *report = mw_driver_make_file ("report.txt", NULL);
  g_autofree char *picture = mw_driver_make_file ("picture.svg", NULL);

  mw_driver_press (window, "Step forward");
  mw_driver_act (window, "export-trace");
  mw_driver_choose ("Export Trace", trace);
  assert_same_files (trace, "../docs/traces/maze12.trace.txt");
  mw_driver_act (window, "export-picture");
  mw_driver_choose ("Export Picture", picture);

  g_autofree char *svg = await_contents (picture);
  g_assert_nonnull (strstr (svg, "<svg"));
  mw_driver_act (window, "open-sample::indata2");
  mw_driver_await_window ("indata2 — Mazewalk");
  mw_driver_act (window, "export-solutions");
  mw_driver_choose ("Export Solutions", report);
  assert_same_files (report, "cli/expected/indata2.solve.txt");
  mw_driver_close_all ();
}

static void
test_long_trace (gconstpointer application)
{
  g_auto (MwMaze) maze = mw_test_generate (501, 0);
  g_autofree char *picture = mw_test_draw (&maze);
  g_autofree char *path = mw_driver_make_file ("large.txt", g_strdelimit (picture, "/", '\n'));
  g_autofree char *trace = mw_driver_make_file ("long-trace.txt", NULL);

  mw_driver_act (mw_driver_open_file ((GtkApplication *) application, path), "export-trace");
  mw_driver_choose ("Export Trace", trace);
  g_assert_true (mw_driver_shows (mw_driver_await_window ("Trace Too Large"), "Export Every"));
  g_assert_false (g_file_test (trace, G_FILE_TEST_EXISTS));
  mw_driver_close_all ();
}

static void
test_unsaved_edits (gconstpointer application)
{
  g_autofree char *path = mw_driver_make_file ("two.txt", SMALL SMALL);
  MwWindow *window = mw_driver_open_file ((GtkApplication *) application, path);

  mw_driver_act (window, "edit");
  mw_edit_flip_wall (mw_workspace_get_editor (mw_window_get_workspace (window)), (MwPosition){ 1, 1 });
  mw_driver_act (window, "close");
  mw_driver_press (mw_driver_await_window ("Unsaved Changes"), "Cancel");
  g_assert_nonnull (mw_driver_find_window ("• two.txt — Mazewalk"));
  mw_driver_act (window, "open-sample::maze5.txt");
  mw_driver_press (mw_driver_await_window ("Unsaved Changes"), "Save");
  mw_driver_await_window ("maze5.txt — Mazewalk");

  g_autofree char *saved = await_contents (path);
  g_assert_nonnull (strstr (saved, "# # # #\n. # . #\n# # . #\n" SMALL));
  mw_driver_close_all ();
}

static void
test_failed_save (gconstpointer application)
{
  g_autofree char *folder = mw_driver_make_file ("gone", NULL);
  g_autofree char *path = g_mkdir (folder, 0700) == 0 ? mw_driver_make_file ("gone/maze", SMALL) : NULL;
  MwWindow *window = mw_driver_open_file ((GtkApplication *) application, path);

  mw_driver_act (window, "edit");
  mw_edit_place_start (mw_workspace_get_editor (mw_window_get_workspace (window)), (MwPosition){ 1, 1 });
  mw_driver_act (window, "save");

  GtkWindow *dialog = mw_driver_await_window ("Cannot Save");
  g_assert_true (mw_driver_shows (dialog, "The start would be lost"));
  g_assert_true (g_remove (path) == 0 && g_rmdir (folder) == 0);
  mw_driver_press (dialog, "Save Anyway");
  g_assert_true (mw_driver_shows (mw_driver_await_window ("Cannot Save"), "Cannot write"));
  g_assert_nonnull (mw_driver_find_window ("• maze — Mazewalk"));
  mw_driver_close_all ();
}

static void
test_save_in_source_code (gconstpointer application)
{
  g_autofree char *path =
      mw_driver_make_file ("maze.py", "# Ours\nm = [[0, 0, 0],\n     [1, 1, 0],\n     [0, 0, 0]]\n");
  MwWindow *window = mw_driver_open_file ((GtkApplication *) application, path);
  MwEditor *editor = mw_workspace_get_editor (mw_window_get_workspace (window));

  mw_driver_act (window, "edit");
  for (int column = 0; column < 2; column++)
    {
      mw_edit_flip_wall (editor, (MwPosition){ 1, column });
      mw_driver_act (window, "save");
      MW_TEST_AWAIT (!mw_document_is_modified (mw_editor_get_document (editor)));
    }

  g_autofree char *saved = await_contents (path);
  g_assert_cmpstr (saved, ==, "# Ours\nm = [[0, 0, 0],\n     [0, 0, 0],\n     [0, 0, 0]]\n");
  mw_driver_close_all ();
}

static void
test_save_in_another_format (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, "maze12.txt");
  g_autofree char *path = mw_driver_make_file ("other.txt", NULL);

  mw_driver_act (window, "save-as");

  g_autoptr (GPtrArray) drop_downs =
      mw_driver_list (mw_driver_await_window ("Save Maze"), GTK_TYPE_DROP_DOWN);
  for (guint i = 0; i < drop_downs->len; i++)
    if (g_list_model_get_n_items (gtk_drop_down_get_model (drop_downs->pdata[i])) == 12)
      gtk_drop_down_set_selected (drop_downs->pdata[i], 2);
  mw_driver_choose ("Save Maze", path);

  g_autofree char *saved = await_contents (path);
  g_assert_true (g_str_has_prefix (saved, "############\n"));
  mw_driver_close_all ();
}

static void
test_save_one_of_several (gconstpointer application)
{
  g_autofree char *path = mw_driver_make_file ("several.txt", SMALL SMALL);
  g_autofree char *copy = mw_driver_make_file ("one.map", NULL);
  MwWindow *window = mw_driver_open_file ((GtkApplication *) application, path);

  mw_driver_act (window, "next-maze");
  mw_driver_act (window, "edit");
  mw_edit_flip_wall (mw_workspace_get_editor (mw_window_get_workspace (window)), (MwPosition){ 1, 1 });
  mw_driver_act (window, "save-as");
  mw_driver_choose ("Save Maze", copy);

  GtkWindow *dialog = mw_driver_await_window ("Cannot Save");
  g_assert_true (mw_driver_shows (dialog, "only maze 2 would be saved"));
  mw_driver_press (dialog, "Save Anyway");
  MW_TEST_AWAIT (mw_driver_shows (window, "The rest is only in this window"));

  g_autofree char *saved = await_contents (copy);
  g_assert_true (g_str_has_suffix (saved, "map\n@@@@\n.@.@\n@@.@\n"));
  g_assert_nonnull (mw_driver_find_window ("• several.txt — Mazewalk"));
  mw_driver_close_all ();
}

static void
test_reload (gconstpointer application)
{
  g_autofree char *path = mw_driver_make_file ("watched.txt", SMALL);
  MwWindow *window = mw_driver_open_file ((GtkApplication *) application, path);

  g_usleep (G_USEC_PER_SEC / 50);
  g_free (mw_driver_make_file ("watched.txt", "A title\n" WITH_ISLAND));
  MW_TEST_AWAIT (mw_driver_shows (window, "has changed on disk"));
  mw_driver_press (window, "Reload");
  MW_TEST_AWAIT (mw_driver_shows (window, "Warning at line 1"));
  mw_driver_act (window, "go-to-end");
  mw_driver_press (window, "Solve with Breadth-first");
  MW_TEST_AWAIT (mw_driver_shows (window, "Path found by Breadth-first: 3 moves"));
  mw_driver_close_all ();
}

static void
test_drop (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, NULL);
  g_autofree char *path = mw_driver_make_file ("dropped", SMALL);
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (window));
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean is_taken = FALSE;

  g_value_take_object (g_value_init (&value, G_TYPE_FILE), g_file_new_for_path (path));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &value, 0.0, 0.0, &is_taken);
    }
  g_assert_true (is_taken);
  mw_driver_await_window ("dropped — Mazewalk");
  mw_driver_close_all ();
}

static void
test_compare (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, "island.txt");

  mw_driver_act (window, "compare");
  mw_driver_press (window, "Add Solver");
  mw_driver_press (window, "Add Solver");
  g_assert_true (mw_driver_shows (window, "2 · Depth-first") && mw_driver_shows (window, "3 · Dijkstra")
                 && mw_driver_shows (window, "4 · A*"));
  g_assert_false (mw_driver_shows (window, "Gave up"));
  mw_driver_act (window, "solver::right-hand");
  g_assert_true (mw_driver_shows (window, "Gave up") && mw_driver_shows (window, "Step 0 of 262"));
  mw_driver_close_all ();
}

static void
test_settings (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, "maze5.txt");

  for (int i = 0; i < 20; i++)
    mw_driver_act (window, "slower");
  mw_driver_act (window, "side-panel");
  mw_driver_act (window, "labels::ghf");
  mw_driver_close_all ();
  window = mw_driver_open ((GtkApplication *) application, "maze5.txt");
  g_assert_true (mw_driver_shows (window, "1 step/s") && !mw_driver_shows (window, "Path so far"));
  g_assert_cmpint (
      mw_view_get_scene (mw_workspace_get_view (mw_window_get_workspace (window)), 0, NULL).look.labels, ==,
      MW_LABELS_SCORES);
  mw_driver_close_all ();
}

static void
test_closing_frees (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, "maze5.txt");
  MwPlayer *player = mw_workspace_get_player (mw_window_get_workspace (window));

  g_object_add_weak_pointer (G_OBJECT (player), (gpointer *) &player);
  mw_driver_close_all ();
  MW_TEST_AWAIT (player == NULL);
}

static void
test_tooltips_and_size (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, "indata2");
  const GType types[] = { GTK_TYPE_BUTTON, GTK_TYPE_DROP_DOWN, GTK_TYPE_SCALE, GTK_TYPE_ENTRY };
  int width, height;

  mw_driver_act (window, "edit");
  mw_driver_act (window, "compare");
  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    {
      g_autoptr (GPtrArray) controls = mw_driver_list (window, types[i]);

      for (guint j = 0; j < controls->len; j++)
        g_assert_true (gtk_widget_get_has_tooltip (controls->pdata[j])
                       || gtk_widget_get_has_tooltip (gtk_widget_get_parent (controls->pdata[j]))
                       || gtk_widget_get_ancestor (controls->pdata[j], GTK_TYPE_WINDOW_CONTROLS) != NULL);
    }
  gtk_widget_measure (GTK_WIDGET (window), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (GTK_WIDGET (window), GTK_ORIENTATION_VERTICAL, 640, &height, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, 640);
  g_assert_cmpint (height, <=, 450);
  mw_driver_close_all ();
}

int
main (int argc, char **argv)
{
  GtkApplication *application = mw_driver_start (&argc, &argv);

  g_test_add_data_func ("/window/tooltips-and-size", application, test_tooltips_and_size);
  g_test_add_data_func ("/window/bad-file-then-good", application, test_bad_file_then_good);
  g_test_add_data_func ("/window/play-and-pause", application, test_play_and_pause);
  g_test_add_data_func ("/window/solver-and-rule", application, test_solver_and_rule);
  g_test_add_data_func ("/window/exports", application, test_exports);
  g_test_add_data_func ("/window/long-trace", application, test_long_trace);
  g_test_add_data_func ("/window/unsaved-edits", application, test_unsaved_edits);
  g_test_add_data_func ("/window/failed-save", application, test_failed_save);
  g_test_add_data_func ("/window/save-in-another-format", application, test_save_in_another_format);
  g_test_add_data_func ("/window/save-in-source-code", application, test_save_in_source_code);
  g_test_add_data_func ("/window/save-one-of-several", application, test_save_one_of_several);
  g_test_add_data_func ("/window/reload", application, test_reload);
  g_test_add_data_func ("/window/drop", application, test_drop);
  g_test_add_data_func ("/window/compare", application, test_compare);
  g_test_add_data_func ("/window/settings", application, test_settings);
  g_test_add_data_func ("/window/closing-frees", application, test_closing_frees);
  return g_test_run ();
}
