/* The foot of the window: the timeline, and a line that says where things stand. */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_STATUS_BAR (mw_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwStatusBar, mw_status_bar, MW, STATUS_BAR, GtkBox)

void mw_status_bar_bind (MwStatusBar *self, MwWorkspace *workspace);
