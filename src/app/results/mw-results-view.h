/* The page of results: its buttons, the totals and the table; or what is still needed for there to be a
 * table. Its property is "results". */
#pragma once

#include "app/mw-widgets.h"
#include "app/results/mw-results-table.h"

#define MW_TYPE_RESULTS_VIEW (mw_results_view_get_type ())
G_DECLARE_FINAL_TYPE (MwResultsView, mw_results_view, MW, RESULTS_VIEW, GtkBox)

MwResultsTable *mw_results_view_get_table (MwResultsView *self);
