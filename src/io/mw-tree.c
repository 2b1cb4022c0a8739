#include "io/mw-tree.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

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
list (const char *folder, gboolean (*skips) (const char *name), gboolean unlocks)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (guint next = 0; next <= paths->len; next++)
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

  return list (folder, skips, FALSE);
}

gboolean
mw_tree_copy (const char *from, const GPtrArray *paths, const char *to, goffset limit,
              gboolean links_executables, GError **error)
{
  g_return_val_if_fail (paths != NULL, FALSE);

  goffset total = 0;

  for (guint i = 0; i < paths->len; i++)
    {
      g_autoptr (GFile) source = g_file_new_build_filename (from, paths->pdata[i], NULL);
      g_autoptr (GFile) target = g_file_new_build_filename (to, paths->pdata[i], NULL);
      GStatBuf facts;

      if (g_lstat (g_file_peek_path (source), &facts) != 0)
        continue;
      total += facts.st_size;
      if (total > limit)
        return mw_fail (error, MW_ERROR_TOO_LARGE, _ ("its folder holds more than the limit of %lld MiB"),
                        (long long) limit >> 20);
      if (links_executables && S_ISREG (facts.st_mode) && facts.st_mode & S_IXUSR
          && link (g_file_peek_path (source), g_file_peek_path (target)) == 0)
        continue;
      if (S_ISDIR (facts.st_mode)
              ? !g_file_make_directory (target, NULL, error)
              : S_ISREG (facts.st_mode)
                    && !g_file_copy (source, target, G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL, error))
        return FALSE;
    }
  return TRUE;
}

void
mw_tree_remove (const char *folder)
{
  g_return_if_fail (folder != NULL);

  g_autoptr (GPtrArray) paths = list (folder, NULL, TRUE);

  for (guint i = paths->len; i > 0; i--)
    {
      g_autofree char *path = g_build_filename (folder, paths->pdata[i - 1], NULL);

      g_remove (path);
    }
  g_rmdir (folder);
}
