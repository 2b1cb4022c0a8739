#include "core/mw-progress.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"

gboolean
mw_progress_report (const MwProgress *progress, double fraction, GError **error)
{
  if (progress == NULL || progress->report (fraction, progress->data))
    return TRUE;
  return mw_fail (error, MW_ERROR_CANCELLED, _ ("cancelled"));
}

static gboolean
report_part (double fraction, gpointer whole)
{
  return mw_progress_report (whole, MW_PROGRESS_UNKNOWN, NULL);
}

MwProgress
mw_progress_for_part (const MwProgress *whole)
{
  return (MwProgress){ report_part, (gpointer) whole };
}
