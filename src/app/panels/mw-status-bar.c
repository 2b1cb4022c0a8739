#include "app/panels/mw-status-bar.h"

#include "model/mw-editor.h"
#include "model/mw-narration.h"
#include "model/mw-player.h"
#include "model/mw-view.h"
#include "render/mw-scene.h"
#include "render/mw-viewport.h"

struct _MwStatusBar
{
  GtkBox parent_instance;

  MwEditor *editor;
  MwPlayer *player;
  MwView *view;
  GtkWidget *pager;
  GtkWidget *page;
  GtkWidget *step;
  GtkWidget *place;
};

G_DEFINE_FINAL_TYPE (MwStatusBar, mw_status_bar, GTK_TYPE_BOX)

static char *
describe_step (MwPlayer *player)
{
  const MwRun *run = mw_player_get_run (player, 0);
  g_autofree char *count = mw_player_describe_step (player);

  if (run == NULL && mw_player_is_surveyed (player))
    return NULL;
  if (mw_player_is_seeking (player) && !mw_player_is_playing (player))
    return g_strjoin (" · ", count, _ ("Working…"), NULL);
  if (run == NULL || mw_run_is_over (run) || mw_player_count_lanes (player) > 1
      || run->options.algorithm->traits & MW_TRAIT_CARVES)
    return g_steal_pointer (&count);

  g_autofree char *position = mw_describe_position (&run->maze, run->current);
  g_autofree char *visited = mw_run_summarise (run);
  return g_strjoin (" · ", count, position, visited, NULL);
}

static char *
describe_zoom (const MwMaze *maze, MwViewport viewport)
{
  const MwGrid *grid = maze->grid;
  double scale = mw_viewport_get_scale (&viewport);
  g_autofree char *zoom = mw_viewport_fits (viewport) ? g_strdup (_ ("Fit"))
                          : scale >= 1                ? g_strdup_printf (_ ("%.0f px a cell"), scale)
                                                      : g_strdup_printf (_ ("%.1f cells a px"), 1 / scale);

  if (maze->has_rooms)
    {
      g_autofree char *rooms = g_strdup_printf (_ ("%d by %d rooms"), grid->rows / 2, grid->columns / 2);

      return g_strdup_printf ("%s · %s", rooms, zoom);
    }
  if (mw_shape_has_rings (maze->shape))
    {
      g_autofree char *rings = mw_maze_describe_size (maze, FALSE);

      return g_strdup_printf ("%s · %s", rings, zoom);
    }
  /* The mark keeps the rows before the columns in a language that runs the other way. */
  return g_strdup_printf ("\u200e%d × %d · %s", grid->rows, grid->columns, zoom);
}

static void
show_place (MwStatusBar *self)
{
  MwScene scene = mw_view_get_scene (self->view, mw_view_get_pointing (self->view).lane, NULL);
  MwCell cell = mw_view_get_cell_of_interest (self->view);
  g_autofree char *zoom = describe_zoom (scene.maze, mw_view_get_viewport (self->view));
  g_autofree char *pointed = cell != MW_NO_CELL ? mw_narrate_cell (scene.maze, scene.run, cell) : NULL;

  /* They share a label so that, in a narrow window, the zoom is what gives way. */
  mw_label_take (self->place, g_strjoin ("\u2003\u2003", pointed != NULL ? pointed : zoom,
                                         pointed != NULL ? zoom : NULL, NULL));
}

static void
show_step (MwStatusBar *self)
{
  mw_label_take (self->step, describe_step (self->player));
  show_place (self);
}

static void
show_page (MwStatusBar *self, MwEditor *editor)
{
  guint count = mw_editor_get_document (editor)->file->mazes->len;

  gtk_widget_set_visible (self->pager, count > 1);
  mw_label_take (self->page, g_strdup_printf (_ ("Maze %u of %u"), mw_editor_get_index (editor) + 1, count));
}

static void
mw_status_bar_init (MwStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
mw_status_bar_class_init (MwStatusBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  mw_class_add_property (class, MwStatusBar, editor, "editor", MW_TYPE_EDITOR);
  mw_class_add_property (class, MwStatusBar, player, "player", MW_TYPE_PLAYER);
  mw_class_add_property (class, MwStatusBar, view, "view", MW_TYPE_VIEW);
  mw_class_listen (class, "editor", "changed", show_page);
  mw_class_listen (class, "player", "stepped", show_step);
  mw_class_listen (class, "player", "surveying", show_step);
  mw_class_listen (class, "view", "changed", show_place);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-status-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MwStatusBar, pager);
  gtk_widget_class_bind_template_child (widget_class, MwStatusBar, page);
  gtk_widget_class_bind_template_child (widget_class, MwStatusBar, step);
  gtk_widget_class_bind_template_child (widget_class, MwStatusBar, place);
}
