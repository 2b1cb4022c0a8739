/* Turns the tables of commands into actions, and keeps those enabled that can be used. */
#pragma once

#include "app/mw-window-private.h"

void mw_actions_add (MwWindow *self);
void mw_actions_update (MwWindow *self);
