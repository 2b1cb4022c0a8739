#include "answers/blocks/mw-tokens.h"

#include <string.h>

#define DIGITS "0123456789"
#define HUGE_NUMBER 100000000

static gboolean
is_letter (const char *at)
{
  /* A letter in another encoding has become U+FFFD, and must not cut its word into directions. */
  return (guchar) *at < 128 ? g_ascii_isalpha (*at)
                            : g_unichar_isalpha (g_utf8_get_char (at)) || g_utf8_get_char (at) == 0xfffd;
}

/* The length of the exponent in 7.2e-05, 1.0E-4 or 3e-05, which is how a short time is printed. "3E-5S" has
 * none, for those are moves. */
static gsize
measure_exponent (const char *at, gboolean has_fraction)
{
  if (g_ascii_tolower (*at) != 'e')
    return 0;

  gsize sign = at[1] == '-' || at[1] == '+', digits = strspn (at + 1 + sign, DIGITS);
  return digits > 0 && (has_fraction || (sign > 0 && at[2] == '0')) ? 1 + sign + digits : 0;
}

/* These return the end of what they read. "2.0" is a whole number. */
static const char *
read_number (MwToken *token, const char *at)
{
  gboolean is_negative = *at == '-';
  gint32 value = 0;

  for (at += is_negative; g_ascii_isdigit (*at); at++)
    {
      value = value * 10 + (*at - '0');
      value = value > HUGE_NUMBER ? HUGE_NUMBER + value % 100 : value;
    }
  token->type = MW_TOKEN_NUMBER;
  token->numbers[0] = is_negative ? -value : value;

  gboolean has_fraction = *at == '.' && g_ascii_isdigit (at[1]);
  const char *end = has_fraction ? at + 1 + strspn (at + 1, DIGITS) : at;
  end += measure_exponent (end, has_fraction);
  if (end == at)
    return at;

  const char *unit = end + (*end == ' ');
  gboolean is_time = *unit == 's' && !is_letter (unit + 1);

  if (is_time || at + 1 + strspn (at + 1, "0") < end)
    token->type = MW_TOKEN_MEASURE;
  return is_time ? unit + 1 : end;
}

static const char *
read_word (MwToken *token, const char *at)
{
  /* NumPy prints a number as np.int64(3). */
  if (g_str_has_prefix (at, "np."))
    {
      const char *bracket = at + 3 + strspn (at + 3, "floatuinp" DIGITS);
      const char *end = *bracket == '(' ? read_number (token, bracket + 1) : bracket;

      if (end > bracket && *end == ')')
        return end + 1;
    }
  token->type = MW_TOKEN_WORD;
  while (is_letter (at))
    {
      at = g_utf8_next_char (at);

      /* An apostrophe inside a word is part of it. */
      gsize apostrophe = *at == '\'' ? 1 : g_str_has_prefix (at, "’") ? strlen ("’") : 0;
      if (apostrophe > 0 && is_letter (at + apostrophe))
        at += apostrophe;
    }
  return at;
}

void
mw_tokens_split (GArray *tokens, const char *text)
{
  g_array_set_size (tokens, 0);
  for (const char *at = text;;)
    {
      MwToken token = { .text = at += strspn (at, " \t_") };
      gboolean is_minus =
          *at == '-' && g_ascii_isdigit (at[1]) && (at == text || strchr (" ,([{=:", at[-1]) != NULL);

      if (g_ascii_isdigit (*at) || is_minus)
        at = read_number (&token, at);
      else if (is_letter (at))
        at = read_word (&token, at);
      else if (*at != '\0')
        {
          token.type = MW_TOKEN_SIGN;
          at = g_utf8_next_char (at);
        }
      token.length = at - token.text;
      g_array_append_val (tokens, token);
      if (token.type == MW_TOKEN_END)
        return;
    }
}

static gboolean
is_among (const MwToken *token, const char *words)
{
  while (*words != '\0')
    {
      const char *end = words;

      while (*end != ' ' && *end != '\0')
        end++;
      if (end - words == token->length && g_ascii_strncasecmp (words, token->text, token->length) == 0)
        return TRUE;
      words = end + (*end == ' ');
    }
  return FALSE;
}

gboolean
mw_token_is (const MwToken *token, const char *words)
{
  return (token->type == MW_TOKEN_WORD || token->type == MW_TOKEN_DIRECTION) && is_among (token, words);
}

gboolean
mw_token_is_sign (const MwToken *token, const char *signs)
{
  if (token->type != MW_TOKEN_SIGN)
    return FALSE;
  return token->length == 1 ? strchr (signs, *token->text) != NULL
                            : g_utf8_strchr (signs, -1, g_utf8_get_char (token->text)) != NULL;
}

MwDirection
mw_token_get_direction (const MwToken *token)
{
  static const char *const names[] = {
    "n u north up ↑ ⬆ ^",   "ne northeast ↗", "e r east right → ➡ >", "se southeast ↘",
    "s d south down ↓ ⬇ v", "sw southwest ↙", "w l west left ← ⬅ <",  "nw northwest ↖",
  };
  MwDirection direction = 0;

  while (direction < MW_N_DIRECTIONS && !is_among (token, names[direction]))
    direction++;
  return direction;
}
