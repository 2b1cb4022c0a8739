#include "io/mw-replacing.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/sendfile.h>
#include <sys/xattr.h>
#include <unistd.h>

#define ACCESS_LIST "system.posix_acl_access"

/* Of a file's name, so that the name of its copy still fits. */
#define LONGEST_STEM 200

static gboolean
copy_attributes (int descriptor, const char *path)
{
  g_autofree char *names = g_malloc (XATTR_LIST_MAX);
  g_autofree char *value = g_malloc (XATTR_SIZE_MAX);
  gssize length = listxattr (path, names, XATTR_LIST_MAX);

  if (length < 0)
    return errno == ENOTSUP;
  /* A new file inherits the access list of its folder, which may let in people whom the old one kept out. */
  if (fremovexattr (descriptor, ACCESS_LIST) != 0 && errno != ENODATA && errno != ENOTSUP)
    return FALSE;
  for (const char *name = names; name < names + length; name += strlen (name) + 1)
    {
      gssize size = getxattr (path, name, value, XATTR_SIZE_MAX);

      if (size < 0 || fsetxattr (descriptor, name, value, size, 0) != 0)
        return FALSE;
    }
  return TRUE;
}

gboolean
mw_replacing_imitate (int descriptor, const char *path, const GStatBuf *old)
{
  g_return_val_if_fail (path != NULL && old != NULL, FALSE);

  return old->st_nlink == 1 && fchown (descriptor, old->st_uid, old->st_gid) == 0
         && copy_attributes (descriptor, path) && fchmod (descriptor, old->st_mode & 0777) == 0;
}

/* maze.txt.whole-1, maze.txt.whole-2 and so on. */
static char *
name_copy (const char *path, int number)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);

  return g_strdup_printf ("%s/%.*s.whole-%d", folder, LONGEST_STEM, name, number);
}

static int
count_copies (const char *path)
{
  for (int count = 0;; count++)
    {
      g_autofree char *next = name_copy (path, count + 1);

      if (!g_file_test (next, G_FILE_TEST_EXISTS))
        return count;
    }
}

char *
mw_replacing_find_copy (const char *path)
{
  g_return_val_if_fail (path != NULL, NULL);

  g_autofree char *target = realpath (path, NULL);
  int count = target != NULL ? count_copies (target) : 0;

  return count > 0 ? name_copy (target, count) : NULL;
}

/* A new name lasts through a power cut only once its folder has been written. */
static gboolean
rename_for_good (const char *from, const char *to)
{
  g_autofree char *folder = g_path_get_dirname (to);

  if (g_rename (from, to) != 0)
    return FALSE;

  int descriptor = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  if (descriptor >= 0)
    {
      g_fsync (descriptor);
      close (descriptor);
    }
  return TRUE;
}

static gboolean
overwrite (int to, int from, off_t size)
{
  for (off_t copied = 0; copied < size;)
    if (sendfile (to, from, &copied, size - copied) <= 0)
      return FALSE;
  return ftruncate (to, size) == 0 && g_fsync (to) == 0;
}

/* Ctrl+C must not stop this half way. What cannot be ignored, such as a power cut, leaves the copy. */
static gboolean
overwrite_undisturbed (int to, int from, off_t size, const char *temporary, const char *copy)
{
  static const int signals[] = { SIGINT, SIGTERM, SIGHUP, SIGQUIT };
  struct sigaction usual[G_N_ELEMENTS (signals)];

  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    sigaction (signals[i], &(struct sigaction){ .sa_handler = SIG_IGN }, &usual[i]);

  gboolean is_done = rename_for_good (temporary, copy) && overwrite (to, from, size);
  if (is_done)
    g_unlink (copy);

  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    sigaction (signals[i], &usual[i], NULL);
  return is_done;
}

gboolean
mw_replacing_copy (int descriptor, const char *temporary, const char *path)
{
  g_return_val_if_fail (temporary != NULL && path != NULL, FALSE);

  g_autofree char *copy = name_copy (path, count_copies (path) + 1);
  off_t size = lseek (descriptor, 0, SEEK_END);
  int to = g_open (path, O_WRONLY | O_CLOEXEC, 0);

  if (to < 0)
    return FALSE;

  /* Room is reserved before the first old byte goes, so that a full disk does no harm. */
  gboolean has_room = size == 0 || fallocate (to, FALLOC_FL_KEEP_SIZE, 0, size) == 0 || errno == EOPNOTSUPP;
  gboolean is_done = has_room && overwrite_undisturbed (to, descriptor, size, temporary, copy);
  return close (to) == 0 && is_done;
}
