/* The sheet of mice. There are a hundred mazes to one or two mice, so here each maze has a row, and each
 * mouse a column. After those come the change between two versions, and the first mouse's best run beside the
 * best possible. */
#pragma once

#include "model/results/mw-sheet.h"

extern const MwSheetKind mw_mouse_sheet;
