/* Telling the user what a reading rests on, and what it leaves unexplained. */
#pragma once

#include "formats/common/mw-reader.h"
#include "formats/readings/mw-ranking.h"

/* Puts the symbols and the lines of the table into the reader's account. */
void mw_notices_give_account (MwReader *reader, const MwSurvey *survey, const MwReading *reading);

/* Warns of symbols that were inferred, of ends that were counted in an unusual way or not read, and of names
 * that the table does not have. */
void mw_notices_warn (MwReader *reader, const MwSurvey *survey, const GArray *ranking);
