#include "app/mw-notice.h"

#include "app/mw-widgets.h"

struct _MwNotice
{
  GtkBox parent_instance;
  GtkWidget *label;
  GtkWidget *button;
  GtkWidget *close;
};

G_DEFINE_FINAL_TYPE (MwNotice, mw_notice, GTK_TYPE_BOX)

void
mw_notice_hide (MwNotice *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
mw_notice_init (MwNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
mw_notice_class_init (MwNoticeClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-notice.ui");
  gtk_widget_class_bind_template_child (widget_class, MwNotice, label);
  gtk_widget_class_bind_template_child (widget_class, MwNotice, button);
  gtk_widget_class_bind_template_child (widget_class, MwNotice, close);
  gtk_widget_class_bind_template_callback (widget_class, mw_notice_hide);
}

void
mw_notice_show (MwNotice *self, const MwMessage *message)
{
  gtk_widget_set_visible (GTK_WIDGET (self), message->text != NULL);
  (message->is_caution ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self),
                                                                                  "caution");
  mw_label_set (self->label, message->text);
  gtk_widget_set_tooltip_text (self->label, message->text);
  gtk_widget_set_visible (self->close, !message->stays);
  gtk_widget_set_visible (self->button, message->button != NULL);
  if (message->button != NULL)
    g_object_set (self->button, "label", message->button, "tooltip-text", message->button, "action-name",
                  message->action, NULL);
}
