/* Which of the values in a table are wall, floor, costs and marks. */
#pragma once

#include "formats/tables/mw-value.h"

typedef struct
{
  MwValue value;
  gsize count;
  gsize on_edge;
  MwSpan first; /* where it is first written */
  MwSymbol symbol;
  guint cost;
} MwMeaning;

typedef struct
{
  GHashTable *all; /* from MwValue to MwMeaning */
  gsize n_cells;
  gsize n_edge_cells;
  const MwMeaning *wall; /* the usual ones, or NULL */
  const MwMeaning *floor;
  const MwMeaning *tile; /* one of a few digits that runs round the edge, or NULL */
  gboolean has_costs;
  gboolean may_be_swapped; /* the edge says one thing, and the look of the characters another */
} MwMeanings;

MwMeanings mw_meanings_find (const MwCellTable *table, const MwReadOptions *options);
void mw_meanings_clear (MwMeanings *meanings);

/* NULL if the table does not have @value. */
static inline MwMeaning *
mw_meanings_get (const MwMeanings *meanings, MwValue value)
{
  return g_hash_table_lookup (meanings->all, GUINT_TO_POINTER (value));
}

/* Whether @meaning plainly runs round the edge. */
static inline gboolean
mw_meanings_is_edge (const MwMeanings *meanings, const MwMeaning *meaning)
{
  return meaning != NULL && 4 * meaning->on_edge >= 3 * meanings->n_edge_cells;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwMeanings, mw_meanings_clear)
