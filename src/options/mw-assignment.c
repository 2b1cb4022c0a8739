#include "options/mw-assignment.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"
#include "core/mw-text.h"
#include "io/mw-output.h"
#include "io/mw-source.h"
#include "io/mw-tree.h"

#define MAZE "maze "
#define GIVE "give"

#define MOST_OPENING_LINES 200

gboolean
mw_assignment_refuse (const MwAssignment *assignment, const char *group, GError **error, const char *format,
                      ...)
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
  gboolean is_comment = *copy == '#' || *copy == ';';
  gsize head = is_comment ? 0 : *copy == '[' ? strcspn (copy, " ]") : strcspn (copy, "=");

  for (gsize i = 0; i < head && strchr (copy, *copy == '[' ? ']' : '=') != NULL; i++)
    copy[i] = g_ascii_tolower (copy[i]);
  g_string_append_printf (text, "%s%s\n", is_comment ? "#" : "", copy + is_comment);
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
  return g_key_file_load_from_data (assignment->file, text->str, text->len, G_KEY_FILE_KEEP_COMMENTS,
                                    &failure)
         || mw_fail (error, MW_ERROR_INVALID,
                     _ ("%s: %s; each line must be a group such as [assignment], or below one a key such as "
                        "mazes=one.txt;two.txt"),
                     assignment->path, failure->message);
}

char *
mw_assignment_resolve (const MwAssignment *assignment, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (assignment->path);

  return g_path_is_absolute (path) || g_str_equal (folder, ".") ? g_strdup (path)
                                                                : g_build_filename (folder, path, NULL);
}

char *
mw_assignment_relate (const MwAssignment *assignment, const char *path)
{
  g_return_val_if_fail (assignment != NULL && path != NULL, NULL);

  g_autofree char *own = g_canonicalize_filename (assignment->path, NULL);
  g_autofree char *folder = g_path_get_dirname (own);
  g_autofree char *parent = g_path_get_dirname (folder);
  g_autofree char *whole = g_canonicalize_filename (path, NULL);

  if (g_str_equal (folder, whole))
    return g_strdup (".");
  if (mw_tree_holds (folder, whole) && !g_str_equal (folder, "/"))
    return g_strdup (whole + strlen (folder) + 1);
  if (!mw_tree_holds (parent, whole) || g_str_equal (parent, "/"))
    return g_steal_pointer (&whole);

  /* If the folder is a link, ".." leads somewhere else. */
  g_autofree char *above = g_build_filename (folder, "..", NULL);
  return mw_tree_is_same (above, parent) ? g_strconcat ("..", whole + strlen (parent), NULL)
                                         : g_steal_pointer (&whole);
}

char *
mw_assignment_name_group (const char *kind, const char *name)
{
  g_return_val_if_fail (kind != NULL && name != NULL, NULL);

  g_autofree char *escaped = mw_text_escape (name, MW_TEXT_FOR_FILE);
  GString *group = g_string_append (g_string_new (kind), escaped);

  g_string_replace (group, "[", "\\x5b", 0);
  g_string_replace (group, "]", "\\x5d", 0);
  return g_string_free (group, FALSE);
}

char *
mw_assignment_name_mouse (const MwAssignment *assignment, const char *path)
{
  g_autofree char *name = mw_assignment_relate (assignment, path);

  return mw_assignment_name_group (MW_GROUP_MOUSE, name);
}

static gboolean
is_known_group (const char *group)
{
  static const char *const kinds[] = { MW_GROUP_STUDENT, MW_GROUP_MOUSE, MW_GROUP_VERDICT, MAZE };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_str_has_prefix (group, kinds[i]))
      return TRUE;
  return g_str_equal (group, MW_GROUP_WHOLE);
}

