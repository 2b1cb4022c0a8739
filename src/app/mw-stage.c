#include "app/mw-stage.h"

/* About what a lane spends on its title and its rulers. */
#define LANE_MARGIN_ACROSS 45
#define LANE_MARGIN_DOWN 65

#define LEAST_WIDTH 200
#define LEAST_HEIGHT 70

struct _MwStage
{
  GtkBox parent_instance;
  MwWorkspace *workspace;
  GtkWidget *floor; /* holds the lanes */
  GtkWidget *lanes[MW_MAX_LANES];
  GtkWidget *titles[MW_MAX_LANES];
  GtkWidget *canvases[MW_MAX_LANES];
};

G_DEFINE_FINAL_TYPE (MwStage, mw_stage, GTK_TYPE_BOX)

/* The lanes side by side that leave the maze largest. */
static guint
choose_columns (const MwWorkspace *workspace, double width, double height)
{
  const MwMaze *maze = mw_workspace_get_maze (workspace);
  guint best = workspace->n_solvers;
  double best_scale = 0;

  for (guint columns = workspace->n_solvers; maze != NULL && columns > 0; columns--)
    {
      guint rows = (workspace->n_solvers + columns - 1) / columns;
      double scale = MIN ((width / columns - LANE_MARGIN_ACROSS) / maze->grid->columns,
                          (height / rows - LANE_MARGIN_DOWN) / maze->grid->rows);

      if (scale >= best_scale)
        {
          best = columns;
          best_scale = scale;
        }
    }
  return best;
}

static void
measure_floor (GtkWidget *floor, GtkOrientation orientation, int for_size, int *least, int *natural,
               int *least_baseline, int *natural_baseline)
{
  *least = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : LEAST_HEIGHT;
}

static void
allocate_floor (GtkWidget *floor, int width, int height, int baseline)
{
  const MwStage *self = MW_STAGE (gtk_widget_get_parent (floor));
  int count = (int) self->workspace->n_solvers;
  int columns = (int) choose_columns (self->workspace, width, height);

  g_assert (columns > 0);

  int rows = (count + columns - 1) / columns;

  for (int i = 0; i < count; i++)
    {
      int column =
          gtk_widget_get_direction (floor) == GTK_TEXT_DIR_RTL ? columns - 1 - i % columns : i % columns;
      GtkRequisition least;

      gtk_widget_get_preferred_size (self->lanes[i], &least, NULL);
      gtk_widget_size_allocate (self->lanes[i],
                                &(GtkAllocation){ column * width / columns, i / columns * height / rows,
                                                  MAX (width / columns, least.width),
                                                  MAX (height / rows, least.height) },
                                -1);
    }
}

static void
mw_stage_init (MwStage *self)
{
  self->floor = g_object_new (GTK_TYPE_BOX, "vexpand", TRUE, NULL);
  gtk_widget_set_layout_manager (self->floor, gtk_custom_layout_new (NULL, measure_floor, allocate_floor));
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "stage");
  gtk_box_append (GTK_BOX (self), self->floor);
}

static void
mw_stage_class_init (MwStageClass *class)
{
}

static void
on_changed (MwStage *self)
{
  const MwWorkspace *workspace = self->workspace;

  gtk_widget_queue_allocate (self->floor);

  for (guint i = 0; i < MW_MAX_LANES; i++)
    {
      const char *title =
          i < workspace->n_solvers && workspace->n_solvers > 1 ? _ (workspace->solvers[i]->title) : NULL;

      gtk_widget_set_visible (self->lanes[i], i < workspace->n_solvers);
      mw_label_set (self->titles[i], title);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->canvases[i]), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      title != NULL ? title : _ ("Maze"), -1);
    }
}

void
mw_stage_bind (MwStage *self, MwWorkspace *workspace)
{
  self->workspace = workspace;
  for (int i = 0; i < MW_MAX_LANES; i++)
    {
      self->lanes[i] = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
      self->titles[i] = mw_label_new ("", "heading");
      self->canvases[i] = mw_canvas_new (workspace, i);
      g_object_set (self->titles[i], "xalign", 0.5, "margin-top", 8, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
      gtk_box_append (GTK_BOX (self->lanes[i]), self->titles[i]);
      gtk_box_append (GTK_BOX (self->lanes[i]), self->canvases[i]);
      gtk_box_append (GTK_BOX (self->floor), self->lanes[i]);
    }
  mw_listen (workspace, "changed", on_changed, self);
}

MwCanvas *
mw_stage_get_canvas (MwStage *self)
{
  return MW_CANVAS (self->canvases[0]);
}
