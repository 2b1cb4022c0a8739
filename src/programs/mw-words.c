#include "programs/mw-words.h"

#include <glib/gi18n.h>
#include <sys/statvfs.h>

#include "io/mw-line.h"
#include "programs/mw-language.h"

#define LONGEST_LINE 160

/* The exit statuses of a shell. */
#define CANNOT_EXECUTE 126
#define COMMAND_NOT_FOUND 127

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

/* What compilers and runtimes say when something is missing here, rather than wrong in the program. */
static const struct
{
  const char *pattern;
  const char *remedy;
} lacks[] = {
  { "fatal error: .*(No such file|not found)|undefined reference|cannot find -l|package \\S+ does not exist"
    "|^ *symbol: +(class \\w+|variable [A-Z][a-z]\\w*)$|^(ModuleNotFound|Import)Error|Cannot find module"
    "|NoClassDefFoundError|loading shared libraries",
    N_ ("something that it needs is missing: %s; if that is a library, give its folder with --library") },
  { "Could not find or load main class|Main method not found|multiple definition|duplicate class",
    N_ ("it is not clear which of its files belong together: %s; say so with --main, or --build and --run") },
  { "Missing parentheses in call|^SyntaxError: f-string|preview feature|not supported in -source"
    "|UnsupportedClassVersionError|class file has wrong version|\\bgets\\W+was not declared|^ *symbol: "
    "+method ((get|add|remove)(First|Last)|reversed)\\(",
    N_ ("it seems to be written for another version of its language: %s; name that with --build and --run") },
  { "HeadlessException|no display name|(cannot|Can't) (open|connect to) (display|X11)|libawt_xawt",
    N_ ("it wants to open a window: %s; if it can do without, say how with --run") },
  { "Inappropriate ioctl|_curses\\.error|termios\\.error|Error opening "
    "terminal|java\\.io\\.Console|/dev/tty|No such device or address",
    N_ ("it wants a terminal: %s; run it by hand, and give what it prints to “verify”") },
  { "No space left on device", N_ ("there was no room for its files: %s; name a larger folder in TMPDIR") },
};

char *
mw_words_find_remedy (const MwProcess *process, const char *words)
{
  g_return_val_if_fail (process != NULL && words != NULL, NULL);

  gboolean is_shell = g_str_equal (process->command.words[0], "sh");
  gboolean is_refused = process->ending == MW_ENDING_UNSTARTED
                        || (is_shell && process->ending == MW_ENDING_EXIT
                            && (process->code == CANNOT_EXECUTE || process->code == COMMAND_NOT_FOUND));
  g_autofree char *failure = is_refused ? mw_words_describe_failure (process, words) : NULL;
  struct statvfs folder;

  if (is_refused && statvfs (process->scratch->folder, &folder) == 0 && folder.f_flag & ST_NOEXEC)
    return g_strdup (
        _ ("the temporary folder is mounted noexec, so no program can be run there; name another in TMPDIR"));
  if (is_refused)
    return g_strdup_printf (_ ("%s; install what is missing, or mend --build and --run"), failure);
  for (gsize i = 0; i < G_N_ELEMENTS (lacks) && process->ending == MW_ENDING_EXIT && process->code != 0; i++)
    {
      g_autofree char *line = find_line (words, lacks[i].pattern, FALSE);

      if (line != NULL)
        return g_strdup_printf (_ (lacks[i].remedy), line);
    }
  return NULL;
}

gboolean
mw_words_tell_of_crash (const char *words)
{
  return strstr (words, "Traceback (most recent call last)") != NULL
         || strstr (words, "Exception in thread") != NULL || strstr (words, "\nNode.js v") != NULL
         || strstr (words, "ERROR: AddressSanitizer") != NULL;
}

char *
mw_words_find_thrown_message (const char *words)
{
  return mw_language_extract (
      "^(?:Exception in thread \\S+ )?[\\w.]*?\\b(?:Exception|ValueError|Runtime\\w+|Illegal\\w+"
      "|\\w*(?:Path|Solution|Maze|olvable)\\w*): (.+)$",
      words);
}

guint64
mw_words_find_yes_or_no (const char *text, gsize size)
{
  g_autoptr (GRegex) regex = g_regex_new ("\\by(es)? ?/ ?no?\\b", G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int start = 0;

  if (!g_regex_match_full (regex, text, (gssize) size, 0, 0, &match, NULL))
    return 0;
  g_match_info_fetch_pos (match, 0, &start, NULL);
  return 1 + mw_line_count (&(MwLine){ text, start }, "\n");
}

gboolean
mw_words_tell_of_question (const char *words)
{
  return g_regex_match_simple ("^EOFError|NoSuchElementException.*\\n.*java\\.util\\.Scanner", words,
                               G_REGEX_MULTILINE, 0);
}

gboolean
mw_words_tell_of_format (const char *words)
{
  return mw_language_matches ("invalid literal for int|NumberFormatException|InputMismatchException|values "
                              "to unpack|invalid_argument",
                              words);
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
