/* A bar with a message, which is hidden until it has one. Its property is "can-close". */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_INFO_BAR (mw_info_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwInfoBar, mw_info_bar, MW, INFO_BAR, AdwBin)

/* A NULL @text hides it, and a NULL @button leaves that out. */
void mw_info_bar_show (MwInfoBar *self, GtkMessageType type, const char *text, const char *button,
                       const char *action);
