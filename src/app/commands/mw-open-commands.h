/* Every way in which a maze comes into the window. */
#pragma once

#include "app/commands/mw-command.h"

/* Loads @file in the background, and then shows its maze or its faults. */
void mw_window_open (MwWindow *self, GFile *file);
void mw_window_accept_drops (MwWindow *self);
