/* What is written in a cell, however it is spelled. `1`, `1u`, `1.0e+00`, `"1"` and `true` are one symbol,
 * and so are `x`, `X` and `XX`. A symbol has no meaning yet. */
#pragma once

#include "core/mw-grid.h"

/* A whole number up to MW_MAX_COST is its own symbol. */
typedef guint32 MwSymbol;

enum
{
  MW_SYMBOL_BLANK = MW_MAX_COST + 1,
  MW_SYMBOL_INFINITY,
  MW_SYMBOL_MISPLACED, /* it stands where there should be only spacing */
  MW_NO_SYMBOL,
  MW_FIRST_CHARACTER, /* then each character, in upper case */
};

/* Other symbols are a hash of their text, with one of these in the highest bits. */
typedef enum
{
  MW_SORT_SMALL, /* all that is listed above */
  MW_SORT_NEGATIVE,
  MW_SORT_FRACTION,
  MW_SORT_TOO_HIGH,
  MW_SORT_WORD,
} MwSort;

#define MW_HASH_BITS 29

/* The bytes that are kept of how a symbol is written. */
#define MW_MAX_SPELLING 40

MwSymbol mw_symbol_read (const char *text, gsize length);

/* The end of the character at @at with its accents and the like. With @has_escapes, `\u2588` is one too. */
const char *mw_glyph_find_end (const char *at, const char *end, gboolean has_escapes);

static inline MwSymbol
mw_symbol_for_character (gunichar character)
{
  if (character >= '0' && character <= '9')
    return character - '0';
  if (character > ' ' && character < 0x80)
    return MW_FIRST_CHARACTER + character - (character >= 'a' && character <= 'z') * ('a' - 'A');
  return g_unichar_isspace (character) ? MW_SYMBOL_BLANK : MW_FIRST_CHARACTER + g_unichar_toupper (character);
}

static inline MwSort
mw_symbol_get_sort (MwSymbol symbol)
{
  return symbol >> MW_HASH_BITS;
}

/* The one character that @symbol is written with, or 0. */
static inline gunichar
mw_symbol_get_character (MwSymbol symbol)
{
  if (symbol <= 9)
    return '0' + symbol;
  if (symbol >= MW_FIRST_CHARACTER && mw_symbol_get_sort (symbol) == MW_SORT_SMALL)
    return symbol - MW_FIRST_CHARACTER;
  return symbol == MW_SYMBOL_BLANK ? ' ' : 0;
}

static inline gboolean
mw_symbol_is_number (MwSymbol symbol)
{
  return symbol <= MW_MAX_COST;
}

/* Whether @symbol is one of @characters, whose letters are in upper case. */
static inline gboolean
mw_symbol_is_in (MwSymbol symbol, const char *characters)
{
  gunichar character = mw_symbol_get_character (symbol);

  return character != 0 && g_utf8_strchr (characters, -1, character) != NULL;
}
