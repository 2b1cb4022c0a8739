/* The mazes and the mice of a table, which can be taken off it, and the rule of the mazes. Changes apply at
 * once. */
#pragma once

#include "app/mw-widgets.h"
#include "model/results/mw-results.h"

#define MW_TYPE_LIST_DIALOG (mw_list_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwListDialog, mw_list_dialog, MW, LIST_DIALOG, AdwWindow)

GtkWindow *mw_list_dialog_new (GtkWindow *parent, MwResults *results);
