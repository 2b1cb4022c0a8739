/* The splitter for plain text: pictures of characters, rows of numbers, and spreadsheets. */
#pragma once

#include "formats/splitters/mw-cutting.h"
#include "io/mw-source.h"

/* Returns the tables of @preview, as MwTable. With a @first_line, the one table is from there to @last_line.
 */
GPtrArray *mw_text_split (MwPreview preview, MwCutting cutting, guint64 first_line, guint64 last_line);
