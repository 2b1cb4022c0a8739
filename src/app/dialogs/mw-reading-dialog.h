/* The dialog that shows how a file is read, and lets the user choose otherwise. */
#pragma once

#include "app/mw-widgets.h"
#include "model/mw-interpretation.h"

/* When the user has chosen, it emits "chosen" with a new MwDocument, which the handler borrows, and closes.
 */
#define MW_TYPE_READING_DIALOG (mw_reading_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwReadingDialog, mw_reading_dialog, MW, READING_DIALOG, AdwWindow)

/* @index is the maze of the file that is previewed. */
GtkWindow *mw_reading_dialog_new (GtkWindow *parent, MwInterpretation *interpretation, guint index);
