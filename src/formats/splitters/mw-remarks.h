/* The names and values in a line of ordinary words, be it a title or a comment. */
#pragma once

#include "formats/splitters/mw-table.h"

typedef struct MwRemarks MwRemarks;

MwRemarks *mw_remarks_new (void);
void mw_remarks_free (MwRemarks *remarks);

/* Adds to @facts what @line says, as in "Start: 1, 2", "#define WALL 0" and "1 is a wall". */
void mw_remarks_read (MwRemarks *remarks, const MwLine *line, gboolean is_comment, GArray *facts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwRemarks, mw_remarks_free)
