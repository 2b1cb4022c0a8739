/* The small shapes that a run leaves in a cell: its mark, its arrow, its link in the path. There are few
 * kinds, so that a painter can draw each once and then copy it. */
#pragma once

#include "render/mw-scene.h"
#include "render/mw-shapes.h"

/* A glyph is one of these, plus a mark for the first or a direction for the last two. */
enum
{
  MW_GLYPH_MARK,
  MW_GLYPH_FRAME = MW_GLYPH_MARK + MW_N_MARKS, /* of a frontier cell whose middle is taken */
  MW_GLYPH_ARROW,
  MW_GLYPH_LINK = MW_GLYPH_ARROW + MW_N_DIRECTIONS,
  MW_N_GLYPHS = MW_GLYPH_LINK + MW_N_DIRECTIONS,
};

typedef guint MwGlyph;

#define MW_MAX_GLYPHS 2

/* Fills in the glyphs of @cell, which is at @at and has a mark, and returns their number. They are drawn in
 * the ink of that mark. @scene must have been adapted to its scale. */
int mw_glyphs_list (const MwScene *scene, MwCell cell, MwPosition at, MwGlyph glyphs[MW_MAX_GLYPHS]);

/* Draws with the current source, in the cell whose centre is at @x, @y. */
void mw_glyph_draw (cairo_t *cr, const MwScene *scene, MwGlyph glyph, double x, double y, double scale);
