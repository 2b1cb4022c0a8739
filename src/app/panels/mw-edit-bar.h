/* The tools of the editing mode. The bar shows itself only then. Its property is "editor". */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_EDIT_BAR (mw_edit_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwEditBar, mw_edit_bar, MW, EDIT_BAR, GtkBox)
