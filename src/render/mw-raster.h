/* Painting the cells of a maze into pixels, at one pixel a cell or more. The work depends on the size
 * of the image, not of the maze. */
#pragma once

#include "render/mw-scene.h"

/* @image is CAIRO_FORMAT_RGB24 and the size of the placement. What lies outside the maze is left as it is. */
void mw_raster_paint (const MwScene *scene, const MwPlacement *placement, cairo_surface_t *image);

static inline MwColour *
mw_image_get_row (cairo_surface_t *image, int y)
{
  return (MwColour *) (cairo_image_surface_get_data (image)
                       + (gsize) y * cairo_image_surface_get_stride (image));
}
