/* Sending the pages of a handout to a printer. */
#pragma once

#include <gtk/gtk.h>

#include "model/mw-export.h"

/* Returns an operation that prints the picture of @export, and keeps a reference to that. */
GtkPrintOperation *mw_print_operation_new (MwExport *export, GError **error);
