#include "options/mw-assignment.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"
#include "io/mw-source.h"
#include "io/mw-tree.h"
#include "programs/mw-language.h"

#define WHOLE "assignment"
#define STUDENT "student "
#define MAZE "maze "
#define GIVE "give"

static const char *const path_keys[] = { "mazes", "library", "output", "feedback", NULL };
static const char *const class_keys[] = { "output", "feedback", "json", "csv", NULL };

struct MwAssignment
{
  char *path;
  GKeyFile *file;
};

G_GNUC_PRINTF (4, 5)
static gboolean
refuse (const MwAssignment *assignment, const char *group, GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return mw_fail (error, MW_ERROR_INVALID, "%s, [%s]: %s", assignment->path, group, message);
}

/* Appends @line as GKeyFile wants it: the kind of a group and a key in small letters, and no spaces round it.
 */
static void
append_tidy (GString *text, const MwLine *line)
{
  g_autofree char *copy = g_strstrip (g_strndup (line->text, line->length));
  gsize head = *copy == '[' ? strcspn (copy, " ]") : strcspn (copy, "=");

  for (gsize i = 0; i < head && strchr (copy, *copy == '[' ? ']' : '=') != NULL; i++)
    copy[i] = g_ascii_tolower (copy[i]);
  g_string_append_printf (text, "%s%s\n", *copy == ';' ? "#" : "", copy);
}

static gboolean
read_file (const MwAssignment *assignment, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (assignment->path);
  g_autoptr (MwDiagnostics) diagnostics = mw_diagnostics_new ();
  g_autoptr (MwSource) source = mw_source_open (file, diagnostics, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) failure = NULL;
  MwLine line;

  if (source != NULL)
    mw_source_refuse_if_foreign (source);
  while (source != NULL && text->len < MW_MAX_WHOLE_TEXT && mw_source_next (source, &line))
    append_tidy (text, &line);
  if (mw_diagnostics_have_errors (diagnostics))
    return mw_fail (error, MW_ERROR_INVALID, "%s: %s", assignment->path,
                    ((const MwDiagnostic *) diagnostics->items->pdata[0])->message);
  return g_key_file_load_from_data (assignment->file, text->str, text->len, G_KEY_FILE_NONE, &failure)
         || mw_fail (
             error, MW_ERROR_INVALID,
             _ ("%s: %s; it must begin with [assignment], and have lines such as mazes=one.txt;two.txt"),
             assignment->path, failure->message);
}

static char *
resolve (const MwAssignment *assignment, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (assignment->path);

  return g_path_is_absolute (path) || g_str_equal (folder, ".") ? g_strdup (path)
                                                                : g_build_filename (folder, path, NULL);
}

static gboolean
check_group (const MwAssignment *assignment, const char *group, GError **error)
{
  g_auto (GStrv) keys = g_key_file_get_keys (assignment->file, group, NULL, NULL);
  g_autofree char *maze = g_str_has_prefix (group, MAZE) ? resolve (assignment, group + strlen (MAZE)) : NULL;

  if (maze != NULL && !g_file_test (maze, G_FILE_TEST_IS_REGULAR))
    return refuse (assignment, group, error, _ ("there is no such file"));
  if (!g_str_equal (group, WHOLE) && !g_str_has_prefix (group, STUDENT) && maze == NULL)
    return refuse (assignment, group, error,
                   _ ("the groups are [assignment], [student NAME] and [maze FILE]"));
  for (char **key = keys; *key != NULL; key++)
    {
      /* GKeyFile would keep only the last. */
      if (g_strv_contains ((const char *const *) key + 1, *key))
        return refuse (assignment, group, error, _ ("“%s” is there twice; put ; between several values"),
                       *key);
      if (maze != NULL && !g_str_equal (*key, GIVE))
        return refuse (assignment, group, error, _ ("a maze has only the key “give”, not “%s”"), *key);
      /* The file may have come from someone else. */
      if (g_str_equal (*key, "no-sandbox"))
        return refuse (assignment, group, error, _ ("an assignment cannot turn the sandbox off"));
      if (g_str_has_prefix (group, STUDENT) && g_strv_contains (class_keys, *key))
        return refuse (assignment, group, error,
                       _ ("“%s” is for the whole class, and belongs in [assignment]"), *key);
    }
  return TRUE;
}

MwAssignment *
mw_assignment_load (const char *path, GError **error)
{
  g_return_val_if_fail (path != NULL, NULL);

  g_autoptr (MwAssignment) assignment = g_new (MwAssignment, 1);

  *assignment = (MwAssignment){ g_strdup (path), g_key_file_new () };
  if (!read_file (assignment, error))
    return NULL;

  g_auto (GStrv) groups = g_key_file_get_groups (assignment->file, NULL);
  for (char **group = groups; *group != NULL; group++)
    if (!check_group (assignment, *group, error))
      return NULL;
  return g_steal_pointer (&assignment);
}

void
mw_assignment_free (MwAssignment *assignment)
{
  g_return_if_fail (assignment != NULL);

  g_key_file_unref (assignment->file);
  g_free (assignment->path);
  g_free (assignment);
}

/* The names in the groups of one @kind. */
static GStrv
list_names (const MwAssignment *assignment, const char *kind)
{
  g_auto (GStrv) groups = g_key_file_get_groups (assignment->file, NULL);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (char **group = groups; *group != NULL; group++)
    if (g_str_has_prefix (*group, kind))
      g_strv_builder_add (names, *group + strlen (kind));
  return g_strv_builder_end (names);
}

