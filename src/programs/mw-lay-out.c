#include "programs/mw-lay-out.h"

#include <glib/gstdio.h>
#include <utime.h>

#include "io/mw-tree.h"
#include "programs/mw-java.h"
#include "programs/mw-language.h"

#define READY_MADE_TIME (MW_SOURCE_TIME - 1000)
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Editors on Windows write a byte-order mark, which their own Java allows and javac does not. */
static void
remove_byte_order_mark (const char *path)
{
  g_autofree char *text = NULL;

  if (g_file_get_contents (path, &text, NULL, NULL) && g_str_has_prefix (text, BYTE_ORDER_MARK))
    g_file_set_contents_full (path, text + strlen (BYTE_ORDER_MARK), -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600,
                              NULL);
}

/* Only on Windows does #include "..\api.h" find its file. */
static void
turn_backslashes (const char *path)
{
  g_autoptr (GRegex) backslash =
      g_regex_new ("(^[ \\t]*#[ \\t]*include[ \\t]*\"|\\G(?!^))([^\"\\\\\\n]*)\\\\+",
                   G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *text = NULL;
  gsize size;

  if (!g_file_get_contents (path, &text, &size, NULL) || strlen (text) != size)
    return;

  g_autofree char *turned = g_regex_replace (backslash, text, -1, 0, "\\1\\2/", 0, NULL);
  if (turned != NULL && !g_str_equal (turned, text))
    g_file_set_contents_full (path, turned, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
}

static void
name_after_class (const MwSources *sources, const char *name, const char *folder)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *proper_name = mw_java_name_source (sources->project.folder, name);
  g_autofree char *proper_path = g_build_filename (folder, proper_name, NULL);

  if (!g_file_test (proper_path, G_FILE_TEST_EXISTS))
    g_rename (path, proper_path);
}

/* On Windows and macOS, #include "Stack.h" finds stack.h. */
static void
add_other_spellings (GHashTable *included, const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  GHashTableIter iterator;
  gpointer spelling;

  for (g_hash_table_iter_init (&iterator, included); g_hash_table_iter_next (&iterator, &spelling, NULL);)
    {
      g_autofree char *other = g_build_filename (parent, spelling, NULL);

      if (g_ascii_strcasecmp (spelling, name) == 0 && link (path, other) != 0)
        g_debug ("%s is there already", other);
    }
}

gboolean
mw_lay_out_sources (const MwSources *sources, const char *folder, goffset limit, GError **error)
{
  g_return_val_if_fail (sources != NULL && folder != NULL, FALSE);

  g_autoptr (GHashTable) included = NULL;

  if (mw_tree_copy (sources->project.folder, sources->project.paths, folder, limit, error) < 0)
    return FALSE;
  for (guint i = 0; i < sources->project.paths->len; i++)
    {
      const char *name = sources->project.paths->pdata[i];
      g_autofree char *path = g_build_filename (folder, name, NULL);
      MwLanguage language = mw_language_find (name);
      time_t time = language != MW_LANGUAGE_NONE ? MW_SOURCE_TIME : READY_MADE_TIME;

      if (language == MW_LANGUAGE_JAVA)
        remove_byte_order_mark (path);
      if (language == MW_LANGUAGE_C || language == MW_LANGUAGE_CPP || mw_is_header (name))
        turn_backslashes (path);
      g_utime (path, &(struct utimbuf){ time, time });
      if (language == MW_LANGUAGE_JAVA)
        name_after_class (sources, name, folder);
      if (mw_is_header (name) && included == NULL)
        included = mw_language_list_uses (sources->project.folder, sources->project.paths);
      if (mw_is_header (name))
        add_other_spellings (included, path);
    }
  return TRUE;
}
