#include "formats/cells/mw-symbol.h"

#include "io/mw-line.h"

/* What programs write in place of a number, or of nothing. */
static const struct
{
  const char *word;
  MwSymbol symbol;
} constants[] = {
  { "true", 1 },
  { "false", 0 },
  { "none", MW_SYMBOL_BLANK },
  { "null", MW_SYMBOL_BLANK },
  { "nil", MW_SYMBOL_BLANK },
  { "inf", MW_SYMBOL_INFINITY },
  { "infinity", MW_SYMBOL_INFINITY },
  { "positive_infinity", MW_SYMBOL_INFINITY },
  { "int_max", MW_SYMBOL_INFINITY },
  { "max_value", MW_SYMBOL_INFINITY },
};

static MwSymbol
hash (MwSort sort, const char *text, gsize length)
{
  guint32 value = 2166136261U;

  /* FNV-1a. */
  for (gsize i = 0; i < length; i++)
    value = (value ^ (guchar) g_ascii_tolower (text[i])) * 16777619U;
  return (guint32) sort << MW_HASH_BITS | value >> (32 - MW_HASH_BITS);
}

/* The length of the escape at @at, and the character that it stands for. */
static gsize
read_escape (const char *at, const char *end, gunichar *character)
{
  int digits = at[1] == 'u' ? 4 : at[1] == 'U' ? 8 : at[1] == 'x' ? 2 : 0;
  int found = 0;

  for (*character = 0; found < digits && at + 2 + found < end && g_ascii_isxdigit (at[2 + found]); found++)
    *character = *character * 16 + g_ascii_xdigit_value (at[2 + found]);
  if (digits > 0 && found == digits && g_unichar_validate (*character))
    return 2 + digits;
  *character = at[1] == 't' || at[1] == '0' ? ' ' : g_utf8_get_char (at + 1);
  return g_utf8_next_char (at + 1) - at;
}

const char *
mw_glyph_find_end (const char *at, const char *end, gboolean has_escapes)
{
  g_return_val_if_fail (at < end, end);

  gboolean is_escape = has_escapes && *at == '\\' && at + 1 < end;
  const char *next = is_escape ? at + read_escape (at, end, &(gunichar){ 0 }) : g_utf8_next_char (at);

  while (next < end && (guchar) *next >= 0x80 && (guchar) *at >= 0x80
         && g_unichar_iszerowidth (g_utf8_get_char (next)))
    next = g_utf8_next_char (next);
  return MIN (next, end);
}

/* The character that @text shows once or twice, or 0. */
static gunichar
read_character (const char *text, gsize length)
{
  gsize first = mw_glyph_find_end (text, text + length, TRUE) - text;
  gunichar character = g_utf8_get_char (text);

  if (first != length && !(2 * first == length && memcmp (text, text + first, first) == 0))
    return 0;
  if (*text == '\\' && first > 1)
    read_escape (text, text + length, &character);
  return character;
}

/* Takes away what a language puts round a value, as in `np.int64(1)` and `float('inf')`. */
static MwLine
unwrap (MwLine cell)
{
  for (;;)
    {
      const char *last = cell.text + cell.length - 1;
      const char *bracket = cell.length > 3 && *last == ')' ? memchr (cell.text, '(', cell.length) : NULL;

      if (cell.length > 0 && *cell.text == ' ')
        cell = (MwLine){ cell.text + 1, cell.length - 1 };
      else if (cell.length > 0 && *last == ' ')
        cell.length--;
      else if (cell.length >= 2 && (*last == '"' || *last == '\'') && *cell.text == *last)
        cell = (MwLine){ cell.text + 1, cell.length - 2 };
      else if (cell.length >= 3 && (*last == '"' || *last == '\'') && cell.text[1] == *last)
        cell = (MwLine){ cell.text + 2, cell.length - 3 };
      else if (bracket != NULL && bracket > cell.text)
        cell = (MwLine){ bracket + 1, last - bracket - 1 };
      else
        return cell;
    }
}

static gboolean
read_number (MwLine cell, double *number)
{
  if (cell.length > 2 && cell.length <= 6 && g_ascii_strncasecmp (cell.text, "0x", 2) == 0)
    {
      *number = 0;
      for (gsize i = 2; i < cell.length; i++)
        *number = *number * 16 + g_ascii_xdigit_value (cell.text[i]);
      return mw_line_count (&cell, "0123456789abcdefABCDEF") == (int) cell.length - 1;
    }
  /* C and Java give the type in letters, as in 1u, 1UL and 1.0f. */
  while (cell.length > 1 && strchr ("uUlLfFdD", cell.text[cell.length - 1]) != NULL)
    cell.length--;
  return mw_read_number (cell.text, cell.length, number);
}

static MwSymbol
read_word (MwLine word)
{
  /* In `Cell.WALL`, `Cell::Wall` and `np.inf`, the last part tells. */
  for (gsize i = word.length - 1; i > 1 && g_ascii_isalpha (*word.text); i--)
    if (word.text[i - 1] == '.' || word.text[i - 1] == ':')
      {
        word = (MwLine){ word.text + i, word.length - i };
        break;
      }
  if (word.length == 1)
    return mw_symbol_for_character ((guchar) *word.text);
  for (gsize i = 0; i < G_N_ELEMENTS (constants); i++)
    if (strlen (constants[i].word) == word.length
        && g_ascii_strncasecmp (constants[i].word, word.text, word.length) == 0)
      return constants[i].symbol;
  return hash (MW_SORT_WORD, word.text, word.length);
}

MwSymbol
mw_symbol_read (const char *text, gsize length)
{
  g_return_val_if_fail (text != NULL, MW_NO_SYMBOL);

  MwLine cell = length > 1 ? unwrap ((MwLine){ text, length }) : (MwLine){ text, length };
  double number;

  if (cell.length <= 1)
    return cell.length == 0 ? MW_SYMBOL_BLANK : mw_symbol_for_character ((guchar) *cell.text);
  if (read_number (cell, &number))
    {
      if (number >= 0 && number <= MW_MAX_COST && number == (int) number)
        return (MwSymbol) number;
      return hash (number < 0             ? MW_SORT_NEGATIVE
                   : number > MW_MAX_COST ? MW_SORT_TOO_HIGH
                                          : MW_SORT_FRACTION,
                   cell.text, cell.length);
    }

  gunichar character = read_character (cell.text, cell.length);
  return character != 0 ? mw_symbol_for_character (character) : read_word (cell);
}
