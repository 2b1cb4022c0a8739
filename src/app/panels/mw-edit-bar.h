/* The tools of the editing mode. The bar shows itself only then. */
#pragma once

#include "app/mw-widgets.h"
#include "model/mw-editor.h"

#define MW_TYPE_EDIT_BAR (mw_edit_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwEditBar, mw_edit_bar, MW, EDIT_BAR, GtkBox)

/* Borrows @editor. */
GtkWidget *mw_edit_bar_new (MwEditor *editor);
