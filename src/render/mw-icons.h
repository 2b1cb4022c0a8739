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

/* So do these. An arrow that is @at_edge leaves the middle free; @width is a part of the square. */
void mw_icon_draw_arrow (cairo_t *cr, MwDirection direction, MwSquare square, gboolean at_edge);
void mw_icon_draw_frame (cairo_t *cr, MwSquare square, double width);

/* Strokes the current path. With @is_faint, numbers show through it. */
void mw_icon_stroke_detour (cairo_t *cr, const MwPalette *palette, double scale, gboolean is_faint);

/* Strokes the current path as a line of a mouse, whose rooms have this @size. */
void mw_icon_stroke_route (cairo_t *cr, const MwPalette *palette, MwMouseRoute route, double size,
                           gboolean is_faint);

void mw_icon_paint_start (cairo_t *cr, const MwPalette *palette, MwSquare square);

/* With @is_backed, the flag stands on a disc of floor, so that it shows on anything. */
void mw_icon_paint_goal (cairo_t *cr, const MwPalette *palette, MwSquare square, gboolean is_backed);

/* @heading may be MW_N_DIRECTIONS. */
void mw_icon_paint_current (cairo_t *cr, const MwPalette *palette, MwSquare square, MwDirection heading);

/* The walker as it stood before its last move. */
void mw_icon_paint_former (cairo_t *cr, const MwPalette *palette, MwSquare square, MwDirection facing);
/* Round the neighbour that a line of pseudocode is about, which may be narrower than its square. */
void mw_icon_paint_outline (cairo_t *cr, const MwPalette *palette, MwSquare square, double width,
                            double height);
void mw_icon_paint_fault (cairo_t *cr, const MwPalette *palette, MwSquare square);

void mw_icon_paint_divergence (cairo_t *cr, const MwPalette *palette, MwSquare square);
