#include "programs/mw-scratch.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <linux/openat2.h>
#include <sys/syscall.h>

#include "core/mw-error.h"
#include "io/mw-tree.h"
#include "supervisor/mw-channel.h"

/* The path of @name from the top of the space, which no ".." can leave. */
static char *
find_in_space (const char *name)
{
  g_autofree char *path = g_path_is_absolute (name) ? g_build_filename ("/", MW_ELSEWHERE, name, NULL)
                                                    : g_canonicalize_filename (name, "/" MW_OWN_FOLDER);

  return g_strconcat (".", path, NULL);
}

/* The path by which we reach @name. */
static char *
find_from_here (const MwScratch *scratch, const char *name)
{
  g_autofree char *path = find_in_space (name);

  return g_strdup_printf ("/proc/self/fd/%d/%s", scratch->fd, path);
}

static void
lend (const MwScratch *scratch, const char *path)
{
  if (scratch->is_lent && lchown (path, MW_NOBODY, MW_NOBODY) != 0)
    g_debug ("%s stays root's", path);
}

/* Makes the folders that lead to @path, for the program to write in. */
static gboolean
make_parents (const MwScratch *scratch, char *path, GError **error)
{
  for (char *slash = strchr (path + 1, '/'); slash != NULL; slash = strchr (slash + 1, '/'))
    {
      g_autofree char *parent = g_strndup (path, slash - path);

      if (g_mkdir (parent, 0700) == 0)
        lend (scratch, parent);
      else if (errno != EEXIST)
        return mw_fail (error, MW_ERROR_INVALID, "%s", g_strerror (errno));
    }
  return TRUE;
}

MwScratch *
mw_scratch_new (int fd, gboolean is_lent, GError **error)
{
  g_return_val_if_fail (fd >= 0, NULL);

  MwScratch *scratch = g_new (MwScratch, 1);

  *scratch = (MwScratch){ fd, -1, .is_lent = is_lent };
  if (!mw_scratch_put (scratch, "any", NULL, error))
    {
      mw_scratch_free (scratch);
      return NULL;
    }
  /* The program could put a link in its folder's place, so that is held open from the start. */
  scratch->folder_fd = openat (fd, MW_OWN_FOLDER, O_DIRECTORY | O_CLOEXEC);
  scratch->folder = g_strdup_printf ("/proc/self/fd/%d/", scratch->folder_fd);
  return scratch;
}

void
mw_scratch_free (MwScratch *scratch)
{
  g_return_if_fail (scratch != NULL);

  if (scratch->folder_fd >= 0)
    close (scratch->folder_fd);
  close (scratch->fd);
  g_free (scratch->folder);
  g_free (scratch);
}

gboolean
mw_scratch_put (const MwScratch *scratch, const char *name, GBytes *bytes, GError **error)
{
  g_return_val_if_fail (scratch != NULL && name != NULL, FALSE);

  g_autofree char *path = find_from_here (scratch, name);

  if (!make_parents (scratch, path, error))
    return FALSE;
  g_unlink (path);
  if (bytes == NULL)
    return TRUE;
  if (!g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
                                 G_FILE_SET_CONTENTS_NONE, 0600, error))
    return FALSE;
  lend (scratch, path);
  return TRUE;
}

void
mw_scratch_hand_over (const MwScratch *scratch)
{
  g_return_if_fail (scratch != NULL);

  g_autoptr (GPtrArray) names = scratch->is_lent ? mw_tree_list (scratch->folder, NULL) : NULL;

  for (guint i = 0; names != NULL && i < names->len; i++)
    {
      g_autofree char *path = g_build_filename (scratch->folder, names->pdata[i], NULL);

      lend (scratch, path);
    }
}

GString *
mw_scratch_read (const MwScratch *scratch, const char *name, gsize limit)
{
  g_return_val_if_fail (scratch != NULL && name != NULL, NULL);

  g_autofree char *path = find_in_space (name);
  struct open_how how = { O_RDONLY | O_NONBLOCK | O_CLOEXEC, .resolve = RESOLVE_NO_SYMLINKS };
  int fd = (int) syscall (SYS_openat2, scratch->fd, path, &how, sizeof how);
  GString *text = NULL;
  struct stat facts;

  if (fd < 0)
    return NULL;
  if (fstat (fd, &facts) == 0 && S_ISREG (facts.st_mode))
    {
      text = g_string_set_size (g_string_new (NULL), MIN ((gsize) facts.st_size, limit));

      gssize count = read (fd, text->str, text->len);
      g_string_truncate (text, MAX (count, 0));
    }
  close (fd);
  return text;
}
