/* Painting what a walker that cannot see the whole maze makes of it. */
#pragma once

#include "render/mw-scene.h"

/* The share, of 256, of the floor's colour in a wall that is not known. */
#define MW_UNSEEN_FADING 205

/* Fades the walls that it does not know, and adds those that it only believes in, its colours and its texts.
 * @scene must have been adapted to its scale. */
void mw_notes_paint (const MwScene *scene, const MwPlacement *placement, cairo_t *cr);
