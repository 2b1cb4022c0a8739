/* The files of the program at the cursor, to be read. Any of them can be made its main one, after which
 * the signal "applied" follows. */
#pragma once

#include "app/mw-widgets.h"
#include "model/results/mw-results.h"

#define MW_TYPE_SOURCE_DIALOG (mw_source_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwSourceDialog, mw_source_dialog, MW, SOURCE_DIALOG, AdwWindow)

GtkWindow *mw_source_dialog_new (GtkWindow *parent, MwResults *results);
