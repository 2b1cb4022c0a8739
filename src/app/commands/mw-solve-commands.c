/* The Solve menu and the toolbar. */
#include "app/commands/mw-answer-commands.h"
#include "app/commands/mw-command.h"
#include "app/panels/mw-transport.h"

static void
play (MwWindow *self)
{
  mw_player_play (self->player);
}

static void
pause_playing (MwWindow *self)
{
  mw_player_pause (self->player);
}

static void
toggle_playing (MwWindow *self)
{
  if (mw_player_is_playing (self->player))
    pause_playing (self);
  else
    play (self);
}

static void
step_forward (MwWindow *self)
{
  mw_player_step (self->player, 1);
}

static void
step_back (MwWindow *self)
{
  mw_player_step (self->player, -1);
}

static void
go_to_start (MwWindow *self)
{
  mw_player_seek (self->player, 0);
}

static void
go_to_end (MwWindow *self)
{
  mw_player_seek (self->player, MW_END_OF_RUN);
}

static void
go_to_step (MwWindow *self, const char *reply, GObject *dialog)
{
  mw_player_seek (self->player, (MwCount) mw_form_read_number (g_object_get_data (dialog, "mw-step")));
}

static void
ask_for_step (MwWindow *self)
{
  MwPlayer *player = self->player;
  double length = (double) mw_player_get_length (player);
  GtkWidget *form = mw_form_new ();
  GtkSpinButton *step = mw_form_add_number (form, _ ("Step"), _ ("The number of the step"), 0,
                                            mw_player_is_surveyed (player) ? length : G_MAXUINT,
                                            MIN ((double) mw_player_get_step (player), length));
  AdwMessageDialog *dialog = mw_dialog_new (self, _ ("Go to Step"), _ ("Go to Step"), NULL, form);

  g_object_set_data (G_OBJECT (dialog), "mw-step", step);
  mw_dialog_add_reply (dialog, "go", _ ("Go"), ADW_RESPONSE_SUGGESTED, G_CALLBACK (go_to_step));
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (GTK_WIDGET (step));
}

static void
go_faster (MwWindow *self)
{
  mw_transport_change_speed (MW_TRANSPORT (self->transport), 1);
}

static void
go_slower (MwWindow *self)
{
  mw_transport_change_speed (MW_TRANSPORT (self->transport), -1);
}

static void
show_previous_maze (MwWindow *self)
{
  mw_editor_show_maze (self->editor, mw_editor_get_index (self->editor) - 1);
}

static void
show_next_maze (MwWindow *self)
{
  mw_editor_show_maze (self->editor, mw_editor_get_index (self->editor) + 1);
}

static void
use_next_solver (MwWindow *self)
{
  const MwAlgorithm *next =
      mw_solver_get (mw_solver_get_index (mw_lineup_get_lanes (self->lineup)->algorithm) + 1);

  mw_lineup_set_solver (self->lineup, 0, next != NULL ? next : mw_solver_get (0));
}

static void
use_next_rule (MwWindow *self)
{
  g_object_set (self->workspace, "rule",
                mw_rule_get_id ((mw_editor_get_maze (self->editor)->rule + 1) % MW_N_RULES), NULL);
}

/* The solvers are chosen in the side panel. */
static void
show_compared (MwWindow *self)
{
  if (mw_workspace_get_mode (self->workspace) == MW_MODE_COMPARING)
    g_object_set (self, "wants-side-panel", TRUE, NULL);
}

static void
compare_searches (MwWindow *self)
{
  g_object_set (self->workspace, "is-comparing", FALSE, "solver", mw_solver_dfs.id, NULL);
  mw_lineup_set_count (self->lineup, MW_MAX_LANES);
  mw_info_bar_show (self->warning_bar, GTK_MESSAGE_INFO, NULL, NULL, NULL);
  show_compared (self);
}

const MwWindowCommand mw_window_solve_commands[] = {
  { "play", MW_NEEDS_STEPS, play },
  { "pause", MW_NEEDS_STEPS, pause_playing },
  { "toggle-play", MW_NEEDS_STEPS, toggle_playing },
  { "step-forward", MW_NEEDS_FUTURE, step_forward },
  { "step-back", MW_NEEDS_PAST, step_back },
  { "by-line", MW_NEEDS_LINES, MW_PROPERTY_OF (player, "by-line") },
  { "go-to-start", MW_NEEDS_PAST, go_to_start },
  { "go-to-end", MW_NEEDS_FUTURE, go_to_end },
  { "go-to-step", MW_NEEDS_STEPS, ask_for_step },
  { "faster", MW_NEEDS_MAZE, go_faster },
  { "slower", MW_NEEDS_MAZE, go_slower },
  { "previous-maze", MW_NEEDS_PREVIOUS, show_previous_maze },
  { "next-maze", MW_NEEDS_NEXT, show_next_maze },
  /* After a choice, Space is to play, and not to open the drop-down again. */
  { "solver", MW_NEEDS_MAZE, mw_window_focus_canvas, MW_PROPERTY_OF (workspace, "solver") },
  { "next-solver", MW_NEEDS_MAZE, use_next_solver },
  { "rule", MW_NEEDS_SQUARES | MW_NEEDS_MAZE, mw_window_focus_canvas, MW_PROPERTY_OF (workspace, "rule") },
  { "next-rule", MW_NEEDS_SQUARES | MW_NEEDS_MAZE, use_next_rule },
  { "compare", MW_NEEDS_MAZE, show_compared, MW_PROPERTY_OF (workspace, "is-comparing") },
  { "compare-searches", MW_NEEDS_MAZE, compare_searches },
  { "predict", MW_NEEDS_ENDS | MW_NEEDS_SOLVER | MW_NEEDS_ONE_LANE, mw_window_focus_canvas,
    MW_PROPERTY_OF (quiz, "is-on") },
  { "walk", MW_NEEDS_FOOTHOLD, mw_window_focus_canvas, MW_PROPERTY_OF (workspace, "is-walking") },
  { "watch-generator", MW_NEEDS_GENERATOR, MW_PROPERTY_OF (workspace, "is-carving") },
  { NULL },
};