static gboolean
check_group (const MwAssignment *assignment, const char *group, GError **error)
{
  g_auto (GStrv) keys = g_key_file_get_keys (assignment->file, group, NULL, NULL);
  g_autofree char *maze =
      g_str_has_prefix (group, MAZE) ? mw_assignment_resolve (assignment, group + strlen (MAZE)) : NULL;

  if (maze != NULL && !g_file_test (maze, G_FILE_TEST_IS_REGULAR))
    return mw_assignment_refuse (assignment, group, error, _ ("there is no such file"));
  if (!is_known_group (group))
    return mw_assignment_refuse (
        assignment, group, error,
        _ ("the groups are [assignment], [student NAME], [maze FILE] and [verdict NAME/MAZE]"));
  for (char **key = keys; *key != NULL; key++)
    {
      /* GKeyFile would keep only the last. */
      if (g_strv_contains ((const char *const *) key + 1, *key))
        return mw_assignment_refuse (assignment, group, error,
                                     _ ("“%s” is there twice; put ; between several values"), *key);
      if (maze != NULL && !g_str_equal (*key, GIVE))
        return mw_assignment_refuse (assignment, group, error, _ ("a maze has only the key “give”, not “%s”"),
                                     *key);
      /* The file may have come from someone else. */
      if (g_str_equal (*key, "no-sandbox"))
        return mw_assignment_refuse (assignment, group, error,
                                     _ ("an assignment cannot turn the sandbox off"));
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

MwAssignment *
mw_assignment_open (const char *path, GError **error)
{
  g_return_val_if_fail (path != NULL, NULL);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return mw_assignment_load (path, error);
  return g_memdup2 (&(MwAssignment){ g_strdup (path), g_key_file_new () }, sizeof (MwAssignment));
}

gboolean
mw_assignment_save (const MwAssignment *assignment, GError **error)
{
  g_return_val_if_fail (assignment != NULL, FALSE);

  g_autofree char *text = g_key_file_to_data (assignment->file, NULL, NULL);
  g_autoptr (MwOutput) output = mw_output_open (assignment->path, error);

  if (output == NULL)
    return FALSE;
  fputs (text, output->stream);
  return mw_output_commit (output, error);
}

gboolean
mw_is_assignment (const char *path)
{
  g_return_val_if_fail (path != NULL, FALSE);

  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (MwDiagnostics) diagnostics = mw_diagnostics_new ();
  g_autoptr (MwSource) source =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? mw_source_open (file, diagnostics, NULL) : NULL;
  MwLine line;

  /* Comments may come first, but no row of a maze. */
  while (source != NULL && mw_source_next (source, &line) && line.number <= MOST_OPENING_LINES)
    {
      g_autofree char *text = g_strstrip (g_strndup (line.text, MIN (line.length, 80)));

      if (*text != '\0' && *text != '#' && *text != ';')
        return g_regex_match_simple ("(?i)^\\[(assignment]|(student|maze|verdict|mouse) .*])", text,
                                     G_REGEX_RAW, 0);
    }
  return FALSE;
}

void
mw_assignment_free (MwAssignment *assignment)
{
  g_return_if_fail (assignment != NULL);

  g_key_file_unref (assignment->file);
  g_free (assignment->path);
  g_free (assignment);
}

GStrv
mw_assignment_list_names (const MwAssignment *assignment, const char *kind)
{
  g_auto (GStrv) groups = g_key_file_get_groups (assignment->file, NULL);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (char **group = groups; *group != NULL; group++)
    if (g_str_has_prefix (*group, kind))
      g_strv_builder_add (names, *group + strlen (kind));
  return g_strv_builder_end (names);
}

static gboolean
is_about (const MwAssignment *assignment, const char *name, const char *path)
{
  g_autofree char *named = mw_assignment_resolve (assignment, name);

  return mw_tree_is_same (named, path);
}

char *
mw_assignment_find_given (const MwAssignment *assignment, const char *path)
{
  g_return_val_if_fail (assignment != NULL && path != NULL, NULL);

  g_auto (GStrv) names = mw_assignment_list_names (assignment, MAZE);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *group = g_strconcat (MAZE, *name, NULL);
      g_autofree char *given = g_key_file_get_value (assignment->file, group, GIVE, NULL);

      if (given != NULL && is_about (assignment, *name, path))
        return mw_assignment_resolve (assignment, given);
    }
  return g_strdup (path);
}
