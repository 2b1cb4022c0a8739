/* Making the maze of a table by one reading of it. */
#pragma once

#include "formats/common/mw-rows.h"
#include "formats/readings/mw-reading.h"

/* The way to read the rows of a table that @reading gives. Its stray symbols have no meaning there. */
MwRows mw_table_get_rows (const MwSurvey *survey, const MwReading *reading);

/* Reads @rows, gives the maze its ends, and adds it to the reader. */
void mw_table_make_maze (MwReader *reader, const MwSurvey *survey, const MwReading *reading,
                         const MwRows *rows, MwDraft *draft);
