/* Finding what could be the rows of a maze in source code: lists of cells, and strings of them. */
#pragma once

#include "formats/tables/mw-cell-table.h"

#define MW_MAX_NESTING 64

typedef struct
{
  MwCellRow cells;
  MwSpan text;
  gboolean is_string;
  gboolean is_wrapped; /* straight inside another bracket */
  guint32 parent;      /* the offset after the nearest bracket that holds other rows too, or 0 */
  guint gap;           /* the words and signs since the row before */
  MwSymbol name;       /* MW_SYMBOL_START or MW_SYMBOL_GOAL if it is called so, else MW_SYMBOL_UNKNOWN */
} MwCodeRow;

typedef struct
{
  MwPreview text;
  GArray *cells;    /* of MwSpan */
  GArray *rows;     /* of MwCodeRow, in the order of the text */
  GArray *oddities; /* of guint32: the offsets of what could be a row that has been broken */
  guint32
      mentions[2]; /* the offset at which something like the start, or the goal, is given a number; or 0 */
  gboolean is_too_deep;
} MwCodeRows;

MwCodeRows mw_code_rows_find (MwPreview text);
void mw_code_rows_clear (MwCodeRows *found);

/* MW_SYMBOL_START for "start", "source" and the like, MW_SYMBOL_GOAL for "goal" or "end"; else unknown. */
MwSymbol mw_name_get_end (const char *name, gsize length);

static inline gboolean
mw_code_row_is_end (const MwCodeRow *row)
{
  return row->name != MW_SYMBOL_UNKNOWN && row->cells.length == 2;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwCodeRows, mw_code_rows_clear)
