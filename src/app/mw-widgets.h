/* Small things that many widgets need. */
#pragma once

#include <glib/gi18n.h>
#include <gtk/gtk.h>

#include "model/mw-workspace.h"

#define MW_RESOURCES "/org/mazewalk/Mazewalk"

/* Calls `handler (listener, …)` on each @signal of @source, for as long as @listener lives. */
#define mw_listen(source, signal, handler, listener)                                                         \
  g_signal_connect_object (source, signal, G_CALLBACK (handler), listener, G_CONNECT_SWAPPED)

/* A label that starts at the left, with one style class or none. */
GtkWidget *mw_label_new (const char *text, const char *style);

/* The same, but it wraps to the width that it is given. */
GtkWidget *mw_paragraph_new (const char *text, const char *style);

/* An unchanged text costs no layout. A NULL @text hides the label. */
void mw_label_set (GtkWidget *label, const char *text);

/* The same, and frees @text. */
void mw_label_take (GtkWidget *label, char *text);

/* Gives a control its accessible name and its tooltip. */
void mw_widget_describe (GtkWidget *widget, const char *name, const char *tooltip);

/* Removes all the children of a box or a grid. */
void mw_widget_empty (GtkWidget *widget);

/* Enter in @spin accepts its dialog. */
void mw_spin_button_set_up (GtkWidget *spin, double least, double most, double value);

/* Fills a drop-down with the solvers, in the order of their table. */
void mw_drop_down_list_solvers (GtkWidget *drop_down);
void mw_drop_down_select_solver (GtkWidget *drop_down, const MwSolver *solver);
const MwSolver *mw_drop_down_get_solver (GtkWidget *drop_down);

/* A paragraph of text from a file, in a fixed font. */
GtkWidget *mw_excerpt_new (const char *text);

/* A form of labelled whole numbers, for a dialog. */
GtkWidget *mw_number_form_new (void);
void mw_number_form_add (GtkWidget *form, const char *name, const char *tooltip, double least, double most,
                         double value);
double mw_number_form_get (GtkWidget *form, int index);
