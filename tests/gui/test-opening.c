/* Files that do not simply open, and files that change or move before they are saved. */
#include <glib/gstdio.h>

#include "model/mw-editing.h"
#include "mw-driver.h"

#define READING "How This Maze Is Read"
#define EITHER_WAY "1 0 1 1 1\n1 0 1 0 1\n1 1 1 0 1\n0 0 1 0 1\n1 1 1 0 1\n"
#define WITH_ZERO_AS_WALL "S#.../.#.#./...#./##.#./...#G"

/* As the drop-downs list them. */
enum
{
  WALL = 1,
  FLOOR,
  START,
  GOAL
};

static MwWindow *
begin_to_open (gconstpointer application, const char *path)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  mw_window_open (window, file);
  return window;
}

static void
assert_shown (MwWindow *window, const char *expected)
{
  g_autofree char *drawn =
      mw_test_draw (mw_editor_get_maze (mw_workspace_get_editor (mw_window_get_workspace (window))));

  g_assert_cmpstr (drawn, ==, expected);
}

static void
assert_contents (const char *path, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

static void
choose_meaning (GtkWindow *dialog, const char *symbol, guint meaning)
{
  g_autoptr (GPtrArray) rows = mw_driver_list (dialog, ADW_TYPE_ACTION_ROW);

  for (guint i = 0; i < rows->len; i++)
    if (g_str_equal (adw_preferences_row_get_title (rows->pdata[i]), symbol))
      {
        g_autoptr (GPtrArray) drop_downs = mw_driver_list (rows->pdata[i], GTK_TYPE_DROP_DOWN);

        gtk_drop_down_set_selected (drop_downs->pdata[0], meaning);
        return;
      }
  g_assert_not_reached ();
}

static void
test_picture_is_remembered (gconstpointer application)
{
  g_autofree char *path = mw_driver_make_file ("either.txt", EITHER_WAY);
  MwWindow *window = begin_to_open (application, path);
  GtkWindow *dialog = mw_driver_await_window (READING);

  g_assert_true (mw_driver_shows (dialog, "“1” is wall") && mw_driver_shows (dialog, "17 cells"));
  g_assert_false (mw_driver_shows (dialog, "--"));
  mw_driver_press (dialog, "Open the maze as it is in this picture");
  mw_driver_await_window ("either.txt — Mazewalk");
  assert_shown (window, WITH_ZERO_AS_WALL);
  mw_driver_close_all ();

  window = mw_driver_open_file ((GtkApplication *) application, path);
  assert_shown (window, WITH_ZERO_AS_WALL);
  mw_driver_act (window, "reading");
  dialog = mw_driver_await_window (READING);
  choose_meaning (dialog, "“1”", WALL);
  mw_driver_press (dialog, "Open");
  MW_TEST_AWAIT (mw_driver_shows (window, "in a wall"));
  assert_shown (window, "s.###/#.#.#/###.#/..#.#/###.g");
  mw_driver_close_all ();
}

static void
test_meanings_of_pasted_text (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, NULL);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), "######\n#q..z#\n######\n");
  mw_driver_act (window, "paste");
  mw_driver_await_window ("Pasted Maze — Mazewalk");
  assert_shown (window, "######/#S..G#/######");
  mw_driver_press (window, "How this maze was read");

  GtkWindow *dialog = mw_driver_await_window (READING);
  choose_meaning (dialog, "“z”", START);
  MW_TEST_AWAIT (mw_driver_shows (dialog, "row 1, column 4 (marked in the picture)"));
  mw_driver_press (dialog, "Open");
  MW_TEST_AWAIT (mw_driver_shows (window, "Ready at the start, row 1, column 4"));
  mw_driver_act (window, "read-with(('', '', 'q', 'z'))");
  MW_TEST_AWAIT (mw_driver_shows (window, "Ready at the start, row 1, column 1"));
  mw_driver_close_all ();
}

static void
test_lines (gconstpointer application)
{
  g_autofree char *path = mw_driver_make_file ("long.txt", "#####\n#S.G#\n#####\n#...#\n#####\n");
  MwWindow *window = mw_driver_open_file ((GtkApplication *) application, path);

  mw_driver_act (window, "reading");

  GtkWindow *dialog = mw_driver_await_window (READING);
  g_autoptr (GPtrArray) numbers = mw_driver_list (dialog, GTK_TYPE_SPIN_BUTTON);
  g_assert_cmpint (gtk_spin_button_get_value_as_int (numbers->pdata[1]), ==, 5);
  gtk_spin_button_set_value (numbers->pdata[1], 3);
  MW_TEST_AWAIT (mw_driver_shows (dialog, "3 rows, 5 columns"));
  mw_driver_press (dialog, "Open");
  MW_TEST_AWAIT (mw_editor_get_maze (mw_workspace_get_editor (mw_window_get_workspace (window)))->grid->rows
                 == 3);
  assert_shown (window, "#####/#S.G#/#####");
  mw_driver_close_all ();
}

