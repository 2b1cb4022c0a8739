/* The longest that the main loop is held, while the window works on a giant maze or on a large class. */
#include <glib/gstdio.h>

#include "../gui/mw-driver.h"
#include "io/mw-output.h"
#include "model/mw-editing.h"

#define SIDE 16001
#define N_STUDENTS 300
#define N_MAZES 20

static gboolean
is_busy (MwWindow *window)
{
  MwWorkspace *workspace = mw_window_get_workspace (window);
  MwResults *results = mw_window_get_results (window);

  if (mw_results_get_path (results) != NULL)
    return mw_results_is_busy (results);
  return mw_workspace_get_mode (workspace) == MW_MODE_EMPTY
         || !mw_player_is_surveyed (mw_workspace_get_player (workspace))
         || mw_player_is_seeking (mw_workspace_get_player (workspace));
}

static double
get_thread_time (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

/* Carries out @action, if any, and runs the loop until the work is done and @seconds have passed. */
static void
measure (MwWindow *window, const char *name, const char *action, double seconds)
{
  g_autoptr (GTimer) whole = g_timer_new ();
  g_autoptr (GTimer) turn = g_timer_new ();
  double longest = 0, busiest = 0, began = get_thread_time ();

  if (action != NULL)
    mw_driver_act (window, action);
  do
    {
      gboolean has_worked = g_main_context_iteration (NULL, FALSE);

      longest = MAX (longest, g_timer_elapsed (turn, NULL));
      busiest = MAX (busiest, get_thread_time () - began);
      began = get_thread_time ();
      if (!has_worked)
        g_usleep (1000);
      g_timer_start (turn);
    }
  while (is_busy (window) || g_timer_elapsed (whole, NULL) < seconds);
  g_print ("%s: held for at most %.0f ms, or %.0f ms of CPU time, in %.1f s\n", name, longest * 1000,
           busiest * 1000, g_timer_elapsed (whole, NULL));
}

static GFile *
write_maze (const MwFormat *format)
{
  g_auto (MwMaze) maze = mw_test_generate (SIDE, 0);
  g_autofree char *path = mw_driver_make_file (format->id, NULL);
  g_autoptr (MwOutput) output = mw_output_open (path, NULL);

  g_assert_true (mw_format_write (format, output->stream, &maze, 1, NULL, NULL)
                 && mw_output_commit (output, NULL));
  return g_file_new_for_path (path);
}

/* Right, wrong and unreadable answers in turn. Returns the assignment. */
static GFile *
write_class (void)
{
  static const char *const scripts[] = { "#!/bin/sh\necho EESSWW", "#!/bin/sh\necho EESW",
                                         "#!/bin/sh\necho 7 7 9" };
  g_autofree char *assignment = mw_driver_make_file ("lab.ini", "[assignment]\nclass=lab\nmazes=mazes\n");

  for (int i = 0; i < N_STUDENTS + N_MAZES; i++)
    {
      g_autofree char *name = g_strdup_printf (i < N_STUDENTS ? "lab/student-%d" : "mazes/%d.txt", i);
      g_autofree char *path = mw_driver_make_file (name, i < N_STUDENTS ? scripts[i % 3] : "S..\n##.\nG..\n");

      g_chmod (path, i < N_STUDENTS ? 0755 : 0644);
    }
  return g_file_new_for_path (assignment);
}

static gboolean
scroll (GtkWidget *table, GdkFrameClock *clock, gpointer data)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (table));

  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + 40);
  return G_SOURCE_CONTINUE;
}

static void
measure_class (GtkApplication *application)
{
  g_autoptr (GFile) file = write_class ();
  MwWindow *window = mw_driver_open (application, NULL);
  g_autoptr (GTimer) timer = g_timer_new ();

  MW_TEST_AWAIT (g_timer_elapsed (timer, NULL) > 1);
  mw_window_open (window, file);
  measure (window, "class", NULL, 1);

  g_autoptr (GPtrArray) tables = mw_driver_list (window, GTK_TYPE_COLUMN_VIEW);
  g_autoptr (GtkColumnViewColumn) total =
      g_list_model_get_item (gtk_column_view_get_columns (tables->pdata[0]), 1);
  guint scrolling = gtk_widget_add_tick_callback (tables->pdata[0], scroll, NULL, NULL);
  measure (window, "  scroll", NULL, 3);
  gtk_widget_remove_tick_callback (tables->pdata[0], scrolling);
  g_timer_start (timer);
  gtk_column_view_sort_by_column (tables->pdata[0], total, GTK_SORT_DESCENDING);
  g_print ("  sort: %.0f ms\n", g_timer_elapsed (timer, NULL) * 1000);
  measure (window, "  draw that", NULL, 1);
  measure (window, "  play a run", "next-fault", 1);
  measure (window, "  go back", "results", 1);
  measure (window, "  run again, sorted", "run-again", 1);
  measure (window, "  close", "close-results", 0);
  mw_window_open (window, file);
  measure (window, "  open again", NULL, 1);
  mw_driver_close_all ();
}

int
main (int argc, char **argv)
{
  GtkApplication *application = mw_driver_start (&argc, &argv);
  const MwFormat *formats[] = { &mw_format_grid, &mw_format_png };

  measure_class (application);
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (GFile) file = write_maze (formats[i]);
      MwWindow *window = mw_driver_open (application, NULL);
      g_autoptr (GTimer) timer = g_timer_new ();

      /* The first frame of any window loads fonts and icons. */
      MW_TEST_AWAIT (g_timer_elapsed (timer, NULL) > 1);
      mw_window_open (window, file);
      measure (window, formats[i]->id, NULL, 1);
      g_object_set (mw_workspace_get_player (mw_window_get_workspace (window)), "speed", MW_FULL_SPEED, NULL);
      measure (window, "  play", "play", 2);
      measure (window, "  go to the end", "go-to-end", 1);
      measure (window, "  step back", "step-back", 1);
      measure (window, "  move the goal", "place-goal", 1);
      measure (window, "  undo", "undo", 1);
      measure (window, "  compare", "compare", 1);
      mw_driver_close_all ();
    }
  return 0;
}
