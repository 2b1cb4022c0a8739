#include "classes/mw-set-verdict.h"

#include <glib/gi18n.h>

/* Enough to tell two versions apart, and short enough for a file that people read. */
#define CHECKSUM_DIGITS 24

char *
mw_set_verdict_name_group (const char *student, const char *maze)
{
  g_autofree char *both = g_strconcat (student, "/", maze, NULL);

  return mw_assignment_name_group (MW_GROUP_VERDICT, both);
}

char *
mw_set_verdict_dup_checksum (const char *fingerprint, GBytes *text)
{
  g_return_val_if_fail (fingerprint != NULL && text != NULL, NULL);

  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);

  g_checksum_update (checksum, (const guchar *) fingerprint, -1);
  g_checksum_update (checksum, g_bytes_get_data (text, NULL), (gssize) g_bytes_get_size (text));
  return g_strndup (g_checksum_get_string (checksum), CHECKSUM_DIGITS);
}

static gboolean
read_key (MwSetVerdict *said, const char *key, const char *value, const char *checksum)
{
  if (g_str_equal (key, "comment"))
    said->comment = *value != '\0' ? g_strdup (value) : NULL;
  else if (g_str_equal (key, "checksum"))
    said->has_lapsed = !g_str_equal (value, checksum);
  else if (g_str_equal (key, "verdict")
           && (g_ascii_strcasecmp (value, "valid") == 0 || g_ascii_strcasecmp (value, "wrong") == 0))
    {
      said->has_verdict = TRUE;
      said->verdict = g_ascii_tolower (*value) == 'v' ? MW_VERDICT_VALID : MW_VERDICT_WRONG;
    }
  else
    return FALSE;
  return TRUE;
}

MwSetVerdict *
mw_set_verdict_read (const MwAssignment *assignment, const char *group, const char *checksum, GError **error)
{
  g_return_val_if_fail (assignment != NULL && group != NULL && checksum != NULL, NULL);

  g_auto (GStrv) keys = g_key_file_get_keys (assignment->file, group, NULL, NULL);
  g_autoptr (MwSetVerdict) said = g_new0 (MwSetVerdict, 1);

  for (char **key = keys; key != NULL && *key != NULL; key++)
    {
      g_autoptr (GError) failure = NULL;
      g_autofree char *value = g_key_file_get_string (assignment->file, group, *key, &failure);

      if (failure == NULL && read_key (said, *key, value, checksum))
        continue;
      if (failure != NULL)
        mw_assignment_refuse (assignment, group, error, _ ("“%s” has a backslash that must be written twice"),
                              *key);
      else
        mw_assignment_refuse (assignment, group, error,
                              _ ("it takes verdict=valid or verdict=wrong, and a comment; not %s=%s"), *key,
                              value);
      return NULL;
    }
  return g_steal_pointer (&said);
}

void
mw_set_verdict_free (MwSetVerdict *said)
{
  g_return_if_fail (said != NULL);

  g_free (said->comment);
  g_free (said);
}

void
mw_set_verdict_write (const MwSetVerdict *said, MwAssignment *assignment, const char *group,
                      const char *checksum)
{
  g_return_if_fail (said != NULL && assignment != NULL);

  g_key_file_remove_group (assignment->file, group, NULL);
  if (said->has_verdict)
    g_key_file_set_string (assignment->file, group, "verdict", mw_verdict_get_id (said->verdict));
  if (said->comment != NULL)
    g_key_file_set_string (assignment->file, group, "comment", said->comment);
  if (said->has_verdict || said->comment != NULL)
    g_key_file_set_string (assignment->file, group, "checksum", checksum);
}
