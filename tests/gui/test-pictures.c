/* Pictures in the window: as a puzzle, and while their reading is adjusted. */
#include "app/canvas/mw-original-view.h"
#include "model/mw-editing.h"
#include "model/mw-export.h"
#include "mw-driver.h"
#include "mw-sketch.h"

#define READING "How This Maze Is Read"

static char *
save (GBytes *bytes)
{
  char *path = mw_driver_make_file ("scan.png", NULL);

  g_assert_true (
      g_file_set_contents (path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes), NULL));
  return path;
}

static const MwMaze *
get_maze (MwWindow *window)
{
  return mw_editor_get_maze (mw_workspace_get_editor (mw_window_get_workspace (window)));
}

static void
test_pasted_picture (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, NULL);
  g_auto (MwMaze) maze = mw_test_generate (15, 0);
  g_autoptr (GBytes) bytes = mw_sketch_draw (&(MwSketch){ { 20, 20 }, 2, 10 }, maze.grid);
  g_autoptr (GdkTexture) texture = gdk_texture_new_from_bytes (bytes, NULL);

  gdk_clipboard_set_texture (gtk_widget_get_clipboard (GTK_WIDGET (window)), texture);
  mw_driver_act (window, "paste");
  mw_driver_await_window ("Pasted Maze — Mazewalk");
  g_assert_true (mw_grid_equal (
      mw_editor_get_maze (mw_workspace_get_editor (mw_window_get_workspace (window)))->grid, maze.grid));
  mw_driver_act (window, "original");
  mw_driver_act (window, "go-to-end");
  MW_TEST_AWAIT (mw_driver_shows (window, "Path found by Breadth-first"));
  mw_driver_close_all ();
}

static void
test_picture_is_never_saved_over (gconstpointer application)
{
  g_auto (MwMaze) maze = mw_test_generate (15, 0);
  g_autoptr (GBytes) bytes = mw_sketch_draw (&(MwSketch){ { 20, 20 }, 2, 10 }, maze.grid);
  g_autofree char *path = save (bytes);
  MwWindow *window = mw_driver_open_file ((GtkApplication *) application, path);
  mw_driver_act (window, "edit");
  mw_edit_flip_wall (mw_workspace_get_editor (mw_window_get_workspace (window)), (MwPosition){ 1, 2 });
  mw_driver_act (window, "save");
  mw_driver_await_window ("Save Maze");

  g_autoptr (MwExport) export = mw_export_new (
      MW_EXPORT_MAZES, mw_editor_get_document (mw_workspace_get_editor (mw_window_get_workspace (window))),
      &MW_PICTURE);
  g_autoptr (GError) error = NULL;
  export->target = g_file_new_for_path (path);
  export->format = &mw_format_png;
  export->target_version = mw_file_dup_version (export->target);
  export->is_forced = TRUE;
  g_assert_false (mw_export_run (export, NULL, &error));
  g_assert_nonnull (strstr (error->message, "replace the picture"));
  mw_driver_close_all ();
}

static void
test_puzzle (gconstpointer application)
{
  g_auto (MwMaze) maze = mw_test_generate (15, 0);
  g_autoptr (GBytes) bytes = mw_sketch_draw (&(MwSketch){ { 20, 20 }, 2, 10 }, maze.grid);
  g_autofree char *path = save (bytes);
  g_autofree char *pdf = mw_driver_make_file ("puzzle.pdf", NULL);
  MwWindow *window = mw_driver_open_file ((GtkApplication *) application, path);

  g_assert_false (mw_driver_shows (window, "doorway") || mw_driver_shows (window, "Step 0"));
  mw_driver_press (window, "Show Path");
  MW_TEST_AWAIT (mw_driver_shows (window, "This is the shortest path."));
  mw_driver_press (window, "Print…");
  mw_driver_press (mw_driver_await_window ("Print"), "Save as PDF");
  mw_driver_choose ("Save as PDF", pdf);
  MW_TEST_AWAIT (g_file_test (pdf, G_FILE_TEST_EXISTS));

  g_autoptr (GMappedFile) printed = g_mapped_file_new (pdf, FALSE, NULL);
  g_assert_nonnull (
      memmem (g_mapped_file_get_contents (printed), g_mapped_file_get_length (printed), "/Image", 6));
  mw_driver_press (window, "Hide Path");
  mw_driver_act (window, "step-forward");
  MW_TEST_AWAIT (mw_driver_shows (window, "Step 1") && !mw_driver_shows (window, "Show Path"));
  mw_driver_act (window, "solver::right-hand");
  mw_driver_act (window, "puzzle");
  g_assert_true (mw_driver_shows (window, "Show Path"));
  g_assert_cmpstr (
      mw_lineup_get_lanes (mw_workspace_get_lineup (mw_window_get_workspace (window)))->algorithm->id, ==,
      "bfs");
  mw_driver_close_all ();
}

