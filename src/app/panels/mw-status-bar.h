/* The line at the foot of the window: which maze, which step, and which cell. */
#pragma once

#include "app/mw-widgets.h"
#include "model/mw-editor.h"
#include "model/mw-view.h"

#define MW_TYPE_STATUS_BAR (mw_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwStatusBar, mw_status_bar, MW, STATUS_BAR, GtkBox)

/* Borrows all three. */
GtkWidget *mw_status_bar_new (MwEditor *editor, MwPlayer *player, MwView *view);
