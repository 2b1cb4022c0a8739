/* The icon of each thing in a maze, so that none is told from another by colour alone. */
#pragma once

#include "render/mw-palette.h"

typedef struct
{
  double x; /* of the centre */
  double y;
  double size;
} MwSquare;

/* These two draw with the current source. The mark of the path has no icon but its line. */
void mw_icon_draw_mark (cairo_t *cr, MwMark mark, MwSquare square);
void mw_icon_stroke_path (cairo_t *cr, double size, double scale);

/* So do these. A bearing is in degrees, clockwise from north. An arrow with a @reach, as a part of the
 * square, stands that far out and leaves the middle free. The @width of a frame is such a part too. */
void mw_icon_draw_arrow (cairo_t *cr, int bearing, MwSquare square, double reach);
void mw_icon_draw_frame (cairo_t *cr, MwSquare square, double width, gboolean is_round);

/* Strokes the current path. With @is_faint, numbers show through it. */
void mw_icon_stroke_detour (cairo_t *cr, const MwPalette *palette, double scale, gboolean is_faint);

/* Strokes the current path as a line of a mouse, whose rooms have this @size. */
void mw_icon_stroke_route (cairo_t *cr, const MwPalette *palette, MwMouseRoute route, double size,
                           gboolean is_faint);

void mw_icon_paint_start (cairo_t *cr, const MwPalette *palette, MwSquare square);

/* With @is_backed, the flag stands on a disc of floor, so that it shows on anything. */
void mw_icon_paint_goal (cairo_t *cr, const MwPalette *palette, MwSquare square, gboolean is_backed);

/* For a walker that faces no way. */
#define MW_NO_BEARING (-1)

void mw_icon_paint_current (cairo_t *cr, const MwPalette *palette, MwSquare square, int bearing);

/* The walker as it stood before its last move. */
void mw_icon_paint_former (cairo_t *cr, const MwPalette *palette, MwSquare square, int bearing);
/* Strokes the current path as the outline of what a line of pseudocode is about, in cells of this @size. */
void mw_icon_stroke_outline (cairo_t *cr, const MwPalette *palette, double size);

/* Round the neighbour that a line of pseudocode is about, which may be narrower than its square. */
void mw_icon_paint_outline (cairo_t *cr, const MwPalette *palette, MwSquare square, double width,
                            double height);
void mw_icon_paint_fault (cairo_t *cr, const MwPalette *palette, MwSquare square);

void mw_icon_paint_divergence (cairo_t *cr, const MwPalette *palette, MwSquare square);
