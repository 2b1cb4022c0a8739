/* A folder with all that is below it. No link is ever followed. */
#pragma once

#include <glib.h>

/* Returns the paths below @folder, relative to it and sorted, so that a folder comes before what it holds.
 * Names that @skips, which may be NULL, are left out with all that is below them. */
GPtrArray *mw_tree_list (const char *folder, gboolean (*skips) (const char *name));

/* The names in @folder itself, sorted; or NULL. */
GPtrArray *mw_tree_list_top (const char *folder, GError **error);

/* Copies the folders and plain files among @paths from one folder to another. Fails past @limit bytes.
 *
 * A file cannot be run while any process has it open for writing, as one does that another thread forks
 * during the copy. @links_executables makes hard links of those instead. */
gboolean mw_tree_copy (const char *from, const GPtrArray *paths, const char *to, goffset limit,
                       gboolean links_executables, GError **error);

/* Removes as much as it can, even what has been made unreadable. */
void mw_tree_remove (const char *folder);
