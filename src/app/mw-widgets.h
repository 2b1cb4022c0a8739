/* Small things that many widgets need. */
#pragma once

#include <adwaita.h>
#include <glib/gi18n.h>

#include "model/mw-object.h"
#include "render/mw-palette.h"

#define MW_RESOURCES "/org/mazewalk/Mazewalk"

/* The palette that goes with the desktop's style now. */
const MwPalette *mw_style_get_palette (void);

/* Has @widget drawn again whenever that changes. */
void mw_widget_follow_style (GtkWidget *widget);

/* A label that starts at the left, with one style class or none. */
GtkWidget *mw_label_new (const char *text, const char *style);

/* The same, but it wraps to the width that it is given, and asks for none. */
GtkWidget *mw_paragraph_new (const char *text, const char *style);

/* A paragraph of text from a file, in a fixed font. */
GtkWidget *mw_excerpt_new (const char *text);

/* An unchanged text costs no layout. A NULL @text hides the label. */
void mw_label_set (GtkWidget *label, const char *text);

/* The same, and frees @text. */
void mw_label_take (GtkWidget *label, char *text);

/* Gives a control its accessible name and its tooltip. */
void mw_widget_describe (GtkWidget *widget, const char *name, const char *tooltip);
void mw_widget_set_name_for_reader (GtkWidget *widget, const char *name);

void mw_widget_set_class (GtkWidget *widget, const char *style, gboolean is_set);

/* Removes all the children of a box or a grid. */
void mw_widget_empty (GtkWidget *widget);

/* Appends @child to @box, and returns it. */
GtkWidget *mw_box_add (gpointer box, GtkWidget *child);

void mw_drop_down_add (GtkDropDown *drop_down, const char *title);
/* In the order of their table. */
void mw_drop_down_add_solvers (GtkDropDown *drop_down);
