/* What the numbers round a table can say: its size, and where its ends are. */
#pragma once

#include "formats/readings/mw-conventions.h"

/* An end as two numbers give it. */
typedef struct
{
  MwMeaning meaning;
  const MwFact *numbers[2];
  gboolean is_in_order; /* their names say that they are the row and then the column */
} MwGivenEnd;

/* How a size counts the table. */
typedef enum
{
  MW_SIZE_NONE,
  MW_SIZE_CELLS,
  MW_SIZE_INSIDE, /* without the wall round it */
  MW_SIZE_ROOMS,
} MwSizing;

/* One way to understand all those numbers. */
typedef struct
{
  GArray *ends; /* of MwGivenEnd */
  gboolean is_column_first;
  int base; /* that positions count from */
  MwSizing sizing;
  int stated_rows;     /* in cells, or 0 */
  const MwFact *left;  /* the first bare number that it leaves unexplained, or NULL */
  const MwFact *fault; /* or that fits in no way at all, be it a size or an end */
  gboolean is_unusual; /* its ends are not counted as such a file usually counts them */
  int custom;          /* how usual this way is: 0 for the most usual, and less for others */
} MwPlacing;

/* Returns the ways that fit @table, as an array of MwPlacing. If there are none, it has one with
 * a fault. With @ignores_ends, the user has said where those are. */
GArray *mw_placings_list (const MwTable *table, gboolean ignores_ends);

/* The cell of @end. */
MwPosition mw_placing_locate (const MwPlacing *placing, const MwGivenEnd *end);

/* The number that @placing would have for the row of @at or, with @axis 1, for its column; and where. */
int mw_placing_spell (const MwPlacing *placing, const MwGivenEnd *end, MwPosition at, int axis,
                      const MwFact **fact);

/* What the name of @fact says, with that of what it is inside. */
MwNameRole mw_fact_get_role (const MwFact *fact);

static inline const MwGivenEnd *
mw_placing_get_end (const MwPlacing *placing, guint index)
{
  return &g_array_index (placing->ends, MwGivenEnd, index);
}

/* Whether the number @side gives so many @cells, in any way of counting. */
gboolean mw_size_fits (MwSymbol side, int cells);
