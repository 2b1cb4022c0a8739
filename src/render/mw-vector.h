/* Painting a whole maze as shapes, for SVG, PDF and the printer. */
#pragma once

#include "core/mw-progress.h"
#include "render/mw-scene.h"
#include "search/mw-numbers.h"

/* In a maze of more cells than this, they have only their colours. On a page each is then under a millimetre
 * wide, and a shape for each would make a file of a hundred megabytes. */
#define MW_MAX_DETAILED_CELLS (200 * 200)

/* Paints at the origin, @scale units a cell. @numbers is as for mw_labels_paint(). Fails only if it is
 * cancelled. */
gboolean mw_vector_paint (const MwScene *scene, int scale, MwNumbers **numbers, cairo_t *cr,
                          const MwProgress *progress, GError **error);
