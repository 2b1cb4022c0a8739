

#include "app/mw-application.h"
#include "core/mw-locale.h"

int
main (int argc, char **argv)
{
  mw_locale_init ();

  g_autoptr (GtkApplication) application = mw_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
