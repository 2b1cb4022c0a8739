/* The solver's own structure: its path, stack, queue or open list. It has widgets only for the rows in view,
 * so millions of entries cost no more than ten. It hides itself in a comparison, and for an algorithm that
 * has no structure to show. Its properties are "player", "view", and "hides-order", with which it does not
 * give away the next step. */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_ENTRY_LIST (mw_entry_list_get_type ())
G_DECLARE_FINAL_TYPE (MwEntryList, mw_entry_list, MW, ENTRY_LIST, GtkBox)
