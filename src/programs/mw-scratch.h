/* The scratch space of one run: all the files that the program may write.
 *
 * A file's name is always given from the program's own folder. It may lead out of that, as "../maze.txt"
 * does, since the folder lies two levels down. In the sandbox it may even be absolute. */
#pragma once

#include <glib.h>

/* Where that folder lies in the space. */
#define MW_OWN_FOLDER "home/program"

/* An absolute name is a link to that name below this folder of the space. */
#define MW_ELSEWHERE "elsewhere"

typedef struct
{
  int fd;
  int folder_fd;
  char *folder;     /* the path by which we reach the program's own folder, even after the sandbox has gone */
  gboolean is_lent; /* we are root, and the program is not */
} MwScratch;

/* Takes @fd, which is the empty space, and makes the program's folder in it. */
MwScratch *mw_scratch_new (int fd, gboolean is_lent, GError **error);
void mw_scratch_free (MwScratch *scratch);

/* Writes the file @name, in place of any that is there. If @bytes is NULL, there is then none, but the
 * program can make it. Only for the time before the program runs. */
gboolean mw_scratch_put (const MwScratch *scratch, const char *name, GBytes *bytes, GError **error);

/* Makes the program the owner of its folder, once that has been filled. */
void mw_scratch_hand_over (const MwScratch *scratch);

/* The first @limit bytes of the plain file @name, or NULL. No link is followed: it could lead to our files.
 */
GString *mw_scratch_read (const MwScratch *scratch, const char *name, gsize limit);
