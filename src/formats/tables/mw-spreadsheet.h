/* Splitting the text of a spreadsheet into a table of cells. */
#pragma once

#include "formats/tables/mw-cell-table.h"

typedef struct
{
  MwCellTable table; /* without titles, headings and margins */
  char separator;    /* a space stands for any number of them */
  GArray *skipped;   /* of MwLine: titles and the like */
  gboolean has_quotes;
  gboolean has_labels; /* its rows were numbered */
  gboolean has_size;   /* a size line stood above it */
} MwSpreadsheet;

MwSpreadsheet mw_spreadsheet_split (MwPreview text);
void mw_spreadsheet_clear (MwSpreadsheet *sheet);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwSpreadsheet, mw_spreadsheet_clear)
