/* What a file or a folder that is opened has to do with a table. */
#pragma once

#include "model/results/mw-results.h"

/* Whether @path is a folder or an assignment, and so no maze. */
gboolean mw_results_can_open (const char *path);

/* Opens such a path. A folder is a class, and its assignment is the one that lies in it, or else a new one
 * there. A folder with a mouse in it joins the user's mice. */
void mw_results_open_path (MwResults *self, const char *path);

/* Opens the user's own table of mice, as it was left. */
void mw_results_open_mice (MwResults *self);

/* Takes what has been dropped on the table: mazes, folders of mazes, and for a table of mice also those.
 * Returns FALSE if it is none of that, but something to be opened in its place. */
gboolean mw_results_take_dropped (MwResults *self, const char *const *paths);
