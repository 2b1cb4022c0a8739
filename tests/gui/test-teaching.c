/* What a teacher does with the window. */
#include <sys/resource.h>

#include "app/canvas/mw-canvas.h"
#include "app/dialogs/mw-print-form.h"
#include "app/dialogs/mw-printing.h"
#include "model/mw-editing.h"
#include "mw-driver.h"

#define SMALL "####\nS..#\n##G#\n"

static void
resize (MwWindow *window, int width, int height)
{
  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  MW_TEST_AWAIT (ABS (gtk_widget_get_width (GTK_WIDGET (window)) - width) <= 10);
}

static gboolean
is_on (MwWindow *window, const char *action)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (window), action);

  return g_variant_get_boolean (state);
}

static gboolean
is_lit (MwWindow *window, const char *line)
{
  g_autoptr (GPtrArray) labels = mw_driver_list (window, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    if (g_str_equal (gtk_label_get_text (labels->pdata[i]), line))
      return gtk_widget_has_css_class (labels->pdata[i], "lit");
  g_error ("there is no line “%s”", line);
}

static void
test_start_page (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, NULL);

  mw_driver_press (window, "Round the marsh");
  mw_driver_await_window ("marsh.txt — Mazewalk");
  g_assert_true (mw_driver_shows (window, "Costly ground") && !mw_driver_shows (window, "Watch a maze"));
  mw_driver_close_all ();
}

/* The texts of the labels that are lit, or that are in a lit row, with | between them. */
static void
assert_lit (MwWindow *window, const char *expected)
{
  g_autoptr (GPtrArray) labels = mw_driver_list (window, GTK_TYPE_LABEL);
  g_autoptr (GString) lit = g_string_new (NULL);

  for (guint i = 0; i < labels->len; i++)
    {
      GtkWidget *row = gtk_widget_get_ancestor (labels->pdata[i], GTK_TYPE_LIST_BOX_ROW);

      if (gtk_widget_has_css_class (row != NULL ? row : labels->pdata[i], "lit"))
        g_string_append_printf (lit, "%s|", gtk_label_get_text (labels->pdata[i]));
    }
  g_assert_cmpstr (lit->str, ==, expected);
}

static void
print_key (MwWindow *window, const char *path)
{
  mw_driver_act (window, "print");

  GtkWindow *dialog = mw_driver_await_window ("Print");
  g_autoptr (GPtrArray) choices = mw_driver_list (dialog, GTK_TYPE_CHECK_BUTTON);
  gtk_check_button_set_active (choices->pdata[MW_SHOW_KEY], TRUE);
  mw_driver_press (dialog, "Save as PDF…");
  mw_driver_choose ("Save as PDF", path);
}

static void
test_lesson (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, NULL);
  g_autofree char *path = mw_driver_make_file ("lesson.pdf", NULL);

  mw_driver_press (window, "The lesson");
  mw_driver_await_window ("lesson.txt — Mazewalk");
  mw_driver_act (window, "go-to-end");
  g_assert_true (mw_driver_shows (window, "Path found by Depth-first: 28 moves, cost 40")
                 && mw_driver_shows (window, "29 cells"));

  mw_driver_act (window, "solver::astar");
  mw_driver_act (window, "labels::ghf");
  mw_driver_press (window, "By Line");
  while (!mw_driver_shows (window, "g falls from 12 to 10, so its parent is now this cell"))
    mw_driver_press (window, "Step forward");
  MW_TEST_AWAIT (mw_driver_shows (window, "10 + 6 = 16"));
  assert_lit (window, "open it, with this cell as parent|(3, 6)|10 + 6 = 16|");
  mw_driver_press (window, "Step back");
  assert_lit (window, "if that is its lowest g so far:|(3, 6)|12 + 6 = 18|");
  mw_driver_act (window, "present");
  MW_TEST_AWAIT (mw_driver_shows (window, "Open list") && mw_driver_shows (window, "On top is f = g + h"));
  mw_driver_act (window, "present");

  mw_driver_press (window, "Compare the Four");
  /* To leave the comparison for one of its solvers does not lose it. */
  mw_driver_act (window, "compare");
  mw_driver_act (window, "solver::dijkstra");
  mw_driver_act (window, "compare");
  print_key (window, path);
  MW_TEST_AWAIT (mw_driver_shows (window, "Exported"));

  g_autofree char *text = mw_driver_read_pdf (path);
  const char *const lanes[] = { "28 moves, cost 40 · 32", "8 moves, cost 20 · 52", "12 moves, cost 12 · 53",
                                "12 moves, cost 12 · 17", "On top is f" };
  for (gsize i = 0; i < G_N_ELEMENTS (lanes); i++)
    g_assert_nonnull (strstr (strstr (text, "Answer key"), lanes[i]));
  mw_driver_act (window, "labels::none");
  mw_driver_close_all ();
}

