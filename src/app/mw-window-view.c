/* The View menu. */
#include "app/mw-window-private.h"

#define ZOOM_A_KEY 1.5

static void
zoom_in (MwWindow *self)
{
  mw_canvas_zoom_by_key (mw_stage_get_canvas (self->stage), ZOOM_A_KEY);
}

static void
zoom_out (MwWindow *self)
{
  mw_canvas_zoom_by_key (mw_stage_get_canvas (self->stage), 1 / ZOOM_A_KEY);
}

static void
fit (MwWindow *self)
{
  self->workspace->view.viewport = (MwViewport){ 0 };
  mw_workspace_moved (self->workspace);
}

static void
toggle_following (MwWindow *self)
{
  self->workspace->view.follows = !self->workspace->view.follows;
  mw_workspace_moved (self->workspace);
}

static GVariant *
is_following (MwWindow *self)
{
  return g_variant_new_boolean (self->workspace->view.follows);
}

static void
toggle_thin_walls (MwWindow *self)
{
  mw_workspace_set_thin_walls (self->workspace, !self->workspace->wants_thin_walls);
}

static GVariant *
has_thin_walls (MwWindow *self)
{
  return g_variant_new_boolean (self->workspace->wants_thin_walls && self->workspace->has_rooms);
}

static void
toggle_side_panel (MwWindow *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->side_panel),
                          !gtk_widget_get_visible (GTK_WIDGET (self->side_panel)));
  mw_window_update_actions (self);
}

static GVariant *
has_side_panel (MwWindow *self)
{
  return g_variant_new_boolean (gtk_widget_get_visible (GTK_WIDGET (self->side_panel)));
}

const MwWindowCommand mw_window_view_commands[] = {
  { "zoom-in", MW_NEEDS_MAZE, zoom_in },
  { "zoom-out", MW_NEEDS_MAZE, zoom_out },
  { "fit", MW_NEEDS_ZOOM, fit },
  { "follow", MW_NEEDS_MAZE, toggle_following, .get_state = is_following },
  { "thin-walls", MW_NEEDS_ROOMS, toggle_thin_walls, .get_state = has_thin_walls },
  { "side-panel", MW_NEEDS_MAZE, toggle_side_panel, .get_state = has_side_panel },
  { NULL },
};
