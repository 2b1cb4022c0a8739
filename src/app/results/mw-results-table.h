/* The table of results, and under it what came of the cell under the pointer or the cursor. A click or Enter
 * activates win.play-run. Its properties are "results", and "is-filtered": it shows only the rows that need a
 * look. */
#pragma once

#include "app/mw-widgets.h"
#include "model/results/mw-results.h"

#define MW_TYPE_RESULTS_TABLE (mw_results_table_get_type ())
G_DECLARE_FINAL_TYPE (MwResultsTable, mw_results_table, MW, RESULTS_TABLE, GtkBox)

/* Moves the cursor to the next fault or, with a @direction of -1, the one before, in the order of the table.
 * Returns FALSE if there is none. */
gboolean mw_results_table_step (MwResultsTable *self, int direction);

void mw_results_table_focus (MwResultsTable *self);
