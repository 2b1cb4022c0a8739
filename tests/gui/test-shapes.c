/* Making, editing and walking through mazes that are not of squares. */
#include "model/mw-editing.h"
#include "mw-driver.h"

/* One corridor like a Z: east, south-west, east. */
#define HEXAGONS                                                                                             \
  "{\"shape\": \"hexagon\", \"rows\": 2, \"columns\": 2, \"start\": [0, 0], \"goals\": [[1, 1]],"            \
  " \"passages\": [[[0, 0], [0, 1]], [[0, 1], [1, 0]], [[1, 0], [1, 1]]]}"

/* The visible row of @dialog with this title, or NULL. */
static gpointer
find_row (GtkWindow *dialog, const char *title)
{
  g_autoptr (GPtrArray) rows = mw_driver_list (dialog, ADW_TYPE_PREFERENCES_ROW);

  for (guint i = 0; i < rows->len; i++)
    if (g_str_equal (adw_preferences_row_get_title (rows->pdata[i]), title))
      return rows->pdata[i];
  return NULL;
}

static void
choose (GtkWindow *dialog, const char *title, const char *choice)
{
  AdwComboRow *row = find_row (dialog, title);
  GtkStringList *choices = GTK_STRING_LIST (adw_combo_row_get_model (row));
  guint index = 0;

  while (!g_str_has_prefix (gtk_string_list_get_string (choices, index), choice))
    index++;
  adw_combo_row_set_selected (row, index);
}

static MwEditor *
get_editor (MwWindow *window)
{
  return mw_workspace_get_editor (mw_window_get_workspace (window));
}

static void
test_new_maze (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, NULL);

  mw_driver_press (window, "New…");

  GtkWindow *dialog = mw_driver_await_window ("New Maze");
  choose (dialog, "Shape", "Rings");
  g_assert_true (find_row (dialog, "Rings") != NULL && find_row (dialog, "Columns") == NULL
                 && find_row (dialog, "Format") == NULL);
  choose (dialog, "Algorithm", "Eller");
  g_assert_true (mw_driver_shows (dialog, "rows"));
  choose (dialog, "Algorithm", "Kruskal");

  choose (dialog, "Outline", "Letters");
  gtk_editable_set_text (find_row (dialog, "Text"), "I I");
  g_assert_true (mw_driver_shows (dialog, "not joined"));
  choose (dialog, "Outline", "The whole area");
  choose (dialog, "Ends", "From the edge to the centre");
  mw_driver_press (dialog, "Create");
  MW_TEST_AWAIT (mw_driver_shows (window, "Ready at the start, ring 9"));

  const MwMaze *maze = mw_editor_get_maze (get_editor (window));
  g_assert_true (mw_maze_is_goal (maze, mw_grid_cell (maze->grid, 0, 0)));
  mw_driver_close_all ();
}

static void
test_walk (gconstpointer application)
{
  g_autofree char *path = mw_driver_make_file ("walk.json", HEXAGONS);
  MwWindow *window = mw_driver_open_file ((GtkApplication *) application, path);
  const guint keys[] = { GDK_KEY_Right, GDK_KEY_Left, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Right };

  mw_driver_press (window, "Walk through the maze");
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_assert_false (mw_driver_shows (window, "You have arrived"));
      mw_driver_type (window, keys[i]);
    }
  MW_TEST_AWAIT (mw_driver_shows (window, "You have arrived"));

  /* Both paths have three moves, but the walk took five. */
  g_autoptr (GPtrArray) tables = mw_driver_list (window, g_type_from_name ("MwComparison"));
  MW_TEST_AWAIT (mw_driver_shows (tables->pdata[0], "3") && mw_driver_shows (tables->pdata[0], "5"));
  mw_driver_close_all ();
}

static void
test_edit_and_save (gconstpointer application)
{
  g_autofree char *path = mw_driver_make_file ("edit.json", HEXAGONS);
  MwWindow *window = mw_driver_open_file ((GtkApplication *) application, path);

  mw_driver_act (window, "edit");
  g_assert_false (mw_driver_shows (window, "Resize…"));
  mw_edit_flip_side (get_editor (window), (MwPosition){ 0, 1 }, MW_SOUTH_EAST);
  mw_driver_act (window, "save");
  mw_driver_press (mw_driver_await_window ("Cannot Save"), "Save Anyway");
  mw_driver_await_window ("edit.json — Mazewalk");
  mw_driver_close_all ();

  window = mw_driver_open_file ((GtkApplication *) application, path);
  mw_driver_act (window, "go-to-end");
  MW_TEST_AWAIT (mw_driver_shows (window, ": 2 moves"));
  mw_driver_close_all ();
}

int
main (int argc, char **argv)
{
  GtkApplication *application = mw_driver_start (&argc, &argv);

  g_test_add_data_func ("/shapes/new-maze", application, test_new_maze);
  g_test_add_data_func ("/shapes/walk", application, test_walk);
  g_test_add_data_func ("/shapes/edit-and-save", application, test_edit_and_save);
  return g_test_run ();
}
