#include "app/mw-status-bar.h"

#include "model/mw-narration.h"

/* While the length of the run is being found, the timeline grows this often. */
#define SURVEY_REFRESH_MS 200

struct _MwStatusBar
{
  GtkBox parent_instance;
  MwWorkspace *workspace;
  GtkRange *timeline;
  GtkWidget *pager;
  GtkWidget *page;
  GtkWidget *step;
  GtkWidget *result;
  GtkWidget *view;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (MwStatusBar, mw_status_bar, GTK_TYPE_BOX)

static gboolean
on_scrub (MwStatusBar *self, GtkScrollType type, double value)
{
  MwPlayer *player = self->workspace->player;

  mw_player_seek (player, (MwCount) round (CLAMP (value, 0, (double) mw_player_get_length (player))));
  return TRUE;
}

static char *
describe_step (const MwWorkspace *workspace)
{
  const MwPlayer *player = workspace->player;
  const MwRun *run = mw_workspace_get_run (workspace, 0);
  MwCount length = mw_player_get_length (player);
  MwCount step = player->step == MW_END_OF_RUN ? length : player->step;
  g_autofree char *count = g_strdup_printf (mw_player_is_surveyed (player) ? _ ("Step %llu of %llu")
                                                                           : _ ("Step %llu of at least %llu"),
                                            step, MAX (step, length));

  if (run == NULL && mw_player_is_surveyed (player))
    return NULL;
  if (mw_player_is_seeking (player) && !player->is_playing)
    return g_strjoin (" · ", count, _ ("Working…"), NULL);
  if (run == NULL || mw_run_is_over (run) || player->n_lanes > 1)
    return g_steal_pointer (&count);

  g_autofree char *position = mw_narrate_position (run->maze.grid, run->current);
  g_autofree char *visited = g_strdup_printf (
      ngettext ("%llu cell visited", "%llu cells visited", run->tally.visited), run->tally.visited);
  return g_strjoin (" · ", count, position, visited, NULL);
}

static void
show_step (MwStatusBar *self)
{
  const MwWorkspace *workspace = self->workspace;
  double length = (double) mw_player_get_length (workspace->player);

  gtk_adjustment_configure (gtk_range_get_adjustment (self->timeline),
                            MIN ((double) workspace->player->step, length), 0, MAX (length, 1), 1,
                            ceil (length / 20), 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->timeline), length > 0);
  mw_label_take (self->step, describe_step (workspace));
  mw_label_take (self->result, workspace->n_solvers == 1 && workspace->findings == NULL
                                   ? mw_workspace_narrate_result (workspace)
                                   : NULL);
}

static gboolean
follow_survey (gpointer self)
{
  show_step (self);
  return G_SOURCE_CONTINUE;
}

static void
on_stepped (MwStatusBar *self)
{
  show_step (self);
  if (mw_player_is_surveyed (self->workspace->player))
    g_clear_handle_id (&self->timeout, g_source_remove);
  else if (self->timeout == 0)
    self->timeout = g_timeout_add (SURVEY_REFRESH_MS, follow_survey, self);
}

static char *
describe_zoom (const MwGrid *grid, const MwViewport *viewport)
{
  double scale = mw_viewport_get_scale (viewport);
  g_autofree char *zoom = mw_viewport_fits (viewport) ? g_strdup (_ ("Fit"))
                          : scale >= 1                ? g_strdup_printf (_ ("%.0f px a cell"), scale)
                                                      : g_strdup_printf (_ ("%.1f cells a px"), 1 / scale);

  /* The mark keeps the rows before the columns in a language that runs the other way. */
  return g_strdup_printf ("\u200e%d × %d · %s", grid->rows, grid->columns, zoom);
}

static void
on_moved (MwStatusBar *self)
{
  const MwMaze *maze = mw_workspace_get_maze (self->workspace);
  const MwView *view = &self->workspace->view;

  if (maze == NULL)
    return;

  MwCell cell = view->pointed == MW_NO_CELL && view->shows_cursor
                    ? mw_grid_cell (maze->grid, view->cursor.row, view->cursor.column)
                    : view->pointed;
  g_autofree char *zoom = describe_zoom (maze->grid, &view->viewport);
  g_autofree char *pointed =
      cell != MW_NO_CELL ? mw_narrate_cell (maze, mw_workspace_get_run (self->workspace, view->lane), cell)
                         : NULL;

  /* They share a label so that, in a narrow window, the zoom is what gives way. */
  mw_label_take (self->view, g_strjoin ("\u2003\u2003", pointed != NULL ? pointed : zoom,
                                        pointed != NULL ? zoom : NULL, NULL));
}

static void
on_changed (MwStatusBar *self)
{
  const MwDocument *document = self->workspace->document;
  guint count = document != NULL ? document->file->mazes->len : 0;

  gtk_widget_set_visible (self->pager, count > 1);
  mw_label_take (self->page, g_strdup_printf (_ ("Maze %u of %u"), self->workspace->index + 1, count));
}

static void
dispose (GObject *object)
{
  g_clear_handle_id (&MW_STATUS_BAR (object)->timeout, g_source_remove);
  G_OBJECT_CLASS (mw_status_bar_parent_class)->dispose (object);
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

  G_OBJECT_CLASS (class)->dispose = dispose;
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-status-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MwStatusBar, timeline);
  gtk_widget_class_bind_template_child (widget_class, MwStatusBar, pager);
  gtk_widget_class_bind_template_child (widget_class, MwStatusBar, page);
  gtk_widget_class_bind_template_child (widget_class, MwStatusBar, step);
  gtk_widget_class_bind_template_child (widget_class, MwStatusBar, result);
  gtk_widget_class_bind_template_child (widget_class, MwStatusBar, view);
  gtk_widget_class_bind_template_callback (widget_class, on_scrub);
}

void
mw_status_bar_bind (MwStatusBar *self, MwWorkspace *workspace)
{
  self->workspace = workspace;
  mw_listen (workspace, "changed", on_changed, self);
  mw_listen (workspace, "stepped", on_stepped, self);
  mw_listen (workspace, "moved", on_moved, self);
}
