#include "pictures/mw-samples.h"

typedef struct
{
  int dark;
  int light;
  int all;
} Tally;

/* Without its rim, where blur and the ends of other walls lie. */
static void
shrink (MwArea *area, MwAxisName axis, int percent)
{
  int side = mw_area_get_side (*area, axis), rim = side < 3 ? 0 : MAX (1, side * percent / 100);

  area->first[axis] += rim;
  area->end[axis] -= rim;
}

static Tally
count (const MwPlane *ink, MwArea area)
{
  Tally tally = { .all = mw_area_get_side (area, MW_X) * mw_area_get_side (area, MW_Y) };

  for (int y = area.first[MW_Y]; y < area.end[MW_Y]; y++)
    for (const guint8 *pixel = mw_plane_get_row (ink, y) + area.first[MW_X];
         pixel < mw_plane_get_row (ink, y) + area.end[MW_X]; pixel++)
      {
        tally.dark += *pixel == MW_INK_DARK;
        tally.light += *pixel == MW_INK_LIGHT;
      }
  return tally;
}

/* A line may lie a pixel beside its cell, so it is looked for across a wider band, at each place along it. */
static Tally
count_line (const MwPlane *ink, MwArea area, MwAxisName across, const MwCuts *cuts)
{
  int thickness = mw_area_get_side (area, across), slack = cuts->width >= 3;
  MwAxisName along = across == MW_X ? MW_Y : MW_X;
  Tally tally = { 0 };

  shrink (&area, along, 20);
  area.first[across] = MAX (area.first[across] - slack, 0);
  area.end[across] = MIN (area.end[across] + slack, across == MW_X ? ink->width : ink->height);
  for (int at = area.first[along]; at < area.end[along]; at++, tally.all++)
    {
      MwArea slice = area;

      slice.first[along] = at;
      slice.end[along] = at + 1;

      Tally pixels = count (ink, slice);
      gboolean has_line =
          (cuts->line_ink == MW_INK_DARK ? pixels.dark : pixels.light) >= MAX (1, thickness / 2);
      /* A colour may hide the line. */
      if (has_line || pixels.dark + pixels.light == pixels.all)
        {
          tally.dark += has_line == (cuts->line_ink == MW_INK_DARK);
          tally.light += has_line != (cuts->line_ink == MW_INK_DARK);
        }
    }
  return tally;
}

static guint8
sample (const MwPlane *ink, const MwCuts *const cuts[2], int column, int row)
{
  MwArea area = { { mw_cuts_get (cuts[MW_X], column), mw_cuts_get (cuts[MW_Y], row) },
                  { mw_cuts_get (cuts[MW_X], column + 1), mw_cuts_get (cuts[MW_Y], row + 1) } };
  gboolean is_upright = mw_cuts_is_narrow (cuts[MW_X], column);
  Tally tally;

  if (is_upright != mw_cuts_is_narrow (cuts[MW_Y], row))
    tally = count_line (ink, area, is_upright ? MW_X : MW_Y, cuts[is_upright ? MW_X : MW_Y]);
  else
    {
      shrink (&area, MW_X, 10);
      shrink (&area, MW_Y, 10);
      tally = count (ink, area);
    }
  int known = tally.dark + tally.light;
  return known == 0 || 4 * known <= tally.all ? MW_SAMPLE_COLOURED
                                              : (guint8) ((gint64) 100 * tally.dark / known);
}

MwPlane
mw_samples_take (const MwPlane *ink, const MwCuts *const cuts[2])
{
  g_return_val_if_fail (ink != NULL && cuts != NULL, (MwPlane){ 0 });

  MwPlane samples = mw_plane_new (mw_cuts_count_cells (cuts[MW_X]), mw_cuts_count_cells (cuts[MW_Y]));

  for (int row = 0; row < samples.height; row++)
    for (int column = 0; column < samples.width; column++)
      mw_plane_get_row (&samples, row)[column] = sample (ink, cuts, column, row);
  return samples;
}

gboolean
mw_samples_are_ruled (const MwPlane *samples, const MwCuts *const cuts[2])
{
  g_return_val_if_fail (samples != NULL && cuts != NULL, FALSE);

  MwShade shade = cuts[MW_X]->line_ink == MW_INK_DARK ? MW_SHADE_DARK : MW_SHADE_LIGHT;
  int pairs = 0, lines = 0;

  /* A room with a line above and below it has a way out at the side, but a square has none. */
  for (int row = 3 - cuts[MW_Y]->narrow;
       MIN (cuts[MW_X]->narrow, cuts[MW_Y]->narrow) >= 0 && row < samples->height - 1; row += 2)
    for (int column = 2 - cuts[MW_X]->narrow; column < samples->width - 1; column += 2)
      if (MAX (mw_samples_get_wall (samples, column - 1, row, shade),
               mw_samples_get_wall (samples, column + 1, row, shade))
              < 50
          && mw_samples_get_wall (samples, column - 1, row - 1, shade) > 50
          && mw_samples_get_wall (samples, column - 1, row + 1, shade) > 50)
        {
          pairs++;
          lines += mw_samples_get_wall (samples, column, row, shade) > 50;
        }
  return pairs >= 8 && 10 * lines >= 9 * pairs;
}
