/* The errors that Mazewalk raises itself. Those of the system keep GLib's domains. */
#pragma once

#include <glib.h>

#define MW_ERROR (mw_error_quark ())

typedef enum
{
  MW_ERROR_INVALID,   /* a request that cannot be met as it stands */
  MW_ERROR_TOO_LARGE, /* past a stated limit */
  MW_ERROR_LOSS,      /* a format cannot hold a maze as it is */
  MW_ERROR_CHANGED,   /* a file is no longer the one that the user agreed to replace */
  MW_ERROR_NO_MEMORY,
  MW_ERROR_CANCELLED,
} MwError;

GQuark mw_error_quark (void);

/* Both set @error and return FALSE, so that a caller can fail in one statement. */
gboolean mw_fail (GError **error, MwError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
gboolean mw_fail_no_memory (GError **error);
