#include "app/panels/mw-edit-bar.h"

struct _MwEditBar
{
  GtkBox parent_instance;
  MwEditor *editor;
  GtkWidget *brush;
};

G_DEFINE_FINAL_TYPE (MwEditBar, mw_edit_bar, GTK_TYPE_BOX)

static void
mw_edit_bar_init (MwEditBar *self)
{
  g_object_set (self, "visible", FALSE, "spacing", 6, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "bar");
  mw_widget_set_name_for_reader (GTK_WIDGET (self), _ ("Editing"));
}

static void
mw_edit_bar_class_init (MwEditBarClass *class)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_TOOLBAR);
}

static void
on_changed (MwEditBar *self)
{
  gtk_widget_set_visible (self->brush, mw_editor_get_tool (self->editor) == MW_TOOL_COST);
}

static GtkWidget *
add_button (gpointer box, GType type, const char *label, const char *action, const char *tooltip)
{
  GtkWidget *button =
      g_object_new (type, "label", label, "tooltip-text", tooltip, "focus-on-click", FALSE, NULL);

  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), PANGO_ELLIPSIZE_END);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  return mw_box_add (box, button);
}

static GtkWidget *
add_group (MwEditBar *self)
{
  GtkWidget *group = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_add_css_class (group, "linked");
  return mw_box_add (self, group);
}

GtkWidget *
mw_edit_bar_new (MwEditor *editor)
{
  g_return_val_if_fail (MW_IS_EDITOR (editor), NULL);

  MwEditBar *self = g_object_new (MW_TYPE_EDIT_BAR, NULL);
  GtkWidget *tools = add_group (self);

  self->editor = editor;
  add_button (tools, GTK_TYPE_TOGGLE_BUTTON, _ ("Walls"), "win.tool::wall",
              _ ("Drag to draw walls, or from a wall to erase"));
  add_button (tools, GTK_TYPE_TOGGLE_BUTTON, _ ("Start"), "win.tool::start", _ ("Click to place the start"));
  add_button (tools, GTK_TYPE_TOGGLE_BUTTON, _ ("Goals"), "win.tool::goal",
              _ ("Click to add or remove a goal"));
  add_button (tools, GTK_TYPE_TOGGLE_BUTTON, _ ("Costs"), "win.tool::cost",
              _ ("Drag to give cells a cost, or from such a cell to erase"));
  self->brush =
      mw_box_add (self, gtk_spin_button_new (gtk_adjustment_new (1, 1, MW_MAX_COST, 1, 10, 0), 1, 0));
  g_object_set (self->brush, "numeric", TRUE, "width-chars", 3, "max-width-chars", 5, NULL);
  mw_widget_describe (self->brush, _ ("Cost"), _ ("What it costs to enter a cell that is painted"));

  GtkWidget *history = add_group (self);
  g_object_set (history, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
  mw_box_add (history, mw_icon_button_new (GTK_TYPE_BUTTON, "edit-undo-symbolic", "win.undo", _ ("Undo"),
                                           _ ("Undo (Ctrl+Z)")));
  mw_box_add (history, mw_icon_button_new (GTK_TYPE_BUTTON, "edit-redo-symbolic", "win.redo", _ ("Redo"),
                                           _ ("Redo (Ctrl+Shift+Z)")));
  add_button (self, GTK_TYPE_BUTTON, _ ("Resize…"), "win.resize",
              _ ("Change the number of rows and columns"));
  add_button (self, GTK_TYPE_BUTTON, _ ("Done"), "win.edit", _ ("Stop editing (E)"));
  g_object_bind_property (editor, "brush", self->brush, "value",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  g_object_bind_property (editor, "is-editing", self, "visible", G_BINDING_SYNC_CREATE);
  mw_listen (editor, "changed", on_changed, self);
  return GTK_WIDGET (self);
}
