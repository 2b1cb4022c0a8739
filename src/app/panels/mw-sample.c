#include "app/panels/mw-sample.h"

#include "app/canvas/mw-thumbnail.h"
#include "formats/common/mw-maze-file.h"
#include "model/mw-document.h"

struct _MwSample
{
  GtkFlowBoxChild parent_instance;

  GtkWidget *button;
  GtkWidget *title;
  GtkWidget *name;
  MwThumbnail *thumbnail;
};

G_DEFINE_FINAL_TYPE (MwSample, mw_sample, GTK_TYPE_FLOW_BOX_CHILD)

static void
mw_sample_init (MwSample *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
mw_sample_class_init (MwSampleClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (MW_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-sample.ui");
  gtk_widget_class_bind_template_child (widget_class, MwSample, button);
  gtk_widget_class_bind_template_child (widget_class, MwSample, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, MwSample, title);
  gtk_widget_class_bind_template_child (widget_class, MwSample, name);
}

GFile *
mw_sample_get_file (const char *name)
{
  g_return_val_if_fail (name != NULL, NULL);

  g_autoptr (GFile) folder = g_file_new_for_uri ("resource://" MW_RESOURCES "/mazes");

  return g_file_resolve_relative_path (folder, name);
}

GtkWidget *
mw_sample_new (const char *name, const char *title)
{
  g_return_val_if_fail (name != NULL && title != NULL, NULL);

  MwSample *self = g_object_new (MW_TYPE_SAMPLE, NULL);
  g_autoptr (GFile) file = mw_sample_get_file (name);
  g_autoptr (MwDocument) document = mw_document_new_for_file (file);

  /* Each is a few hundred bytes, and is read in no time. */
  if (mw_document_load (document, NULL))
    mw_thumbnail_set_maze (self->thumbnail, mw_maze_file_get (document->file, 0));
  mw_label_set (self->title, title);
  mw_label_set (self->name, name);
  if (g_str_equal (name, MW_LESSON))
    g_object_set (self->button, "action-name", "win.lesson", "has-frame", TRUE, NULL);
  else
    g_object_set (self->button, "action-target", g_variant_new_string (name), "action-name",
                  "win.open-sample", NULL);
  mw_widget_describe (self->button, name, title);
  mw_widget_set_name_for_reader (GTK_WIDGET (self), title);
  return GTK_WIDGET (self);
}
