#include "app/mw-layout.h"

#include "app/mw-compatibility.h"
#include "render/mw-labels.h"
#include "search/mw-numbers.h"

/* The widths from which there is room beside the maze for one panel, and for two. */
#define ROOM_FOR_ONE 760
#define ROOM_FOR_TWO 1040

/* From this width on, a presentation has its largest type. */
#define WIDE_SCREEN 1600

static int
get_width (MwWindow *self)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self));
  double shadow = 0, unused;
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  if (surface == NULL || gdk_surface_get_width (surface) <= 1)
    return width;
  gtk_native_get_surface_transform (GTK_NATIVE (self), &shadow, &unused);
  return gdk_surface_get_width (surface) - 2 * (int) shadow;
}

/* A flap that has no size yet would divide by that to slide. Hidden, it does not slide. */
static void
reveal_panel (AdwFlap *flap, gboolean is_revealed)
{
  gtk_widget_set_child_visible (GTK_WIDGET (flap), gtk_widget_get_width (GTK_WIDGET (flap)) > 0
                                                       || adw_flap_get_reveal_flap (flap) == is_revealed);
  adw_flap_set_reveal_flap (flap, is_revealed);
  gtk_widget_set_child_visible (GTK_WIDGET (flap), TRUE);
}

/* A panel for which there is no room is put away, and lies over the maze when it is called for. */
static void
place_panel (AdwFlap *flap, gboolean has_room, gboolean is_wanted)
{
  AdwFlapFoldPolicy policy = has_room ? ADW_FLAP_FOLD_POLICY_AUTO : ADW_FLAP_FOLD_POLICY_ALWAYS;

  if (has_room || adw_flap_get_fold_policy (flap) != policy)
    reveal_panel (flap, has_room && is_wanted);
  adw_flap_set_fold_policy (flap, policy);
}

/* Says what the numbers in the cells are. */
static void
show_key (MwWindow *self)
{
  if (mw_player_count_lanes (self->player) == 0)
    return;

  MwScene scene = mw_view_get_scene (self->view, 0, NULL);
  gboolean has_solvers = !scene.is_puzzle && mw_workspace_get_mode (self->workspace) <= MW_MODE_COMPARING;
  g_autofree char *key = has_solvers
                             ? mw_labels_explain (scene.look.labels, mw_lineup_get_lanes (self->lineup),
                                                  mw_lineup_get_count (self->lineup))
                             : NULL;
  int needed = scene.look.labels == MW_LABELS_SCORES ? MW_LEAST_THREE_LABELS : MW_LEAST_LABEL;
  gboolean is_cramped =
      mw_numbers_suit (scene.maze) && mw_canvas_get_cell_size (mw_window_get_canvas (self)) < needed;

  mw_label_take (
      self->key,
      key != NULL ? g_strjoin (" ", key, is_cramped ? _ ("Zoom in to see all numbers.") : NULL, NULL) : NULL);
}

/* The start page, the table of results or the maze. */
static void
show_page (MwWindow *self)
{
  const MwReview *review = mw_workspace_get_review (self->workspace);
  gboolean is_empty = mw_workspace_get_mode (self->workspace) == MW_MODE_EMPTY;
  gboolean shows_maze = !is_empty && !self->shows_results;

  gtk_widget_set_visible (self->start_page, is_empty && !self->shows_results);
  gtk_widget_set_visible (self->results_view, self->shows_results);
  gtk_widget_set_visible (self->maze_page, shows_maze);
  gtk_widget_set_visible (self->maze_bars, !self->shows_results);
  gtk_widget_set_visible (self->view_buttons, shows_maze && !mw_view_is_puzzle (self->view));
  gtk_widget_set_visible (self->run_bar, mw_results_get_path (self->results) != NULL && !self->is_presenting);
  /* A run from the table has its own bar in that place. */
  gtk_widget_set_visible (self->toolbar, review == NULL || !review->is_from_table);
}

