#include "core/mw-turns.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/mw-error.h"

gboolean
mw_turning_parse_cost (MwTurning *turning, const char *text, GError **error)
{
  g_return_val_if_fail (turning != NULL && text != NULL, FALSE);

  char *end;
  double hundredths = 100 * g_ascii_strtod (text, &end);
  gboolean is_in_range = hundredths >= 0 && hundredths <= 100 * MW_MAX_TURN_COST;

  if (end == text || *end != '\0' || !is_in_range || fabs (hundredths - round (hundredths)) > 1e-6)
    return mw_fail (
        error, MW_ERROR_INVALID,
        _ ("the turn cost must be a number from 0 to 1000 with at most two decimals, such as 2.5, not “%s”"),
        text);
  turning->hundredths = (guint) round (hundredths);
  return TRUE;
}
