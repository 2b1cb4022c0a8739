#include "programs/mw-language.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "core/mw-error.h"

#define EXECUTABLE "./program"

static gboolean
matches (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, G_REGEX_RAW | G_REGEX_MULTILINE, 0);
}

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

/* The text of a source without its comments; empty if it cannot be read. */
static char *
read_source (const char *folder, const char *path)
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

static gboolean
has_main (const char *folder, const char *path)
{
  g_autofree char *text = read_source (folder, path);

  return matches (mw_language_find (path) == MW_LANGUAGE_PYTHON ? "__main__" : "\\bmain\\s*\\(", text);
}

/* Whether another source has the name of @path, without its extension, between @before and @after. */
static gboolean
is_named (const char *folder, const GPtrArray *paths, const char *path, const char *before, const char *after)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *stem = g_regex_escape_string (name, (int) (strrchr (name, '.') - name));
  g_autofree char *pattern = g_strconcat (before, stem, after, NULL);

  for (guint i = 0; i < paths->len; i++)
    if (!g_str_equal (paths->pdata[i], path) && mw_language_find (paths->pdata[i]) != MW_LANGUAGE_NONE)
      {
        g_autofree char *text = read_source (folder, paths->pdata[i]);

        if (matches (pattern, text))
          return TRUE;
      }
  return FALSE;
}

/* How likely @path is to be the main file: 0 for not at all. */
static int
rate (const char *folder, const GPtrArray *paths, const char *path)
{
  MwLanguage language = mw_language_find (path);

  if (language == MW_LANGUAGE_NONE)
    return 0;

  gboolean is_marked = has_main (folder, path);
  /* A script needs no main function, and is one that no other imports. */
  gboolean is_script = language == MW_LANGUAGE_PYTHON && !g_str_has_suffix (path, "__init__.py")
                       && !is_named (folder, paths, path, "^\\s*(from|import)\\b.*\\b", "\\b");

  if (!is_marked && !is_script)
    return 0;
  if (matches ("(?i)(^|/)_*main_*\\.\\w+$", path))
    return 5;
  return matches ("(?i)test|generat|setup", path)       ? 1
         : !is_marked                                   ? 3
         : language == MW_LANGUAGE_PYTHON && !is_script ? 2
                                                        : 4;
}

const char *
mw_language_find_main (const char *folder, const GPtrArray *paths, GError **error)
{
  const char *best = NULL, *rival = NULL;
  int highest = 0;

  for (guint i = 0; i < paths->len; i++)
    {
      int rating = rate (folder, paths, paths->pdata[i]);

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

/* With "./" before it, no name can be taken for an option. */
static void
add_path (GStrvBuilder *words, const char *prefix, const char *path)
{
  g_autofree char *word = g_strconcat (prefix, "./", path, NULL);

  g_strv_builder_add (words, word);
}

static void
plan_native (GStrvBuilder *build, const char *folder, const GPtrArray *paths, const char *main_path,
             gboolean takes_all)
{
  gboolean is_c = mw_language_find (main_path) == MW_LANGUAGE_C;
  g_autoptr (GPtrArray) only_main = g_ptr_array_new ();

  g_ptr_array_add (only_main, (gpointer) main_path);
  g_strv_builder_add_many (build, is_c ? "cc" : "c++", "-pipe", "-o", EXECUTABLE, NULL);
  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = paths->pdata[i];
      MwLanguage language = mw_language_find (path);
      g_autofree char *parent = g_path_get_dirname (path);

      if (mw_is_header (path))
        add_path (build, "-I", parent);
      else if (g_str_equal (path, main_path)
               || ((language == MW_LANGUAGE_C || (language == MW_LANGUAGE_CPP && !is_c))
                   && !has_main (folder, path)
                   && !is_named (folder, paths, path, "#\\s*include\\s*\"(.*/)?", "\\.c\\w*\"")
                   && (takes_all || is_named (folder, only_main, path, "#\\s*include\\s*\"", "\\.h"))))
        {
          g_strv_builder_add_many (build, "-x", is_c ? "c" : "c++", NULL);
          add_path (build, "", path);
        }
    }
  g_strv_builder_add (build, "-lm");
}

/* What the first group of @pattern matches in @text, or NULL. */
static char *
extract (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, text, 0, &match) ? g_match_info_fetch (match, 1) : NULL;
}

