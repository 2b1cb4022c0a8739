/* Saving the mazes, and never losing an edit without being told to. */
#pragma once

#include "app/commands/mw-command.h"

/* Goes on at once if nothing is unsaved, and otherwise asks. Only the latest @next_action is carried out. */
void mw_window_secure_edits (MwWindow *self, MwNextAction next_action);
