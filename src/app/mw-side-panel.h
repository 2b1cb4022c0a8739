/* The side panel: what the first solver is, what it has just done, and what it holds. */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_SIDE_PANEL (mw_side_panel_get_type ())
G_DECLARE_FINAL_TYPE (MwSidePanel, mw_side_panel, MW, SIDE_PANEL, GtkBox)

void mw_side_panel_bind (MwSidePanel *self, MwWorkspace *workspace);
void mw_side_panel_scroll_to_top (MwSidePanel *self);
