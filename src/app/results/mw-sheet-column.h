/* One column of the table of results: its heading, its width, and how it sorts. */
#pragma once

#include <gtk/gtk.h>

#include "model/results/mw-results.h"

/* Its factory makes cells, and leaves it to @table to fill them. It is measured in the font of that. */
GtkColumnViewColumn *mw_sheet_column_new (MwResults *results, int index, GtkWidget *table);
