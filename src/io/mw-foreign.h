/* Files that are neither text nor a picture, and what to do with them instead. */
#pragma once

#include "io/mw-diagnostics.h"

/* If the file @name, which may be NULL, is such a file by its first @size @bytes, says so and closes. */
void mw_foreign_refuse (MwDiagnostics *diagnostics, const char *name, const guint8 *bytes, gsize size);
