/* Writing numbers into cells. */
#pragma once

#include "render/mw-scene.h"
#include "search/mw-numbers.h"

/* From this many pixels on, a cell has room for g and h beside f. */
#define MW_LEAST_THREE_LABELS 36

/* @scene must have been adapted to its scale. *@numbers is NULL at first, and is kept for the next time that
 * the same run is painted. */
void mw_labels_paint (const MwScene *scene, const MwPlacement *placement, MwNumbers **numbers, cairo_t *cr);
