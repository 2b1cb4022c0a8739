/* The small drawings that a run leaves in a cell: its mark, its arrow, its link in the path. There are few
 * kinds, so that a painter can draw each once and then copy it. */
#pragma once

#include "render/mw-icons.h"
#include "render/mw-scene.h"

/* An arrow can point in steps of so many degrees. */
#define MW_ARROW_STEP 15

/* A sprite is one of these, plus a mark for the first, the steps of an arrow, or the direction of a link. */
enum
{
  MW_SPRITE_MARK,
  MW_SPRITE_FRAME = MW_SPRITE_MARK + MW_N_MARKS, /* of a frontier cell whose middle is taken */
  MW_SPRITE_ARROW,
  MW_SPRITE_LINK = MW_SPRITE_ARROW + 360 / MW_ARROW_STEP,
  MW_N_SPRITES = MW_SPRITE_LINK + MW_N_DIRECTIONS,
};

typedef guint MwSprite;

#define MW_MAX_SPRITES 2

/* Fills in the sprites of @cell, which is at @at and has a mark, and returns their number. They are drawn in
 * the ink of that mark. @scene must have been adapted to its scale. */
int mw_sprites_list (const MwScene *scene, MwCell cell, MwPosition at, MwSprite sprites[MW_MAX_SPRITES]);

/* Draws the sprites of these @cells, which are an array of MwCell. */
void mw_sprites_draw_all (const MwScene *scene, const MwPlacement *placement, const GArray *cells,
                          cairo_t *cr);

/* Draws with the current source, in the cell whose centre is at @x, @y. */
void mw_sprite_draw (cairo_t *cr, const MwScene *scene, MwSprite sprite, double x, double y, double scale);
