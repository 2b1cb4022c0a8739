/* What the text of a cell says, however it is spelled: `1`, `1.0e+00` and `true` are one value, and so are
 * `#`, `##` and `wall`. */
#pragma once

#include "formats/tables/mw-cell-table.h"

/* A whole number up to MW_MAX_COST is its own value. */
typedef guint32 MwValue;

enum
{
  MW_VALUE_NEGATIVE = MW_MAX_COST + 1, /* or infinite */
  MW_VALUE_FRACTION,
  MW_VALUE_TOO_HIGH,
  MW_VALUE_EMPTY,
  MW_VALUE_WORD,       /* that is not known */
  MW_VALUE_CHARACTERS, /* and up: a character, in upper case */
};

MwValue mw_value_read (const char *text, gsize length);
MwValue mw_value_for_character (gunichar character);

/* The one character that @value is written with, or 0. */
gunichar mw_value_get_character (MwValue value);

static inline MwValue
mw_cell_table_get_value (const MwCellTable *table, MwSpan cell)
{
  return mw_value_read (table->text.at + cell.offset, cell.length);
}

/* Whether @value is one of @characters. */
static inline gboolean
mw_value_is_in (MwValue value, const char *characters)
{
  for (const char *at = characters; *at != '\0'; at = g_utf8_next_char (at))
    if (mw_value_for_character (g_utf8_get_char (at)) == value)
      return TRUE;
  return FALSE;
}
