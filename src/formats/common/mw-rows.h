/* Reading the rows of one maze, for the formats that have one character a cell. */
#pragma once

#include "formats/common/mw-reader.h"

typedef struct MwRows MwRows;

struct MwRows
{
  const MwAlphabet *alphabet;
  int rows;                /* as the header says, or 0 */
  int columns;             /* as the header says or as most rows have it; 0 leaves it to the first row */
  gboolean is_width_first; /* in the header */
  gboolean has_marks;      /* an unknown character may be a mark, which an option could explain */

  gboolean is_walled;        /* most rows end in a wall in the last column */
  gboolean has_marked_exit;  /* in that wall */
  gboolean is_double_spaced; /* an empty line follows every row */

  /* Is shown each row that has letters for wall or floor. May be NULL. */
  void (*note_row) (MwReader *reader, const MwAlphabet *alphabet, const MwLine *line, int row);

  /* Whether @line begins the next maze, when @found rows have been read. NULL in a file of one maze. */
  gboolean (*is_header) (MwReader *reader, const MwRows *rows, MwLine *line, int found);
};

/* Reads up to the next header or the end of the file. Returns whether the rows had no fault. */
gboolean mw_rows_read (MwReader *reader, const MwRows *rows, MwDraft *draft);

/* The number of cells that most of the rows in @preview have. */
int mw_rows_find_usual_length (MwReader *reader, const MwAlphabet *alphabet, MwPreview preview);
