/* The application: what all its windows share. */
#pragma once

#include <adwaita.h>

#define MW_TYPE_APPLICATION (mw_application_get_type ())
G_DECLARE_FINAL_TYPE (MwApplication, mw_application, MW, APPLICATION, AdwApplication)

GtkApplication *mw_application_new (void);
