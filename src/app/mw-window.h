/* The main window. Everything that it does for the user is one of its actions. */
#pragma once

#include <adwaita.h>

#include "model/mw-workspace.h"
#include "model/results/mw-results.h"

#define MW_TYPE_WINDOW (mw_window_get_type ())
G_DECLARE_FINAL_TYPE (MwWindow, mw_window, MW, WINDOW, AdwApplicationWindow)

MwWindow *mw_window_new (GtkApplication *application);

MwWorkspace *mw_window_get_workspace (MwWindow *self);
MwResults *mw_window_get_results (MwWindow *self);
