#include "answers/blocks/mw-row-layout.h"

#include <string.h>

/* Codes for words lie above all characters, and below the numbers. */
#define WORD 0x400000u

static gboolean
is_between_cells (char character)
{
  static const guint8 is_between[256] = {
    [' '] = TRUE, ['\t'] = TRUE, [','] = TRUE, [';'] = TRUE, ['['] = TRUE,  [']'] = TRUE,
    ['('] = TRUE, [')'] = TRUE,  ['{'] = TRUE, ['}'] = TRUE, ['\''] = TRUE, ['"'] = TRUE
  };

  return is_between[(guchar) character];
}

int
mw_row_layout_list (MwRowLayout layouts[MW_MAX_LAYOUTS], int columns, int indent, int length)
{
  /* Packed, spaced and wide; rooms between thin walls; and Python's lists. */
  static const int widths[][2] = { { 1, 1 }, { 2, 2 }, { 3, 3 }, { 1, 2 }, { 1, 3 }, { 4, 4 }, { 5, 5 } };
  int count = 0;

  layouts[count++] = (MwRowLayout){ .lead = 0 };
  layouts[count++] = (MwRowLayout){ .lead = 1 };
  layouts[count++] = (MwRowLayout){ .widths[1] = 1 };
  for (gsize i = 0; i < G_N_ELEMENTS (widths); i++)
    {
      int width = widths[i][0];
      int flush = length - ((columns + 1) / 2 * width + columns / 2 * widths[i][1]);
      /* From the left, with or without a border; then from the right, past any row numbers. */
      int leads[] = { indent, indent + width, 0, flush + width - 1, flush - 1 };

      /* Open cells at the end of a row may be blank, but not most of every row. */
      for (gsize j = 0; j < G_N_ELEMENTS (leads) && (width == 1 || 2 * length >= columns * width); j++)
        if (leads[j] >= 0 && (j == 0 || leads[j] != indent))
          layouts[count++] = (MwRowLayout){ { width, widths[i][1] }, leads[j] };
    }
  return count;
}

static MwGlyph
get_hue (const MwShownLine *line, const char *at)
{
  MwHue hue = line->hues != NULL ? line->hues[at - line->line.text] : 0;

  return *at != ' ' || hue & MW_HUE_BACKGROUND ? (MwGlyph) hue << 24 : 0;
}

/* The glyph of the text from @at to @end. "1." and "1.0" are 1. */
static MwGlyph
read_glyph (const MwShownLine *line, const char *at, const char *end)
{
  MwGlyph hue = get_hue (line, at), number = 0, hash = 0;
  const char *next = at;

  if (g_utf8_next_char (at) == end)
    return hue | g_utf8_get_char (at);
  /* As a cell, -1 means what a dash does. */
  if (end - at == 2 && g_str_has_prefix (at, "-1"))
    return hue | '-';
  for (; next < end && g_ascii_isdigit (*next); next++)
    number = (number * 10 + (*next - '0')) % WORD;
  if (next > at && (next == end || (*next == '.' && next + 1 + strspn (next + 1, "0") >= end)))
    return hue | (number < 10 ? '0' + number : MW_GLYPH_NUMBER | number);
  for (; at < end; at++)
    hash = hash * 31 + (guchar) *at;
  return hue | WORD | hash % WORD;
}

/* From the right, so that a prompt or a row number in front does no harm. */
static gboolean
read_words (const MwRowLayout *layout, const MwShownLine *line, int columns, MwGlyph *glyphs, int *spare)
{
  const char *text = line->line.text;
  char bar = layout->widths[1] == 1 ? '|' : ' ';
  int found = 0;

  for (const char *end = text + line->line.length; end > text;)
    {
      const char *word = end;

      while (word > text && !is_between_cells (word[-1]) && word[-1] != ':' && word[-1] != bar)
        word--;

      int column = word < end ? columns - 1 + layout->lead - found++ : -1;
      if (column >= 0 && column < columns)
        glyphs[column] = read_glyph (line, word, end);
      end = word < end ? word : end - 1;
    }
  *spare = found - columns - 2 * layout->lead;
  return *spare >= 0;
}

/* In fields as wide as "| x ", a bar is the rule of a table and no wall. */
static gboolean
is_padding (const MwRowLayout *layout, char character)
{
  return is_between_cells (character) || (character == '|' && layout->widths[0] >= 4);
}

static gboolean
read_fields (const MwRowLayout *layout, const MwShownLine *line, int skip, int columns, MwGlyph *glyphs,
             int *spare)
{
  const char *at = line->line.text;

  *spare = 0;
  for (int i = 0; i < skip + layout->lead && *at != '\0'; i++)
    at = g_utf8_next_char (at);
  for (int column = 0; column < columns; column++)
    {
      const char *first = NULL, *end = NULL;

      glyphs[column] = ' ' | (*at == ' ' ? get_hue (line, at) : 0);
      *spare += *at == '\0';
      for (int i = 0; i < layout->widths[column % 2] && *at != '\0'; i++, at = g_utf8_next_char (at))
        {
          if (first == NULL && !is_padding (layout, *at))
            {
              first = at;
              end = g_utf8_next_char (at);
            }
          else if (at == end && g_ascii_isdigit (*first) && g_ascii_isdigit (*at))
            end++;
          /* A field holds one thing, however often it is repeated, or words would pass for rows. */
          else if (first != NULL && g_ascii_isalpha (*at) && g_ascii_isalpha (*first) && *at != *first)
            return FALSE;
          i += (guchar) *at >= 0xe0 && g_unichar_iswide (g_utf8_get_char (at));
        }
      if (first != NULL)
        glyphs[column] = read_glyph (line, first, end);
    }

  int left = 0;
  for (; *at != '\0' && left < 8 && !layout->has_rest; at = g_utf8_next_char (at))
    left += !is_padding (layout, *at);
  *spare += layout->lead > 0 ? 0 : left;
  return left <= (layout->lead > 0 ? layout->widths[0] : 0);
}

gboolean
mw_row_layout_read (const MwRowLayout *layout, const MwShownLine *line, int skip, int columns,
                    MwGlyph *glyphs, int *spare)
{
  return layout->widths[0] == 0 ? read_words (layout, line, columns, glyphs, spare)
                                : read_fields (layout, line, skip, columns, glyphs, spare);
}

gboolean
mw_glyph_is_in (MwGlyph glyph, const char *set)
{
  gunichar shape = glyph & MW_GLYPH_SHAPE;

  return shape != 0
         && (shape < 128 ? strchr (set, (int) shape) != NULL
                         : shape < WORD && g_utf8_strchr (set, -1, shape) != NULL);
}

int
mw_glyph_get_number (MwGlyph glyph)
{
  return glyph & MW_GLYPH_NUMBER                ? (int) (glyph % WORD)
         : mw_glyph_is_in (glyph, "0123456789") ? (guchar) glyph - '0'
                                                : -1;
}
