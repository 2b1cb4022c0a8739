#include "programs/mw-sources.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "core/mw-error.h"
#include "io/mw-tree.h"
#include "programs/mw-java.h"
#include "programs/mw-language.h"

#define ARCHIVE "(?i)\\.(zip|7z|rar|tar|t?gz)$"
#define NAMED_MAIN "(?i)(^|/)_*main_*\\.\\w+$"

/* Whole words, as in test_maze, MazeTest or tests/. "Shortest" and "latest" are no tests. */
#define NAMED_AS_TOOL "((?<![a-zA-Z])[tgs]|(?<![A-Z])[TGS])(ests?|ester|esting|en|enerat[a-z]*|etup)(?![a-z])"

/* What tools leave in a project, and no program needs. */
static gboolean
is_clutter (const char *name)
{
  return *name == '.'
         || g_strv_contains ((const char *const[]){ "__pycache__", "__MACOSX", "CMakeFiles", "venv",
                                                    "site-packages", "node_modules", NULL },
                             name);
}

static gboolean
is_native (const char *name)
{
  return mw_language_find (name) == MW_LANGUAGE_C || mw_language_find (name) == MW_LANGUAGE_CPP
         || mw_is_header (name);
}

/* The file @name of @folder, and the sources beside it that it could include or import. */
static GPtrArray *
list_with_company (const char *folder, const char *name, gboolean is_alone)
{
  g_autoptr (GPtrArray) names = is_alone ? NULL : mw_tree_list_top (folder, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  MwLanguage language = mw_language_find (name);

  g_ptr_array_add (paths, g_strdup (name));
  for (guint i = 0; names != NULL && language != MW_LANGUAGE_NONE && i < names->len; i++)
    if (!g_str_equal (names->pdata[i], name)
        && (mw_language_find (names->pdata[i]) == language
            || (is_native (name) && is_native (names->pdata[i]))))
      g_ptr_array_add (paths, g_strdup (names->pdata[i]));
  return paths;
}

/* A link could lead anywhere, and to read a named pipe would wait for ever. */
static void
keep_plain (MwSources *sources)
{
  for (guint i = sources->paths->len; i-- > 0;)
    {
      g_autofree char *path = g_build_filename (sources->folder, sources->paths->pdata[i], NULL);
      GStatBuf facts;

      if (g_lstat (path, &facts) != 0 || !(S_ISREG (facts.st_mode) || S_ISDIR (facts.st_mode)))
        g_ptr_array_remove_index (sources->paths, i);
    }
}

/* How likely @path is to be the main file: 0 for not at all. @used has the names that others import. */
static int
rate (const char *folder, GHashTable *used, const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  gboolean is_python = mw_language_find (path) == MW_LANGUAGE_PYTHON;
  gboolean has_main = mw_language_find (path) != MW_LANGUAGE_NONE && mw_language_has_main (folder, path);
  /* A script needs no main function, and is one that no other imports. */
  gboolean is_script = is_python && !g_str_equal (name, "__init__.py") && !g_hash_table_contains (used, name);

  if (!has_main && !is_script)
    return 0;
  if (mw_language_matches (NAMED_AS_TOOL, path))
    return 2;
  if (mw_language_matches (NAMED_MAIN, path))
    return strchr (path, '/') == NULL ? MW_SURE_RATING : MW_SURE_RATING - 2;
  if (is_python && !is_script)
    return 4;
  return has_main ? 8 : 6;
}

/* A Java file may have several classes with a main method, of which the first is the likeliest. */
static void
add_mains (MwSources *sources, const char *path, int rating)
{
  gboolean is_java = mw_language_find (path) == MW_LANGUAGE_JAVA;
  g_auto (GStrv) classes = is_java ? mw_java_list_main_classes (sources->folder, path) : NULL;

  if (!is_java)
    g_array_append_vals (sources->mains, &(MwMain){ g_strdup (path), NULL, rating }, 1);
  for (guint i = 0; is_java && classes[i] != NULL; i++)
    g_array_append_vals (sources->mains,
                         &(MwMain){ g_strdup (path), g_strdup (classes[i]), rating - (i > 0) }, 1);
}

static gboolean
fits_pattern (const char *pattern, const char *path)
{
  g_autofree char *wanted = g_ascii_strdown (g_str_has_prefix (pattern, "./") ? pattern + 2 : pattern, -1);
  g_autofree char *whole = g_ascii_strdown (path, -1);
  g_autofree char *name = g_path_get_basename (whole);
  g_autofree char *stem = g_strndup (name, strcspn (name, "."));

  return g_pattern_match_simple (wanted, whole) || g_pattern_match_simple (wanted, name)
         || g_str_equal (wanted, stem);
}

/* Among the files that fit @pattern, or all if that is NULL. A file that the user names needs no main
 * function, and with @allows_any no known language. */
static void
find_mains (MwSources *sources, const char *pattern, gboolean allows_any)
{
  g_autoptr (GHashTable) used = mw_language_list_uses (sources->folder, sources->paths);
  /* "main.py" is then not "old/main.py" too. */
  gboolean is_whole_path =
      pattern != NULL && g_ptr_array_find_with_equal_func (sources->paths, pattern, g_str_equal, NULL);

  for (guint i = 0; i < sources->paths->len; i++)
    {
      const char *path = sources->paths->pdata[i];

      if (pattern != NULL && !(is_whole_path ? g_str_equal (pattern, path) : fits_pattern (pattern, path)))
        continue;

      int rating = rate (sources->folder, used, path);
      if (rating > 0 || (pattern != NULL && (allows_any || mw_language_find (path) == MW_LANGUAGE_PYTHON)))
        add_mains (sources, path, rating);
    }
}

static int
compare_mains (gconstpointer a, gconstpointer b)
{
  return ((const MwMain *) b)->rating - ((const MwMain *) a)->rating;
}

static void
clear_main (gpointer main)
{
  g_free (((MwMain *) main)->path);
  g_free (((MwMain *) main)->class);
}

static gboolean
take_folder (MwSources *sources, const MwSourceHints *hints, GError **error)
{
  gboolean needs_main = hints->run == NULL || !hints->has_build || strstr (hints->run, "{file}") != NULL
                        || strstr (hints->run, "{program}") != NULL;

  sources->paths = mw_tree_list (sources->folder, is_clutter);
  sources->is_whole = TRUE;
  keep_plain (sources);
  if (hints->pattern != NULL)
    find_mains (sources, hints->pattern, hints->run != NULL);
  sources->misses_pattern = hints->pattern != NULL && sources->mains->len == 0;
  if (sources->mains->len == 0)
    find_mains (sources, NULL, FALSE);
  g_array_sort (sources->mains, compare_mains);
  if (hints->run != NULL && (sources->mains->len == 0 || !needs_main))
    g_array_set_size (sources->mains, 1);
  for (guint i = 0; sources->mains->len == 0 && i < sources->paths->len; i++)
    if (mw_language_matches (ARCHIVE, sources->paths->pdata[i]))
      return mw_fail (error, MW_ERROR_INVALID, _ ("it is an archive; unpack it into a folder"));
  return sources->mains->len > 0
         || mw_fail (
             error, MW_ERROR_INVALID,
             _ ("it has no main file in C, C++, Java or Python; say how to run it with --build and --run"));
}

static gboolean
take_file (MwSources *sources, const char *path, const MwSourceHints *hints, GError **error)
{
  g_autofree char *name = g_path_get_basename (path);

  sources->paths = list_with_company (sources->folder, name, hints->is_alone);
  keep_plain (sources);
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return mw_fail (error, MW_ERROR_INVALID, _ ("it is neither a plain file nor a folder"));
  sources->misses_pattern = hints->pattern != NULL && !fits_pattern (hints->pattern, name);
  add_mains (sources, name, MW_SURE_RATING);
  /* The compiler is the one to say what is wrong with a Java file in which we find no main method. */
  if (sources->mains->len == 0)
    g_array_append_vals (sources->mains, &(MwMain){ g_strdup (name), g_strdup ("Main") }, 1);
  if (hints->run != NULL || mw_language_find (name) != MW_LANGUAGE_NONE)
    return TRUE;
  if (mw_language_matches (ARCHIVE, name))
    return mw_fail (error, MW_ERROR_INVALID, _ ("it is an archive; unpack it into a folder"));
  return g_file_test (path, G_FILE_TEST_IS_EXECUTABLE)
         || mw_fail (error, MW_ERROR_INVALID,
                     _ ("it is not in C, C++, Java or Python; say how to run it with --build and --run"));
}

MwSources *
mw_sources_new (const char *path, const MwSourceHints *hints, GError **error)
{
  g_return_val_if_fail (path != NULL && hints != NULL, NULL);

  g_autofree char *real = realpath (path, NULL);

  if (real == NULL || g_access (real, R_OK) != 0)
    {
      mw_fail (error, MW_ERROR_INVALID, _ ("it cannot be read: %s"), g_strerror (errno));
      return NULL;
    }

  gboolean is_folder = g_file_test (real, G_FILE_TEST_IS_DIR);
  g_autoptr (MwSources) sources = g_new0 (MwSources, 1);

  sources->folder = is_folder ? g_strdup (real) : g_path_get_dirname (real);
  sources->mains = g_array_new (FALSE, TRUE, sizeof (MwMain));
  g_array_set_clear_func (sources->mains, clear_main);
  return (is_folder ? take_folder (sources, hints, error) : take_file (sources, real, hints, error))
             ? g_steal_pointer (&sources)
             : NULL;
}

void
mw_sources_free (MwSources *sources)
{
  g_return_if_fail (sources != NULL);

  g_ptr_array_unref (sources->paths);
  g_array_unref (sources->mains);
  g_free (sources->folder);
  g_free (sources);
}

char *
mw_main_dup_name (const MwMain *main)
{
  g_return_val_if_fail (main != NULL, NULL);

  const char *dot = main->class != NULL ? strrchr (main->class, '.') : NULL;

  if (main->class == NULL || strstr (main->path, dot != NULL ? dot + 1 : main->class) != NULL)
    return g_strdup (main->path);
  return g_strdup_printf ("%s (%s)", main->path, main->class);
}

gboolean
mw_main_fail_undecided (const MwMain *one, const MwMain *other, GError **error)
{
  g_autofree char *first = mw_main_dup_name (one);
  g_autofree char *second = mw_main_dup_name (other);

  return mw_fail (error, MW_ERROR_INVALID,
                  _ ("both “%s” and “%s” could be its main file; say which with --main"), first, second);
}
