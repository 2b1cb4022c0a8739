/* Finding the part of a picture that holds the maze. */

#include "pictures/mw-ink.h"

/* A margin, a frame, a gap inside that, and the maze's own wall. */
#define MAX_LAYERS 4

/* The share of dark pixels on the rim of @area. */
static double
measure_rim (const MwPlane *ink, MwArea area)
{
  gsize dark = 0, count = 0;

  for (int y = area.first[MW_Y]; y < area.end[MW_Y]; y++)
    {
      int step =
          y == area.first[MW_Y] || y == area.end[MW_Y] - 1 ? 1 : MAX (mw_area_get_side (area, MW_X) - 1, 1);

      for (int x = area.first[MW_X]; x < area.end[MW_X]; x += step, count++)
        dark += mw_plane_get_row (ink, y)[x] == MW_INK_DARK;
    }
  return (double) dark / (double) count;
}

/* Narrows @area along @axis to the lines that have content. With @drops_titles, only to the bands of such
 * lines that have a long one in them, which a title does not. */
static void
narrow (MwArea *area, MwAxisName axis, const guint *content, gboolean drops_titles)
{
  int first = area->first[axis], last = area->end[axis] - 1;
  guint most = 0;

  for (int i = first; i <= last; i++)
    most = MAX (most, content[i]);
  if (most == 0)
    return;

  guint least = drops_titles ? (most + 1) / 2 : 1;
  while (content[first] < least)
    first++;
  while (content[last] < least)
    last--;
  while (first > area->first[axis] && content[first - 1] > 0)
    first--;
  while (last < area->end[axis] - 1 && content[last + 1] > 0)
    last++;
  area->first[axis] = first;
  area->end[axis] = last + 1;
}

static MwArea
take_off_margin (const MwPlane *ink, MwArea area, gboolean is_dark, gboolean drops_titles)
{
  for (int pass = 0; pass < 2; pass++)
    {
      MwAxisName axis = pass == 0 ? MW_Y : MW_X;
      g_autofree guint *content = g_new0 (guint, MAX (ink->width, ink->height));

      for (int y = area.first[MW_Y]; y < area.end[MW_Y]; y++)
        {
          const guint8 *row = mw_plane_get_row (ink, y);

          for (int x = area.first[MW_X]; x < area.end[MW_X]; x++)
            content[axis == MW_X ? x : y] += (row[x] == MW_INK_DARK) != is_dark;
        }
      narrow (&area, axis, content, drops_titles);
    }
  return area;
}

MwArea
mw_ink_find_body (const MwPlane *ink)
{
  g_return_val_if_fail (ink != NULL, (MwArea){ 0 });

  MwArea area = mw_plane_get_area (ink);

  for (int layer = 0; layer < MAX_LAYERS; layer++)
    {
      double dark = measure_rim (ink, area);

      /* Inside a wall, a light rim that anything crosses is the first corridor. */
      if (dark > (layer == 0 ? 0.03 : 0) && dark < 0.97)
        break;

      MwArea inner = take_off_margin (ink, area, dark > 0.5, layer == 0 || (layer == 2 && dark < 0.5));
      if (memcmp (&inner, &area, sizeof area) == 0)
        break;
      area = inner;
    }
  return area;
}
