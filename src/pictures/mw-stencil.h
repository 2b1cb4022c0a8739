/* A stencil gives a new maze its outline. It is a grid of pixels, in which the dark ones are open. */
#pragma once

#include <gio/gio.h>

#include "core/mw-grid.h"

#define MW_MAX_STENCIL_LETTERS 100

/* The dark part of a picture. */
MwGrid *mw_stencil_load (GFile *file, GError **error);

/* A new stencil, of the part that is light in @stencil. */
MwGrid *mw_stencil_invert (const MwGrid *stencil, GError **error);

/* Whether it looks like a light figure on dark: something is light, and all four corners are not. */
gboolean mw_stencil_has_dark_background (const MwGrid *stencil);

/* @text in bold letters, of which those of each word stand on a line that joins them. With @fits_circle there
 * is room at its sides, so that a circle as wide as the stencil holds all of it. */
MwGrid *mw_stencil_write (const char *text, gboolean fits_circle, GError **error);
