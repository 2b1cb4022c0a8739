/* Thousands of seeded actions, most of them while earlier ones are still at work. A warning is fatal. */
#include "model/mw-editing.h"
#include "mw-driver.h"

#define N_ACTIONS 2000

static const char *const actions[] = {
  "play",
  "pause",
  "toggle-play",
  "step-forward",
  "step-back",
  "go-to-start",
  "go-to-end",
  "faster",
  "slower",
  "previous-maze",
  "next-maze",
  "next-solver",
  "next-rule",
  "solver::bfs",
  "compare",
  "zoom-in",
  "zoom-out",
  "fit",
  "follow",
  "puzzle",
  "show-path",
  "thin-walls",
  "side-panel",
  "edit",
  "tool::wall",
  "tool::start",
  "tool::goal",
  "flip-wall",
  "place-start",
  "place-goal",
  "flip-goal",
  "undo",
  "redo",
  "close-answer",
  "solver::flood-fill",
  "solver::turning",
  "tool::cost",
  "labels::none",
  "labels::distance",
  "labels::ghf",
  "labels::cost",
  "labels::order",
  "arrows",
  "pseudocode",
  "present",
  "predict",
  "walk",
  "watch-generator",
  "solver::astar",
  "by-line",
  "solver::backtrack",
  "compare-searches",
  "step-forward",
  "step-back",
};

/* These open a dialog or a file, or write one. */
static const char *const slow_actions[] = {
  "open-sample::indata2",
  "open-sample::micromouse.txt",
  "open-sample::rooms.map",
  "open-sample::marsh.txt",
  "open-sample::round.json",
  "open-sample::hexagons.json",
  "open-sample::none",
  "lesson",
  "reading",
  "shortcuts",
  "formats",
  "reload",
  "read-with(('', '', '0,0', ''))",
  "paste",
  "copy-text",
  "copy-image",
  "new",
  "resize",
  "go-to-step",
  "warnings",
  "paste-answer",
  "run-again",
  "answer-options",
  "save",
  "close",
};

static const char *const choosers[][3] = {
  { "export-trace", "Export Trace", "txt" },
  { "export-solutions", "Export Solutions", "txt" },
  { "export-picture", "Export Picture", "gif" },
  { "export-picture", "Export Picture", "pdf" },
  { "check-answer", "Check Answer", NULL },
  { "run-program", "Run Program", NULL },
  { "run-mouse", "Run Mouse", NULL },
};

#define PICK(random, array) (array)[g_rand_int_range (random, 0, G_N_ELEMENTS (array))]

/* Presses any button of a dialog, and cancels a chooser. Returns FALSE if there is neither. */
static gboolean
answer_dialog (GRand *random)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    {
      if (!gtk_widget_get_visible (link->data) || MW_IS_WINDOW (link->data))
        continue;
      if (GTK_IS_DIALOG (link->data))
        {
          g_autoptr (GtkWidget) dialog = g_object_ref (link->data);

          /* One of GTK's own alerts stays until the loop turns, and must not be answered twice. */
          gtk_dialog_response (GTK_DIALOG (dialog), GTK_RESPONSE_CANCEL);
          gtk_widget_set_visible (dialog, FALSE);
        }
      else
        {
          g_autoptr (GPtrArray) buttons = mw_driver_list (link->data, GTK_TYPE_BUTTON);
          GtkWidget *button = buttons->pdata[g_rand_int_range (random, 0, (int) buttons->len)];

          /* The buttons of a number or of a title bar answer nothing. */
          if (gtk_button_get_label (GTK_BUTTON (button)) != NULL)
            g_signal_emit_by_name (button, "clicked");
          else if (g_rand_int_range (random, 0, 8) == 0)
            gtk_window_close (link->data);
        }
      return TRUE;
    }
  return FALSE;
}

static void
use_chooser (MwWindow *window, GRand *random, int round)
{
  const char *const *chooser = PICK (random, choosers);
  g_autofree char *name = g_strdup_printf ("out-%d.%s", round, chooser[2] != NULL ? chooser[2] : "answer");
  g_autofree char *path = mw_driver_make_file (name, chooser[2] != NULL ? NULL : "E S S E\n");

  if (!g_action_group_get_action_enabled (G_ACTION_GROUP (window), chooser[0]))
    return;
  mw_driver_act (window, chooser[0]);
  mw_driver_choose (chooser[1], path);
}

