#include "programs/mw-java.h"

#include <string.h>

#include "programs/mw-language.h"

#define PACKAGE "^(?:\\xef\\xbb\\xbf)?\\s*package\\s+([\\w.]+)"

/* What matters in a source: a string (so that braces in it are passed over), a brace, the head of a class
 * with its name, and the head of a main method. */
#define LANDMARKS                                                                                            \
  "\"(?:\\\\.|[^\"\\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\\n])*+'|[{}]"                                              \
  "|(?:\\bpublic\\s+(?:\\w+\\s+)?)?\\b(?:class|interface|enum|record)\\s+([\\w\\x80-\\xff]+)"                \
  "|\\bvoid\\s+main\\s*\\("

/* Returns the name of the public class, or NULL. Adds to @mains those with a main method. Indentation says
 * nothing of which class is inside which, so the braces are counted. */
static char *
scan_classes (const char *text, GPtrArray *mains)
{
  g_autoptr (GRegex) landmarks = g_regex_new (LANDMARKS, G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *outer = NULL;
  char *public = NULL;
  int depth = 0;

  for (g_regex_match (landmarks, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *landmark = g_match_info_fetch (match, 0);

      depth += (*landmark == '{') - (*landmark == '}');
      if (g_match_info_get_match_count (match) > 1 && depth == 0)
        {
          g_free (outer);
          outer = g_match_info_fetch (match, 1);
          public = public == NULL && g_str_has_prefix (landmark, "public") ? g_strdup (outer) : public;
        }
      else if (g_str_has_prefix (landmark, "void") && depth == 1 && outer != NULL)
        g_ptr_array_insert (mains, g_strcmp0 (outer, public) == 0 ? 0 : -1, g_strdup (outer));
    }
  return public;
}

char *
mw_java_name_source (const char *folder, const char *path)
{
  g_return_val_if_fail (mw_language_find (path) == MW_LANGUAGE_JAVA, NULL);

  g_autofree char *text = mw_language_read_source (folder, path);
  g_autoptr (GPtrArray) mains = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *public = scan_classes (text, mains);
  const char *name = strrchr (path, '/') != NULL ? strrchr (path, '/') + 1 : path;

  return g_strdup_printf ("%.*s%s.java", (int) ((public != NULL ? name : strrchr (name, '.')) - path), path,
                          public != NULL ? public : "");
}

GStrv
mw_java_list_main_classes (const char *folder, const char *path)
{
  g_return_val_if_fail (folder != NULL && path != NULL, NULL);

  g_autofree char *text = mw_language_read_source (folder, path);
  g_autofree char *package = mw_language_extract (PACKAGE, text);
  g_autoptr (GPtrArray) mains = g_ptr_array_new_with_free_func (g_free);
  GStrv names;

  g_free (scan_classes (text, mains));
  names = g_new0 (char *, mains->len + 1);
  for (guint i = 0; i < mains->len; i++)
    names[i] = package != NULL ? g_strjoin (".", package, mains->pdata[i], NULL) : g_strdup (mains->pdata[i]);
  return names;
}

char *
mw_java_find_root (const char *folder, const char *path)
{
  g_return_val_if_fail (folder != NULL && path != NULL, NULL);

  g_autofree char *text = mw_language_read_source (folder, path);
  g_autofree char *package = mw_language_extract (PACKAGE, text);
  g_autofree char *whole = g_strconcat ("./", path, NULL);
  char *root = g_path_get_dirname (whole);

  if (package != NULL && g_str_has_suffix (root, g_strdelimit (package, ".", '/')))
    root[strlen (root) - strlen (package)] = '\0';
  return root;
}
