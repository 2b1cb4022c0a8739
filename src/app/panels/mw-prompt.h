/* The bar above the maze that says what the window is waiting for, or what plays in place of a solver. */
#pragma once

#include "app/mw-widgets.h"
#include "model/mw-workspace.h"

/* Borrows @workspace, whose mode it shows. */
GtkWidget *mw_prompt_new (MwWorkspace *workspace);
