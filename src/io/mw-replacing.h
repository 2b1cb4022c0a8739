/* Putting new bytes in the place of a file that is there already, without losing what else it has. */
#pragma once

#include <glib/gstdio.h>

/* Gives the new file at @descriptor the owner, group, permissions, access list and extended attributes of
 * the @old one at @path, and no others. Returns whether it can now simply take that name. */
gboolean mw_replacing_imitate (int descriptor, const char *path, const GStatBuf *old);

/* Copies the file @temporary, which is open as @descriptor and on the disk, into the file at @path. Sets
 * errno on failure. If the file has been harmed by then, the whole copy remains beside it. */
gboolean mw_replacing_copy (int descriptor, const char *temporary, const char *path);

/* The path of the whole copy that a save of @path has left behind because it was cut short, or NULL. */
char *mw_replacing_find_copy (const char *path);
