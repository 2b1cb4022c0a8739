/* Painting what a walker that cannot see the whole maze makes of it. */
#pragma once

#include "render/mw-scene.h"

/* The share, of 256, of the floor's colour in a wall that is not known. */
#define MW_UNSEEN_FADING 205

static inline gboolean
mw_notes_are_shown (const MwScene *scene)
{
  return scene->run != NULL && scene->run->options.algorithm->get_note != NULL && !scene->shows_only_path;
}

/* In a maze that has a shape: the walls of @cell of which the walker does not know. */
static inline MwMoves
mw_notes_get_unseen_walls (const MwScene *scene, MwCell cell)
{
  if (!mw_notes_are_shown (scene))
    return 0;
  return scene->run->options.algorithm->get_note (scene->run, cell).hoped_sides
         & ~mw_maze_get_moves (scene->maze, cell);
}

/* Fades the walls that it does not know, and adds those that it only believes in, its colours and its texts.
 * @scene must have been adapted to its scale. */
void mw_notes_paint (const MwScene *scene, const MwPlacement *placement, cairo_t *cr);
