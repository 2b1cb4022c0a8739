#include "answers/mw-tokens.h"

#include <string.h>

#include "core/mw-direction.h"

#define HUGE_NUMBER G_GINT64_CONSTANT (1000000000000000)

static gboolean
is_letter (const char *at)
{
  return (guchar) *at < 128 ? g_ascii_isalpha (*at) : g_unichar_isalpha (g_utf8_get_char (at));
}

/* Returns the end of a number whose whole part ends at @at. "2.0" stays a whole number. */
static const char *
read_fraction (MwToken *number, const char *at)
{
  if (*at != '.' || !g_ascii_isdigit (at[1]))
    return at;

  const char *end = at + 1 + strspn (at + 1, "0123456789");
  const char *unit = end + (*end == ' ');
  gboolean is_time = *unit == 's' && !is_letter (unit + 1);

  if (is_time || at + 1 + strspn (at + 1, "0") < end)
    number->type = MW_TOKEN_MEASURE;
  return is_time ? unit + 1 : end;
}

MwToken
mw_token_first (const char *text)
{
  MwToken token = { .text = text + strspn (text, " \t") };
  const char *at = token.text;

  if (g_ascii_isdigit (*at))
    for (token.type = MW_TOKEN_NUMBER; g_ascii_isdigit (*at); at++)
      {
        token.value = token.value * 10 + (*at - '0');
        if (token.value > HUGE_NUMBER)
          token.value = HUGE_NUMBER + token.value % 100;
      }
  else if (is_letter (at))
    for (token.type = MW_TOKEN_WORD; is_letter (at);)
      at = g_utf8_next_char (at);
  else if (*at != '\0')
    {
      token.type = MW_TOKEN_SIGN;
      at = g_utf8_next_char (at);
    }
  if (token.type == MW_TOKEN_NUMBER)
    at = read_fraction (&token, at);
  token.length = at - token.text;
  return token;
}

MwToken
mw_token_next (const MwToken *token)
{
  return mw_token_first (token->text + token->length);
}

gboolean
mw_token_is (const MwToken *token, const char *words)
{
  while (token->type == MW_TOKEN_WORD && *words != '\0')
    {
      gsize length = strcspn (words, " ");

      if (length == token->length && g_ascii_strncasecmp (words, token->text, length) == 0)
        return TRUE;
      words += length + (words[length] == ' ');
    }
  return FALSE;
}

gboolean
mw_token_is_sign (const MwToken *token, const char *signs)
{
  return token->type == MW_TOKEN_SIGN && g_utf8_strchr (signs, -1, g_utf8_get_char (token->text)) != NULL;
}

gboolean
mw_token_touches (const MwToken *token, const MwToken *next)
{
  return token->text + token->length == next->text;
}

guint
mw_token_get_direction (const MwToken *token)
{
  static const char *const names[] = { "n north up u",   "ne northeast", "e east right r", "se southeast",
                                       "s south down d", "sw southwest", "w west left l",  "nw northwest" };
  guint direction = 0;

  while (direction < MW_N_DIRECTIONS && !mw_token_is (token, names[direction]))
    direction++;
  return direction;
}

const char *
mw_tokens_skip_label (const char *text)
{
  const char *colon = strrchr (text, ':');
  MwToken number = mw_token_first (text);
  const char *after = number.text + number.length;

  if (colon != NULL)
    return colon + 1;
  return number.type == MW_TOKEN_NUMBER && (*after == '.' || *after == ')') && after[1] == ' ' ? after + 1
                                                                                               : text;
}

static MwToken
skip_signs (MwToken token)
{
  while (token.type == MW_TOKEN_SIGN)
    token = mw_token_next (&token);
  return token;
}

gboolean
mw_tokens_contain (const char *text, const char *phrase)
{
  MwToken first = skip_signs (mw_token_first (phrase));

  if (first.type == MW_TOKEN_END)
    return *phrase != '\0' && strstr (text, phrase) != NULL;
  /* A phrase may be "-1", so that signs count where it has no words. */
  if (first.type == MW_TOKEN_NUMBER)
    return g_str_equal (mw_token_first (text).text, phrase);

  for (MwToken from = mw_token_first (text); from.type != MW_TOKEN_END; from = mw_token_next (&from))
    {
      MwToken wanted = first;

      /* The last word may go on, as "exist" does in "exists". */
      for (MwToken token = from;
           token.length >= wanted.length && g_ascii_strncasecmp (token.text, wanted.text, wanted.length) == 0;
           token = skip_signs (mw_token_next (&token)))
        {
          gboolean is_whole = token.length == wanted.length;

          wanted = skip_signs (mw_token_next (&wanted));
          if (wanted.type == MW_TOKEN_END)
            return TRUE;
          if (!is_whole)
            break;
        }
    }
  return FALSE;
}
