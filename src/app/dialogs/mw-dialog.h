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

/* A form of numbers, to which each of them adds a row. */
GtkWidget *mw_form_new (void);
GtkSpinButton *mw_form_add_number (GtkWidget *form, const char *name, const char *tooltip, double least,
                                   double most, double value);
/* Enter in the number then accepts its dialog. */
void mw_form_set_number (GtkSpinButton *spin, double least, double most, double value);
/* What has been typed counts, though the focus is still on it. */
double mw_form_read_number (GtkSpinButton *spin);
