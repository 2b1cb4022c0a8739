/* The table of the solvers that are compared, and the controls with which they are chosen. It shows itself
 * only while several play. Its properties are "lineup" and "player". */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_COMPARISON (mw_comparison_get_type ())
G_DECLARE_FINAL_TYPE (MwComparison, mw_comparison, MW, COMPARISON, GtkBox)
