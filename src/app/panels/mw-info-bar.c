#include "app/panels/mw-info-bar.h"

struct _MwInfoBar
{
  AdwBin parent_instance;

  gboolean can_close;
  GtkInfoBar *bar;
  GtkWidget *label;
  GtkWidget *button;
};

G_DEFINE_FINAL_TYPE (MwInfoBar, mw_info_bar, ADW_TYPE_BIN)

/* A line may break after any dash, which would tear an option such as --no-path apart. */
static void
keep_options_whole (GtkLabel *label)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  const char *text = gtk_label_get_text (label);

  for (const char *option = text; (option = strstr (option, " --")) != NULL;)
    {
      PangoAttribute *unbroken = pango_attr_allow_breaks_new (FALSE);

      unbroken->start_index = (guint) (++option - text);
      unbroken->end_index = unbroken->start_index + (guint) strcspn (option, " ");
      pango_attr_list_insert (attributes, unbroken);
    }
  gtk_label_set_attributes (label, attributes);
}

void
mw_info_bar_show (MwInfoBar *self, GtkMessageType type, const char *text, const char *button,
                  const char *action)
{
  g_return_if_fail (MW_IS_INFO_BAR (self));

  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
  gtk_info_bar_set_message_type (self->bar, type);
  mw_label_set (self->label, text);
  keep_options_whole (GTK_LABEL (self->label));
  gtk_widget_set_tooltip_text (self->label, text);
  gtk_widget_set_visible (self->button, button != NULL);
  if (button != NULL)
    g_object_set (self->button, "label", button, "tooltip-text", button, "action-name", action, NULL);
}

static void
dismiss (GtkWidget *self)
{
  gtk_widget_set_visible (self, FALSE);
}

static void
mw_info_bar_init (MwInfoBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
mw_info_bar_class_init (MwInfoBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  mw_class_add_property (class, MwInfoBar, can_close, "can-close", G_TYPE_BOOLEAN);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-info-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MwInfoBar, bar);
  gtk_widget_class_bind_template_child (widget_class, MwInfoBar, label);
  gtk_widget_class_bind_template_child (widget_class, MwInfoBar, button);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
}