GStrv
mw_assignment_list_students (const MwAssignment *assignment)
{
  g_return_val_if_fail (assignment != NULL, NULL);

  return list_names (assignment, STUDENT);
}

/* The value of @key: several if @is_list, and else just one. */
static GStrv
read_values (const MwAssignment *assignment, const char *group, const char *key, gboolean is_list,
             GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_auto (GStrv) values = is_list ? g_key_file_get_string_list (assignment->file, group, key, NULL, &failure)
                                  : g_new0 (char *, 2);

  if (!is_list)
    *values = g_key_file_get_string (assignment->file, group, key, &failure);
  if (failure != NULL)
    {
      refuse (assignment, group, error, _ ("“%s” has a backslash that must be written twice"), key);
      return NULL;
    }
  for (char **value = values; *value != NULL; value++)
    {
      g_autofree char *written = g_strstrip (*value);
      /* Quotes are for the shell, but people copy them from a command. */
      g_autofree char *quoted = mw_language_extract ("\\A(?|'([^']*)'|\"([^\"]*)\")\\z", written);
      const char *plain = quoted != NULL ? quoted : written;

      *value = g_strv_contains (path_keys, key) ? resolve (assignment, plain) : g_strdup (plain);
      if (g_str_equal (key, "mazes") && !g_file_test (*value, G_FILE_TEST_EXISTS))
        {
          refuse (assignment, group, error,
                  _ ("there is no maze “%s”; put ; between several, or name their folder"), *value);
          return NULL;
        }
    }
  return g_steal_pointer (&values);
}

static gboolean
is_set (const GOptionEntry *entry)
{
  if (entry->arg == G_OPTION_ARG_NONE)
    return *(gboolean *) entry->arg_data;
  return entry->arg == G_OPTION_ARG_FILENAME_ARRAY ? *(GStrv *) entry->arg_data != NULL
                                                   : *(char **) entry->arg_data != NULL;
}

/* An empty value takes an option back. */
static gboolean
set (const MwAssignment *assignment, const char *group, const GOptionEntry *entry, GError **error)
{
  const char *key = entry->long_name;
  g_autofree char *written = g_key_file_get_value (assignment->file, group, key, NULL);
  g_auto (GStrv) values =
      read_values (assignment, group, key, entry->arg == G_OPTION_ARG_FILENAME_ARRAY, error);

  if (values == NULL)
    return FALSE;
  if (entry->arg == G_OPTION_ARG_NONE)
    {
      *(gboolean *) entry->arg_data = g_regex_match_simple ("(?i)^(true|yes|on|1)$", written, 0, 0);
      return is_set (entry) || g_regex_match_simple ("(?i)^(false|no|off|0)$", written, 0, 0)
             || refuse (assignment, group, error, _ ("“%s” takes true or false, not “%s”"), key, written);
    }
  if (entry->arg == G_OPTION_ARG_FILENAME_ARRAY)
    {
      g_strfreev (*(GStrv *) entry->arg_data);
      *(GStrv *) entry->arg_data = *written != '\0' ? g_steal_pointer (&values) : NULL;
      return TRUE;
    }
  g_free (*(char **) entry->arg_data);
  *(char **) entry->arg_data = *written != '\0' ? g_strdup (*values) : NULL;
  return TRUE;
}

static gboolean
fill_in_group (const MwAssignment *assignment, const char *group, const GArray *entries, GError **error)
{
  g_auto (GStrv) keys = g_key_file_get_keys (assignment->file, group, NULL, NULL);

  for (char **key = keys; key != NULL && *key != NULL; key++)
    {
      const GOptionEntry *entry = NULL;

      for (guint i = 0; i < entries->len; i++)
        if (g_str_equal (g_array_index (entries, GOptionEntry, i).long_name, *key)
            && !g_str_equal (*key, WHOLE))
          entry = &g_array_index (entries, GOptionEntry, i);
      if (entry == NULL)
        return refuse (assignment, group, error,
                       _ ("there is no option “%s”; the keys are “mazes” and the long names of the options, "
                          "without their dashes"),
                       *key);
      if (!(g_str_equal (group, WHOLE) && is_set (entry)) && !set (assignment, group, entry, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
mw_assignment_fill_in (const MwAssignment *assignment, const char *student, const GArray *entries,
                       GError **error)
{
  g_return_val_if_fail (assignment != NULL && entries != NULL, FALSE);

  g_autofree char *group = g_strconcat (STUDENT, student, NULL);

  return fill_in_group (assignment, WHOLE, entries, error)
         && (student == NULL || fill_in_group (assignment, group, entries, error));
}

static gboolean
is_about (const MwAssignment *assignment, const char *name, const char *path)
{
  g_autofree char *named = resolve (assignment, name);

  return mw_tree_is_same (named, path);
}

char *
mw_assignment_find_given (const MwAssignment *assignment, const char *path)
{
  g_return_val_if_fail (assignment != NULL && path != NULL, NULL);

  g_auto (GStrv) names = list_names (assignment, MAZE);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *group = g_strconcat (MAZE, *name, NULL);
      g_autofree char *given = g_key_file_get_value (assignment->file, group, GIVE, NULL);

      if (given != NULL && is_about (assignment, *name, path))
        return resolve (assignment, given);
    }
  return g_strdup (path);
}
