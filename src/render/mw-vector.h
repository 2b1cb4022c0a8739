/* Painting a whole maze as shapes, for SVG and PDF. */
#pragma once

#include "core/mw-progress.h"
#include "render/mw-scene.h"

/* Paints at the origin, @scale units a cell. Fails only if it is cancelled. */
gboolean mw_vector_paint (const MwScene *scene, int scale, cairo_t *cr, const MwProgress *progress,
                          GError **error);
