#include "io/mw-tree.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/sendfile.h>

#include "core/mw-error.h"

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GPtrArray *
mw_tree_list_top (const char *folder, GError **error)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, error);

  if (dir == NULL)
    return NULL;

  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  return names;
}

/* The list is its own queue of folders to look into. */
static GPtrArray *
list (const char *folder, gboolean (*skips) (const char *name), gboolean unlocks, guint most)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (guint next = 0; next <= paths->len && paths->len <= most; next++)
    {
      const char *parent = next > 0 ? paths->pdata[next - 1] : "";
      g_autofree char *path = g_build_filename (folder, parent, NULL);
      GStatBuf facts;

      if (next > 0 && (g_lstat (path, &facts) != 0 || !S_ISDIR (facts.st_mode)))
        continue;
      if (unlocks)
        g_chmod (path, 0700);

      g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
      for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
        if (skips == NULL || !skips (name))
          g_ptr_array_add (paths, g_build_filename (parent, name, NULL));
    }
  g_ptr_array_sort (paths, compare_names);
  return paths;
}

GPtrArray *
mw_tree_list (const char *folder, gboolean (*skips) (const char *name))
{
  g_return_val_if_fail (folder != NULL, NULL);

  return list (folder, skips, FALSE, G_MAXUINT);
}

GPtrArray *
mw_tree_list_few (const char *folder, gboolean (*skips) (const char *name), guint most)
{
  g_return_val_if_fail (folder != NULL, NULL);

  g_autoptr (GPtrArray) paths = list (folder, skips, FALSE, most);

  return paths->len <= most ? g_steal_pointer (&paths) : NULL;
}

gboolean
mw_tree_holds (const char *folder, const char *path)
{
  g_return_val_if_fail (folder != NULL && path != NULL, FALSE);

  const char *rest = g_str_has_prefix (path, folder) ? path + strlen (folder) : NULL;

  return rest != NULL && (*rest == '\0' || *rest == '/' || g_str_equal (folder, "/"));
}

gboolean
mw_tree_is_same (const char *path, const char *other)
{
  GStatBuf first, second;

  return g_stat (path, &first) == 0 && g_stat (other, &second) == 0 && first.st_dev == second.st_dev
         && first.st_ino == second.st_ino;
}

/* A file cannot be run while any process has it open for writing, as one does for a moment that another
 * thread starts during the copy. That process then shares the writer's lock, so waiting for the lock is
 * waiting for it. */
static void
wait_for_writers (const char *path)
{
  int fd = g_open (path, O_RDONLY | O_CLOEXEC, 0);

  flock (fd, LOCK_SH);
  close (fd);
}

/* Sets errno if it fails. */
static gboolean
copy_file (const char *from, const char *to, gboolean is_executable)
{
  int source = g_open (from, O_RDONLY | O_NOFOLLOW | O_CLOEXEC, 0);
  int target =
      source >= 0 ? g_open (to, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, is_executable ? 0700 : 0600) : -1;
  gssize count = target >= 0 ? 1 : -1;

  if (target >= 0 && is_executable)
    flock (target, LOCK_EX);
  while (count > 0)
    count = sendfile (target, source, NULL, G_MAXINT);

  int cause = errno;
  if (source >= 0)
    close (source);
  if (target >= 0)
    close (target);
  if (count == 0 && is_executable)
    wait_for_writers (to);
  errno = cause;
  return count == 0;
}

goffset
mw_tree_copy (const char *from, const GPtrArray *paths, const char *to, goffset limit, GError **error)
{
  g_return_val_if_fail (paths != NULL, -1);

  goffset total = 0, page = sysconf (_SC_PAGESIZE);

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *source = g_build_filename (from, paths->pdata[i], NULL);
      g_autofree char *target = g_build_filename (to, paths->pdata[i], NULL);
      GStatBuf facts;

      if (g_lstat (source, &facts) != 0 || !(S_ISDIR (facts.st_mode) || S_ISREG (facts.st_mode)))
        continue;
      total += (facts.st_size + page - 1) / page * page;
      if (total > limit)
        {
          mw_fail (error, MW_ERROR_TOO_LARGE, _ ("its folder holds more than the limit of %lld MiB"),
                   (long long) limit >> 20);
          return -1;
        }
      if (S_ISDIR (facts.st_mode) ? g_mkdir (target, 0700) != 0
                                  : !copy_file (source, target, facts.st_mode & S_IXUSR))
        {
          g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (errno), _ ("“%s” cannot be copied: %s"),
                       (const char *) paths->pdata[i], g_strerror (errno));
          return -1;
        }
    }
  return total;
}

char *
mw_tree_make_temporary (GError **error)
{
  g_autofree char *folder = g_dir_make_tmp ("mazewalk-XXXXXX", error);

  return folder != NULL ? realpath (folder, NULL) : NULL;
}

void
mw_tree_remove (const char *folder)
{
  g_return_if_fail (folder != NULL);

  g_autoptr (GPtrArray) paths = list (folder, NULL, TRUE, G_MAXUINT);

  for (guint i = paths->len; i > 0; i--)
    {
      g_autofree char *path = g_build_filename (folder, paths->pdata[i - 1], NULL);

      g_remove (path);
    }
  g_rmdir (folder);
}
