/* Every way in which a maze comes into the window. */
#pragma once

#include "app/commands/mw-command.h"

void mw_window_load_file (MwWindow *self, GFile *file);
void mw_window_accept_drops (MwWindow *self);
