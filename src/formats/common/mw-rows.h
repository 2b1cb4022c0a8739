/* Reading the rows of one maze, once it is known how they are cut and what their symbols mean. */
#pragma once

#include "formats/common/mw-respelling.h"

typedef struct MwRows MwRows;

struct MwRows
{
  MwLayout layout;
  MwLegend legend;
  MwSpellings spellings;
  MwRowEnds ends;
  const GArray *lines; /* of MwLine: the rows, if they are in memory; NULL to take them from the source */
  guint64 last_line;   /* that may be taken, or 0 */

  int rows;                 /* as the header says, or 0 */
  int columns;              /* as the header says or as most rows have it; 0 leaves it to the first row */
  gboolean is_width_first;  /* in the header */
  gboolean has_marks;       /* an unknown symbol may be a mark, which an option could explain */
  gboolean awaits_odd_goal; /* the first unknown symbol is the goal, to go with a start that is as odd */

  /* Is shown the reader's row whenever that has letters for wall or floor. May be NULL. */
  void (*note_row) (MwReader *reader, const MwLegend *legend, int row);

  /* Whether @line begins the next maze, when @found rows have been read. NULL in a file of one maze. */
  gboolean (*is_header) (MwReader *reader, const MwRows *rows, MwLine *line, int found);
};

/* For a format that has its own characters, packed or separated. The first of each is the usual one. */
MwRows mw_rows_new (MwReader *reader, const char *walls, const char *floors);

/* Reads up to the next header or the end of the file. Returns whether the rows had no fault. */
gboolean mw_rows_read (MwReader *reader, const MwRows *rows, MwDraft *draft);
