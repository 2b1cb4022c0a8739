/* Lines that follow the lie of a maze, as parts of cairo's current path. */
#pragma once

#include <cairo.h>

#include "render/mw-viewport.h"

/* Goes on from the current point, which should be where @curve begins, to its end. */
void mw_curve_follow (cairo_t *cr, const MwPlacement *placement, MwCurve curve);

/* Adds @curve as a line of its own. */
void mw_curve_add (cairo_t *cr, const MwPlacement *placement, MwCurve curve);

/* Adds the outline of @cell, in a maze that has a shape. */
void mw_curve_add_outline (cairo_t *cr, const MwPlacement *placement, const MwMaze *maze, MwCell cell);
