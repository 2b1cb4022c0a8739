/* How the cells of a row are set out in a line of an answer. */
#pragma once

#include "io/mw-line.h"

/* What stands on a cell: a character, a space for nothing, or a code for a longer word. */
typedef guint32 MwGlyph;

typedef struct
{
  /* The characters that an even and an odd column take up. 0 means that cells are words, between
   * spaces, commas, brackets or quotes. */
  int widths[2];
  int lead; /* characters before the first cell, or words after the last */
} MwLayout;

#define MW_MAX_LAYOUTS 32

/* The layouts worth trying for rows of @columns cells, on lines that are indented by @indent
 * characters and at most @length long. Returns how many there are. */
int mw_layout_list (MwLayout layouts[MW_MAX_LAYOUTS], int columns, int indent, int length);

/* Fills @glyphs with the @columns cells of @line, from which the first @skip characters are left out.
 * Returns FALSE if it cannot be such a row. *@spare counts what is left over beside the cells. */
gboolean mw_layout_read (const MwLayout *layout, const MwLine *line, int skip, int columns, MwGlyph *glyphs,
                         int *spare);

/* Whether @glyph is one of the characters of @set. */
gboolean mw_glyph_is_in (MwGlyph glyph, const char *set);

/* The glyph of a cell that is written as @number. */
MwGlyph mw_glyph_from_number (guint number);
