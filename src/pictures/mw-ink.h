/* The first stage: each pixel becomes light, dark, or one of a few colours that may mark something. */
#pragma once

#include <cairo.h>

#include "pictures/mw-plane.h"

typedef enum
{
  MW_INK_LIGHT,
  MW_INK_DARK,
  MW_INK_GREEN, /* the colours are in the order in which they are taken for the start */
  MW_INK_RED,
  MW_INK_PURPLE,
  MW_INK_BLUE,
  MW_INK_YELLOW,
  MW_N_INKS
} MwInk;

/* Which of light and dark is the wall. */
typedef enum
{
  MW_SHADE_UNKNOWN,
  MW_SHADE_DARK,
  MW_SHADE_LIGHT
} MwShade;

typedef struct
{
  guint body_colours;   /* a bit for each MwInk that counts as light or dark, by its brightness */
  gboolean evens_light; /* each pixel is compared with the paper round it, as a photograph needs */
  gboolean is_exact;    /* it was drawn by a program, and dark is below the middle */
} MwInkRecipe;

/* The colours that so much of @image has that they may be its walls or its floor. *@is_likely says whether
 * there is hardly anything else that could be. */
guint mw_ink_find_body_colours (cairo_surface_t *image, gboolean *is_likely);

/* Returns a plane of MwInk. *@contrast is set to the share of the variance in brightness that light and dark
 * explain: 1 for just two shades, and 0 if there is only one. */
MwPlane mw_ink_separate (cairo_surface_t *image, MwInkRecipe recipe, double *contrast);

/* The part of @ink that is left when margins, frames and a title have been taken off. That may take off a
 * wall round the maze too, if it has no opening. */
MwArea mw_ink_find_body (const MwPlane *ink);
