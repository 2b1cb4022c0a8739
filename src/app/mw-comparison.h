/* The table below solvers that are compared, in which they are also chosen. */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_COMPARISON (mw_comparison_get_type ())
G_DECLARE_FINAL_TYPE (MwComparison, mw_comparison, MW, COMPARISON, GtkBox)

/* Borrows @workspace, and shows itself only while that has several solvers. */
GtkWidget *mw_comparison_new (MwWorkspace *workspace);
