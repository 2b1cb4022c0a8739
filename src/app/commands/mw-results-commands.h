/* Opening and closing a table of results. */
#pragma once

#include "app/mw-window-private.h"

/* Has the window follow its results. */
void mw_window_attach_results (MwWindow *self);

/* @path is one that mw_results_can_open(), or NULL for the user's own mice. */
void mw_window_open_results (MwWindow *self, const char *path);

/* Calls @next_action once all that has been said of the table is on disk, or the user has given that up. */
void mw_window_secure_results (MwWindow *self, MwNextAction next_action);
