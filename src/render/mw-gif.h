/* A run as an animated GIF. */
#pragma once

#include "render/mw-image.h"

/* Paints each frame into @image. @scene has no run yet. */
gboolean mw_gif_write (FILE *stream, cairo_surface_t *image, const MwScene *scene,
                       const MwImageOptions *options, const MwProgress *progress, GError **error);
