/* Running many programs on many mazes, on all the cores. The work is a table with a row for each program. */
#pragma once

#include "core/mw-progress.h"

/* Which part of the table is to be done. */
typedef struct
{
  const gboolean *is_wanted; /* for each piece, row by row; NULL for all */
  guint first_row;           /* that goes before the others */
} MwBatchPart;

/* The functions are called on other threads, where @progress only tells them when to stop. */
typedef struct
{
  guint n_rows;
  guint n_columns;
  MwBatchPart part;

  /* Builds the program of a row. Returns what its pieces need, or NULL with @error set. */
  gpointer (*prepare) (guint row, gpointer data, const MwProgress *progress, GError **error);
  gboolean (*run) (guint row, guint column, gconstpointer prepared, gpointer data, const MwProgress *progress,
                   GError **error);
  GDestroyNotify free_prepared;
  gpointer data;

  /* Columns are finished in their order, in place of rows. */
  gboolean goes_by_column;
} MwBatch;

/* Stops at the first error. Rows are finished in their order, as far as the cores allow. */
gboolean mw_batch_run (const MwBatch *batch, const MwProgress *progress, GError **error);

static inline gboolean
mw_batch_wants (const MwBatch *batch, guint row, guint column)
{
  return batch->part.is_wanted == NULL || batch->part.is_wanted[(gsize) row * batch->n_columns + column];
}
