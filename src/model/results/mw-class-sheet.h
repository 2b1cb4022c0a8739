/* The sheet of a class: a row for each student, with the total and then a column for each maze. */
#pragma once

#include "model/results/mw-sheet.h"

extern const MwSheetKind mw_class_sheet;

/* The maze of the student in the cell @at, or NULL if they were not set it. A name or a total stands for the
 * first run that needs a look, or else the first fault. */
const MwColumn *mw_class_sheet_find_column (const MwSheet *sheet, MwPosition at);

/* "Timed out", translated. */
const char *mw_verdict_get_title (MwVerdict verdict);
