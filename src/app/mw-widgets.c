#include "app/mw-widgets.h"

#include "solvers/mw-solvers.h"

const MwPalette *
mw_style_get_palette (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return mw_palette_get (adw_style_manager_get_dark (style), adw_style_manager_get_high_contrast (style));
}

void
mw_widget_follow_style (GtkWidget *widget)
{
  g_return_if_fail (widget != NULL);

  mw_listen (adw_style_manager_get_default (), "notify", gtk_widget_queue_draw, widget);
}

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

  g_object_set (label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "hexpand", TRUE,
                "yalign", 0.0, NULL);
  return label;
}

GtkWidget *
mw_excerpt_new (const char *text)
{
  GtkWidget *label = mw_paragraph_new (text, "excerpt");

  gtk_widget_add_css_class (label, "monospace");
  gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
  return label;
}

void
mw_label_set (GtkWidget *label, const char *text)
{
  g_return_if_fail (GTK_IS_LABEL (label));

  gtk_widget_set_visible (label, text != NULL);
  if (text != NULL && !g_str_equal (text, gtk_label_get_text (GTK_LABEL (label))))
    gtk_label_set_text (GTK_LABEL (label), text);
}

void
mw_label_take (GtkWidget *label, char *text)
{
  g_return_if_fail (label != NULL);

  mw_label_set (label, text);
  g_free (text);
}

void
mw_widget_set_name_for_reader (GtkWidget *widget, const char *name)
{
  g_return_if_fail (widget != NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
mw_widget_describe (GtkWidget *widget, const char *name, const char *tooltip)
{
  g_return_if_fail (widget != NULL);

  mw_widget_set_name_for_reader (widget, name);
  gtk_widget_set_tooltip_text (widget, tooltip);
  /* The focus goes to the button inside these, so that is what a screen reader names. */
  if (GTK_IS_DROP_DOWN (widget) || GTK_IS_MENU_BUTTON (widget))
    {
      mw_widget_set_name_for_reader (gtk_widget_get_first_child (widget), name);
      gtk_widget_set_focus_on_click (gtk_widget_get_first_child (widget), FALSE);
    }
}

void
mw_widget_set_class (GtkWidget *widget, const char *style, gboolean is_set)
{
  g_return_if_fail (widget != NULL);

  if (is_set)
    gtk_widget_add_css_class (widget, style);
  else
    gtk_widget_remove_css_class (widget, style);
}

void
mw_widget_empty (GtkWidget *widget)
{
  g_return_if_fail (widget != NULL);

  for (GtkWidget *child; (child = gtk_widget_get_first_child (widget)) != NULL;)
    gtk_widget_unparent (child);
}

GtkWidget *
mw_box_add (gpointer box, GtkWidget *child)
{
  g_return_val_if_fail (child != NULL, NULL);

  gtk_box_append (GTK_BOX (box), child);
  return child;
}

void
mw_drop_down_add (GtkDropDown *drop_down, const char *title)
{
  g_return_if_fail (GTK_IS_DROP_DOWN (drop_down));

  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  if (gtk_drop_down_get_model (drop_down) == NULL)
    gtk_drop_down_set_model (drop_down, G_LIST_MODEL (titles));
  gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (drop_down)), title);
}

void
mw_drop_down_add_solvers (GtkDropDown *drop_down)
{
  for (guint i = 0; mw_solver_get (i) != NULL; i++)
    mw_drop_down_add (drop_down, _ (mw_solver_get (i)->title));
}
