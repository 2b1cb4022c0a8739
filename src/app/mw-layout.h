/* Which parts of the window show, and where: that depends on its width, its mode, and whether it presents. */
#pragma once

#include "app/mw-window-private.h"

/* Called whenever any of those has changed. */
void mw_layout_update (MwWindow *self);

/* Shows or hides the panel of @flap. That is remembered in *@is_wanted, unless the panel only overlays. */
void mw_layout_toggle_panel (AdwFlap *flap, gboolean *is_wanted);

void mw_layout_set_presenting (MwWindow *self, gboolean is_presenting);

/* Makes the keys of a clicker step the run, and Escape end a presentation. */
void mw_layout_add_clicker (MwWindow *self);
