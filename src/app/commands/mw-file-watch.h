/* Keeping an eye on the file of the document on screen. */
#pragma once

#include "app/mw-window-private.h"

/* Starts to watch it, makes it the most recent, and has choosers open in its folder. */
void mw_file_watch_start (MwWindow *self);
void mw_file_watch_stop (MwWindow *self);

/* Has choosers open where @document is, if it is in a folder. */
void mw_window_use_folder_of (MwWindow *self, const MwDocument *document);
