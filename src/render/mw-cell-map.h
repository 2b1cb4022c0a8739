/* Painting many cells of a maze that has a shape, pixel by pixel.
 *
 * To draw ten thousand outlines would take a tenth of a second a frame. But while a run plays, only the
 * colours change. So a map keeps for each pixel the cell that it lies in, and the side that it is near to. A
 * frame then only looks up what colour that cell has, and whether that side is a wall. */
#pragma once

#include "render/mw-scene.h"

/* Up to so many cells in view can be drawn as outlines within a frame. */
#define MW_FEW_CELLS 1200

typedef struct MwCellMap MwCellMap;

MwCellMap *mw_cell_map_new (void);
void mw_cell_map_free (MwCellMap *map);

/* Paints at the origin of @cr, and leaves what lies outside the maze as it is. @scene must have been adapted
 * to its scale. The map follows when the maze or the placement is another than last time. */
void mw_cell_map_paint (MwCellMap *map, const MwScene *scene, const MwPlacement *placement, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwCellMap, mw_cell_map_free)
