/* What a spreadsheet has round its cells. */
#pragma once

#include "formats/splitters/mw-table.h"

/* Leaves the headings, the row numbers and the empty margins out of @table, whose cells are fields.
 * @has_heading says that a line of words stands above it. */
void mw_sheet_trim (MwTable *table, gboolean has_heading);
