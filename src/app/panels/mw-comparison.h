/* The table of the solvers that are compared, and the controls with which they are chosen. */
#pragma once

#include "app/mw-widgets.h"
#include "model/mw-lineup.h"
#include "model/mw-player.h"

#define MW_TYPE_COMPARISON (mw_comparison_get_type ())
G_DECLARE_FINAL_TYPE (MwComparison, mw_comparison, MW, COMPARISON, GtkBox)

/* Borrows both, and shows itself only while several solvers play. */
GtkWidget *mw_comparison_new (MwLineup *lineup, MwPlayer *player);
