/* How the cells of a row are set out in a line of an answer. */
#pragma once

#include "answers/mw-transcript.h"

/* What stands on a cell: a character, a space for nothing, or a code for a number or a word. Its highest byte
 * is its hue. */
typedef guint32 MwGlyph;

#define MW_GLYPH_SHAPE 0xffffffu
#define MW_GLYPH_NUMBER 0x800000u /* with the value, which is 10 or more */

typedef struct
{
  /* The characters that an even and an odd column take up. 0 means that cells are words, between
   * spaces, commas, brackets or quotes; a second width of 1 then adds bars to those. */
  int widths[2];
  int lead;          /* characters before the first cell, or words after the last */
  gboolean has_rest; /* the line goes on after the last cell, with another picture */
} MwRowLayout;

#define MW_MAX_LAYOUTS 40

/* The layouts worth trying for rows of @columns cells, on lines that are indented by @indent
 * characters and at most @length long. Returns how many there are. */
int mw_row_layout_list (MwRowLayout layouts[MW_MAX_LAYOUTS], int columns, int indent, int length);

/* Fills @glyphs with the @columns cells of @line, from which the first @skip characters are left out.
 * Returns FALSE if it cannot be such a row. *@spare counts what is left over beside the cells. */
gboolean mw_row_layout_read (const MwRowLayout *layout, const MwShownLine *line, int skip, int columns,
                             MwGlyph *glyphs, int *spare);

/* Whether @glyph, in any hue, is one of the characters of @set. */
gboolean mw_glyph_is_in (MwGlyph glyph, const char *set);

/* The number that @glyph is, or -1. */
int mw_glyph_get_number (MwGlyph glyph);
