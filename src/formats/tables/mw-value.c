#include "formats/tables/mw-value.h"

/* Of `\u2588`. */
#define ESCAPE_LENGTH 6

static const struct
{
  const char *words;
  char character; /* that they stand for */
} vocabulary[] = {
  { " wall blocked block obstacle [] ", '#' },
  { " open floor path empty free space road passage ", '.' },
  { " start source src entrance entry begin init origin player agent ", 'S' },
  { " goal end exit finish target destination dest dst ", 'G' },
  { " true ", '1' },
  { " false ", '0' },
  { " none null nil ", ' ' },
};

MwValue
mw_value_for_character (gunichar character)
{
  if (character >= '0' && character <= '9')
    return character - '0';
  return g_unichar_isspace (character) ? MW_VALUE_EMPTY : MW_VALUE_CHARACTERS + g_unichar_toupper (character);
}

gunichar
mw_value_get_character (MwValue value)
{
  return value <= 9 ? '0' + value : value >= MW_VALUE_CHARACTERS ? value - MW_VALUE_CHARACTERS : 0;
}

static MwValue
read_word (const char *text, gsize length)
{
  /* In `Cell.WALL` and `np.inf`, the last part tells. */
  const char *dot = memrchr (text, '.', length);
  const char *word = dot != NULL ? dot + 1 : text;
  char wanted[16];

  length -= word - text;
  if (length > sizeof wanted - 3 || memchr (word, ' ', length) != NULL)
    return MW_VALUE_WORD;
  wanted[0] = wanted[length + 1] = ' ';
  wanted[length + 2] = '\0';
  for (gsize i = 0; i < length; i++)
    wanted[i + 1] = g_ascii_tolower (word[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (vocabulary); i++)
    if (strstr (vocabulary[i].words, wanted) != NULL)
      return mw_value_for_character (vocabulary[i].character);
  return strstr (" inf infinity ", wanted) != NULL ? MW_VALUE_NEGATIVE : MW_VALUE_WORD;
}

/* The character that @text shows once or twice, or 0. What takes no room, such as a variation selector, is
 * part of the character before it. */
static gunichar
read_character (const char *text, gsize length)
{
  gunichar first = g_utf8_get_char (text);
  int count = 0;

  if (length == ESCAPE_LENGTH && memcmp (text, "\\u", 2) == 0)
    {
      g_autofree char *digits = g_strndup (text + 2, 4);

      return (gunichar) g_ascii_strtoull (digits, NULL, 16);
    }
  for (const char *at = text; at < text + length; at = g_utf8_next_char (at))
    if (g_utf8_get_char (at) == first)
      count++;
    else if (!g_unichar_iszerowidth (g_utf8_get_char (at)))
      return 0;
  return count <= 2 ? first : 0;
}

MwValue
mw_value_read (const char *text, gsize length)
{
  g_return_val_if_fail (text != NULL, MW_VALUE_WORD);

  double number;

  for (; length > 0 && *text == ' '; length--)
    text++;
  while (length > 0 && text[length - 1] == ' ')
    length--;
  if (length <= 1)
    return length == 0 ? MW_VALUE_EMPTY : mw_value_for_character ((guchar) *text);
  /* C and Java mark a float with a letter. */
  if (mw_read_number (text, length - (text[length - 1] == 'f' && g_ascii_isdigit (*text)), &number))
    return number < 0               ? MW_VALUE_NEGATIVE
           : number > MW_MAX_COST   ? MW_VALUE_TOO_HIGH
           : number != (int) number ? MW_VALUE_FRACTION
                                    : (MwValue) number;
  if (length > 2 && length <= 4 && g_ascii_strncasecmp (text, "0x", 2) == 0 && g_ascii_isxdigit (text[2])
      && g_ascii_isxdigit (text[length - 1]))
    return (length == 4 ? 16 * g_ascii_xdigit_value (text[2]) : 0) + g_ascii_xdigit_value (text[length - 1]);

  gunichar character = read_character (text, length);
  return character != 0 && g_unichar_validate (character) ? mw_value_for_character (character)
                                                          : read_word (text, length);
}
