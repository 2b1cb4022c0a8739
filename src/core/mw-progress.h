/* How long work reports on itself, and learns that it is no longer wanted. */
#pragma once

#include <glib.h>

#define MW_PROGRESS_UNKNOWN (-1.0)

typedef struct
{
  /* Called on the working thread with a fraction from 0 to 1, or MW_PROGRESS_UNKNOWN. FALSE cancels. */
  gboolean (*report) (double fraction, gpointer data);
  gpointer data;
} MwProgress;

/* Returns FALSE, with MW_ERROR_CANCELLED, when the work should stop. @progress may be NULL. */
gboolean mw_progress_report (const MwProgress *progress, double fraction, GError **error);

/* For a part of some larger work: it can be cancelled through @whole, but its own fractions are not
 * passed on. The result borrows @whole. */
MwProgress mw_progress_for_part (const MwProgress *whole);