/* Space plays, unless a button has the focus. So a click must not leave it there. */
static void
test_clicks_leave_the_focus (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, NULL);

  mw_driver_press (window, "The lesson");
  mw_driver_await_window ("lesson.txt — Mazewalk");
  mw_driver_act (window, "solver::right-hand");
  mw_driver_act (window, "go-to-end");
  MW_TEST_AWAIT (mw_driver_shows (window, "Solve with Breadth-first"));

  g_autoptr (GPtrArray) buttons = mw_driver_list (window, GTK_TYPE_BUTTON);
  g_assert_cmpuint (buttons->len, >, 10);
  for (guint i = 0; i < buttons->len; i++)
    g_assert_false (gtk_widget_get_can_focus (buttons->pdata[i])
                    && gtk_widget_get_focus_on_click (buttons->pdata[i]));
  mw_driver_press (window, "Close");
  g_assert_false (mw_driver_shows (window, "Compare the Four"));
  mw_driver_close_all ();
}

/* Rows come in the order of their positions, and not in that in which they will be taken. */
static void
test_predict_gives_nothing_away (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, "lesson.txt");

  mw_driver_act (window, "solver::astar");
  mw_driver_act (window, "step-forward");
  for (int predicts = 0; predicts < 2; predicts++)
    {
      MW_TEST_AWAIT (mw_driver_shows (window, predicts ? "row by row" : "best first"));

      g_autoptr (GPtrArray) rows = mw_driver_list (window, GTK_TYPE_LIST_BOX_ROW);
      g_assert_true (mw_driver_shows (rows->pdata[0], predicts ? "(3, 3)" : "(4, 4)"));
      if (!predicts)
        mw_driver_act (window, "predict");
    }
  mw_driver_act (window, "solver::dfs");
  g_assert_true (mw_driver_shows (window, "Stack") && !mw_driver_shows (window, "next: "));
  mw_driver_close_all ();
}

static void
test_weight_stays_put (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, "marsh.txt");
  double tops[2], unused;

  mw_driver_act (window, "solver::astar");

  g_autoptr (GPtrArray) spins = mw_driver_list (window, GTK_TYPE_SPIN_BUTTON);
  for (int i = 0; i < 2; i++)
    {
      GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
      gint64 frame = gdk_frame_clock_get_frame_counter (clock);

      gtk_spin_button_set_value (spins->pdata[0], 1 + 0.25 * i);
      gtk_widget_queue_draw (GTK_WIDGET (window));
      MW_TEST_AWAIT (gdk_frame_clock_get_frame_counter (clock) > frame);
      gtk_widget_translate_coordinates (spins->pdata[0], GTK_WIDGET (window), 0, 0, &unused, &tops[i]);
    }
  g_assert_cmpfloat (tops[0], ==, tops[1]);
  mw_driver_act (window, "solver::greedy");
  g_assert_true (mw_driver_shows (window, "Heuristic") && !mw_driver_shows (window, "Weight")
                 && !mw_driver_shows (window, "h ×"));
  mw_driver_close_all ();
}

static void
test_pseudocode_and_heuristic (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, "marsh.txt");

  mw_driver_act (window, "solver::astar");
  g_assert_true (is_lit (window, "open the start, with g = 0")
                 && !is_lit (window, "take the cell with the lowest f"));
  mw_driver_act (window, "go-to-end");
  g_assert_true (is_lit (window, "if it is a goal: return its path")
                 && mw_driver_shows (window, "No path costs less"));

  g_autoptr (GPtrArray) spins = mw_driver_list (window, GTK_TYPE_SPIN_BUTTON);
  gtk_spin_button_set_value (spins->pdata[0], 20);
  g_assert_true (mw_driver_shows (window, "no longer certain")
                 && mw_driver_shows (window, "14 moves, cost 70")
                 && mw_driver_shows (window, "The cheapest path costs 24"));
  mw_driver_close_all ();
}

