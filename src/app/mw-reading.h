/* How the maze on screen was read, and the characters with which to read it otherwise. */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_READING (mw_reading_get_type ())
G_DECLARE_FINAL_TYPE (MwReading, mw_reading, MW, READING, GtkBox)

void mw_reading_bind (MwReading *self, MwWorkspace *workspace);
