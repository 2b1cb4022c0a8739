/* Making the runs that a sheet lacks, in the background. Each goes into the store at once, and into the sheet
 * a moment later, on the main thread. */
#pragma once

#include "model/results/mw-sheet.h"

typedef struct MwSheetRunner MwSheetRunner;

/* On the main thread, when runs have come in, and once more when it @has_ended. That is with an @error if it
 * could not go on. It may then be freed. */
typedef void (*MwRunnerNews) (gpointer owner, gboolean has_ended, const GError *error);

/* Begins with the runs of the program @first. */
MwSheetRunner *mw_sheet_runner_new (MwSheet *sheet, guint first, MwRunnerNews tell, gpointer owner);

/* Stops it. The sheet keeps what has come in. */
void mw_sheet_runner_free (MwSheetRunner *runner);
