/* The choices for a new maze, beside a live preview of it. */
#pragma once

#include "app/mw-widgets.h"
#include "model/mw-document.h"

#define MW_TYPE_NEW_DIALOG (mw_new_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwNewDialog, mw_new_dialog, MW, NEW_DIALOG, AdwWindow)

/* Takes over @document, which is not yet loaded. @is_to_be_watched asks to see its generator at work. */
typedef void (*MwCreateFunc) (gpointer parent, MwDocument *document, gboolean is_to_be_watched);

/* It begins with the recipe of @last, if that is a document that has one, and a fresh seed. */
void mw_new_dialog_present (gpointer parent, const MwDocument *last, MwCreateFunc create);