static void
update (MwWindow *self)
{
  int width = get_width (self);
  gboolean is_comparing =
      mw_player_count_lanes (self->player) > 1 && mw_workspace_get_review (self->workspace) == NULL;
  gboolean is_reviewing = mw_workspace_get_mode (self->workspace) == MW_MODE_REVIEWING;
  gboolean is_puzzle = mw_view_is_puzzle (self->view);
  gboolean shows_algorithm =
      !is_comparing && !is_puzzle
      && ((is_reviewing ? self->wants_answer_panel : self->wants_pseudocode) || self->is_presenting);
  /* The text of an answer says most of what the side panel would. */
  int room_for_side = is_reviewing && shows_algorithm ? WIDE_SCREEN
                      : shows_algorithm               ? ROOM_FOR_TWO
                                                      : ROOM_FOR_ONE;

  show_page (self);
  gtk_widget_set_visible (self->present_button, width >= ROOM_FOR_ONE);
  gtk_widget_set_visible (self->header, !self->is_presenting);
  gtk_widget_set_visible (self->top, !self->is_presenting && !is_puzzle);
  gtk_widget_set_visible (self->puzzle_bar, is_puzzle);
  mw_compatibility_set_size_class (GTK_WIDGET (self), "presenting", self->is_presenting);
  mw_compatibility_set_size_class (GTK_WIDGET (self), "narrow", width < ROOM_FOR_TWO);
  mw_compatibility_set_size_class (GTK_WIDGET (self), "wide", width >= WIDE_SCREEN);
  g_object_set (self->toolbar, "is-compact", width < ROOM_FOR_TWO, NULL);
  gtk_widget_set_visible (self->answer_panel, is_reviewing);
  place_panel (self->algorithm_flap, width >= ROOM_FOR_ONE || self->is_presenting || is_comparing,
               shows_algorithm);
  place_panel (self->side_flap, width >= room_for_side || self->is_presenting,
               self->wants_side_panel && !self->is_presenting && !is_puzzle);
}

void
mw_layout_show_panel (MwWindow *self, AdwFlap *flap, gboolean is_shown)
{
  g_return_if_fail (ADW_IS_FLAP (flap));

  const char *wish = flap == self->side_flap                             ? "wants-side-panel"
                     : mw_workspace_get_review (self->workspace) != NULL ? "wants-answer-panel"
                                                                         : "wants-pseudocode";

  if (mw_view_is_puzzle (self->view))
    g_object_set (self->workspace, "is-puzzle", FALSE, NULL);
  else if (!self->is_presenting)
    {
      reveal_panel (flap, is_shown);
      if (adw_flap_get_fold_policy (flap) != ADW_FLAP_FOLD_POLICY_ALWAYS)
        g_object_set (self, wish, is_shown, NULL);
    }
}

static void
on_presenting (MwWindow *self)
{
  if (self->is_presenting)
    g_object_set (self->workspace, "is-puzzle", FALSE, NULL);
  g_object_set (self, "fullscreened", self->is_presenting, NULL);
  mw_window_focus_canvas (self);
}

static void
on_revealed (MwWindow *self, GParamSpec *property, AdwFlap *flap)
{
  g_object_notify (G_OBJECT (self), flap == self->side_flap ? "shows-side-panel" : "shows-pseudocode");
}

static gboolean
update_in_frame (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  update ((MwWindow *) window);
  show_key ((MwWindow *) window);
  return G_SOURCE_REMOVE;
}

/* Sizes change while GTK is laying the window out, and its texts and their type must not change under it. */
static void
on_resized (MwWindow *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), update_in_frame, NULL, NULL);
}

static void
on_realized (MwWindow *self)
{
  mw_listen (gtk_native_get_surface (GTK_NATIVE (self)), "notify::width", on_resized, self);
}

/* In a presentation the keys of a clicker step the run, and Escape ends it. */
static gboolean
on_key (MwWindow *self, guint key)
{
  const char *action = key == GDK_KEY_Page_Down ? "step-forward"
                       : key == GDK_KEY_Page_Up ? "step-back"
                                                : NULL;

  if (key == GDK_KEY_Escape)
    action = "present";
  if (!self->is_presenting || action == NULL)
    return FALSE;
  g_action_group_activate_action (G_ACTION_GROUP (self), action, NULL);
  return TRUE;
}

void
mw_layout_attach (MwWindow *self)
{
  g_return_if_fail (self != NULL);

  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  mw_listen (keys, "key-pressed", on_key, self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  g_signal_connect (self, "realize", G_CALLBACK (on_realized), NULL);
  g_signal_connect (self, "notify::is-presenting", G_CALLBACK (on_presenting), NULL);
  g_signal_connect (self, "notify::is-presenting", G_CALLBACK (update), NULL);
  g_signal_connect (self, "notify::wants-side-panel", G_CALLBACK (update), NULL);
  g_signal_connect (self, "notify::wants-answer-panel", G_CALLBACK (update), NULL);
  g_signal_connect (self, "notify::shows-results", G_CALLBACK (update), NULL);
  mw_listen (self->results, "changed", show_page, self);
  mw_listen (self->side_flap, "notify::reveal-flap", on_revealed, self);
  mw_listen (self->algorithm_flap, "notify::reveal-flap", on_revealed, self);
  mw_listen (self->workspace, "changed", update, self);
  mw_listen (self->view, "changed", show_key, self);
  mw_listen (mw_window_get_canvas (self), "resize", on_resized, self);
  update (self);
}