static void
test_turning (gconstpointer application)
{
  g_autofree char *path =
      mw_driver_make_file ("stairs.txt", "......\n.####.\nS.###.\n#..##.\n##..#.\n###..G\n");
  MwWindow *window = mw_driver_open_file ((GtkApplication *) application, path);

  mw_driver_act (window, "solver::turning");
  mw_driver_act (window, "step-forward");
  g_assert_true (mw_driver_shows (window, "Its first heading is free")
                 && mw_driver_shows (window, "2 entries"));
  mw_driver_act (window, "go-to-end");

  g_autoptr (GPtrArray) spins = mw_driver_list (window, GTK_TYPE_SPIN_BUTTON);
  gtk_spin_button_set_value (spins->pdata[0], 2);
  g_assert_true (mw_driver_shows (window, "Turning, 2 a turn")
                 && mw_driver_shows (window, "12 moves, 2 turns, cost 16"));

  /* Beside another solver, each has its own cost, and both have their turns. */
  mw_driver_act (window, "compare");
  mw_lineup_set_solver (mw_workspace_get_lineup (mw_window_get_workspace (window)), 1, &mw_solver_bfs);

  g_autoptr (GPtrArray) tables = mw_driver_list (window, g_type_from_name ("MwComparison"));
  MW_TEST_AWAIT (mw_driver_shows (tables->pdata[0], "16") && mw_driver_shows (tables->pdata[0], "6"));
  g_assert_true (mw_driver_shows (tables->pdata[0], "Turns"));
  mw_driver_act (window, "solver::astar");
  mw_driver_act (window, "go-to-end");

  /* The table has a heading and five rows, each with a name and two figures. */
  g_autoptr (GPtrArray) grids = mw_driver_list (tables->pdata[0], GTK_TYPE_GRID);
  g_autoptr (GPtrArray) labels = mw_driver_list (grids->pdata[0], GTK_TYPE_LABEL);
  g_assert_false (mw_driver_shows (tables->pdata[0], "Turns"));
  g_assert_cmpuint (labels->len, ==, 6 * 3);
  mw_driver_close_all ();
}

/* The Order field is between its own solver and the next. */
static void
test_options_stand_with_their_solver (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, "maze12.txt");
  MwLineup *lineup = mw_workspace_get_lineup (mw_window_get_workspace (window));

  mw_driver_act (window, "compare");
  mw_lineup_set_solver (lineup, 1, &mw_solver_backtrack);

  g_autoptr (GPtrArray) entries = mw_driver_list (window, GTK_TYPE_ENTRY);
  g_assert_cmpuint (entries->len, ==, 1);
  gtk_editable_set_text (entries->pdata[0], "S,E");
  g_signal_emit_by_name (entries->pdata[0], "activate");
  g_assert_true (mw_lineup_get_lanes (lineup)[1].order.directions[0] == MW_SOUTH
                 && mw_lineup_get_lanes (lineup)->order.directions[0] == MW_NORTH);
  g_assert_true (mw_driver_shows (window, "(S,E,N,W)"));
  mw_driver_close_all ();
}

static void
test_predict_by_keyboard (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, "maze12.txt");

  mw_driver_press (window, "Predict");
  g_assert_true (mw_driver_shows (window, "Which cell comes next?"));
  mw_driver_type (window, GDK_KEY_Right);
  mw_driver_type (window, GDK_KEY_Return);
  g_assert_true (mw_driver_shows (window, "Right! · 1 of 1 right"));
  mw_driver_type (window, GDK_KEY_Down);
  mw_driver_type (window, GDK_KEY_Return);
  g_assert_true (mw_driver_shows (window, "Not row 3, column 1. It is a wall. · 1 of 2 right"));
  mw_driver_act (window, "play");
  g_assert_false (is_on (window, "predict"));
  mw_driver_close_all ();
}

static void
test_present (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, "indata2");

  mw_driver_act (window, "present");
  mw_driver_type (window, GDK_KEY_Page_Down);
  mw_driver_type (window, GDK_KEY_Page_Down);
  mw_driver_type (window, GDK_KEY_Page_Up);
  g_assert_cmpuint (mw_editor_get_index (mw_workspace_get_editor (mw_window_get_workspace (window))), ==, 0);
  g_assert_true (mw_driver_shows (window, "Step 1 of") && !mw_driver_shows (window, "steps/s")
                 && !is_on (window, "side-panel"));
  mw_driver_type (window, GDK_KEY_Escape);
  g_assert_true (!is_on (window, "present") && is_on (window, "side-panel"));
  mw_driver_close_all ();
}

