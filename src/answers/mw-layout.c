#include "answers/mw-layout.h"

#include <string.h>

/* Codes for words lie above all characters. */
#define FIRST_WORD 0x200000u

static gboolean
is_between_cells (gunichar character)
{
  static const guint8 is_between[128] = {
    [' '] = TRUE, ['\t'] = TRUE, [','] = TRUE, [';'] = TRUE, ['['] = TRUE,  [']'] = TRUE,
    ['('] = TRUE, [')'] = TRUE,  ['{'] = TRUE, ['}'] = TRUE, ['\''] = TRUE, ['"'] = TRUE
  };

  return character < G_N_ELEMENTS (is_between) && is_between[character];
}

static int
get_span (const int widths[2], int columns)
{
  return (columns + 1) / 2 * widths[0] + columns / 2 * widths[1];
}

int
mw_layout_list (MwLayout layouts[MW_MAX_LAYOUTS], int columns, int indent, int length)
{
  /* Packed, spaced and wide; then rooms between thin walls. */
  static const int widths[][2] = { { 1, 1 }, { 2, 2 }, { 3, 3 }, { 1, 2 }, { 1, 3 }, { 4, 4 } };
  int count = 0;

  layouts[count++] = (MwLayout){ .lead = 0 };
  layouts[count++] = (MwLayout){ .lead = 1 };
  for (gsize i = 0; i < G_N_ELEMENTS (widths); i++)
    {
      int width = widths[i][0];
      int flush = length - get_span (widths[i], columns);
      /* From the left, with or without a border; then from the right, past any row numbers. */
      int leads[] = { indent, indent + width, 0, flush + width - 1, flush - 1 };

      for (gsize j = 0; j < G_N_ELEMENTS (leads); j++)
        if (leads[j] >= 0 && (j == 0 || leads[j] != indent))
          layouts[count++] = (MwLayout){ { width, widths[i][1] }, leads[j] };
    }
  return count;
}

/* From the right, so that a prompt or a row number in front does no harm. */
static gboolean
read_words (const MwLayout *layout, const MwLine *line, int columns, MwGlyph *glyphs, int *spare)
{
  int found = 0;

  for (const char *end = line->text + line->length; end > line->text;)
    {
      const char *word = end;
      MwGlyph code = 0;

      for (; word > line->text && !is_between_cells ((guchar) word[-1]) && word[-1] != ':'; word--)
        code = code * 31 + (guchar) word[-1];
      if (word == end)
        {
          end--;
          continue;
        }

      int column = columns - 1 + layout->lead - found++;
      if (column >= 0 && column < columns)
        glyphs[column] = g_utf8_next_char (word) == end ? g_utf8_get_char (word) : FIRST_WORD | code;
      end = word;
    }
  *spare = found - columns - 2 * layout->lead;
  return *spare >= 0;
}

static gboolean
read_fields (const MwLayout *layout, const MwLine *line, int skip, int columns, MwGlyph *glyphs, int *spare)
{
  const char *at = line->text;

  *spare = 0;
  for (int i = 0; i < skip + layout->lead && *at != '\0'; i++)
    at = g_utf8_next_char (at);
  for (int column = 0; column < columns; column++)
    {
      glyphs[column] = ' ';
      *spare += *at == '\0';
      for (int i = 0; i < layout->widths[column % 2] && *at != '\0'; i++, at = g_utf8_next_char (at))
        if (glyphs[column] == ' ' && !is_between_cells ((guchar) *at))
          glyphs[column] = g_utf8_get_char (at);
        /* A field holds one thing, however often it is repeated, or words would pass for rows. */
        else if (g_ascii_isalpha (*at) && g_unichar_isalpha (glyphs[column])
                 && glyphs[column] != (guchar) *at)
          return FALSE;
    }

  int left = 0;
  for (; *at != '\0' && left < 8; at = g_utf8_next_char (at))
    left += !is_between_cells ((guchar) *at);
  *spare += layout->lead > 0 ? 0 : left;
  return left <= (layout->lead > 0 ? layout->widths[0] : 0);
}

gboolean
mw_layout_read (const MwLayout *layout, const MwLine *line, int skip, int columns, MwGlyph *glyphs,
                int *spare)
{
  return layout->widths[0] == 0 ? read_words (layout, line, columns, glyphs, spare)
                                : read_fields (layout, line, skip, columns, glyphs, spare);
}

MwGlyph
mw_glyph_from_number (guint number)
{
  MwGlyph code = 0;

  if (number <= 9)
    return '0' + number;
  /* From the right, as read_words() goes. */
  for (; number > 0; number /= 10)
    code = code * 31 + '0' + number % 10;
  return FIRST_WORD | code;
}

gboolean
mw_glyph_is_in (MwGlyph glyph, const char *set)
{
  return glyph != 0 && glyph < FIRST_WORD && g_utf8_strchr (set, -1, glyph) != NULL;
}
