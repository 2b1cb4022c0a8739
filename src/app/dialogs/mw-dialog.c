#include "app/dialogs/mw-dialog.h"

#include "core/mw-text.h"
#include "model/mw-narration.h"

/* A reply may close the parent, and a dialog that is already hidden would not hear of that. */
static void
leave_parent (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

static AdwMessageDialog *
create (gpointer parent, const char *title, const char *heading, const char *body, GtkWidget *content,
        const char *closing)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  gtk_window_set_title (GTK_WINDOW (dialog), title);
  adw_message_dialog_set_extra_child (dialog, content);
  adw_message_dialog_add_response (dialog, "close", closing);
  adw_message_dialog_set_default_response (dialog, "close");
  g_signal_connect (dialog, "response", G_CALLBACK (leave_parent), NULL);
  return dialog;
}

AdwMessageDialog *
mw_dialog_new (gpointer parent, const char *title, const char *heading, const char *body, GtkWidget *content)
{
  g_return_val_if_fail (GTK_IS_WINDOW (parent), NULL);

  return create (parent, title, heading, body, content, _ ("Cancel"));
}

void
mw_dialog_add_reply (AdwMessageDialog *dialog, const char *id, const char *label,
                     AdwResponseAppearance appearance, GCallback handler)
{
  g_return_if_fail (ADW_IS_MESSAGE_DIALOG (dialog));

  g_autofree char *signal = g_strconcat ("response::", id, NULL);

  adw_message_dialog_add_response (dialog, id, label);
  adw_message_dialog_set_response_appearance (dialog, id, appearance);
  if (appearance == ADW_RESPONSE_SUGGESTED)
    adw_message_dialog_set_default_response (dialog, id);
  mw_listen (dialog, signal, handler, gtk_window_get_transient_for (GTK_WINDOW (dialog)));
}

void
mw_dialog_inform (gpointer parent, const char *title, const char *heading, const char *body,
                  GtkWidget *content)
{
  g_return_if_fail (GTK_IS_WINDOW (parent));

  gtk_window_present (GTK_WINDOW (create (parent, title, heading, body, content, _ ("Close"))));
}

void
mw_dialog_complain (gpointer parent, const char *title, const char *message)
{
  g_return_if_fail (title != NULL);

  g_autofree char *safe = mw_text_make_safe (message, -1);
  g_autofree char *sentence = mw_narrate_message (safe);

  mw_dialog_inform (parent, title, title, sentence, NULL);
}

GtkWidget *
mw_form_new (void)
{
  GtkWidget *form =
      g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "valign", GTK_ALIGN_START, NULL);

  mw_widget_set_name_for_reader (form, _ ("Options"));
  gtk_widget_add_css_class (form, "boxed-list");
  gtk_widget_add_css_class (form, "form");
  return form;
}

void
mw_form_set_number (GtkSpinButton *spin, double least, double most, double value)
{
  g_return_if_fail (least <= most);

  gtk_adjustment_configure (gtk_spin_button_get_adjustment (spin), value, least, most, 1, 10, 0);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
}

GtkSpinButton *
mw_form_add_number (GtkWidget *form, const char *name, const char *tooltip, double least, double most,
                    double value)
{
  g_return_val_if_fail (GTK_IS_LIST_BOX (form), NULL);

  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", name, "focusable", FALSE, NULL);
  GtkWidget *spin = g_object_new (GTK_TYPE_SPIN_BUTTON, "numeric", TRUE, "width-chars", 6, "climb-rate", 1.0,
                                  "valign", GTK_ALIGN_CENTER, NULL);

  mw_form_set_number (GTK_SPIN_BUTTON (spin), least, most, value);
  mw_widget_describe (spin, name, tooltip);
  adw_action_row_add_suffix (row, spin);
  gtk_list_box_append (GTK_LIST_BOX (form), GTK_WIDGET (row));
  return GTK_SPIN_BUTTON (spin);
}

double
mw_form_read_number (GtkSpinButton *spin)
{
  g_return_val_if_fail (spin != NULL, 0);

  gtk_spin_button_update (spin);
  return gtk_spin_button_get_value (spin);
}
