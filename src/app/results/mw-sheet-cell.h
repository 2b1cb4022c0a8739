/* One cell of the table of results, as a widget. There are thousands, so each is a bare GtkInscription, which
 * takes no time to measure. */
#pragma once

#include "app/mw-widgets.h"
#include "model/results/mw-sheet.h"

GtkWidget *mw_sheet_cell_new (int column);
void mw_sheet_cell_set_row (GtkWidget *cell, int row);

/* NULL if @widget is no such cell. */
const MwPosition *mw_sheet_cell_get_position (GtkWidget *widget);

/* Changes only what differs from what it shows. */
void mw_sheet_cell_show (GtkWidget *cell, const MwSheet *sheet, MwPosition cursor);
