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

AdwHeaderBar *
mw_dialog_set_up_window (AdwWindow *window, gpointer parent, const char *title, GtkWidget *content)
{
  g_return_val_if_fail (ADW_IS_WINDOW (window) && GTK_IS_WINDOW (parent), NULL);

  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *header = mw_box_add (box, adw_header_bar_new ());
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_set_vexpand (mw_box_add (box, content), TRUE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0), gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  g_object_set (window, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE, "title", title,
                "content", box, NULL);
  return ADW_HEADER_BAR (header);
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

gpointer
mw_form_add_control (GtkWidget *form, const char *name, const char *tooltip, GtkWidget *control)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", name, "focusable", FALSE, NULL);

  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  mw_widget_describe (control, name, tooltip);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), control);
  gtk_list_box_append (GTK_LIST_BOX (form), row);
  return control;
}

GtkSpinButton *
mw_form_add_number (GtkWidget *form, const char *name, const char *tooltip, double least, double most,
                    double value)
{
  g_return_val_if_fail (least <= most, NULL);

  GtkWidget *spin = gtk_spin_button_new (gtk_adjustment_new (value, least, most, 1, 10, 0), 1, 0);

  g_object_set (spin, "numeric", TRUE, "width-chars", 6, NULL);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
  return mw_form_add_control (form, name, tooltip, spin);
}

AdwComboRow *
mw_form_add_choice (GtkWidget *form, const char *name, const char *tooltip, GtkStringList *choices)
{
  g_return_val_if_fail (GTK_IS_STRING_LIST (choices), NULL);

  GtkWidget *row =
      g_object_new (ADW_TYPE_COMBO_ROW, "title", name, "tooltip-text", tooltip, "use-subtitle", TRUE, NULL);
  GtkExpression *text = gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string");

  adw_combo_row_set_expression (ADW_COMBO_ROW (row), text);
  adw_combo_row_set_model (ADW_COMBO_ROW (row), G_LIST_MODEL (choices));
  gtk_expression_unref (text);
  gtk_list_box_append (GTK_LIST_BOX (form), row);
  return ADW_COMBO_ROW (row);
}

GtkSwitch *
mw_form_add_switch (GtkWidget *form, const char *name, const char *tooltip)
{
  g_return_val_if_fail (form != NULL, NULL);

  return mw_form_add_control (form, name, tooltip, gtk_switch_new ());
}

double
mw_form_read_number (GtkSpinButton *spin)
{
  g_return_val_if_fail (spin != NULL, 0);

  gtk_spin_button_update (spin);
  return gtk_spin_button_get_value (spin);
}
