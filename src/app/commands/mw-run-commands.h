/* Playing a run from the table of results, and settling it. */
#pragma once

#include "app/mw-window-private.h"

/* Has the run on screen and the table follow each other. */
void mw_window_attach_runs (MwWindow *self);

/* Whether the table or a run from it is on screen. Running again and the options are then about that. */
gboolean mw_window_is_at_results (MwWindow *self);
void mw_window_run_results_again (MwWindow *self);
void mw_window_settle (MwWindow *self);

/* A run must not stay on screen when the cursor may come to mean another. */
void mw_window_leave_run (MwWindow *self);
