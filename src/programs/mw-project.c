/* A main file needs its packages, its other sources and its data, so it brings its folder. But it may lie
 * among the user's downloads, which are none of its business. So a folder that is one of the user's own, or
 * too large for a project, gives only the sources right beside the file. */

#include "programs/mw-project.h"

#include <glib/gstdio.h>
#include <stdlib.h>

#include "io/mw-tree.h"
#include "programs/mw-java.h"
#include "programs/mw-language.h"

#define MOST_FILES 2000
#define MOST_BYTES (64 << 20)

/* The folders that hold the sources of a project, whose headers and data lie one level up. */
#define SOURCE_FOLDER "(?i)/(srcs?|sources?)$"

/* What tools leave in a project, and no program needs. */
static gboolean
is_clutter (const char *name)
{
  return *name == '.'
         || g_strv_contains ((const char *const[]){ "__pycache__", "__MACOSX", "CMakeFiles", "venv",
                                                    "site-packages", "node_modules", NULL },
                             name);
}

/* A link could lead anywhere, and to read a named pipe would wait for ever. Returns the size of what is kept.
 */
static goffset
keep_plain (const MwProject *project)
{
  goffset size = 0;

  for (guint i = project->paths->len; i-- > 0;)
    {
      g_autofree char *path = g_build_filename (project->folder, project->paths->pdata[i], NULL);
      GStatBuf facts;

      if (g_lstat (path, &facts) == 0 && (S_ISREG (facts.st_mode) || S_ISDIR (facts.st_mode)))
        size += facts.st_size;
      else
        g_ptr_array_remove_index (project->paths, i);
    }
  return size;
}

MwProject
mw_project_of_folder (const char *folder)
{
  g_return_val_if_fail (folder != NULL, (MwProject){ 0 });

  MwProject project = { g_strdup (folder), mw_tree_list (folder, is_clutter), TRUE };

  keep_plain (&project);
  return project;
}

static gboolean
is_users_own (const char *folder)
{
  for (GUserDirectory kind = 0; kind < G_USER_N_DIRECTORIES; kind++)
    if (g_get_user_special_dir (kind) != NULL && mw_tree_is_same (folder, g_get_user_special_dir (kind)))
      return TRUE;
  return mw_tree_holds (folder, g_get_home_dir ()) || mw_tree_is_same (folder, g_get_home_dir ())
         || mw_tree_is_same (folder, g_get_tmp_dir ());
}

/* Returns FALSE, and leaves @project as it is, if @folder is no project. */
static gboolean
take_whole (MwProject *project, const char *folder)
{
  g_auto (MwProject)
      whole = { g_strdup (folder),
                is_users_own (folder) ? NULL : mw_tree_list_few (folder, is_clutter, MOST_FILES), TRUE };

  if (whole.paths == NULL || keep_plain (&whole) > MOST_BYTES)
    return FALSE;
  *project = whole;
  whole = (MwProject){ 0 };
  return TRUE;
}

static gboolean
is_inner_folder (const char *folder)
{
  g_autofree char *sign_of_package = g_build_filename (folder, "__init__.py", NULL);

  return mw_language_matches (SOURCE_FOLDER, folder) || g_file_test (sign_of_package, G_FILE_TEST_EXISTS);
}

/* The folder of the file at @path, or one above that if the file lies in a package or among the sources. */
static char *
find_root (const char *path)
{
  g_autofree char *beginning = mw_language_find (path) == MW_LANGUAGE_JAVA ? mw_java_find_root ("/", path + 1)
                                                                           : g_path_get_dirname (path);
  char *root = g_canonicalize_filename (beginning, "/");

  while (!g_str_equal (root, "/") && is_inner_folder (root))
    {
      g_autofree char *inner = root;

      root = g_path_get_dirname (inner);
    }
  return root;
}

static gboolean
is_native (const char *name)
{
  return mw_language_find (name) == MW_LANGUAGE_C || mw_language_find (name) == MW_LANGUAGE_CPP
         || mw_is_header (name);
}

/* Adds the sources beside the file @name that it could include or import. */
static void
add_neighbours (const MwProject *project, const char *name)
{
  g_autoptr (GPtrArray) names = mw_tree_list_top (project->folder, NULL);

  for (guint i = 0; names != NULL && i < names->len; i++)
    if (!g_str_equal (names->pdata[i], name)
        && (mw_language_find (names->pdata[i]) == mw_language_find (name)
            || (is_native (name) && is_native (names->pdata[i]))))
      g_ptr_array_add (project->paths, g_strdup (names->pdata[i]));
}

/* Returns FALSE if neither the root nor the file's own folder is a project that has the file. */
static gboolean
take_surroundings (MwProject *project, const char *path, char **name)
{
  g_autofree char *root = find_root (path);
  g_autofree char *parent = g_path_get_dirname (path);

  if (!take_whole (project, root) && (g_str_equal (root, parent) || !take_whole (project, parent)))
    return FALSE;

  const char *within = path + strlen (project->folder) + 1;
  if (!g_ptr_array_find_with_equal_func (project->paths, within, g_str_equal, NULL))
    {
      mw_project_clear (project);
      return FALSE;
    }
  *name = g_strdup (within);
  return TRUE;
}

MwProject
mw_project_of_file (const char *path, gboolean is_alone, char **name)
{
  g_return_val_if_fail (path != NULL && name != NULL, (MwProject){ 0 });

  MwProject project = { 0 };

  if (!is_alone && take_surroundings (&project, path, name))
    return project;
  *name = g_path_get_basename (path);
  project = (MwProject){ g_path_get_dirname (path), g_ptr_array_new_with_free_func (g_free) };
  g_ptr_array_add (project.paths, g_strdup (*name));
  if (!is_alone && mw_language_find (path) != MW_LANGUAGE_NONE)
    add_neighbours (&project, *name);
  keep_plain (&project);
  return project;
}

MwProject
mw_project_find (const char *path, gboolean is_alone)
{
  g_return_val_if_fail (path != NULL, (MwProject){ 0 });

  g_autofree char *real = realpath (path, NULL);
  g_autofree char *name = NULL;

  if (real == NULL)
    return (MwProject){ g_strdup (path), g_ptr_array_new () };
  return g_file_test (real, G_FILE_TEST_IS_DIR) ? mw_project_of_folder (real)
                                                : mw_project_of_file (real, is_alone, &name);
}

static void
add_contents (GChecksum *checksum, const char *path)
{
  FILE *stream = g_fopen (path, "re");
  guchar bytes[BUFSIZ];

  if (stream == NULL)
    return;
  for (gsize count = sizeof bytes; count == sizeof bytes;)
    {
      count = fread (bytes, 1, sizeof bytes, stream);
      g_checksum_update (checksum, bytes, (gssize) count);
    }
  fclose (stream);
}

char *
mw_project_dup_fingerprint (const MwProject *project)
{
  g_return_val_if_fail (project != NULL, NULL);

  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);

  for (guint i = 0; i < project->paths->len; i++)
    {
      const char *name = project->paths->pdata[i];
      g_autofree char *path = g_build_filename (project->folder, name, NULL);

      g_checksum_update (checksum, (const guchar *) name, (gssize) strlen (name) + 1);
      add_contents (checksum, path);
    }
  return g_strdup (g_checksum_get_string (checksum));
}

void
mw_project_clear (MwProject *project)
{
  g_return_if_fail (project != NULL);

  g_clear_pointer (&project->folder, g_free);
  g_clear_pointer (&project->paths, g_ptr_array_unref);
}
