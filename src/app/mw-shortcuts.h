/* Keyboard shortcuts. The menu is their one table: each item's "accel", and any others in "x-also". */
#pragma once

#include <gtk/gtk.h>

/* Unlike an application's accelerators, these leave a key to the focused widget if that wants it. */
GtkEventController *mw_shortcuts_make_controller (GMenuModel *menu_bar);

/* Returns a page of them, for people to read. */
GtkWidget *mw_shortcuts_make_page (GMenuModel *menu_bar);
