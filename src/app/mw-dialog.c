#include "app/mw-dialog.h"

#include "app/mw-widgets.h"
#include "core/mw-text.h"
#include "model/mw-narration.h"

/* With this much content, a dialog still fits a screen of 640 by 480. */
#define CONTENT_WIDTH 560
#define CONTENT_HEIGHT 290

struct _MwDialog
{
  GtkWindow parent_instance;
  GtkWidget *box;
  GtkWidget *heading;
  GtkWidget *body;
  GtkWidget *buttons;
  GtkWidget *content;
  GtkWidget *reply_buttons[MW_MAX_REPLIES];
  MwReply replies[MW_MAX_REPLIES];
};

G_DEFINE_FINAL_TYPE (MwDialog, mw_dialog, GTK_TYPE_WINDOW)

static void
mw_dialog_init (MwDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
mw_dialog_class_init (MwDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwDialog, box);
  gtk_widget_class_bind_template_child (widget_class, MwDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, MwDialog, body);
  gtk_widget_class_bind_template_child (widget_class, MwDialog, buttons);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
on_reply (MwDialog *self, GtkWidget *button)
{
  g_autoptr (MwDialog) held = g_object_ref (self);
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (held));

  /* The reply may close the parent, and the content must outlast that. */
  gtk_window_set_destroy_with_parent (GTK_WINDOW (self), FALSE);
  gtk_widget_hide (GTK_WIDGET (self));
  for (int i = 0; i < MW_MAX_REPLIES; i++)
    if (self->reply_buttons[i] == button && self->replies[i].act != NULL && parent != NULL)
      self->replies[i].act (parent, self->content);
  gtk_window_destroy (GTK_WINDOW (self));
}

GObject *
mw_dialog_ask (gpointer parent, const MwQuestion *question)
{
  MwDialog *self = g_object_new (MW_TYPE_DIALOG, "transient-for", parent, "title", question->title, NULL);
  GtkWidget *button = NULL;

  mw_label_set (self->heading, question->heading);
  mw_label_set (self->body, question->body);
  self->content = question->content;
  if (self->content != NULL)
    gtk_box_insert_child_after (GTK_BOX (self->box), self->content, self->body);
  for (int i = 0; i < MW_MAX_REPLIES; i++)
    {
      const MwReply *reply = &question->replies[i];

      if (reply->label == NULL)
        continue;
      self->replies[i] = *reply;
      self->reply_buttons[i] = button = gtk_button_new_with_label (reply->label);
      gtk_widget_set_tooltip_text (button, reply->tooltip != NULL ? reply->tooltip : reply->label);
      mw_listen (button, "clicked", on_reply, self);
      gtk_box_append (GTK_BOX (self->buttons), button);
    }
  if (button != gtk_widget_get_first_child (self->buttons))
    gtk_widget_add_css_class (button, "suggested-action");
  gtk_window_set_default_widget (GTK_WINDOW (self), button);
  if (!question->focuses_content)
    gtk_window_set_focus (GTK_WINDOW (self), button);
  gtk_window_present (GTK_WINDOW (self));
  return G_OBJECT (self);
}

void
mw_dialog_complain (gpointer parent, const char *title, const char *message)
{
  g_autofree char *safe = mw_text_make_safe (message, -1);
  g_autofree char *sentence = mw_narrate_message (safe);

  mw_dialog_ask (parent, &(MwQuestion){ title, title, sentence, .replies = { MW_REPLY_CLOSE } });
}

GtkWidget *
mw_dialog_make_scrollable (GtkWidget *content, const char *name)
{
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                      "propagate-natural-height", TRUE, "max-content-height", CONTENT_HEIGHT,
                                      "child", content, NULL);

  gtk_widget_set_size_request (content, CONTENT_WIDTH, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (scroller), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_add_css_class (scroller, "faults");
  return scroller;
}
