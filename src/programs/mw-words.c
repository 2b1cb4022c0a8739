#include "programs/mw-words.h"

#include <glib/gi18n.h>

#define LONGEST_LINE 160

#define ERROR_LINE                                                                                           \
  "(?i)^(?!\\s).*((error|exception)\\b|undefined reference|multiple definition|not found|assertion)"
#define ANY_LINE "\\S"

/* The first or the @last line that matches @pattern, or NULL. */
static char *
find_line (const char *words, const char *pattern, gboolean last)
{
  g_auto (GStrv) lines = g_strsplit (words, "\n", -1);
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  char *found = NULL;

  for (char **line = lines; *line != NULL && (last || found == NULL); line++)
    found = g_regex_match (regex, *line, 0, NULL) ? *line : found;
  if (found == NULL)
    return NULL;
  g_strstrip (found);
  found += g_str_has_prefix (found, "./") ? 2 : 0;
  return g_utf8_substring (found, 0, MIN (g_utf8_strlen (found, -1), LONGEST_LINE));
}

char *
mw_words_find_build_error (const char *words)
{
  g_autofree char *error = find_line (words, ERROR_LINE, FALSE);
  /* Python gives the place on a line of its own. */
  g_autofree char *place = find_line (words, "^  File \".*\", line \\d+$", FALSE);

  if (error == NULL)
    return find_line (words, ANY_LINE, TRUE);
  return place != NULL ? g_strdup_printf ("%s (%s)", error, g_strrstr (place, "line"))
                       : g_steal_pointer (&error);
}

gboolean
mw_words_tell_of_crash (const char *words)
{
  return strstr (words, "Traceback (most recent call last)") != NULL
         || strstr (words, "Exception in thread") != NULL;
}

gboolean
mw_words_tell_of_question (const char *words)
{
  return g_regex_match_simple ("^EOFError|NoSuchElementException.*\\n.*java\\.util\\.Scanner", words,
                               G_REGEX_MULTILINE, 0);
}

char *
mw_words_describe_failure (const MwProcess *process, const char *words)
{
  g_return_val_if_fail (process != NULL && words != NULL, NULL);

  g_autofree char *ending = mw_process_describe_ending (process);
  g_autofree char *cause = NULL;

  if (process->ending == MW_ENDING_EXIT && mw_words_tell_of_crash (words)
      && (cause = find_line (words, ERROR_LINE, TRUE)) != NULL)
    return g_strdup_printf (_ ("it crashed: %s"), cause);
  if (process->ending == MW_ENDING_EXIT)
    cause = find_line (words, ANY_LINE, TRUE);
  else if (process->ending == MW_ENDING_SIGNAL)
    cause = find_line (words, "^terminate called|^  what\\(\\):|Assertion", TRUE);
  return cause != NULL ? g_strdup_printf ("%s (%s)", ending, cause) : g_steal_pointer (&ending);
}
