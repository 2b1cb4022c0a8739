/* Looking over the first lines of a file: how its rows of costs are written, and whether they are costs at
 * all. */
#pragma once

#include "formats/common/mw-cost-row.h"
#include "io/mw-source.h"

/* A line that settles the matter. It is written above a grid that nothing else would tell from another
 * format. */
#define MW_COSTS_TITLE "format costs"

/* Sets the packing and the expected length of @row from what most lines of @preview have. */
void mw_cost_survey_find_layout (MwCostRow *row, MwPreview preview);

/* Whether the line that was last scanned is meant as a row, faulty or not, and so must never be skipped. */
gboolean mw_cost_row_is_plausible (const MwCostRow *row);

/* Whether @preview is a grid of costs, rather than a maze of 0 and 1 or a picture. */
gboolean mw_cost_survey_detect (MwPreview preview, const MwReadOptions *options);
