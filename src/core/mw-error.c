#include "core/mw-error.h"

#include <glib/gi18n.h>

GQuark
mw_error_quark (void)
{
  /* G_DEFINE_QUARK would keep the answer in a static variable. */
  return g_quark_from_static_string ("mw-error");
}

gboolean
mw_fail (GError **error, MwError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (MW_ERROR, code, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
mw_fail_no_memory (GError **error)
{
  return mw_fail (error, MW_ERROR_NO_MEMORY, _ ("there is not enough memory for a maze of this size"));
}
