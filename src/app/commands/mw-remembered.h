/* How the user has chosen to read each file, kept in the settings. Without those, each does nothing. */
#pragma once

#include "model/mw-document.h"

/* Remembers the options of @document, or forgets its file if it has none. @settings may be NULL. */
void mw_remembered_store (GSettings *settings, const MwDocument *document);

/* Gives @document, which is yet to be loaded, the options that were chosen for its file. */
void mw_remembered_recall (GSettings *settings, MwDocument *document);
