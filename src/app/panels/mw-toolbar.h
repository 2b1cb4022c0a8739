/* The bar above the maze: the solver, the rule, and the things that can be done with the maze. Its properties
 * are "workspace", and "is-compact", with which the buttons have only their icons. */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_TOOLBAR (mw_toolbar_get_type ())
G_DECLARE_FINAL_TYPE (MwToolbar, mw_toolbar, MW, TOOLBAR, GtkBox)
