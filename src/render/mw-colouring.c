#include "render/mw-colouring.h"

/* Shades are spread over at least this range, so that a 2 is never the darkest. */
#define LEAST_HIGHEST_COST 9

/* Small costs get even steps. Where they run into hundreds, each level is a multiple of the last. */
static guint8 *
list_levels (guint highest_cost)
{
  guint highest = MAX (highest_cost, LEAST_HIGHEST_COST);
  guint8 *levels = g_malloc0 (highest);
  guint done = 1;

  for (int level = 1; level <= MW_TOP_LEVEL; level++)
    {
      double share = (double) level / MW_TOP_LEVEL;
      guint most =
          (guint) (1e-6 + (highest <= 2 * MW_TOP_LEVEL ? 1 + (highest - 1) * share : pow (highest, share)));

      memset (levels + done, level, most - done);
      done = most;
    }
  return levels;
}

MwColour
mw_level_get_colour (const MwPalette *palette, guint level)
{
  g_return_val_if_fail (level <= MW_TOP_LEVEL, 0);

  return mw_colour_mix (palette->fills[MW_MARK_NONE], palette->costly, level * 256 / MW_TOP_LEVEL);
}

static MwColour
find_colour (const MwPalette *palette, guint8 tone, gboolean has_icons)
{
  MwMark mark = tone & MW_TONE_MARK;
  guint level = (tone & ~MW_TONE_SHADED) >> MW_TONE_LEVEL_SHIFT;
  guint ink = has_icons ? 0 : mark >= MW_MARK_FRONTIER ? 256 : 64;
  MwColour colour = mw_colour_mix (palette->fills[mark], palette->inks[mark], ink);

  if (mw_tone_is_wall (tone))
    return palette->wall;
  if (tone & MW_TONE_SHADED)
    colour = has_icons ? palette->shade : mw_colour_mix (palette->shade, palette->current, 64);
  else if (mark == MW_MARK_NONE)
    return mw_level_get_colour (palette, level);
  else if (ink == 256)
    return colour;

  /* The ground shows through a mark, in the mark's own hue. */
  MwColour darkest = mw_colour_mix (mw_colour_mix (palette->costly, palette->fills[mark], 80),
                                    palette->inks[mark], has_icons ? 56 : 110);
  return mw_colour_mix (colour, darkest, level * 256 / MW_TOP_LEVEL);
}

void
mw_colouring_init (MwColouring *colouring, const MwScene *scene, gboolean has_icons)
{
  g_return_if_fail (scene->palette != NULL);

  const MwGrid *grid = scene->maze->grid;

  colouring->scene = scene;
  colouring->levels = mw_grid_has_costs (grid) ? list_levels (grid->highest_cost) : NULL;
  for (guint tone = 0; tone < MW_N_TONES; tone++)
    colouring->colours[tone] = find_colour (scene->palette, tone, has_icons);
}

void
mw_colouring_clear (MwColouring *colouring)
{
  g_return_if_fail (colouring != NULL);

  g_clear_pointer (&colouring->levels, g_free);
}

guint8
mw_tone_make (MwMark mark, guint level)
{
  g_return_val_if_fail (mark < MW_N_MARKS && level <= MW_TOP_LEVEL, 0);

  return mark | level << MW_TONE_LEVEL_SHIFT;
}

gboolean
mw_tone_is_wall (guint8 tone)
{
  return (tone & MW_TONE_WALL) == MW_TONE_WALL;
}

/* A key has no marks but its path. And a doorway in the frontier's colour would look like a yellow wall. */
static void
drop_marks (const MwScene *scene, MwPosition at, int count, guint8 *tones)
{
  for (int i = 0; i < count; i++, at.column++)
    {
      MwMark mark = tones[i] & MW_TONE_MARK;
      gboolean is_frontier = mark == MW_MARK_FRONTIER || mark == MW_MARK_FAR_FRONTIER;

      if (scene->shows_only_path ? mark != MW_MARK_PATH : is_frontier && mw_scene_is_narrow (scene, at))
        tones[i] &= ~MW_TONE_MARK;
    }
}

void
mw_colouring_list (const MwColouring *colouring, MwPosition at, int count, guint8 *restrict tones)
{
  const MwScene *scene = colouring->scene;
  const MwGrid *grid = scene->maze->grid;

  g_return_if_fail (at.column + count <= grid->columns);

  MwCell first = mw_grid_cell (grid, at.row, at.column);
  const guint8 *levels = colouring->levels;
  const guint16 *costs = grid->extra_costs.data;
  const MwCells marks = scene->run != NULL ? scene->run->cells : (MwCells){ 0 };
  const MwCells shades = scene->shade != NULL ? scene->shade->cells : (MwCells){ 0 };

  mw_grid_read_row (grid, at, count, tones);
  for (int i = 0; i < count; i++)
    tones[i] = tones[i] ? 0 : MW_TONE_WALL;
  for (int i = 0; levels != NULL && i < count; i++)
    tones[i] |= levels[costs[mw_grid_go_east (first, i)]] << MW_TONE_LEVEL_SHIFT;
  for (int i = 0; marks.data != NULL && i < count; i++)
    tones[i] |= mw_cells_get_mark (&marks, mw_grid_go_east (first, i));
  for (int i = 0; shades.data != NULL && i < count; i++)
    tones[i] |= mw_cells_get_mark (&shades, mw_grid_go_east (first, i)) != MW_MARK_NONE ? MW_TONE_SHADED : 0;
  if (marks.data != NULL && (scene->shows_only_path || scene->look.thin_walls))
    drop_marks (scene, at, count, tones);
}
