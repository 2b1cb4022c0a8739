#include "app/mw-stage.h"

#include "app/mw-comparison.h"

struct _MwStage
{
  GtkBox parent_instance;
  MwWorkspace *workspace;
  GtkGrid *grid;
  GtkWidget *lanes[MW_MAX_LANES];
  GtkWidget *titles[MW_MAX_LANES];
  GtkWidget *canvases[MW_MAX_LANES];
};

G_DEFINE_FINAL_TYPE (MwStage, mw_stage, GTK_TYPE_BOX)

static void
mw_stage_init (MwStage *self)
{
  self->grid = g_object_new (GTK_TYPE_GRID, "row-homogeneous", TRUE, "column-homogeneous", TRUE, "vexpand",
                             TRUE, NULL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "stage");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->grid));
}

static void
mw_stage_class_init (MwStageClass *class)
{
}

static void
on_changed (MwStage *self)
{
  const MwWorkspace *workspace = self->workspace;

  for (guint i = 0; i < MW_MAX_LANES; i++)
    {
      gtk_widget_set_visible (self->lanes[i], i < workspace->n_solvers);
      mw_label_set (self->titles[i], i < workspace->n_solvers && workspace->n_solvers > 1
                                         ? _ (workspace->solvers[i]->title)
                                         : NULL);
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
      gtk_grid_attach (self->grid, self->lanes[i], i % 2, i / 2, 1, 1);
    }
  gtk_box_append (GTK_BOX (self), mw_comparison_new (workspace));
  mw_listen (workspace, "changed", on_changed, self);
}

MwCanvas *
mw_stage_get_canvas (MwStage *self)
{
  return MW_CANVAS (self->canvases[0]);
}
