/* What the way in which a program uses its table says about that table. */
#pragma once

#include "formats/splitters/mw-table.h"

/* Looks in @text, a part of the program, for a function that tells whether a cell is open, and for positions
 * that give x first. @name is the table's, as a regular expression. */
void mw_code_read_logic (MwTable *table, const MwLine *text, const char *name);
