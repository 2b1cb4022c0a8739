/* The slow things that are done with a sheet. Any thread may do them. */
#pragma once

#include "model/results/mw-sheet.h"

/* Loads the maze of @run into *@document, and returns the review of that run as the store has it. Fails with
 * MW_ERROR_CHANGED if the sheet is out of date. */
MwReview *mw_sheet_load_run (const MwSheet *sheet, MwSheetRun run, MwDocument **document,
                             const MwProgress *progress, GError **error);

/* These two need a sheet of their own, since they read its results. Neither replaces what the sheet was made
 * from. */
gboolean mw_sheet_export_csv (const MwSheet *sheet, const char *path, GError **error);
gboolean mw_sheet_export_feedback (const MwSheet *sheet, const char *folder, const MwProgress *progress,
                                   GError **error);

/* Writes new mazes into a new folder beside the assignment, and returns that. See classes/mw-test-mazes.h. */
char *mw_sheet_generate_mazes (const MwSheet *sheet, gboolean *are_alike, GError **error);
