/* What stands above the cells. */
#pragma once

#include "render/mw-scene.h"

/* Paints the border, the way back, the start, the goals, the current cell and the fault. However far out the
 * view is, no piece is smaller than @least pixels. @scene must have been adapted to its scale. */
void mw_pieces_paint (const MwScene *scene, const MwPlacement *placement, double least, cairo_t *cr);
