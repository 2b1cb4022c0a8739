/* What is remembered from one run of the application to the next. */
#pragma once

#include "app/mw-window-private.h"

/* Gives the window its settings, if their schema is installed, and stores each change. */
void mw_settings_bind (MwWindow *self);
