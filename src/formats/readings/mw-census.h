/* Which symbols a table has, how often, and where. All evidence is weighed on this, and none on the text. */
#pragma once

#include "formats/splitters/mw-table.h"

/* Of the numbers, and again of the other symbols. Any further ones are not counted. */
#define MW_MAX_KINDS_OF_SORT 24
#define MW_MAX_KINDS (2 * MW_MAX_KINDS_OF_SORT)

/* In place of the index of a kind. */
#define MW_NO_KIND MW_MAX_KINDS

/* The cells that have one symbol. */
typedef struct
{
  MwSymbol symbol;
  char spelling[MW_MAX_SPELLING]; /* as the first of them is written; empty if that is too long */
  int ink;                        /* in a picture, whose symbols are the names of its inks */
  gsize count;
  MwPosition first;
  int on_edge;
  /* These three are counted in the top left corner only. */
  int by_parity[2][2]; /* of the row, and of the column */
  int in_corner;
  int alone; /* with no neighbour of the same kind */
} MwSymbolKind;

typedef struct
{
  MwSymbolKind kinds[MW_MAX_KINDS]; /* the commonest first */
  int n_kinds;
  int rows; /* that were counted */
  int columns;
  gboolean is_whole; /* those are all */
  gsize n_cells;
  int n_edge;
  int n_by_parity[2][2];
  guint8 *cells;                  /* each the order in which its kind was first met, */
  guint8 ranks[MW_MAX_KINDS + 1]; /* which this turns into an index of `kinds` */
} MwCensus;

MwCensus *mw_census_take (const MwTable *table);
void mw_census_free (MwCensus *census);

/* The index of the kind of a cell, or MW_NO_KIND for one that was not counted. */
static inline int
mw_census_get (const MwCensus *census, gint64 row, gint64 column)
{
  gboolean is_inside = row >= 0 && row < census->rows && column >= 0 && column < census->columns;

  return is_inside ? census->ranks[census->cells[row * census->columns + column]] : MW_NO_KIND;
}

/* The index of the kind that has @symbol, or MW_NO_KIND. */
int mw_census_find (const MwCensus *census, MwSymbol symbol);

/* Whether there are so few of @kind that they are marks or slips, rather than ground. */
gboolean mw_census_is_rare (const MwCensus *census, int kind);

/* The symbol of @kind as a user would type it. */
char *mw_kind_dup_name (const MwSymbolKind *kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwCensus, mw_census_free)
