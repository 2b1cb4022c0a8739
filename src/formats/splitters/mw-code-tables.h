/* The splitter for source code, for what programs print, and for JSON. */
#pragma once

#include "formats/splitters/mw-cutting.h"
#include "formats/splitters/mw-literals.h"

/* Returns the tables that the @found literals of @code make, as MwTable. They have no facts yet. */
GPtrArray *mw_code_split (const MwLine *code, const MwLiterals *found);

gboolean mw_table_is_called_maze (const MwTable *table);

/* Whether @table is a small part of @code, as a program's directions or colours are. */
gboolean mw_table_is_incidental (const MwTable *table, const MwLine *code);
