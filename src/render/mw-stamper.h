/* Putting sprites into an image of pixels. cairo draws each kind just once, and copies of that are stamped.
 */
#pragma once

#include "render/mw-sprites.h"

/* The caller sets the first three, which are borrowed, and leaves the rest zero. The scale must be whole. */
typedef struct
{
  const MwScene *scene;
  const MwPlacement *placement;
  cairo_surface_t *image;
  GArray *stamps[MW_N_SPRITES];
} MwStamper;

/* Stamps the sprites of @cell, which has a mark. */
void mw_stamper_stamp (MwStamper *stamper, MwCell cell);
void mw_stamper_clear (MwStamper *stamper);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwStamper, mw_stamper_clear)
