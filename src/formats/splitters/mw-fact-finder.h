/* The names and values in a line of ordinary words, be it a title or a comment. */
#pragma once

#include "formats/splitters/mw-table.h"

typedef struct MwFactFinder MwFactFinder;

MwFactFinder *mw_fact_finder_new (void);
void mw_fact_finder_free (MwFactFinder *finder);

/* Adds to @facts what @line says, as in "Start: 1, 2", "#define WALL 0" and "1 is a wall". */
void mw_fact_finder_read (MwFactFinder *finder, const MwLine *line, gboolean is_comment, GArray *facts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwFactFinder, mw_fact_finder_free)
