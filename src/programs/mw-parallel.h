/* Doing many pieces of work on all the cores. */
#pragma once

#include "core/mw-progress.h"

/* Does piece @index, on some other thread. @progress only tells it when to stop. */
typedef gboolean (*MwPiece) (guint index, gpointer data, const MwProgress *progress, GError **error);

/* Does @count pieces, and stops at the first error. They take @progress from the fraction @from to @to. */
gboolean mw_parallel_run (MwPiece piece, guint count, gpointer data, const MwProgress *progress, double from,
                          double to, GError **error);
