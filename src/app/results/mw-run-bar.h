/* Stands above the maze while a table of results is open. It leads back there and, for a run from that table,
 * to the next one. It is also where a teacher sets a verdict. Its properties are "results" and "workspace".
 */
#pragma once

#include "app/mw-widgets.h"
#include "model/results/mw-results.h"

#define MW_TYPE_RUN_BAR (mw_run_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwRunBar, mw_run_bar, MW, RUN_BAR, GtkBox)
