/* The numbers of the rows and columns, beside a maze. */
#pragma once

#include <pango/pangocairo.h>

#include "core/mw-position.h"
#include "render/mw-scene.h"

/* The room that they leave on the sides that have no numbers. */
#define MW_RULER_SPARE 14

/* Sets the room that they need to the left of @maze and above it, in the type of @layout, which they change.
 */
void mw_rulers_measure (PangoLayout *layout, const MwMaze *maze, int *left, int *top);

/* Paints them in the source of @cr, of whose units one pixel of @placement is @unit. */
void mw_rulers_paint (PangoLayout *layout, MwNumbering numbering, const MwScene *scene,
                      const MwPlacement *placement, double unit, cairo_t *cr);
