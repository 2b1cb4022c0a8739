/* What is remembered from one run of the application to the next. */
#pragma once

#include "app/mw-window-private.h"

void mw_settings_restore (MwWindow *self);
void mw_settings_store (MwWindow *self);
