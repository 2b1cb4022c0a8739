/* Turning a reading into the options that choose it. */
#pragma once

#include "formats/common/mw-reader.h"
#include "formats/readings/mw-ranking.h"

/* Whether the first of @ranking can be taken without asking: it is well ahead, and has no stray symbols. */
gboolean mw_ranking_is_settled (const GArray *ranking, const MwSurvey *survey);

/* Proposes the first @count different readings of @ranking, each by the fewest options that settle it. With
 * @names_lines, those begin with the lines of the table. */
void mw_reader_propose_readings (MwReader *reader, MwSurvey *survey, const GArray *ranking, guint count,
                                 gboolean names_lines);

/* Proposes to read just the lines from @first to @last. */
void mw_reader_propose_lines (MwReader *reader, guint64 first, guint64 last);
