#include "programs/mw-language.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"

MwLanguage
mw_language_find (const char *path)
{
  static const struct
  {
    const char *extension;
    MwLanguage language;
  } extensions[] = {
    { ".c", MW_LANGUAGE_C },     { ".cpp", MW_LANGUAGE_CPP },   { ".cc", MW_LANGUAGE_CPP },
    { ".cxx", MW_LANGUAGE_CPP }, { ".java", MW_LANGUAGE_JAVA }, { ".py", MW_LANGUAGE_PYTHON }
  };
  const char *dot = strrchr (path, '.');

  for (gsize i = 0; dot != NULL && i < G_N_ELEMENTS (extensions); i++)
    if (g_ascii_strcasecmp (dot, extensions[i].extension) == 0)
      return extensions[i].language;
  return MW_LANGUAGE_NONE;
}

gboolean
mw_is_header (const char *path)
{
  return g_str_has_suffix (path, ".h") || g_str_has_suffix (path, ".hpp");
}

gboolean
mw_language_matches (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, G_REGEX_RAW | G_REGEX_MULTILINE, 0);
}

char *
mw_language_read_source (const char *folder, const char *path)
{
  g_autofree char *name = g_build_filename (folder, path, NULL);
  g_autofree char *text = NULL;
  g_autoptr (GRegex) comment = g_regex_new (
      mw_language_find (path) == MW_LANGUAGE_PYTHON ? "#.*" : "(?s:/\\*.*?\\*/)|//.*", G_REGEX_RAW, 0, NULL);
  char *bare = g_file_get_contents (name, &text, NULL, NULL)
                   ? g_regex_replace_literal (comment, text, -1, 0, " ", 0, NULL)
                   : NULL;

  return bare != NULL ? bare : g_strdup ("");
}

gboolean
mw_language_has_main (const char *folder, const char *path)
{
  g_autofree char *text = mw_language_read_source (folder, path);

  return mw_language_matches (mw_language_find (path) == MW_LANGUAGE_PYTHON ? "__main__" : "\\bmain\\s*\\(",
                              text);
}

static void
collect_uses (GHashTable *names, const char *folder, const char *path)
{
  gboolean is_python = mw_language_find (path) == MW_LANGUAGE_PYTHON;
  g_autoptr (GRegex) use =
      g_regex_new (is_python ? "^[ \\t]*(?:from|import)\\b(.*)" : "#\\s*include\\s*\"(?:.*/)?([^\"\\n]*)\"",
                   G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *text = mw_language_read_source (folder, path);
  g_autofree char *own = g_path_get_basename (path);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (use, text, 0, &match); g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *used = g_match_info_fetch (match, 1);
      g_auto (GStrv) words = g_strsplit_set (used, is_python ? " \t\r.,;()" : "\n", -1);

      for (char **word = words; *word != NULL; word++)
        {
          g_autofree char *name = g_strconcat (*word, is_python ? ".py" : "", NULL);

          if (!g_str_equal (name, own))
            g_hash_table_add (names, g_steal_pointer (&name));
        }
    }
}

GHashTable *
mw_language_list_uses (const char *folder, const GPtrArray *paths)
{
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < paths->len; i++)
    if (mw_language_find (paths->pdata[i]) != MW_LANGUAGE_NONE || mw_is_header (paths->pdata[i]))
      collect_uses (names, folder, paths->pdata[i]);
  return names;
}

/* How likely @path is to be the main file: 0 for not at all. */
static int
rate (const char *folder, GHashTable *used, const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  MwLanguage language = mw_language_find (path);

  if (language == MW_LANGUAGE_NONE)
    return 0;

  gboolean is_marked = mw_language_has_main (folder, path);
  /* A script needs no main function, and is one that no other imports. */
  gboolean is_script = language == MW_LANGUAGE_PYTHON && !g_str_has_suffix (path, "__init__.py")
                       && !g_hash_table_contains (used, name);

  if (!is_marked && !is_script)
    return 0;
  if (mw_language_matches ("(?i)(^|/)_*main_*\\.\\w+$", path))
    return 5;
  return mw_language_matches ("(?i)test|generat|setup", path) ? 1
         : !is_marked                                         ? 3
         : language == MW_LANGUAGE_PYTHON && !is_script       ? 2
                                                              : 4;
}

const char *
mw_language_find_main (const char *folder, const GPtrArray *paths, GError **error)
{
  g_autoptr (GHashTable) used = mw_language_list_uses (folder, paths);
  const char *best = NULL, *rival = NULL;
  int highest = 0;

  for (guint i = 0; i < paths->len; i++)
    {
      int rating = rate (folder, used, paths->pdata[i]);

      rival = rating > highest ? NULL : rating == highest && rating > 0 ? paths->pdata[i] : rival;
      best = rating > highest ? paths->pdata[i] : best;
      highest = MAX (highest, rating);
    }
  if (best == NULL)
    mw_fail (error, MW_ERROR_INVALID,
             _ ("it has no main file in C, C++, Java or Python; say how to run it with --build and --run"));
  else if (rival != NULL)
    mw_fail (error, MW_ERROR_INVALID, _ ("both “%s” and “%s” could be its main file; name one of them main"),
             best, rival);
  return rival == NULL ? best : NULL;
}
