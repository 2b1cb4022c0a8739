/* The View menu. */
#include "app/commands/mw-command.h"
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
stop_presenting (MwWindow *self)
{
  g_object_set (self, "is-presenting", FALSE, NULL);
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
  g_object_set (self->workspace, "is-puzzle", FALSE, NULL);

  MwScene wanted = mw_view_get_scene (self->view, 0, NULL);
  MwLook shown = mw_canvas_get_look (mw_window_get_canvas (self));
  gboolean lacks_numbers = shown.labels != wanted.look.labels;

  if (mw_player_get_run (self->player, 0) == NULL
      || mw_workspace_get_mode (self->workspace) == MW_MODE_CARVING)
    return;
  if (lacks_numbers && wanted.look.labels != MW_LABELS_COST && !mw_numbers_suit (wanted.maze))
    mw_window_toast (self, _ ("These numbers are for mazes of up to a million cells"));
  else if (shown.arrows != wanted.look.arrows)
    mw_window_toast (self, _ ("Zoom in to see them"));
}

const MwWindowCommand mw_window_view_commands[] = {
  { "zoom-in", MW_NEEDS_MAZE, zoom_in },
  { "zoom-out", MW_NEEDS_MAZE, zoom_out },
  { "fit", MW_NEEDS_ZOOM, fit },
  { "follow", MW_NEEDS_MAZE, MW_PROPERTY_OF (view, "follows") },
  { "thin-walls", MW_NEEDS_ROOMS, MW_PROPERTY_OF (view, "thin-walls") },
  { "original", MW_NEEDS_ORIGINAL, MW_PROPERTY_OF (workspace, "shows-original") },
  { "puzzle", MW_NEEDS_ORIGINAL, stop_presenting, MW_PROPERTY_OF (workspace, "is-puzzle") },
  { "show-path", MW_NEEDS_ENDS, toggle_path },
  { "labels", MW_NEEDS_MAZE, reveal_details, MW_PROPERTY_OF (view, "labels") },
  { "arrows", MW_NEEDS_MAZE, reveal_details, MW_PROPERTY_OF (view, "arrows") },
  { "side-panel", MW_NEEDS_MAZE, .property = "shows-side-panel" },
  { "pseudocode", MW_NEEDS_ONE_LANE, .property = "shows-pseudocode" },
  { "present", MW_NEEDS_MAZE, .property = "is-presenting" },
  { NULL },
};
