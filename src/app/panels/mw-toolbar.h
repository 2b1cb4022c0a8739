/* The bar above the maze: the solver, the rule, and the things that can be done with the maze. */
#pragma once

#include "app/mw-widgets.h"
#include "model/mw-editor.h"
#include "model/mw-lineup.h"

#define MW_TYPE_TOOLBAR (mw_toolbar_get_type ())
G_DECLARE_FINAL_TYPE (MwToolbar, mw_toolbar, MW, TOOLBAR, GtkBox)

/* Borrows @editor and @lineup. @numbers is the menu of what cells can show. */
GtkWidget *mw_toolbar_new (MwEditor *editor, MwLineup *lineup, GMenuModel *numbers);

/* In a narrow window the buttons have only their icons. */
void mw_toolbar_set_compact (MwToolbar *self, gboolean is_compact);
