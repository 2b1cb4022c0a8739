#include "options/mw-assigning.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"
#include "programs/mw-language.h"

/* The value of @key: several for a list, and else just one. */
static GStrv
read_values (const MwAssignment *assignment, const char *group, const char *key, MwValueKind kind,
             GError **error)
{
  gboolean is_list = (kind & MW_VALUE_LIST) != 0;
  g_autoptr (GError) failure = NULL;
  g_auto (GStrv) values = is_list ? g_key_file_get_string_list (assignment->file, group, key, NULL, &failure)
                                  : g_new0 (char *, 2);

  if (!is_list)
    *values = g_key_file_get_string (assignment->file, group, key, &failure);
  if (failure != NULL)
    {
      mw_assignment_refuse (assignment, group, error, _ ("“%s” has a backslash that must be written twice"),
                            key);
      return NULL;
    }
  for (char **value = values; *value != NULL; value++)
    {
      g_autofree char *written = g_strstrip (*value);
      /* Quotes are for the shell, but people copy them from a command. */
      g_autofree char *quoted = mw_language_extract ("\\A(?|'([^']*)'|\"([^\"]*)\")\\z", written);
      const char *plain = quoted != NULL ? quoted : written;

      *value = kind & MW_VALUE_PATH ? mw_assignment_resolve (assignment, plain) : g_strdup (plain);
    }
  return g_steal_pointer (&values);
}

static gboolean
check_mazes (const MwAssignment *assignment, const char *group, const char *const *mazes, GError **error)
{
  for (; mazes != NULL && *mazes != NULL; mazes++)
    if (!g_file_test (*mazes, G_FILE_TEST_EXISTS))
      return mw_assignment_refuse (assignment, group, error,
                                   _ ("there is no maze “%s”; put ; between several, or name their folder"),
                                   *mazes);
  return TRUE;
}

/* An empty value takes an option back. */
static gboolean
read_option (const MwAssignment *assignment, const char *group, const char *key, MwValueKind kind,
             MwTyped *typed, GError **error)
{
  g_autofree char *written = g_key_file_get_value (assignment->file, group, key, NULL);

  if (kind & MW_VALUE_SWITCH)
    {
      gboolean is_on = g_regex_match_simple ("(?i)^['\"]?(true|yes|on|1)['\"]?$", written, 0, 0);

      mw_typed_set (typed, key, (const char *[]){ is_on ? "true" : NULL, NULL });
      return is_on || g_regex_match_simple ("(?i)^['\"]?(false|no|off|0)['\"]?$", written, 0, 0)
             || mw_assignment_refuse (assignment, group, error, _ ("“%s” takes true or false, not “%s”"), key,
                                      written);
    }

  g_auto (GStrv) values = read_values (assignment, group, key, kind, error);
  mw_typed_set (typed, key, *written != '\0' ? (const char *const *) values : NULL);
  return values != NULL
         && (!g_str_equal (key, "mazes")
             || check_mazes (assignment, group, mw_typed_get_list (typed, key), error));
}

gboolean
mw_assignment_fill_in (const MwAssignment *assignment, const char *group, MwTyped *typed, GError **error)
{
  g_return_val_if_fail (assignment != NULL && typed != NULL, FALSE);

  gboolean is_whole = g_str_equal (group, MW_GROUP_WHOLE);
  g_auto (GStrv) keys = g_key_file_get_keys (assignment->file, group, NULL, NULL);

  for (char **key = keys; key != NULL && *key != NULL; key++)
    {
      MwValueKind kind;

      if (!mw_typed_look_up (typed, *key, &kind) || g_str_equal (*key, "assignment"))
        return mw_assignment_refuse (
            assignment, group, error,
            _ ("there is no option “%s”; the keys are “mazes” and the long names of the options, "
               "without their dashes"),
            *key);
      if (!is_whole && kind & MW_VALUE_OF_WHOLE)
        return mw_assignment_refuse (assignment, group, error,
                                     _ ("“%s” is for the whole class, and belongs in [assignment]"), *key);
      if ((!is_whole || !mw_typed_has (typed, *key))
          && !read_option (assignment, group, *key, kind, typed, error))
        return FALSE;
    }
  return TRUE;
}

/* The reverse of what read_values() does to one value. */
static char *
spell_value (const MwAssignment *assignment, const char *value, MwValueKind kind)
{
  g_autofree char *plain = kind & MW_VALUE_PATH ? mw_assignment_relate (assignment, value) : g_strdup (value);
  const char *quote = strchr (plain, '"') != NULL ? "'" : "\"";
  gboolean needs_quotes = mw_language_matches ("\\A(\\s.*|.*\\s|'[^']*'|\"[^\"]*\"|)\\z", plain)
                          && strchr (plain, *quote) == NULL;

  return needs_quotes ? g_strconcat (quote, plain, quote, NULL) : g_steal_pointer (&plain);
}

gboolean
mw_assignment_put (MwAssignment *assignment, const char *group, const MwTyped *typed, const char *name,
                   GError **error)
{
  MwValueKind kind = 0;
  gboolean is_known = mw_typed_look_up (typed, name, &kind);

  g_return_val_if_fail (assignment != NULL && is_known, FALSE);

  g_auto (GStrv) values = mw_typed_dup_values (typed, name);
  gboolean overrides = !g_str_equal (group, MW_GROUP_WHOLE)
                       && g_key_file_has_key (assignment->file, MW_GROUP_WHOLE, name, NULL);

  for (char **value = values; *value != NULL; value++)
    {
      g_autofree char *given = *value;

      *value = spell_value (assignment, given, kind);
      if (!g_utf8_validate (*value, -1, NULL))
        return mw_fail (error, MW_ERROR_INVALID,
                        _ ("the name “%s” is not UTF-8, so an assignment cannot hold it"), given);
    }
  if (*values == NULL && !overrides)
    g_key_file_remove_key (assignment->file, group, name, NULL);
  else if (*values == NULL)
    g_key_file_set_string (assignment->file, group, name, kind & MW_VALUE_SWITCH ? "false" : "");
  else if (kind & MW_VALUE_LIST)
    g_key_file_set_string_list (assignment->file, group, name, (const char *const *) values,
                                g_strv_length (values));
  else
    g_key_file_set_string (assignment->file, group, name, *values);
  return TRUE;
}

GStrv
mw_assignment_list_paths (const MwAssignment *assignment, const char *key)
{
  g_return_val_if_fail (assignment != NULL && key != NULL, NULL);

  GStrv paths = read_values (assignment, MW_GROUP_WHOLE, key, MW_VALUE_LIST | MW_VALUE_PATH, NULL);

  return paths != NULL ? paths : g_new0 (char *, 1);
}
