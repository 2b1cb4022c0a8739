/* How the maze on screen was read, and the characters with which to read it otherwise. It is folded away. */
#pragma once

#include "app/mw-widgets.h"
#include "model/mw-editor.h"

#define MW_TYPE_FILE_FACTS (mw_file_facts_get_type ())
G_DECLARE_FINAL_TYPE (MwFileFacts, mw_file_facts, MW, FILE_FACTS, GtkBox)

/* Borrows @editor. */
GtkWidget *mw_file_facts_new (MwEditor *editor);
