#include "programs/mw-plan.h"

#include <glib/gstdio.h>

#define EXECUTABLE "./program"

/* With "./" before it, no name can be taken for an option. */
static void
add_path (GStrvBuilder *words, const char *prefix, const char *path)
{
  g_autofree char *word = g_strconcat (prefix, "./", path, NULL);

  g_strv_builder_add (words, word);
}

/* Whether @used has a header that is named like the source at @path. */
static gboolean
has_header_of (GHashTable *used, const char *path)
{
  g_autofree char *stem = g_path_get_basename (path);

  *strrchr (stem, '.') = '\0';

  g_autofree char *header = g_strconcat (stem, ".h", NULL);
  g_autofree char *cpp_header = g_strconcat (stem, ".hpp", NULL);
  return g_hash_table_contains (used, header) || g_hash_table_contains (used, cpp_header);
}

static void
plan_native (GStrvBuilder *build, const char *folder, const GPtrArray *paths, const char *main_path,
             gboolean takes_all)
{
  gboolean is_c = mw_language_find (main_path) == MW_LANGUAGE_C;
  g_autoptr (GPtrArray) main_and_headers = g_ptr_array_new ();

  g_strv_builder_add_many (build, is_c ? "cc" : "c++", "-pipe", "-o", EXECUTABLE, NULL);
  g_ptr_array_add (main_and_headers, (gpointer) main_path);
  for (guint i = 0; i < paths->len; i++)
    if (mw_is_header (paths->pdata[i]))
      {
        g_autofree char *parent = g_path_get_dirname (paths->pdata[i]);

        add_path (build, "-I", parent);
        g_ptr_array_add (main_and_headers, paths->pdata[i]);
      }

  g_autoptr (GHashTable) used = mw_language_list_uses (folder, takes_all ? paths : main_and_headers);
  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = paths->pdata[i];
      MwLanguage language = mw_language_find (path);
      g_autofree char *name = g_path_get_basename (path);
      /* A source that another includes must not be compiled a second time. */
      gboolean is_module = (language == MW_LANGUAGE_C || (language == MW_LANGUAGE_CPP && !is_c))
                           && !g_hash_table_contains (used, name)
                           && (takes_all || has_header_of (used, path));

      if (g_str_equal (path, main_path) || (is_module && !mw_language_has_main (folder, path)))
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

char *
mw_plan_rename_main (const char *folder, const char *main_path)
{
  g_return_val_if_fail (folder != NULL && main_path != NULL, NULL);

  if (mw_language_find (main_path) != MW_LANGUAGE_JAVA)
    return g_strdup (main_path);

  g_autofree char *text = mw_language_read_source (folder, main_path);
  g_autofree char *class = extract ("^public\\s+(?:final\\s+)?class\\s+([\\w\\x80-\\xff]+)", text);
  g_autofree char *name = g_strconcat (class != NULL ? class : "Main", ".java", NULL);
  g_autofree char *old_path = g_build_filename (folder, main_path, NULL);
  g_autofree char *new_path = g_build_filename (folder, name, NULL);
  gboolean is_renamed =
      (class != NULL || !g_str_has_suffix (main_path, ".java")) && g_rename (old_path, new_path) == 0;

  return g_strdup (is_renamed ? name : main_path);
}

/* javac refuses a source that is not in the encoding that it is told, even for a letter in a comment. */
static gboolean
is_all_utf8 (const char *folder, const GPtrArray *paths)
{
  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *path = g_build_filename (folder, paths->pdata[i], NULL);
      g_autofree char *text = NULL;

      if (mw_language_find (path) == MW_LANGUAGE_JAVA && g_file_get_contents (path, &text, NULL, NULL)
          && !g_utf8_validate (text, -1, NULL))
        return FALSE;
    }
  return TRUE;
}

static void
plan_java (GStrvBuilder *build, GStrvBuilder *run, const char *folder, const GPtrArray *paths,
           const char *main_path, gboolean takes_all, guint64 memory)
{
  g_autofree char *text = mw_language_read_source (folder, main_path);
  g_autofree char *package = extract ("^\\s*package\\s+([\\w.]+)", text);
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

  g_strv_builder_add_many (build, "javac", "-J-Xmx512m", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1",
                           "-encoding", is_all_utf8 (folder, paths) ? "UTF-8" : "ISO-8859-1", "-sourcepath",
                           ".", "-d", ".", NULL);
  add_path (build, "", main_path);
  for (guint i = 0; takes_all && i < paths->len; i++)
    if (mw_language_find (paths->pdata[i]) == MW_LANGUAGE_JAVA && !g_str_equal (paths->pdata[i], main_path)
        && !mw_language_matches ("(?i)test", paths->pdata[i]))
      add_path (build, "", paths->pdata[i]);
  g_strv_builder_add_many (run, "java", heap, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", ".", class,
                           NULL);
}

static void
plan_python (GStrvBuilder *build, GStrvBuilder *run, const char *folder, const char *main_path)
{
  g_autofree char *text = mw_language_read_source (folder, main_path);
  g_autofree char *package = g_path_get_dirname (main_path);
  g_autofree char *root = g_path_get_dirname (package);
  gboolean is_in_package = strchr (main_path, '/') != NULL;

  /* It is compiled too, so that a mistake of syntax counts as it does in the other languages. */
  g_strv_builder_add_many (build, "python3", "-I", "-m", "py_compile", NULL);
  add_path (build, "", main_path);

  /* A file in a package imports its neighbours through the package's name, or with a dot. */
  if (is_in_package)
    {
      g_strv_builder_add (run, "env");
      add_path (run, "PYTHONPATH=", root);
    }
  g_strv_builder_add (run, "python3");
  if (is_in_package && mw_language_matches ("^from\\s+\\.", text))
    {
      g_autofree char *module = extract ("([^/]+/[^/]+)\\.\\w+\\z", main_path);

      g_strv_builder_add_many (run, "-m", g_strdelimit (module, "/", '.'), NULL);
    }
  else
    add_path (run, "", main_path);
}

MwPlan
mw_plan_new (const char *folder, const GPtrArray *paths, const char *main_path, gboolean takes_all,
             guint64 memory)
{
  g_return_val_if_fail (main_path != NULL, (MwPlan){ 0 });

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
  else if (language == MW_LANGUAGE_PYTHON)
    plan_python (build, run, folder, main_path);
  else
    add_path (run, "", main_path);
  return (MwPlan){ language != MW_LANGUAGE_NONE ? g_strv_builder_end (build) : NULL,
                   g_strv_builder_end (run) };
}

void
mw_plan_clear (MwPlan *plan)
{
  g_clear_pointer (&plan->build, g_strfreev);
  g_clear_pointer (&plan->run, g_strfreev);
}
