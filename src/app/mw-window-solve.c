/* The Solve menu and the toolbar. */
#include "app/mw-window-private.h"

static void
play (MwWindow *self)
{
  mw_player_play (self->workspace->player);
}

static void
pause_playing (MwWindow *self)
{
  mw_player_pause (self->workspace->player);
}

static void
toggle_playing (MwWindow *self)
{
  (self->workspace->player->is_playing ? pause_playing : play) (self);
}

static void
step_forward (MwWindow *self)
{
  mw_player_step (self->workspace->player, 1);
}

static void
step_back (MwWindow *self)
{
  mw_player_step (self->workspace->player, -1);
}

static void
go_to_start (MwWindow *self)
{
  mw_player_seek (self->workspace->player, 0);
}

static void
go_to_end (MwWindow *self)
{
  mw_player_seek (self->workspace->player, MW_END_OF_RUN);
}

static void
go_to_step (gpointer window, gpointer form)
{
  mw_player_seek (MW_WINDOW (window)->workspace->player, (MwCount) mw_number_form_get (form, 0));
}

static void
ask_for_step (MwWindow *self)
{
  const MwPlayer *player = self->workspace->player;
  double length = (double) mw_player_get_length (player);
  GtkWidget *form = mw_number_form_new ();

  mw_number_form_add (form, _ ("Step"), _ ("The number of the step"), 0,
                      mw_player_is_surveyed (player) ? length : G_MAXUINT,
                      MIN ((double) player->step, length));
  mw_dialog_ask (self, &(MwQuestion){ _ ("Go to Step"), .content = form,
                                      .replies = { MW_REPLY_CANCEL, { _ ("Go"), go_to_step } },
                                      .focuses_content = TRUE });
}

static void
go_faster (MwWindow *self)
{
  mw_transport_change_speed (self->transport, 1);
}

static void
go_slower (MwWindow *self)
{
  mw_transport_change_speed (self->transport, -1);
}

static void
show_previous_maze (MwWindow *self)
{
  mw_workspace_show_maze (self->workspace, self->workspace->index - 1);
}

static void
show_next_maze (MwWindow *self)
{
  mw_workspace_show_maze (self->workspace, self->workspace->index + 1);
}

static void
set_solver (MwWindow *self, GVariant *id)
{
  const MwSolver *solver = mw_solver_find (g_variant_get_string (id, NULL), NULL);

  if (solver != NULL)
    mw_workspace_set_solver (self->workspace, 0, solver);
  /* Space is to play now, not to open the drop-down again. */
  mw_window_focus_canvas (self);
}

static GVariant *
get_solver (MwWindow *self)
{
  return g_variant_new_string (self->workspace->solvers[0]->id);
}

static void
use_next_solver (MwWindow *self)
{
  const MwSolver *next = mw_solver_get (mw_solver_get_index (self->workspace->solvers[0]) + 1);

  mw_workspace_set_solver (self->workspace, 0, next != NULL ? next : mw_solver_get (0));
}

static void
set_rule (MwWindow *self, GVariant *id)
{
  MwRule rule;

  if (mw_rule_parse (&rule, g_variant_get_string (id, NULL), NULL))
    mw_workspace_set_rule (self->workspace, rule);
  mw_window_focus_canvas (self);
}

static GVariant *
get_rule (MwWindow *self)
{
  const MwMaze *maze = mw_workspace_get_maze (self->workspace);

  return g_variant_new_string (mw_rule_get_id (maze != NULL ? maze->rule : MW_RULE_4));
}

static void
use_next_rule (MwWindow *self)
{
  mw_workspace_set_rule (self->workspace, (mw_workspace_get_maze (self->workspace)->rule + 1) % MW_N_RULES);
}

static void
toggle_comparing (MwWindow *self)
{
  mw_workspace_set_lanes (self->workspace, self->workspace->n_solvers > 1 ? 1 : 2);
}

static GVariant *
is_comparing (MwWindow *self)
{
  return g_variant_new_boolean (self->workspace->n_solvers > 1);
}

const MwWindowCommand mw_window_solve_commands[] = {
  { "play", MW_NEEDS_STEPS, play },
  { "pause", MW_NEEDS_STEPS, pause_playing },
  { "toggle-play", MW_NEEDS_STEPS, toggle_playing },
  { "step-forward", MW_NEEDS_FUTURE, step_forward },
  { "step-back", MW_NEEDS_PAST, step_back },
  { "go-to-start", MW_NEEDS_PAST, go_to_start },
  { "go-to-end", MW_NEEDS_FUTURE, go_to_end },
  { "go-to-step", MW_NEEDS_STEPS, ask_for_step },
  { "faster", MW_NEEDS_MAZE, go_faster },
  { "slower", MW_NEEDS_MAZE, go_slower },
  { "previous-maze", MW_NEEDS_PREVIOUS, show_previous_maze },
  { "next-maze", MW_NEEDS_NEXT, show_next_maze },
  { "solver", MW_NEEDS_MAZE, NULL, set_solver, "s", get_solver },
  { "next-solver", MW_NEEDS_MAZE, use_next_solver },
  { "rule", MW_NEEDS_MAZE, NULL, set_rule, "s", get_rule },
  { "next-rule", MW_NEEDS_MAZE, use_next_rule },
  { "compare", MW_NEEDS_MAZE, toggle_comparing, .get_state = is_comparing },
  { NULL },
};
