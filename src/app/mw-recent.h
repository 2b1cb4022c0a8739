/* The mazes that were opened lately, kept in the desktop's own list. */
#pragma once

#include <gtk/gtk.h>

void mw_recent_add (GFile *file);

/* Keeps @menu filled with them, for as long as it lives. */
void mw_recent_fill_menu (GMenu *menu);
