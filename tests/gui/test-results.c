/* A class and mice as a table. The command line is the independent answer. */
#include <glib/gstdio.h>

#include "app/dialogs/mw-answer-dialog.h"
#include "model/results/mw-results-edits.h"
#include "mw-driver.h"

#define MAZE "S..\n##.\nG..\n"

/* Two rooms by three, with the goal straight ahead. */
#define ROOMS "+---+---+\n| G     |\n+   +   +\n|       |\n+   +---+\n| S     |\n+---+---+\n"

static void
put (const char *name, const char *text)
{
  g_free (mw_driver_make_file (name, text));
}

static MwWindow *
open_table (gconstpointer application, const char *name)
{
  MwWindow *window = mw_driver_open ((GtkApplication *) application, NULL);
  g_autofree char *path = mw_driver_make_file (name, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_object_set (mw_window_get_results (window), "no-sandbox", TRUE, NULL);
  mw_window_open (window, file);
  MW_TEST_AWAIT (mw_results_get_sheet (mw_window_get_results (window)) != NULL);
  return window;
}

/* One column of the finished table, with a comma after each cell. */
static void
assert_column (MwWindow *window, int column, const char *expected)
{
  MwResults *results = mw_window_get_results (window);
  g_autoptr (GString) found = g_string_new (NULL);

  MW_TEST_AWAIT (!mw_results_is_busy (results));
  g_assert_cmpstr (mw_results_get_trouble (results), ==, NULL);

  const MwSheet *sheet = mw_results_get_sheet (results);
  for (MwPosition at = { 0, column }; mw_sheet_has_cell (sheet, at); at.row++)
    g_string_append_printf (found, "%s,", sheet->kind->get_cell (sheet, at).text);
  g_assert_cmpstr (found->str, ==, expected);
}

static gpointer
find (gpointer root, GType type)
{
  g_autoptr (GPtrArray) widgets = mw_driver_list (root, type);

  g_assert_cmpuint (widgets->len, >, 0);
  return widgets->pdata[0];
}

static char *
read_file (const char *name)
{
  g_autofree char *path = mw_driver_make_file (name, NULL);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
assert_export_is (MwWindow *window, const char *arguments)
{
  g_autofree char *path = mw_driver_make_file ("table.csv", NULL);
  g_autofree char *command =
      g_strconcat ("\"$MAZEWALK_BUILD_DIR\"/src/mazewalk-cli ", arguments, " --csv --no-sandbox", NULL);
  g_autofree char *expected = NULL;

  g_unlink (path);
  mw_driver_act (window, "export-results");
  mw_driver_choose ("Export Results", path);
  MW_TEST_AWAIT (g_file_test (path, G_FILE_TEST_EXISTS));
  g_assert_true (g_spawn_sync (g_get_home_dir (), (char *[]){ "/bin/sh", "-c", command, NULL }, NULL, 0, NULL,
                               NULL, &expected, NULL, NULL, NULL));

  g_autofree char *exported = read_file ("table.csv");
  g_assert_cmpstr (exported, ==, expected);
}

static void
test_marking (gconstpointer application)
{
  g_autofree char *maze = mw_driver_make_file ("small.txt", MAZE);
  g_autofree char *library = mw_driver_make_file ("library", NULL);

  put ("lab/ann.py", "print('EESSWW')");
  put ("lab/bob.py", "print('E E S W')");
  put ("lab/di.py", "import course\nprint(course.ROUTE)");
  put ("library/course.py", "ROUTE = 'EESSWW'");

  MwWindow *window = open_table (application, "lab");
  MwResults *results = mw_window_get_results (window);
  MW_TEST_AWAIT (mw_driver_shows (window, "There are 3 submissions"));
  mw_results_add_paths (results, "mazes", (const char *[]){ maze, NULL });
  assert_column (window, 2, "Valid,Wrong,Not run,");

  mw_driver_act (window, "next-fault");
  MW_TEST_AWAIT (mw_driver_shows (window, "bob · small.txt"));
  g_assert_true (mw_driver_shows (window, "move 4 goes west from row 1, column 2 into a wall"));
  g_assert_true (mw_player_is_at_end (mw_workspace_get_player (mw_window_get_workspace (window))));
  gtk_drop_down_set_selected (find (window, GTK_TYPE_DROP_DOWN), 1);
  gtk_editable_set_text (find (window, GTK_TYPE_ENTRY), "=Shown, \"in\" class");

  mw_driver_act (window, "next-fault");
  MW_TEST_AWAIT (mw_driver_shows (window, "No module named"));
  mw_driver_press (window, "Settle");

  GtkWindow *dialog = mw_driver_await_window ("Answer Options");
  gtk_editable_set_text (
      GTK_EDITABLE (gtk_widget_get_template_child (GTK_WIDGET (dialog), MW_TYPE_ANSWER_DIALOG, "library")),
      library);
  mw_driver_press (dialog, "Apply");
  MW_TEST_AWAIT (mw_driver_shows (window, "The answer is valid: 6 moves"));
  assert_column (window, 2, "Valid,Valid (set) ✎,Valid,");
  assert_export_is (window, "grade --assignment lab/assignment.ini");

  put ("lab/bob.py", "print('E E S W W')");
  mw_driver_act (window, "results");
  mw_driver_act (window, "run-again");
  assert_column (window, 2, "Valid,Wrong (lapsed),Valid,");
  assert_export_is (window, "grade --assignment lab/assignment.ini");
  mw_driver_close_all ();
}

/* The slow one says where it is, and that it has begun. */
static void
test_closing (gconstpointer application)
{
  g_autofree char *mark = mw_driver_make_file ("pid", NULL);
  g_autofree char *slow = g_strdup_printf (
      "import os, time\nopen('%s~', 'w').write(str(os.getpid()))\nos.rename('%s~', '%s')\ntime.sleep(50)",
      mark, mark, mark);

  put ("small.txt", MAZE);
  put ("slow.ini", "[assignment]\nclass=slow\nmazes=small.txt\n");
  put ("slow/ann.py", "print('E E S W')");
  put ("slow/zed.py", slow);

  MwWindow *window = open_table (application, "slow.ini");
  MW_TEST_AWAIT (mw_results_get_sheet (mw_window_get_results (window))->n_missing == 1
                 && g_file_test (mark, G_FILE_TEST_EXISTS));
  mw_driver_act (window, "play-run");
  MW_TEST_AWAIT (mw_driver_shows (window, "ann · small.txt"));
  gtk_editable_set_text (find (window, GTK_TYPE_ENTRY), "Mind the wall");
  gtk_window_close (GTK_WINDOW (window));

  g_autofree char *pid = read_file ("pid");
  g_autofree char *process = g_strconcat ("/proc/", pid, NULL);
  g_autofree char *assignment = read_file ("slow.ini");
  g_assert_nonnull (strstr (assignment, "comment=Mind the wall"));
  MW_TEST_AWAIT (!g_file_test (process, G_FILE_TEST_EXISTS));

  /* Stopped at once, the table has only what was kept. */
  window = open_table (application, "slow.ini");
  mw_driver_act (window, "stop-runs");
  assert_column (window, 2, "Wrong ✎,…,");
  mw_driver_close_all ();
}

static void
test_for_all (gconstpointer application)
{
  put ("small.txt", MAZE);
  put ("all.ini",
       "[assignment]\nclass=all\nmazes=small.txt\n[student ann]\nkind=cells\n[student bob]\nkind=cells\n");
  for (const char *const *name = (const char *[]){ "all/ann.py", "all/bob.py", "all/cy.py", NULL };
       *name != NULL; name++)
    put (*name, "input()\nprint('EESSWW')");

  MwWindow *window = open_table (application, "all.ini");
  MwResults *results = mw_window_get_results (window);
  assert_column (window, 2, "Unanswered,Unanswered,Valid,");
  mw_results_set_option (results, "kind", "compass", MW_FOR_ALL);
  assert_column (window, 2, "Unanswered,Unanswered,Valid,");
  mw_results_set_option (results, "kind", "compass", MW_FOR_THIS_AND_ALL);
  assert_column (window, 2, "Valid,Unanswered,Valid,");
  mw_driver_close_all ();
}

static void
test_generating (gconstpointer application)
{
  put ("new/ann.py", "import sys\nopen(sys.argv[1]).read()\nprint('No path')");

  MwWindow *window = open_table (application, "new");
  MwResults *results = mw_window_get_results (window);
  mw_driver_act (window, "generate-mazes");
  MW_TEST_AWAIT (mw_results_get_sheet (results)->columns->len == 2 + 4);

  /* The new folder is no student, and one of its mazes has no path. */
  assert_column (window, 1, "1,");
  assert_export_is (window, "grade --assignment new/assignment.ini");
  mw_driver_close_all ();
}

static void
test_feedback_for_all_mazes (gconstpointer application)
{
  g_autofree char *pages = mw_driver_make_file ("kept/pages", NULL);

  put ("kept/ann.py", "print('E E S W')");
  put ("kept/assignment.ini",
       "[assignment]\nclass=.\nmazes=mazes\n[verdict ann/mazes/3.txt]\ncomment=Its own\n");
  put ("kept/mazes/1.txt", MAZE);
  put ("kept/mazes/2.txt", MAZE);
  put ("kept/mazes/3.txt", MAZE);

  MwWindow *window = open_table (application, "kept");
  assert_column (window, 1, "0,");
  mw_driver_act (window, "play-run");
  MW_TEST_AWAIT (mw_driver_shows (window, "ann · 1.txt"));
  for (const char *const *text = (const char *[]){ "Wrok", "Work", NULL }; *text != NULL; text++)
    {
      gtk_editable_set_text (find (window, GTK_TYPE_ENTRY), *text);
      mw_driver_press (window, "For All Mazes");
    }

  /* As a chooser would, this makes the folder among the submissions. */
  g_mkdir (pages, 0755);
  mw_driver_act (window, "export-feedback");
  mw_driver_choose ("Choose a Folder for the Feedback", pages);
  MW_TEST_AWAIT (mw_driver_shows (window, "has been written"));

  g_autofree char *page = read_file ("kept/pages/ann.html");
  g_assert_true (g_regex_match_simple ("(?s)Work.*Work.*Its own", page, 0, 0));
  g_assert_null (strstr (page, "Wrok"));
  mw_driver_close_all ();
}

static void
test_mice (gconstpointer application)
{
  put ("rooms.txt", ROOMS);
  put ("mice.ini", "[assignment]\nmice=v2/main.py;v1/main.py\nmazes=rooms.txt\n");
  put ("v1/main.py", "print('moveForward 2'); input()");
  put ("v2/main.py",
       "for line in 'moveForward', 'turnLeft', 'turnRight', 'moveForward': print(line); input()");

  /* Four half steps at once count as 3, and a score is 1.1 times a single run. The best takes three half
   * steps, since a doorway counts as the room beyond it. */
  MwWindow *window = open_table (application, "mice.ini");
  assert_column (window, 1, "6.6,");
  assert_column (window, 2, "3.3,");
  assert_column (window, 3, "+3.3,");
  assert_column (window, 6, "2.40,");
  g_assert_true (mw_driver_shows (window, "Worse: 1"));
  mw_driver_act (window, "play-run");
  MW_TEST_AWAIT (mw_driver_shows (window, "v2/main.py · rooms.txt"));
  g_assert_true (mw_workspace_get_review (mw_window_get_workspace (window))->is_mouse);
  assert_export_is (window, "mouse ~/v2/main.py --against ~/v1/main.py ~/rooms.txt");
  mw_driver_close_all ();
}

/* Each comes while earlier ones are still at work, and a warning is fatal. */
static void
test_random_actions (gconstpointer application)
{
  static const char *const actions[] = { "play-run",     "next-fault", "next-fault",    "previous-fault",
                                         "results",      "run-again",  "stop-runs",     "close-results",
                                         "close-answer", "next-maze",  "previous-maze", "compare",
                                         "play",         "step-back" };
  g_autofree char *path =
      mw_driver_make_file ("random.ini", "[assignment]\nclass=random\nmazes=small.txt;two.txt\n");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GTimer) timer = g_timer_new ();

  put ("small.txt", MAZE);
  put ("two.txt", "Maze is 2 by 3\nMaze entrance is at row 0, column 0\n. . #\n# . #\n"
                  "Maze is 2 by 3\nMaze entrance is at row 0, column 0\n. . .\n# # #\n");
  put ("random/ann.py", "print('EESSWW')");
  put ("random/bob.py", "print([][0])");

  MwWindow *window = open_table (application, "random.ini");
  MwResults *results = mw_window_get_results (window);
  for (int round = 0; round < 400; round++)
    {
      const char *action = actions[g_rand_int_range (random, 0, G_N_ELEMENTS (actions))];
      double pause = g_rand_boolean (random) ? 0 : g_rand_double_range (random, 0, 0.04);

      if (mw_results_get_path (results) == NULL)
        mw_window_open (window, file);
      else if (round % 7 == 0)
        mw_results_set_option (results, "shortest", round % 2 ? "true" : NULL, round % 3);
      else if (g_action_group_get_action_enabled (G_ACTION_GROUP (window), action))
        mw_driver_act (window, action);
      g_timer_start (timer);
      MW_TEST_AWAIT (g_timer_elapsed (timer, NULL) > pause);
    }
  mw_window_open (window, file);
  assert_column (window, 2, "Valid,Crashed,");
  g_assert_cmpuint (mw_results_get_sheet (results)->maze_names->len, ==, 3);
  mw_driver_close_all ();
}

int
main (int argc, char **argv)
{
  GtkApplication *application = mw_driver_start (&argc, &argv);

  g_test_add_data_func ("/results/marking", application, test_marking);
  g_test_add_data_func ("/results/closing", application, test_closing);
  g_test_add_data_func ("/results/for-all", application, test_for_all);
  g_test_add_data_func ("/results/generating", application, test_generating);
  g_test_add_data_func ("/results/feedback-for-all-mazes", application, test_feedback_for_all_mazes);
  g_test_add_data_func ("/results/mice", application, test_mice);
  g_test_add_data_func ("/results/random-actions", application, test_random_actions);
  return g_test_run ();
}
