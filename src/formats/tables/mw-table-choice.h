/* Which of the tables of a file are mazes. A program has its directions and colours in tables too. */
#pragma once

#include "formats/common/mw-reader.h"
#include "formats/readings/mw-ranking.h"
#include "formats/splitters/mw-literals.h"

/* Each removes from @tables those that are no maze, and settles the facts of the others. The second says why
 * if none is left. */
void mw_tables_choose_in_text (GPtrArray *tables, const MwReadOptions *options);
void mw_tables_choose_in_code (MwReader *reader, GPtrArray *tables, const MwLine *code,
                               const MwLiterals *found);

/* Refuses a table that is a list of positions or of a graph's edges, rather than the costs that @reading
 * makes of it. Returns whether it is. @found is NULL outside a program. */
gboolean mw_table_refuse_list (MwReader *reader, const MwSurvey *survey, const MwReading *reading,
                               const MwLiterals *found);

/* Refuses @text if its first line heads the columns of such a list, as `from,to,weight` does. */
gboolean mw_text_refuse_list (MwReader *reader, MwPreview text);
