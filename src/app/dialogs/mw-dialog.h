/* Questions and messages, and the rows of a form in one. */
#pragma once

#include "app/mw-widgets.h"

/* Returns a dialog that can be cancelled, and that is yet to be presented. @body and @content may be NULL. */
AdwMessageDialog *mw_dialog_new (gpointer parent, const char *title, const char *heading, const char *body,
                                 GtkWidget *content);

/* Adds a reply, which calls `handler (parent, id, dialog)`. A suggested one is the default. */
void mw_dialog_add_reply (AdwMessageDialog *dialog, const char *id, const char *label,
                          AdwResponseAppearance appearance, GCallback handler);

/* Presents a dialog that can only be closed. */
void mw_dialog_inform (gpointer parent, const char *title, const char *heading, const char *body,
                       GtkWidget *content);

/* Says that what @title names has failed. @message is that of a GError. */
void mw_dialog_complain (gpointer parent, const char *title, const char *message);

/* Gives @window a header bar above @content, makes it modal, and lets Escape close it. Returns the bar. */
AdwHeaderBar *mw_dialog_set_up_window (AdwWindow *window, gpointer parent, const char *title,
                                       GtkWidget *content);

GtkWidget *mw_form_new (void);

/* Each adds a row, and returns its control. Enter in a number accepts the dialog. */
gpointer mw_form_add_control (GtkWidget *form, const char *name, const char *tooltip, GtkWidget *control);
GtkSpinButton *mw_form_add_number (GtkWidget *form, const char *name, const char *tooltip, double least,
                                   double most, double value);
AdwComboRow *mw_form_add_choice (GtkWidget *form, const char *name, const char *tooltip,
                                 GtkStringList *choices);
GtkSwitch *mw_form_add_switch (GtkWidget *form, const char *name, const char *tooltip);

/* What has been typed counts, though the focus is still on it. */
double mw_form_read_number (GtkSpinButton *spin);
