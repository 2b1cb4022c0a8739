/* The line at the foot of the window: which maze, which step, and which cell. Its properties are "editor",
 * "player" and "view". */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_STATUS_BAR (mw_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwStatusBar, mw_status_bar, MW, STATUS_BAR, GtkBox)
