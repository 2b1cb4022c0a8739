/* The colour of each cell, from its ground and its mark. A cell is first reduced to one byte, its tone, so
 * that a whole row can be worked out in loops simple enough to run on vectors. */
#pragma once

#include "render/mw-scene.h"

/* The ground has a level from 0, where it costs 1, to this, where it costs most. */
#define MW_TOP_LEVEL 14

#define MW_N_TONES 256

/* A tone is a mark in its lowest bits, then a level, then whether the cell is shaded. */
#define MW_TONE_MARK 0x07
#define MW_TONE_LEVEL_SHIFT 3
#define MW_TONE_SHADED 0x80
#define MW_TONE_WALL ((MW_TOP_LEVEL + 1) << MW_TONE_LEVEL_SHIFT)

typedef struct
{
  const MwScene *scene;
  guint8 *levels; /* by cost, less 1; NULL where there are no costs */
  MwColour colours[MW_N_TONES];
} MwColouring;

/* Borrows @scene. Cells that will have no icons get stronger colours. */
void mw_colouring_init (MwColouring *colouring, const MwScene *scene, gboolean has_icons);
void mw_colouring_clear (MwColouring *colouring);

/* Fills in the tones of @count cells from @at on. */
void mw_colouring_list (const MwColouring *colouring, MwPosition at, int count, guint8 *restrict tones);

/* The tone of one @cell. */
static inline guint8
mw_colouring_get_tone (const MwColouring *colouring, MwCell cell)
{
  const MwScene *scene = colouring->scene;
  const MwGrid *grid = scene->maze->grid;
  guint level = colouring->levels != NULL ? colouring->levels[mw_grid_get_cost (grid, cell) - 1] : 0;
  gboolean is_shaded = scene->shade != NULL && mw_run_get_mark (scene->shade, cell) != MW_MARK_NONE;

  if (!mw_grid_is_open (grid, cell))
    return MW_TONE_WALL;
  return mw_scene_get_mark (scene, cell) | level << MW_TONE_LEVEL_SHIFT | (is_shaded ? MW_TONE_SHADED : 0);
}

guint8 mw_tone_make (MwMark mark, guint level);
gboolean mw_tone_is_wall (guint8 tone);

/* The colour of open ground at @level, under no mark. */
MwColour mw_level_get_colour (const MwPalette *palette, guint level);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwColouring, mw_colouring_clear)
