/* A folder with all that is below it. No link is ever followed. */
#pragma once

#include <glib.h>

/* Returns the paths below @folder, relative to it and sorted, so that a folder comes before what it holds.
 * Names that @skips, which may be NULL, are left out with all that is below them. */
GPtrArray *mw_tree_list (const char *folder, gboolean (*skips) (const char *name));

/* The same, but it gives up, and returns NULL, when there are more than @most. */
GPtrArray *mw_tree_list_few (const char *folder, gboolean (*skips) (const char *name), guint most);

/* The names in @folder itself, sorted; or NULL. */
GPtrArray *mw_tree_list_top (const char *folder, GError **error);

/* Whether @path is @folder or lies below it, as far as their names tell. */
gboolean mw_tree_holds (const char *folder, const char *path);

/* Whether both paths lead to one file or folder, even through links. */
gboolean mw_tree_is_same (const char *path, const char *other);

/* Copies the folders and plain files among @paths from one folder to another. Returns the bytes of room that
 * they take, or -1; it fails past @limit. */
goffset mw_tree_copy (const char *from, const GPtrArray *paths, const char *to, goffset limit,
                      GError **error);

/* Makes an empty folder that only this user can enter, and returns its real path. */
char *mw_tree_make_temporary (GError **error);

/* Removes as much as it can, even what has been made unreadable. */
void mw_tree_remove (const char *folder);
