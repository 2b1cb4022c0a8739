/* Setting a scan straight. */
#pragma once

#include "pictures/mw-ink.h"

/* The angle, in radians and up to about 6°, by which the lines in @ink are turned clockwise. */
double mw_skew_measure (const MwPlane *ink);

/* Returns @image turned back by @angle, or NULL for want of memory. @turn is set to where its pixels go. */
cairo_surface_t *mw_skew_undo (cairo_surface_t *image, double angle, cairo_matrix_t *turn);
