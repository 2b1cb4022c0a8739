#include "answers/mw-prose.h"

#include "answers/mw-tokens.h"

#include <string.h>

#define SEARCH_WORDS "visit visits visited visiting explored exploring expanded expanding"

/* Whether any of @words stands between @text and @end, which is NULL for the end of the line. */
static gboolean
has_word (const char *text, const char *end, const char *words)
{
  for (MwToken token = mw_token_first (text); token.type != MW_TOKEN_END && (end == NULL || token.text < end);
       token = mw_token_next (&token))
    if (mw_token_is (&token, words))
      return TRUE;
  return FALSE;
}

/* Whether a number and its unit are all that there is, as in "Visited: 20 cells". */
static gboolean
is_figure (const char *text)
{
  MwToken number = mw_token_first (text);

  return number.type == MW_TOKEN_NUMBER && strpbrk (number.text + number.length, "0123456789") == NULL;
}

MwLabel
mw_prose_get_label (const char *text)
{
  const char *colon = strrchr (text, ':');
  const char *label = colon;
  MwToken first = mw_token_first (text);

  if (colon == NULL)
    return mw_token_is (&first, SEARCH_WORDS) && !is_figure (first.text + first.length) ? MW_LABEL_SEARCH
                                                                                        : MW_LABEL_NONE;

  /* A prompt may be glued to its front. */
  while (label > text && label[-1] != ':' && label[-1] != '?')
    label--;
  if (has_word (label, colon, SEARCH_WORDS))
    return is_figure (colon + 1) ? MW_LABEL_OTHER : MW_LABEL_SEARCH;
  if (has_word (label, colon, "order length cost last first"))
    return MW_LABEL_OTHER;
  if (has_word (label, colon, "path route solution moves directions steps answer"))
    return MW_LABEL_PATH;
  return has_word (label, colon, "step move moved moving turn go going back backtrack backtracking maze case")
                 || is_figure (label)
             ? MW_LABEL_NONE
             : MW_LABEL_OTHER;
}

gboolean
mw_prose_reports_trouble (const char *text)
{
  const char *last_digit = NULL;

  for (const char *at = text; *at != '\0'; at++)
    if (g_ascii_isdigit (*at))
      last_digit = at;
  /* What follows a cell is a remark on being there: "At (3, 4), cannot go east". */
  return has_word (text, last_digit,
                   "error exception failed cannot could couldn unable expected blocked invalid")
         || g_str_has_suffix (text, ": wall") || g_str_has_suffix (text, ": blocked");
}

/* "3 mazes", "2 solved" or "No path: 1". */
static gboolean
is_tally (const char *text)
{
  MwToken recent[3] = { 0 };

  for (MwToken token = mw_token_first (text); token.type != MW_TOKEN_END; token = mw_token_next (&token))
    {
      if (recent[2].type == MW_TOKEN_NUMBER && mw_token_is (&token, "mazes solved"))
        return TRUE;
      recent[0] = recent[1];
      recent[1] = recent[2];
      recent[2] = token;
    }
  return mw_token_is (&recent[0], "path solution unsolvable") && mw_token_is_sign (&recent[1], ":=")
         && (recent[2].type == MW_TOKEN_NUMBER || mw_token_is (&recent[2], "false"));
}

/* Whether the line only speaks of there being no path: in a question, a tally, usage or quoted code. */
static gboolean
is_mere_mention (const char *text)
{
  return has_word (text, NULL, "if whether usage") || is_tally (text) || strstr (text, "print(") != NULL
         || mw_tokens_contain (text, "path given");
}

gboolean
mw_prose_says_no_path (const char *text, const char *phrase)
{
  static const char *const claims[] = { "no path",    "no solution",    "no route",          "no valid path",
                                        "unsolvable", "path not found", "solution not found" };

  if (phrase != NULL && mw_tokens_contain (text, phrase))
    return TRUE;
  /* Most lines can be passed over at a glance. */
  if (!has_word (text, NULL, "no not doesn unsolvable") || is_mere_mention (text))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (claims); i++)
    if (mw_tokens_contain (text, claims[i]))
      return TRUE;
  /* What does not exist may be the input. */
  return (mw_tokens_contain (text, "not exist") || mw_tokens_contain (text, "doesn't exist"))
         && (has_word (text, NULL, "path solution route way")
             || (strcasestr (text, "file") == NULL && strcasestr (text, "error") == NULL));
}