static void
test_watch_generator (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, NULL);

  mw_driver_press (window, "New…");
  mw_driver_press (mw_driver_await_window ("New Maze"), "Watch It Being Made");
  MW_TEST_AWAIT (mw_driver_shows (window, "Carved "));
  mw_driver_act (window, "go-to-end");
  g_assert_true (mw_driver_shows (window, "The maze is made"));
  mw_driver_press (window, "Solve It");
  g_assert_true (mw_driver_shows (window, "Ready at the start"));
  mw_driver_close_all ();
}

static guint
count_rows (MwWindow *window)
{
  g_autoptr (GPtrArray) rows = mw_driver_list (window, GTK_TYPE_LIST_BOX_ROW);

  return rows->len;
}

/* A key may come between the opening of a maze and its first frame. A panel with no size must not slide. */
static void
test_panels_before_the_first_frame (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, "maze12.txt");
  AdwFlap *flap = ADW_FLAP (gtk_widget_get_template_child (GTK_WIDGET (window), MW_TYPE_WINDOW, "side_flap"));

  for (int i = 0; i < 2 && gtk_widget_get_width (GTK_WIDGET (flap)) == 0; i++)
    {
      mw_driver_act (window, "side-panel");
      g_assert_cmpfloat (adw_flap_get_reveal_progress (flap), ==, is_on (window, "side-panel"));
    }
  mw_driver_close_all ();
}

static void
test_panels_suit_the_window (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, "maze12.txt");

  mw_driver_act (window, "go-to-end");
  MW_TEST_AWAIT (count_rows (window) >= 12);
  resize (window, 640, 480);
  MW_TEST_AWAIT (!is_on (window, "side-panel") && !is_on (window, "pseudocode"));
  mw_driver_act (window, "compare");

  g_autoptr (GPtrArray) canvases = mw_driver_list (window, MW_TYPE_CANVAS);
  MW_TEST_AWAIT (MIN (gtk_widget_get_width (canvases->pdata[1]), gtk_widget_get_height (canvases->pdata[1]))
                 > 240);
  mw_driver_act (window, "side-panel");
  g_assert_true (is_on (window, "side-panel"));
  resize (window, 1100, 760);
  mw_driver_close_all ();
}

static void
test_handout (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, "indata2");
  g_autofree char *path = mw_driver_make_file ("a&b.pdf", NULL);

  print_key (window, path);
  MW_TEST_AWAIT (mw_driver_shows (window, "Exported “a&b.pdf”"));

  g_autofree char *text = mw_driver_read_pdf (path);
  g_assert_nonnull (strstr (text, "Answer key"));
  mw_driver_close_all ();
}

static void
test_printing (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, "indata2");
  g_autofree char *path = mw_driver_make_file ("printed.pdf", NULL);
  g_autoptr (MwExport) export = mw_export_new (
      MW_EXPORT_PICTURE, mw_editor_get_document (mw_workspace_get_editor (mw_window_get_workspace (window))),
      &(MwPicture){ .title = "Lab 3", .per_page = 2 });
  g_autoptr (GtkPrintOperation) operation = mw_print_operation_new (export, NULL);

  gtk_print_operation_set_export_filename (operation, path);
  g_assert_cmpint (gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_EXPORT, NULL, NULL), ==,
                   GTK_PRINT_OPERATION_RESULT_APPLY);

  g_autofree char *text = mw_driver_read_pdf (path);
  g_assert_true (g_pattern_match_simple ("*Lab 3*Maze 2 of 4*\f*Lab 3*Maze 4 of 4*", text));
  mw_driver_close_all ();
}

static MwWindow *
open_edited (gconstpointer application, const char *path)
{
  MwWindow *window = mw_driver_open_file ((GtkApplication *) application, path);

  mw_driver_act (window, "edit");
  mw_edit_flip_wall (mw_workspace_get_editor (mw_window_get_workspace (window)), (MwPosition){ 1, 1 });
  return window;
}

static void
test_closing_asks_once (gconstpointer application)
{
  g_autofree char *path = mw_driver_make_file ("once.txt", SMALL);
  MwWindow *window = open_edited (application, path);

  gtk_window_close (GTK_WINDOW (window));
  gtk_window_close (GTK_WINDOW (window));
  mw_driver_press (mw_driver_await_window ("Unsaved Changes"), "Cancel");
  g_assert_null (mw_driver_find_window ("Unsaved Changes"));
  mw_driver_act (window, "save");
  gtk_window_close (GTK_WINDOW (window));
  g_assert_null (mw_driver_find_window ("Unsaved Changes"));
  MW_TEST_AWAIT (gtk_application_get_windows ((GtkApplication *) application) == NULL);
}