static void
test_try_again (gconstpointer application)
{
  g_autofree char *path = mw_driver_make_file ("typo.txt", "#####\n#S.,#\n#.#.#\n#..G#\n#####\n");
  MwWindow *window = begin_to_open (application, path);
  GtkWindow *dialog = mw_driver_await_window ("Cannot Open Maze");

  g_assert_true (mw_driver_shows (dialog, "did you mean a dot?"));
  g_assert_cmpstr (gtk_button_get_label (GTK_BUTTON (gtk_window_get_default_widget (dialog))), ==,
                   "Choose Another File…");
  g_free (mw_driver_make_file ("typo.txt", "#####\n#S..#\n#.#.#\n#..G#\n#####\n"));
  mw_driver_press (dialog, "Try Again");
  mw_driver_await_window ("typo.txt — Mazewalk");
  assert_shown (window, "#####/#S..#/#.#.#/#..G#/#####");
  mw_driver_close_all ();
}

static void
test_change_while_asking (gconstpointer application)
{
  g_autofree char *path = mw_driver_make_file ("shared.txt", "#####\n#S.G#\n#####\n");
  MwWindow *window = mw_driver_open_file ((GtkApplication *) application, path);

  mw_driver_act (window, "edit");
  mw_edit_flip_wall (mw_workspace_get_editor (mw_window_get_workspace (window)), (MwPosition){ 1, 2 });
  g_usleep (G_USEC_PER_SEC / 50);
  g_free (mw_driver_make_file ("shared.txt", "#####\n#G.S#\n#####\n"));
  mw_driver_act (window, "save");

  GtkWindow *dialog = mw_driver_await_window ("Save Maze");
  g_usleep (G_USEC_PER_SEC / 50);
  g_free (mw_driver_make_file ("shared.txt", "#####\n#GS.#\n#####\n"));
  mw_driver_press (dialog, "Save Anyway");
  dialog = mw_driver_await_window ("Save Maze");
  assert_contents (path, "#####\n#GS.#\n#####\n");
  mw_driver_press (dialog, "Save Anyway");
  mw_driver_await_window ("shared.txt — Mazewalk");
  assert_contents (path, "#####\n#S#G#\n#####\n");
  mw_driver_close_all ();
}

static void
test_save_after_move (gconstpointer application)
{
  g_autofree char *path = mw_driver_make_file ("moved.py", "# Ours\nm = [[0, 0, 0],\n     [1, 1, 0]]\n");
  g_autofree char *elsewhere = mw_driver_make_file ("elsewhere.py", NULL);
  MwWindow *window = mw_driver_open_file ((GtkApplication *) application, path);
  MwEditor *editor = mw_workspace_get_editor (mw_window_get_workspace (window));

  mw_driver_act (window, "edit");
  mw_edit_flip_wall (editor, (MwPosition){ 1, 0 });
  g_assert_cmpint (g_rename (path, elsewhere), ==, 0);
  mw_driver_act (window, "save");
  MW_TEST_AWAIT (!mw_document_is_modified (mw_editor_get_document (editor)));
  assert_contents (path, "# Ours\nm = [[0, 0, 0],\n     [0, 1, 0]]\n");
  mw_driver_close_all ();
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

/* A second connection to the display stands for another program. A long text reaches it in pieces. */
static void
test_long_copy (gconstpointer application)
{
  g_auto (MwMaze) maze = mw_test_generate (1201, 20);
  g_autofree char *picture = mw_test_draw (&maze);
  g_autofree char *path = mw_driver_make_file ("long.txt", g_strdelimit (picture, "/", '\n'));
  MwWindow *window = mw_driver_open_file ((GtkApplication *) application, path);
  GdkClipboard *other = gdk_display_get_clipboard (gdk_display_open (NULL));
  g_autoptr (GAsyncResult) result = NULL;

  mw_driver_act (window, "copy-text");
  MW_TEST_AWAIT (gdk_clipboard_is_local (gtk_widget_get_clipboard (GTK_WIDGET (window)))
                 && gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (other), "text/plain"));
  gdk_clipboard_read_text_async (other, NULL, keep_result, &result);
  MW_TEST_AWAIT (result != NULL);

  g_autofree char *text = gdk_clipboard_read_text_finish (other, result, NULL);
  g_assert_nonnull (text);
  g_assert_cmpuint (strlen (text), >, 1201 * 1201);
  mw_driver_close_all ();
}

int
main (int argc, char **argv)
{
  GtkApplication *application = mw_driver_start (&argc, &argv);

  g_test_add_data_func ("/opening/long-copy", application, test_long_copy);
  g_test_add_data_func ("/opening/picture-is-remembered", application, test_picture_is_remembered);
  g_test_add_data_func ("/opening/meanings-of-pasted-text", application, test_meanings_of_pasted_text);
  g_test_add_data_func ("/opening/lines", application, test_lines);
  g_test_add_data_func ("/opening/try-again", application, test_try_again);
  g_test_add_data_func ("/opening/change-while-asking", application, test_change_while_asking);
  g_test_add_data_func ("/opening/save-after-move", application, test_save_after_move);
  return g_test_run ();
}
