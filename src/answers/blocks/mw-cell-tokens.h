/* Finding the cells among the tokens of a line. */
#pragma once

#include "answers/blocks/mw-tokens.h"

/* Makes one MW_TOKEN_CELL of each cell, and returns how many there are. A cell is two numbers, and perhaps a
 * third: in brackets, labelled, or at the end of a line that has no others. */
guint mw_tokens_join_cells (GArray *tokens);

/* Whether two cells are the same or neighbours, as far as their numbers tell. */
gboolean mw_cells_are_near (const gint32 a[2], const gint32 b[2]);
