#include "programs/mw-words.h"

#include <string.h>

#define LONGEST_LINE 160

char *
mw_words_find_error (const char *words, gboolean last)
{
  g_auto (GStrv) lines = g_strsplit (words, "\n", -1);
  g_autoptr (GRegex) error = g_regex_new (
      "(?i)^(?!\\s)(.*(error|exception)\\b|.*undefined reference|.*not found|.*assertion)", 0, 0, NULL);
  char *found = NULL;

  for (char **line = lines; *line != NULL && (last || found == NULL); line++)
    found = g_regex_match (error, *line, 0, NULL) ? *line : found;
  if (found == NULL)
    return NULL;
  found += g_str_has_prefix (found, "./") ? 2 : 0;
  return g_utf8_substring (found, 0, MIN (g_utf8_strlen (g_strchomp (found), -1), LONGEST_LINE));
}

gboolean
mw_words_tell_of_crash (const char *words)
{
  return strstr (words, "Traceback (most recent call last)") != NULL
         || strstr (words, "Exception in thread") != NULL;
}
