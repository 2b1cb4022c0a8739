/* Writing numbers into cells. */
#pragma once

#include "render/mw-scene.h"
#include "search/mw-numbers.h"

/* From this many pixels on, a cell has room for g and h beside f. */
#define MW_LEAST_THREE_LABELS 24

/* @scene must have been adapted to its scale. *@numbers is NULL at first, and is kept for the next time that
 * the same run is painted. */
void mw_labels_paint (const MwScene *scene, const MwPlacement *placement, MwNumbers **numbers, cairo_t *cr);

/* The key to the numbers of @kind in the cells of @count runs, translated; NULL if there are none. */
char *mw_labels_explain (MwLabels kind, const MwRunOptions *runs, guint count);