/* Drags from one pixel of the picture to another. */
static void
drag (GtkWindow *dialog, MwPoint from, MwPoint to)
{
  g_autoptr (GPtrArray) views = mw_driver_list (dialog, MW_TYPE_ORIGINAL_VIEW);
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (views->pdata[0]);

  MW_TEST_AWAIT (gtk_widget_get_width (views->pdata[0]) > 0);
  from = mw_original_view_locate (views->pdata[0], from);
  to = mw_original_view_locate (views->pdata[0], to);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (!GTK_IS_GESTURE_DRAG (controller))
        continue;
      g_signal_emit_by_name (controller, "drag-begin", from.x, from.y);
      g_signal_emit_by_name (controller, "drag-update", to.x - from.x, to.y - from.y);
      g_signal_emit_by_name (controller, "drag-end", to.x - from.x, to.y - from.y);
    }
}

/* The larger of two mazes is found, and the corners are dragged to the other. */
static void
test_corners (gconstpointer application)
{
  g_auto (MwMaze) large = mw_test_generate (21, 0);
  g_auto (MwMaze) small = mw_test_generate (15, 0);
  g_autoptr (GBytes) bytes = mw_sketch_draw_pair (&(MwSketch){ { 20, 20 }, 2, 50 }, large.grid, small.grid);
  g_autofree char *path = save (bytes);
  MwWindow *window = mw_driver_open_file ((GtkApplication *) application, path);

  g_assert_true (mw_grid_equal (get_maze (window)->grid, large.grid));
  mw_driver_press (window, "Adjust…");

  GtkWindow *dialog = mw_driver_await_window (READING);
  drag (dialog, (MwPoint){ 251, 51 }, (MwPoint){ 495, 49 });
  drag (dialog, (MwPoint){ 251, 251 }, (MwPoint){ 492, 194 });
  drag (dialog, (MwPoint){ 51, 51 }, (MwPoint){ 351, 52 });
  drag (dialog, (MwPoint){ 51, 251 }, (MwPoint){ 354, 190 });
  MW_TEST_AWAIT (mw_driver_shows (dialog, "7 by 7 rooms"));
  mw_driver_press (dialog, "Open");
  MW_TEST_AWAIT (mw_grid_equal (get_maze (window)->grid, small.grid));
  g_assert_true (mw_driver_shows (window, "Show Path"));
  mw_driver_close_all ();

  window = mw_driver_open_file ((GtkApplication *) application, path);
  g_assert_true (mw_grid_equal (get_maze (window)->grid, small.grid));
  mw_driver_close_all ();
}

static void
test_click_on_colour (gconstpointer application)
{
  g_auto (MwMaze) maze = mw_test_generate (15, 0);
  g_autoptr (GBytes) bytes = mw_sketch_draw (&(MwSketch){ { 40, 40 }, 4, 20, .has_marks = TRUE }, maze.grid);
  g_autofree char *path = save (bytes);
  MwWindow *window = mw_driver_open_file ((GtkApplication *) application, path);

  g_assert_cmpuint (get_maze (window)->start, ==, mw_grid_cell (maze.grid, 1, 1));
  mw_driver_press (window, "Adjust…");

  GtkWindow *dialog = mw_driver_await_window (READING);
  drag (dialog, (MwPoint){ 278, 278 }, (MwPoint){ 278, 278 });

  g_autoptr (GPtrArray) popovers = mw_driver_list (dialog, GTK_TYPE_POPOVER);
  g_assert_true (popovers->len == 1 && mw_driver_shows (popovers->pdata[0], "Red"));
  mw_driver_press (popovers->pdata[0], "Start");
  mw_driver_press (dialog, "Open");
  MW_TEST_AWAIT (get_maze (window)->start == mw_grid_cell (maze.grid, 13, 13));
  g_assert_true (mw_maze_is_goal (get_maze (window), mw_grid_cell (maze.grid, 1, 1)));
  mw_driver_close_all ();
}

int
main (int argc, char **argv)
{
  GtkApplication *application = mw_driver_start (&argc, &argv);

  g_test_add_data_func ("/pictures/pasted", application, test_pasted_picture);
  g_test_add_data_func ("/pictures/never-saved-over", application, test_picture_is_never_saved_over);
  g_test_add_data_func ("/pictures/puzzle", application, test_puzzle);
  g_test_add_data_func ("/pictures/corners", application, test_corners);
  g_test_add_data_func ("/pictures/click-on-colour", application, test_click_on_colour);
  return g_test_run ();
}
