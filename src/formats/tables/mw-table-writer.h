/* Writing a maze as rows of numbers: 1 for wall and 0 for floor, or -1 for wall among costs. */
#pragma once

#include "formats/common/mw-format.h"

typedef struct
{
  const char *before_row;
  const char *after_row;
  const char *between_rows;
  gboolean marks_ends; /* in quotes, as spreadsheets write text */
} MwTableStyle;

gboolean mw_table_write_rows (FILE *stream, const MwTableStyle *style, const MwMaze *maze,
                              const MwProgress *progress, GError **error);

/* Writes the row and column of each of @cells between the two @brackets, with commas between the cells. */
void mw_table_write_positions (FILE *stream, const MwGrid *grid, const MwCell *cells, gsize count,
                               const char *brackets);

/* For the MwFormat of a table that has its ends beside it. */
const char *mw_table_check_size (const MwGrid *grid);
const char *mw_table_find_loss (const MwMaze *maze);
