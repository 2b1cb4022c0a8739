/* What a program does to its table after it has written it out. */
#pragma once

#include "formats/splitters/mw-table.h"

/* R fills a matrix column by column. If it does so with @list, returns the cells in a column; else 0. */
int mw_code_find_column_height (const MwLine *code, const MwLine *list);

/* Makes the rows of @table what they are once @code has transposed it, and has made the assignments that come
 * straight after it. Gives @table a doubt if @code changes it in any other way. */
void mw_code_follow_changes (MwTable *table, const MwLine *code);
