#include "app/panels/mw-edit-bar.h"

#include "model/mw-editor.h"

struct _MwEditBar
{
  GtkBox parent_instance;

  MwEditor *editor;
  GtkSpinButton *brush;
  GtkWidget *resize;
};

G_DEFINE_FINAL_TYPE (MwEditBar, mw_edit_bar, GTK_TYPE_BOX)

static void
on_changed (MwEditBar *self)
{
  const MwMaze *maze = mw_editor_get_maze (self->editor);

  gtk_widget_set_visible (self->resize, maze == NULL || maze->shape == NULL);
}

static void
bind_editor (MwEditBar *self)
{
  gtk_spin_button_set_range (self->brush, 1, MW_MAX_COST);
  g_object_bind_property (self->editor, "brush", self->brush, "value",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  g_object_bind_property (self->editor, "is-editing", self, "visible", G_BINDING_SYNC_CREATE);
}

static void
mw_edit_bar_init (MwEditBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "notify::editor", G_CALLBACK (bind_editor), NULL);
}

static void
mw_edit_bar_class_init (MwEditBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  mw_class_add_property (class, MwEditBar, editor, "editor", MW_TYPE_EDITOR);
  mw_class_listen (class, "editor", "changed", on_changed);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TOOLBAR);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-edit-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MwEditBar, brush);
  gtk_widget_class_bind_template_child (widget_class, MwEditBar, resize);
}
