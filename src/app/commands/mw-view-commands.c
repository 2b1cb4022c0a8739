/* The View menu. */
#include "app/commands/mw-command.h"
#include "app/mw-layout.h"
#include "search/mw-numbers.h"

#define ZOOM_A_KEY 1.5

static void
zoom_in (MwWindow *self)
{
  mw_canvas_zoom_by_key (mw_window_get_canvas (self), ZOOM_A_KEY);
}

static void
zoom_out (MwWindow *self)
{
  mw_canvas_zoom_by_key (mw_window_get_canvas (self), 1 / ZOOM_A_KEY);
}

static void
fit (MwWindow *self)
{
  mw_view_set_viewport (self->view, (MwViewport){ 0 });
}

static void
toggle_original (MwWindow *self)
{
  g_object_set (self->view, "shows-original", mw_view_get_original (self->view) == NULL, NULL);
  mw_workspace_set_puzzle (self->workspace, FALSE);
}

static GVariant *
shows_original (MwWindow *self)
{
  return g_variant_new_boolean (mw_view_get_original (self->view) != NULL);
}

static void
toggle_puzzle (MwWindow *self)
{
  if (self->is_presenting)
    mw_layout_set_presenting (self, FALSE);
  mw_workspace_set_puzzle (self->workspace, !mw_view_is_puzzle (self->view));
}

static GVariant *
is_puzzle (MwWindow *self)
{
  return g_variant_new_boolean (mw_view_is_puzzle (self->view));
}

static void
toggle_path (MwWindow *self)
{
  MwPlayer *player = self->player;

  mw_player_seek (player, mw_player_is_at_end (player) ? 0 : MW_END_OF_RUN);
}

/* What was asked for may not show, and that must not look like a fault. */
static void
reveal_details (MwWindow *self)
{
  mw_workspace_set_puzzle (self->workspace, FALSE);

  MwScene wanted = mw_view_get_scene (self->view, 0, NULL);
  MwLook shown = mw_canvas_get_look (mw_window_get_canvas (self));
  gboolean lacks_numbers = shown.labels != wanted.look.labels;

  if (mw_player_get_run (self->player, 0) == NULL || self->workspace->mode == MW_MODE_CARVING)
    return;
  if (lacks_numbers && wanted.look.labels != MW_LABELS_COST && !mw_numbers_suit (wanted.maze->grid))
    mw_window_toast (self, _ ("These numbers are for mazes of up to a million cells"));
  else if (lacks_numbers || shown.arrows != wanted.look.arrows)
    mw_window_toast (self, _ ("Zoom in to see them"));
}

static void
toggle_side_panel (MwWindow *self)
{
  if (mw_view_is_puzzle (self->view))
    mw_workspace_set_puzzle (self->workspace, FALSE);
  else if (!self->is_presenting)
    mw_layout_toggle_panel (self->side_flap, &self->wants_side_panel);
}

static GVariant *
has_side_panel (MwWindow *self)
{
  return g_variant_new_boolean (adw_flap_get_reveal_flap (self->side_flap));
}

static void
toggle_algorithm_panel (MwWindow *self)
{
  if (mw_view_is_puzzle (self->view))
    mw_workspace_set_puzzle (self->workspace, FALSE);
  else if (!self->is_presenting)
    mw_layout_toggle_panel (self->algorithm_flap, self->workspace->review != NULL
                                                      ? &self->wants_answer_panel
                                                      : &self->wants_algorithm_panel);
  mw_layout_update (self);
}

static GVariant *
has_algorithm_panel (MwWindow *self)
{
  return g_variant_new_boolean (adw_flap_get_reveal_flap (self->algorithm_flap));
}

static void
toggle_presenting (MwWindow *self)
{
  mw_layout_set_presenting (self, !self->is_presenting);
}

static GVariant *
is_presenting (MwWindow *self)
{
  return g_variant_new_boolean (self->is_presenting);
}

const MwWindowCommand mw_window_view_commands[] = {
  { "zoom-in", MW_NEEDS_MAZE, zoom_in },
  { "zoom-out", MW_NEEDS_MAZE, zoom_out },
  { "fit", MW_NEEDS_ZOOM, fit },
  { "follow", MW_NEEDS_MAZE, MW_PROPERTY_OF (view, "follows") },
  { "thin-walls", MW_NEEDS_ROOMS, MW_PROPERTY_OF (view, "thin-walls") },
  { "original", MW_NEEDS_ORIGINAL, toggle_original, .get_state = shows_original },
  { "puzzle", MW_NEEDS_ORIGINAL, toggle_puzzle, .get_state = is_puzzle },
  { "show-path", MW_NEEDS_ENDS, toggle_path },
  { "labels", MW_NEEDS_MAZE, reveal_details, MW_PROPERTY_OF (view, "labels") },
  { "arrows", MW_NEEDS_MAZE, reveal_details, MW_PROPERTY_OF (view, "arrows") },
  { "side-panel", MW_NEEDS_MAZE, toggle_side_panel, .get_state = has_side_panel },
  { "pseudocode", MW_NEEDS_ONE_LANE, toggle_algorithm_panel, .get_state = has_algorithm_panel },
  { "present", MW_NEEDS_MAZE, toggle_presenting, .get_state = is_presenting },
  { NULL },
};
