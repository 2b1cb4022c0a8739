/* Where a program wants its maze, as far as the files that it has asked for tell. */
#pragma once

#include "programs/mw-outcome.h"

/* Adds to @handover the files that the run of @outcome wanted and did not get from us: those that were
 * missing, and mazes of its own that are like the @text. Returns whether there were any. */
gboolean mw_places_add_wanted (MwHandover *handover, const MwOutcome *outcome, const MwProgram *program,
                               GBytes *text);

/* The names, borrowed from @outcome, of the files of its own that it has read, other than its main one. */
GPtrArray *mw_places_list_own (const MwOutcome *outcome, const MwProgram *program);

/* Whether it tried to open a file that was not there. */
gboolean mw_places_has_missed (const MwHandover *handover, const MwOutcome *outcome,
                               const MwProgram *program);
