/* Putting the user's changes into a table, in the spelling that its other cells have. Each of these does
 * nothing while a file is merely opened. */
#pragma once

#include "formats/tables/mw-meanings.h"

void mw_table_respell_cells (const MwReader *reader, const MwCellTable *table, const MwMeanings *meanings);

/* @ends is of MwNamedEnd, whose numbers are the column and then the row if @is_swapped. */
void mw_table_respell_ends (const MwReader *reader, const GArray *ends, gboolean is_swapped);
