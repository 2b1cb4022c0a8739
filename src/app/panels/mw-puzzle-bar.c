#include "app/panels/mw-puzzle-bar.h"

#include "model/mw-player.h"
#include "model/mw-view.h"

struct _MwPuzzleBar
{
  GtkBox parent_instance;

  MwPlayer *player;
  MwView *view;
  GtkWidget *result;
  GtkButton *path;
};

G_DEFINE_FINAL_TYPE (MwPuzzleBar, mw_puzzle_bar, GTK_TYPE_BOX)

static const char *
describe (const MwPuzzleBar *self)
{
  const MwRun *run = mw_player_get_run (self->player, 0);

  if (!mw_view_is_puzzle (self->view) || !mw_maze_has_ends (mw_player_get_maze (self->player)))
    return "";
  if (!mw_player_is_at_end (self->player))
    return _ ("The ring is the start, and the flag is the goal. Drag either to move it.");
  if (run == NULL || !mw_run_is_over (run))
    return _ ("Looking for the path…");
  if (run->tally.result != MW_RESULT_FOUND)
    return _ ("No path leads from the ring to the flag. If one should, try Adjust.");
  /* By pixels it keeps off the walls, and so is a little longer than it could be. */
  return mw_view_get_original (self->view)->is_lattice ? _ ("This is the shortest path.")
                                                       : _ ("This is the way through.");
}

static void
on_stepped (MwPuzzleBar *self)
{
  gboolean shows_path =
      mw_maze_has_ends (mw_player_get_maze (self->player)) && mw_player_is_at_end (self->player);

  mw_label_set (self->result, describe (self));
  gtk_button_set_label (self->path, shows_path ? _ ("Hide Path") : _ ("Show Path"));
}

static void
mw_puzzle_bar_init (MwPuzzleBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
mw_puzzle_bar_class_init (MwPuzzleBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  mw_class_add_property (class, MwPuzzleBar, player, "player", MW_TYPE_PLAYER);
  mw_class_add_property (class, MwPuzzleBar, view, "view", MW_TYPE_VIEW);
  mw_class_listen (class, "player", "stepped", on_stepped);
  mw_class_listen (class, "view", "notify::is-puzzle", on_stepped);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-puzzle-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MwPuzzleBar, result);
  gtk_widget_class_bind_template_child (widget_class, MwPuzzleBar, path);
}
