/* What a splitter gives: the rows of a table, the way to cut them into symbols, and the numbers and names
 * that were found round it. All of it borrows the file's text. */
#pragma once

#include "formats/cells/mw-layout.h"
#include "pictures/mw-mosaic.h"

/* Of a file. */
#define MW_MAX_TABLES 100
#define MW_MAX_FACTS 1000000

/* A value that stands outside the table: the 7 of a line `7 10`, the 0 of `WALL = 0`, or the 2 of
 * `"start": {"x": 2, …}`. */
typedef struct
{
  MwLine line; /* that has the value at `offset` */
  guint32 offset;
  guint32 length;
  MwSymbol symbol;
  const char *name;       /* it ends where a name cannot go on; NULL for a bare number */
  const char *outer;      /* the name of what it is inside, or NULL */
  const char *group;      /* the same for values that stand together, as those of a pair do */
  const char *item;       /* the nearest object round it that is in a list, or NULL; */
  const char *list;       /* and that list */
  gboolean is_remark;     /* it is from a comment */
  gboolean is_understood; /* its name is known, so its line needs no warning */
} MwFact;

/* Something to tell the user about a place in the text. */
typedef struct
{
  const char *message; /* translated; NULL if there is nothing to tell */
  MwLine line;
} MwNotice;

typedef struct
{
  MwLayout layout;
  GArray *rows; /* of MwLine */
  int columns;  /* as most rows have it */
  MwRowEnds ends;
  gboolean is_whole; /* else it goes on past the text that was looked at */
  guint64 first_line;
  guint64 last_line;
  GArray *facts; /* of MwFact */

  const char *name;         /* that a program gives it, or NULL */
  const char *place;        /* where in the program it begins */
  gboolean counts_from_one; /* it is a matrix of MATLAB */
  gboolean gives_x_first;   /* its program takes a pair of numbers for x and y */
  gboolean is_one_list;     /* that has been broken up into rows */
  gboolean has_headings;    /* it is a sheet with numbered rows or columns, which were left out */
  gboolean says_costs;      /* it is called `costs`, or has the title MW_COSTS_TITLE */
  char *own_text;           /* of its rows, if the program changes them */

  const MwMosaic *mosaic; /* of a picture, whose rows have the index of an ink for each cell; else NULL */
  const MwInks *inks;

  MwNotice warning;
  MwNotice doubt; /* why these may not be the lines of the maze */
  guint64 gap;    /* an empty line at which they may be two mazes, or 0 */
} MwTable;

/* It is written above a grid of costs that nothing else would tell from another format. */
#define MW_COSTS_TITLE "format costs"

MwTable *mw_table_new (void);
MwTable *mw_table_new_for_mosaic (const MwMosaic *mosaic, const MwInks *inks);
void mw_table_free (MwTable *table);

/* Sets `columns` to the cells that most of the rows have. Returns the share of the text that those rows are.
 */
double mw_table_measure (MwTable *table);

/* The length of a name of a fact or a table. */
gsize mw_name_get_length (const char *name);

static inline MwLine *
mw_table_get_row (const MwTable *table, guint row)
{
  return &g_array_index (table->rows, MwLine, row);
}

static inline const MwFact *
mw_table_get_fact (const MwTable *table, guint index)
{
  return &g_array_index (table->facts, MwFact, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTable, mw_table_free)
