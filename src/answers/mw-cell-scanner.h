/* Finding the cells that the lines of an answer name.
 *
 * A cell is two numbers: labelled (`r2c0`, `row 2, column 0`), in brackets of their own, or on a line
 * that holds nothing else. A direction may follow them. */
#pragma once

#include "answers/mw-tokens.h"
#include "core/mw-grid.h"

typedef enum
{
  MW_NAMED_STEP,    /* a cell of the way */
  MW_NAMED_START,   /* "Start: (0, 0)" */
  MW_NAMED_ARRIVAL, /* "Reached the exit at (4, 7)" */
  MW_NAMED_OTHER,   /* "Goal: (4, 7)", "Size: (5, 8)" */
} MwNamed;

typedef struct
{
  gint64 numbers[2];
  gboolean is_labelled; /* the first is known to be the row */
  MwDirection onward;   /* or MW_N_DIRECTIONS */
  MwNamed named;
} MwListedCell;

/* Brackets may stay open from one line to the next. All zero is the state before the first. */
typedef struct
{
  gboolean is_open;
  int count; /* of the numbers and directions in the bracket, or since a label */
  MwListedCell cell;
  guint labels; /* bit 0: a row has been given; bit 1: a column */
  MwNamed named;
  gboolean has_step_column; /* a table's heading has said that the first number of a line is no row */
} MwCellScanner;

/* Sets @cells, an array of MwListedCell, to those that end on @line. */
void mw_cell_scanner_scan (MwCellScanner *scanner, const MwLine *line, GArray *cells);
