/* Lifting the passages out of a file before json-glib reads it.
 *
 * json-glib makes seven nodes of each passage, and would take four seconds and half a gigabyte over a
 * million. So those that are written plainly, as [[0, 0], [1, 0]], are taken out first, just as the rows of a
 * table are in mw-json-syntax.c. All else, and any fault, is left to it. */
#pragma once

#include "core/mw-grid.h"
#include "io/mw-line.h"

typedef struct
{
  MwPosition cells[2];
  MwPosition place; /* the line and the column of the text at which it begins, from 1 */
} MwPassage;

/* Adds the passages that the list in @json begins with to @passages, an array of MwPassage. Returns the text
 * without them, in which all that is left has the same line and column as before. */
GString *mw_plain_passages_lift (const MwLine *json, GArray *passages);
