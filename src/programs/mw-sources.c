#include "programs/mw-sources.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "core/mw-error.h"
#include "programs/mw-java.h"
#include "programs/mw-language.h"

#define ARCHIVE "(?i)\\.(zip|7z|rar|tar|t?gz)$"
#define NAMED_MAIN "(?i)(^|/)_*main_*\\.\\w+$"

/* Whole words, as in test_maze, MazeTest or tests/. "Shortest" and "latest" are no tests. */
#define NAMED_AS_TOOL "((?<![a-zA-Z])[tgs]|(?<![A-Z])[TGS])(ests?|ester|esting|en|enerat[a-z]*|etup)(?![a-z])"

/* How likely @path is to be the main file: 0 for not at all. @used has the names that others import. */
static int
rate (const char *folder, GHashTable *used, const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  gboolean is_scripted = mw_language_is_scripted (mw_language_find (path));
  gboolean has_main = mw_language_find (path) != MW_LANGUAGE_NONE && mw_language_has_main (folder, path);
  /* A script needs no main function, and is one that no other imports. */
  gboolean is_script =
      is_scripted && !g_str_equal (name, "__init__.py") && !g_hash_table_contains (used, name);

  if (!has_main && !is_script)
    return 0;
  if (mw_language_matches (NAMED_AS_TOOL, path))
    return 2;
  if (mw_language_matches (NAMED_MAIN, path))
    return strchr (path, '/') == NULL ? MW_SURE_RATING : MW_SURE_RATING - 2;
  if (is_scripted && !is_script)
    return 4;
  return has_main ? 8 : 6;
}

/* A Java file may have several classes with a main method, of which the first is the likeliest. */
static void
add_mains (MwSources *sources, const char *path, int rating)
{
  gboolean is_java = mw_language_find (path) == MW_LANGUAGE_JAVA;
  g_auto (GStrv) classes = is_java ? mw_java_list_main_classes (sources->project.folder, path) : NULL;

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
  g_autoptr (GHashTable) used = mw_language_list_uses (sources->project.folder, sources->project.paths);
  /* "main.py" is then not "old/main.py" too. */
  gboolean is_whole_path =
      pattern != NULL
      && g_ptr_array_find_with_equal_func (sources->project.paths, pattern, g_str_equal, NULL);

  for (guint i = 0; i < sources->project.paths->len; i++)
    {
      const char *path = sources->project.paths->pdata[i];

      if (pattern != NULL && !(is_whole_path ? g_str_equal (pattern, path) : fits_pattern (pattern, path)))
        continue;

      int rating = rate (sources->project.folder, used, path);
      if (rating > 0
          || (pattern != NULL && (allows_any || mw_language_is_scripted (mw_language_find (path)))))
        add_mains (sources, path, rating);
    }
}

/* Beside a program in another language, JavaScript is part of a web page, such as those that javadoc writes.
 */
static void
drop_web_scripts (MwSources *sources)
{
  gboolean has_other = FALSE;

  for (guint i = 0; i < sources->mains->len; i++)
    has_other |= mw_language_find (mw_sources_get_main (sources, i)->path) != MW_LANGUAGE_JAVASCRIPT;
  for (guint i = sources->mains->len; has_other && i-- > 0;)
    if (mw_language_find (mw_sources_get_main (sources, i)->path) == MW_LANGUAGE_JAVASCRIPT)
      g_array_remove_index (sources->mains, i);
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
take_folder (MwSources *sources, const char *folder, const MwSourceHints *hints, GError **error)
{
  gboolean needs_main = hints->run == NULL || !hints->has_build || strstr (hints->run, "{file}") != NULL
                        || strstr (hints->run, "{program}") != NULL;

  sources->project = mw_project_of_folder (folder);
  if (hints->pattern != NULL)
    find_mains (sources, hints->pattern, hints->run != NULL);
  sources->misses_pattern = hints->pattern != NULL && sources->mains->len == 0;
  if (sources->mains->len == 0)
    find_mains (sources, NULL, FALSE);
  drop_web_scripts (sources);
  g_array_sort (sources->mains, compare_mains);
  if (hints->run != NULL && (sources->mains->len == 0 || !needs_main))
    g_array_set_size (sources->mains, 1);
  for (guint i = 0; sources->mains->len == 0 && i < sources->project.paths->len; i++)
    if (mw_language_matches (ARCHIVE, sources->project.paths->pdata[i]))
      return mw_fail (error, MW_ERROR_INVALID, _ ("it is an archive; unpack it into a folder"));
  return sources->mains->len > 0
         || mw_fail (error, MW_ERROR_INVALID,
                     _ ("it has no main file in C, C++, Java, Python or JavaScript; say how to run it with "
                        "--build and --run"));
}

static gboolean
take_file (MwSources *sources, const char *path, const MwSourceHints *hints, GError **error)
{
  g_autofree char *name = NULL;

  sources->project = mw_project_of_file (path, hints->is_alone, &name);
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
         || mw_fail (
             error, MW_ERROR_INVALID,
             _ ("it is not in C, C++, Java, Python or JavaScript; say how to run it with --build and --run"));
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

  sources->mains = g_array_new (FALSE, TRUE, sizeof (MwMain));
  g_array_set_clear_func (sources->mains, clear_main);
  return (is_folder ? take_folder (sources, real, hints, error) : take_file (sources, real, hints, error))
             ? g_steal_pointer (&sources)
             : NULL;
}

void
mw_sources_free (MwSources *sources)
{
  g_return_if_fail (sources != NULL);

  mw_project_clear (&sources->project);
  g_array_unref (sources->mains);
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