static void
plan_java (GStrvBuilder *build, GStrvBuilder *run, const char *folder, const GPtrArray *paths,
           const char *main_path, gboolean takes_all, guint64 memory)
{
  g_autofree char *text = read_source (folder, main_path);
  g_autofree char *package = extract ("^\\s*package\\s+([\\w.]+)", text);
  g_autofree char *public_class = extract ("^public\\s+(?:final\\s+)?class\\s+([\\w\\x80-\\xff]+)", text);
  /* The last class that begins at the margin before the main method, or else the first of all. */
  g_autofree char *outer =
      extract ("(?s).*^(?:public\\s+|final\\s+)*class\\s+([\\w\\x80-\\xff]+).*\\bmain\\s*\\(", text);
  g_autofree char *any = extract ("\\bclass\\s+([\\w\\x80-\\xff]+)", text);
  g_autofree char *class = g_strconcat (package != NULL ? package : "", package != NULL ? "." : "",
                                        outer != NULL ? outer
                                        : any != NULL ? any
                                                      : "Main",
                                        NULL);
  g_autofree char *heap = g_strdup_printf ("-Xmx%" G_GUINT64_FORMAT "m", memory >> 21);

  /* A file that was named after its student must be named after its public class again. */
  g_autofree char *source = g_strconcat (public_class != NULL ? public_class : "Main", ".java", NULL);
  g_autofree char *old_path = g_build_filename (folder, main_path, NULL);
  g_autofree char *new_path = g_build_filename (folder, source, NULL);
  gboolean is_renamed =
      (public_class != NULL || !g_str_has_suffix (main_path, ".java")) && g_rename (old_path, new_path) == 0;

  g_strv_builder_add_many (build, "javac", "-J-Xmx512m", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1",
                           "-encoding", "UTF-8", "-sourcepath", ".", "-d", ".", NULL);
  add_path (build, "", is_renamed ? source : main_path);
  for (guint i = 0; takes_all && i < paths->len; i++)
    if (mw_language_find (paths->pdata[i]) == MW_LANGUAGE_JAVA && !g_str_equal (paths->pdata[i], main_path)
        && !matches ("(?i)test", paths->pdata[i]))
      add_path (build, "", paths->pdata[i]);
  g_strv_builder_add_many (run, "java", heap, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", ".", class,
                           NULL);
}

MwCommands
mw_language_plan (const char *folder, const GPtrArray *paths, const char *main_path, gboolean takes_all,
                  guint64 memory)
{
  g_return_val_if_fail (main_path != NULL, (MwCommands){ 0 });

  MwLanguage language = mw_language_find (main_path);
  g_autoptr (GStrvBuilder) build = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) run = g_strv_builder_new ();

  if (language == MW_LANGUAGE_JAVA)
    plan_java (build, run, folder, paths, main_path, takes_all, memory);
  else if (language == MW_LANGUAGE_C || language == MW_LANGUAGE_CPP)
    {
      plan_native (build, folder, paths, main_path, takes_all);
      g_strv_builder_add (run, EXECUTABLE);
    }
  else
    {
      if (language == MW_LANGUAGE_PYTHON)
        g_strv_builder_add (run, "python3");
      add_path (run, "", main_path);
    }
  /* Python is compiled too, so that a mistake of syntax counts as it does in the other languages. */
  if (language == MW_LANGUAGE_PYTHON)
    {
      g_strv_builder_add_many (build, "python3", "-I", "-m", "py_compile", NULL);
      add_path (build, "", main_path);
    }
  return (MwCommands){ language != MW_LANGUAGE_NONE ? g_strv_builder_end (build) : NULL,
                       g_strv_builder_end (run) };
}

void
mw_commands_clear (MwCommands *commands)
{
  g_clear_pointer (&commands->build, g_strfreev);
  g_clear_pointer (&commands->run, g_strfreev);
}
