#include "programs/mw-language.h"

MwLanguage
mw_language_find (const char *path)
{
  static const struct
  {
    const char *extension;
    MwLanguage language;
  } extensions[] = { { ".c", MW_LANGUAGE_C },           { ".cpp", MW_LANGUAGE_CPP },
                     { ".cc", MW_LANGUAGE_CPP },        { ".cxx", MW_LANGUAGE_CPP },
                     { ".java", MW_LANGUAGE_JAVA },     { ".py", MW_LANGUAGE_PYTHON },
                     { ".js", MW_LANGUAGE_JAVASCRIPT }, { ".mjs", MW_LANGUAGE_JAVASCRIPT } };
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
mw_language_extract (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, text, 0, &match) ? g_match_info_fetch (match, 1) : NULL;
}

char *
mw_language_read_source (const char *folder, const char *path)
{
  g_autofree char *name = g_canonicalize_filename (path, folder);
  g_autofree char *text = NULL;
  /* A string is matched too, and put back, so that "C://mazes" or '#' begins no comment. */
  g_autofree char *pattern =
      g_strconcat ("(\"(?:\\\\.|[^\"\\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\\n])*+')|",
                   mw_language_find (path) == MW_LANGUAGE_PYTHON ? "#.*" : "(?s:/\\*.*?\\*/)|//.*", NULL);
  g_autoptr (GRegex) comment = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);
  char *bare = g_file_get_contents (name, &text, NULL, NULL)
                   ? g_regex_replace (comment, text, -1, 0, "\\1 ", 0, NULL)
                   : NULL;

  return bare != NULL ? bare : g_strdup ("");
}

gboolean
mw_language_has_main (const char *folder, const char *path)
{
  g_autofree char *text = mw_language_read_source (folder, path);

  return mw_language_matches (
      mw_language_find (path) == MW_LANGUAGE_PYTHON ? "__main__" : "(?<![\\w.])main\\s*\\(", text);
}

int
mw_language_count_arguments (const char *folder, const char *path)
{
  g_autofree char *text = mw_language_read_source (folder, path);
  g_autoptr (GRegex) use = g_regex_new ("\\barg[sv]\\s*\\[\\s*(\\w)", G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  /* Elsewhere the name of the program comes before them, and in Node.js that of Node too. */
  int first = mw_language_find (path) == MW_LANGUAGE_JAVA         ? 0
              : mw_language_find (path) == MW_LANGUAGE_JAVASCRIPT ? 2
                                                                  : 1;
  int count = mw_language_matches ("\\b(argparse|getopt|sys\\.argv)", text);

  for (g_regex_match (use, text, 0, &match); g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *index = g_match_info_fetch (match, 1);

      count = MAX (count, g_ascii_isdigit (*index) ? *index - '0' + 1 - first : 1);
    }
  return count;
}

/* How a source names another: the first group of the pattern has the names, which lack the extension. */
typedef struct
{
  const char *pattern;
  const char *separators;
  const char *extension;
} Import;

static Import
get_import (MwLanguage language)
{
  if (language == MW_LANGUAGE_PYTHON)
    return (Import){ "^[ \\t]*(?:from|import)\\b(.*)", " \t\r.,;()", ".py" };
  if (language == MW_LANGUAGE_JAVASCRIPT)
    return (Import){ "\\b(?:require\\s*\\(|from|import)\\s*['\"][^'\"\\n]*/([^'\"/\\n]*?)(?:\\.m?js)?['\"]",
                     "\n", ".js" };
  return (Import){ "#\\s*include\\s*\"(?:.*[/\\\\])?([^\"\\n]*)\"", "\n", "" };
}

static void
collect_uses (GHashTable *names, const char *folder, const char *path)
{
  Import import = get_import (mw_language_find (path));
  g_autoptr (GRegex) use = g_regex_new (import.pattern, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *text = mw_language_read_source (folder, path);
  g_autofree char *own = g_path_get_basename (path);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (use, text, 0, &match); g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *used = g_match_info_fetch (match, 1);
      g_auto (GStrv) words = g_strsplit_set (used, import.separators, -1);

      for (char **word = words; *word != NULL; word++)
        {
          g_autofree char *name = g_strconcat (*word, import.extension, NULL);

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
