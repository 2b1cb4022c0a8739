/* Opening a table of results, and going between that and its runs. */
#pragma once

#include "app/mw-window-private.h"

/* Has the window follow its results. */
void mw_window_attach_results (MwWindow *self);

/* @path is one that mw_results_can_open(), or NULL for the user's own mice. */
void mw_window_open_results (MwWindow *self, const char *path);

/* Whether the table or a run from it is on screen. Running again and the options are then about that. */
gboolean mw_window_is_at_results (MwWindow *self);
void mw_window_run_results_again (MwWindow *self);
void mw_window_settle (MwWindow *self);

/* Calls @next_action once all that has been said of the table is on disk, or the user has given that up. */
void mw_window_secure_results (MwWindow *self, MwNextAction next_action);
