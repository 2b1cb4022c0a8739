#include "core/mw-locale.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "config.h"

void
mw_locale_init (void)
{
  /* A program that runs from its build folder is told where its translations are. */
  const char *folder = g_getenv ("MAZEWALK_LOCALE_DIR");

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : MW_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