static void
use_pointer (MwWorkspace *workspace, MwStroke *stroke, GRand *random)
{
  const MwGrid *grid = mw_editor_get_maze (mw_workspace_get_editor (workspace))->grid;
  int row = g_rand_int_range (random, -1, grid->rows + 1);
  MwPosition at = { row, g_rand_int_range (random, -1, grid->columns + 1) };

  MwPosition inside = { CLAMP (at.row, 0, grid->rows - 1), CLAMP (at.column, 0, grid->columns - 1) };
  MwCell cell = mw_grid_cell (grid, inside.row, inside.column);

  mw_view_set_pointing (mw_workspace_get_view (workspace),
                        (MwPointing){ inside, g_rand_boolean (random), cell });
  if (mw_quiz_is_asking (mw_workspace_get_quiz (workspace)))
    mw_quiz_guess (mw_workspace_get_quiz (workspace), cell);
  else if (stroke->kind == MW_STROKE_NONE)
    *stroke = mw_stroke_begin (mw_workspace_get_editor (workspace),
                               (MwSpot){ at, (at.row + at.column + 8) % MW_N_DIRECTIONS });
  else if (g_rand_boolean (random))
    mw_stroke_continue (stroke, mw_workspace_get_editor (workspace),
                        (MwSpot){ at, (at.row + at.column + 8) % MW_N_DIRECTIONS });
  else
    mw_stroke_end (stroke, mw_workspace_get_editor (workspace));
}

static void
tune (MwLineup *lineup, GRand *random)
{
  guint lane = g_rand_int_range (random, 0, (int) mw_lineup_get_count (lineup));
  MwHeuristic heuristic = { g_rand_int_range (random, 0, MW_N_DISTANCES) };

  heuristic.weight = g_rand_double_range (random, 0, 3);
  mw_lineup_set_heuristic (lineup, lane, heuristic);
  if (mw_lineup_get_count (lineup) > 1)
    mw_lineup_set_count (lineup, g_rand_int_range (random, 2, MW_MAX_LANES + 1));
}

static void
test_actions (gconstpointer data)
{
  GtkApplication *application = (GtkApplication *) data;
  g_autoptr (GRand) random = g_rand_new_with_seed (g_test_thorough () ? g_test_rand_int () : 13);
  g_auto (MwMaze) large = mw_test_generate (1201, 20);
  g_autofree char *picture = mw_test_draw (&large);
  g_autofree char *path = mw_driver_make_file ("large.txt", g_strdelimit (picture, "/", '\n'));
  g_autoptr (GFile) file = g_file_new_for_path (path);
  MwStroke stroke = { 0 };

  for (int round = 0; round < N_ACTIONS; round++)
    {
      if (gtk_application_get_windows (application) == NULL)
        {
          mw_driver_open (application, "maze12.txt");
          stroke = (MwStroke){ 0 };
        }

      MwWindow *window = gtk_application_get_windows (application)->data;
      MwWorkspace *workspace = mw_window_get_workspace (window);
      int roll = g_rand_int_range (random, 0, 1000);

      if (answer_dialog (random))
        continue;
      if (roll < 8)
        use_chooser (window, random, round);
      else if (roll < 16)
        mw_window_open (window, file);
      else if (roll < 70)
        mw_driver_act (window, PICK (random, slow_actions));
      else if (roll < 150)
        mw_player_seek (mw_workspace_get_player (workspace),
                        g_rand_int (random)
                            % (mw_player_get_length (mw_workspace_get_player (workspace)) + 2));
      else if (roll < 170)
        tune (mw_workspace_get_lineup (workspace), random);
      else if (roll < 300)
        use_pointer (workspace, &stroke, random);
      else
        mw_driver_act (window, PICK (random, actions));
      for (int turns = roll % 4 == 0 ? 4 : 0; turns > 0; turns--)
        g_main_context_iteration (NULL, FALSE);
    }
  mw_driver_close_all ();
  /* Every job ends, and no export leaves its temporary file. */
  MW_TEST_AWAIT (!mw_driver_has_hidden_files ());
}

int
main (int argc, char **argv)
{
  GtkApplication *application = mw_driver_start (&argc, &argv);

  g_test_add_data_func ("/random/actions", application, test_actions);
  return g_test_run ();
}
