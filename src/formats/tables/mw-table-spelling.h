/* Putting the user's changes into a table, in the spelling that its other cells have. Each of these does
 * nothing while a file is merely opened. */
#pragma once

#include "formats/tables/mw-meanings.h"

/* What the two numbers of an end are. */
typedef enum
{
  MW_COUNTING_USUAL,
  MW_COUNTING_COLUMN_FIRST,
  MW_COUNTING_FROM_ONE,
  MW_N_COUNTINGS
} MwCounting;

void mw_table_respell_cells (const MwReader *reader, const MwCellTable *table, const MwMeanings *meanings);

/* @ends is of MwNamedEnd. */
void mw_table_respell_ends (const MwReader *reader, const GArray *ends, MwCounting counting);
