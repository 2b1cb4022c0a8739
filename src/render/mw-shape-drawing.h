/* Drawing the cells of a maze that has a shape, as outlines. That is exact at any size, but takes time for
 * each cell: see mw-cell-map.h for a view of many. A scene must have been adapted to its scale, and @cells is
 * an array of MwCell. */
#pragma once

#include "render/mw-scene.h"

/* The width of a wall, in pixels. */
static inline double
mw_shape_get_wall_width (double scale)
{
  return MAX (0.12 * scale, MIN (1, scale / 4));
}

/* Draws the floor, the walls, the path and, if it @has_icons, the sprites. On paper that has the colour of
 * the floor already, plain floor is left out. */
void mw_shape_draw_cells (const MwScene *scene, const MwPlacement *placement, const GArray *cells,
                          gboolean has_icons, gboolean is_on_paper, cairo_t *cr);

/* Draws just the path. */
void mw_shape_draw_path (const MwScene *scene, const MwPlacement *placement, const GArray *cells,
                         cairo_t *cr);
