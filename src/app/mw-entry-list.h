/* The solver's own structure: its path, stack, queue or open list. It has widgets only for the few
 * rows in view, so millions of entries cost no more than ten. */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_ENTRY_LIST (mw_entry_list_get_type ())
G_DECLARE_FINAL_TYPE (MwEntryList, mw_entry_list, MW, ENTRY_LIST, GtkBox)

void mw_entry_list_bind (MwEntryList *self, MwWorkspace *workspace);
