/* Which parts of the window show, and where: that depends on its width, its mode, and whether it presents. */
#pragma once

#include "app/mw-window-private.h"

/* Sets the layout up, and keeps it so. */
void mw_layout_attach (MwWindow *self);
/* Shows or hides the panel of @flap. That is remembered as the user's wish, unless the panel only overlays.
 */
void mw_layout_show_panel (MwWindow *self, AdwFlap *flap, gboolean is_shown);
