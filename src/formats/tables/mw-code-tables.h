/* Finding the mazes among the rows of some source code, and the ends that it names. */
#pragma once

#include "formats/tables/mw-code-rows.h"

#define MW_MAX_TABLES 100

typedef struct
{
  MwCodeRows found;
  GArray *tables; /* of MwCellTable, in the order of the text; they share the cells of `found` */
  GArray *ends;   /* of MwNamedEnd */
} MwCodeTables;

MwCodeTables mw_code_tables_find (MwPreview text);
void mw_code_tables_clear (MwCodeTables *code);

/* Adds each table to the reader as a maze, or reports why not. */
void mw_code_tables_read (const MwCodeTables *code, MwReader *reader);

/* From the first cell of @table to its last. */
MwSpan mw_cell_table_get_extent (const MwCellTable *table);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwCodeTables, mw_code_tables_clear)
