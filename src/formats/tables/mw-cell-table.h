/* A table of cells, each of which is a piece of a file's text. Source code, spreadsheets and wide drawings
 * all become one, and one piece of code makes a maze of it. */
#pragma once

#include "formats/common/mw-reader.h"

typedef struct
{
  guint32 offset;
  guint32 length;
} MwSpan;

typedef struct
{
  guint first; /* of the table's cells */
  guint length;
} MwCellRow;

typedef struct
{
  MwPreview text;
  GArray *cells;             /* of MwSpan; not all need belong to a row */
  GArray *rows;              /* of MwCellRow */
  int cell_width;            /* in a picture, the columns that each cell takes; else 0 */
  guint32 parent;            /* in code, that of its rows */
  gboolean counts_from_one;  /* it is a matrix of MATLAB */
  gboolean has_bare_numbers; /* it is code, in which a letter would be a name */
} MwCellTable;

/* An end that a file gives beside its table. */
typedef struct
{
  MwSymbol symbol;
  MwCoordinates at;
  MwSpan numbers[2]; /* where the two are written; empty if that is not known */
} MwNamedEnd;

MwCellTable mw_cell_table_new (MwPreview text);
void mw_cell_table_clear (MwCellTable *table);

void mw_cell_table_add_row (MwCellTable *table);

/* Adds the text from @first to @end to the last row. */
void mw_cell_table_add_cell (MwCellTable *table, const char *first, const char *end);

/* The length that most rows have. */
guint mw_cell_table_find_width (const MwCellTable *table);

/* Adds the maze of @table to the reader, or its faults. @ends, of MwNamedEnd, may be NULL. */
void mw_cell_table_read (const MwCellTable *table, MwReader *reader, const GArray *ends);

static inline MwCellRow *
mw_cell_table_get_row (const MwCellTable *table, guint row)
{
  return &g_array_index (table->rows, MwCellRow, row);
}

static inline MwSpan
mw_cell_table_get (const MwCellTable *table, guint row, guint column)
{
  return g_array_index (table->cells, MwSpan, mw_cell_table_get_row (table, row)->first + column);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwCellTable, mw_cell_table_clear)