static void
test_file_size_limit (gconstpointer application)
{
  g_autofree char *path = mw_driver_make_file ("limited.txt", SMALL);
  MwWindow *window = open_edited (application, path);
  g_autofree char *kept = NULL;
  struct rlimit usual;

  /* The list of recent files is written a moment after one is opened. */
  g_autoptr (GTimer) timer = g_timer_new ();
  MW_TEST_AWAIT (g_timer_elapsed (timer, NULL) > 0.6);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 5, usual.rlim_max });
  mw_driver_act (window, "save");

  GtkWindow *dialog = mw_driver_await_window ("Cannot Save");
  setrlimit (RLIMIT_FSIZE, &usual);
  g_assert_true (mw_driver_shows (dialog, g_strerror (EFBIG))
                 && g_file_get_contents (path, &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, SMALL);
  mw_driver_close_all ();
}

static void
test_target_of_link_changes (gconstpointer application)
{
  g_autofree char *target = mw_driver_make_file ("target.txt", SMALL);
  g_autofree char *link = mw_driver_make_file ("link.txt", NULL);

  g_assert_cmpint (symlink (target, link), ==, 0);

  MwWindow *window = mw_driver_open_file ((GtkApplication *) application, link);
  g_usleep (G_USEC_PER_SEC / 50);
  g_free (mw_driver_make_file ("target.txt", SMALL "####\n"));
  MW_TEST_AWAIT (mw_driver_shows (window, "“link.txt” has changed on disk"));
  mw_driver_close_all ();
}

static void
test_no_ids_or_flags (gconstpointer application)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, "rooms.map");
  g_autofree char *path = mw_driver_make_file ("zero.txt", "1 3 9\n4 0 2\n");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  mw_driver_act (window, "reading");

  GtkWindow *dialog = mw_driver_await_window ("How This Maze Is Read");
  g_assert_true (mw_driver_shows (dialog, "Moving AI") && !mw_driver_shows (dialog, "movingai"));
  mw_driver_press (dialog, "Cancel");
  mw_window_open (window, file);
  g_assert_false (mw_driver_shows (mw_driver_await_window ("Cannot Open Maze"), "--"));
  mw_driver_close_all ();
}

int
main (int argc, char **argv)
{
  GtkApplication *application = mw_driver_start (&argc, &argv);

  g_test_add_data_func ("/teaching/start-page", application, test_start_page);
  g_test_add_data_func ("/teaching/lesson", application, test_lesson);
  g_test_add_data_func ("/teaching/clicks-leave-the-focus", application, test_clicks_leave_the_focus);
  g_test_add_data_func ("/teaching/predict-gives-nothing-away", application, test_predict_gives_nothing_away);
  g_test_add_data_func ("/teaching/weight-stays-put", application, test_weight_stays_put);
  g_test_add_data_func ("/teaching/turning", application, test_turning);
  g_test_add_data_func ("/teaching/pseudocode-and-heuristic", application, test_pseudocode_and_heuristic);
  g_test_add_data_func ("/teaching/options-stand-with-their-solver", application,
                        test_options_stand_with_their_solver);
  g_test_add_data_func ("/teaching/predict-by-keyboard", application, test_predict_by_keyboard);
  g_test_add_data_func ("/teaching/present", application, test_present);
  g_test_add_data_func ("/teaching/watch-generator", application, test_watch_generator);
  g_test_add_data_func ("/teaching/panels-before-the-first-frame", application,
                        test_panels_before_the_first_frame);
  g_test_add_data_func ("/teaching/panels-suit-the-window", application, test_panels_suit_the_window);
  g_test_add_data_func ("/teaching/handout", application, test_handout);
  g_test_add_data_func ("/teaching/printing", application, test_printing);
  g_test_add_data_func ("/teaching/closing-asks-once", application, test_closing_asks_once);
  g_test_add_data_func ("/teaching/file-size-limit", application, test_file_size_limit);
  g_test_add_data_func ("/teaching/target-of-link-changes", application, test_target_of_link_changes);
  g_test_add_data_func ("/teaching/no-ids-or-flags", application, test_no_ids_or_flags);
  return g_test_run ();
}
