#include "app/mw-widgets.h"

GtkWidget *
mw_label_new (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);

  if (style != NULL)
    gtk_widget_add_css_class (label, style);
  return label;
}

GtkWidget *
mw_paragraph_new (const char *text, const char *style)
{
  GtkWidget *label = mw_label_new (text, style);

  g_object_set (label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 60, "hexpand",
                TRUE, "yalign", 0.0, NULL);
  return label;
}

void
mw_label_set (GtkWidget *label, const char *text)
{
  gtk_widget_set_visible (label, text != NULL);
  if (text != NULL && !g_str_equal (text, gtk_label_get_text (GTK_LABEL (label))))
    gtk_label_set_text (GTK_LABEL (label), text);
}

void
mw_label_take (GtkWidget *label, char *text)
{
  mw_label_set (label, text);
  g_free (text);
}

void
mw_widget_describe (GtkWidget *widget, const char *name, const char *tooltip)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_set_tooltip_text (widget, tooltip);
  /* The focus goes to the button inside a drop-down, so that is what a screen reader names. */
  if (GTK_IS_DROP_DOWN (widget))
    gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_first_child (widget)),
                                    GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
mw_widget_empty (GtkWidget *widget)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (widget)) != NULL;)
    gtk_widget_unparent (child);
}

void
mw_spin_button_set_up (GtkWidget *spin, double least, double most, double value)
{
  gtk_spin_button_configure (GTK_SPIN_BUTTON (spin), gtk_adjustment_new (value, least, most, 1, 10, 0), 1, 0);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
}

void
mw_drop_down_list_solvers (GtkWidget *drop_down)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  for (guint i = 0; mw_solver_get (i) != NULL; i++)
    gtk_string_list_append (titles, _ (mw_solver_get (i)->title));
  gtk_drop_down_set_model (GTK_DROP_DOWN (drop_down), G_LIST_MODEL (titles));
}

void
mw_drop_down_select_solver (GtkWidget *drop_down, const MwSolver *solver)
{
  gtk_drop_down_set_selected (GTK_DROP_DOWN (drop_down), mw_solver_get_index (solver));
}

const MwSolver *
mw_drop_down_get_solver (GtkWidget *drop_down)
{
  return mw_solver_get (gtk_drop_down_get_selected (GTK_DROP_DOWN (drop_down)));
}

GtkWidget *
mw_excerpt_new (const char *text)
{
  GtkWidget *label = mw_paragraph_new (text, "excerpt");

  gtk_widget_add_css_class (label, "monospace");
  gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
  return label;
}

GtkWidget *
mw_number_form_new (void)
{
  return g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 6, NULL);
}

void
mw_number_form_add (GtkWidget *form, const char *name, const char *tooltip, double least, double most,
                    double value)
{
  GtkWidget *label = mw_label_new (name, NULL);
  GtkWidget *spin = g_object_new (GTK_TYPE_SPIN_BUTTON, "numeric", TRUE, "hexpand", TRUE, NULL);

  mw_spin_button_set_up (spin, least, most, value);
  mw_widget_describe (spin, name, tooltip);
  gtk_grid_attach_next_to (GTK_GRID (form), label, NULL, GTK_POS_BOTTOM, 1, 1);
  gtk_grid_attach_next_to (GTK_GRID (form), spin, label, GTK_POS_RIGHT, 1, 1);
}

double
mw_number_form_get (GtkWidget *form, int index)
{
  GtkSpinButton *spin = GTK_SPIN_BUTTON (gtk_grid_get_child_at (GTK_GRID (form), 1, index));

  gtk_spin_button_update (spin);
  return gtk_spin_button_get_value (spin);
}
