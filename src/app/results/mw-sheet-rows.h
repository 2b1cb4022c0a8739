/* The rows of a sheet as a list for GTK to sort and filter. Its items only carry their numbers. */
#pragma once

#include <gio/gio.h>

GListModel *mw_sheet_rows_new (guint count);
int mw_sheet_row_get_number (gconstpointer item);

/* The number of the row at @place, and the reverse, which is -1 if that row is not among them. */
int mw_sheet_rows_get (GListModel *rows, guint place);
int mw_sheet_rows_find (GListModel *rows, int row);
