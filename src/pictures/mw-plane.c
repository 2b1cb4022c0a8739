#include "pictures/mw-plane.h"

#include <string.h>

typedef struct
{
  int x;
  int y;
} Seed;

MwPlane
mw_plane_new (int width, int height)
{
  g_return_val_if_fail (width > 0 && height > 0, (MwPlane){ 0 });

  return (MwPlane){ width, height, g_malloc0 ((gsize) width * height) };
}

void
mw_plane_clear (MwPlane *plane)
{
  g_return_if_fail (plane != NULL);

  g_clear_pointer (&plane->bytes, g_free);
}

/* One seed for each stretch of @value between @first and @end in row @y. */
static void
sow (const MwPlane *plane, GArray *seeds, int first, int end, int y, guint8 value)
{
  if (y < 0 || y >= plane->height)
    return;

  const guint8 *row = mw_plane_get_row (plane, y);
  for (int x = MAX (first, 0); x < MIN (end, plane->width); x++)
    if (row[x] == value && (x == MAX (first, 0) || row[x - 1] != value))
      g_array_append_vals (seeds, &(Seed){ x, y }, 1);
}

MwRegion
mw_plane_fill (MwPlane *plane, int x, int y, guint8 to, gboolean has_corners)
{
  g_return_val_if_fail (mw_plane_get_row (plane, y)[x] != to, (MwRegion){ 0 });

  g_autoptr (GArray) seeds = g_array_new (FALSE, FALSE, sizeof (Seed));
  guint8 from = mw_plane_get_row (plane, y)[x];
  MwRegion region = { { { x, y }, { x, y } } };

  g_array_append_vals (seeds, &(Seed){ x, y }, 1);
  while (seeds->len > 0)
    {
      Seed seed = g_array_index (seeds, Seed, seeds->len - 1);
      guint8 *row = mw_plane_get_row (plane, seed.y);
      int first = seed.x, end = seed.x;

      g_array_set_size (seeds, seeds->len - 1);
      if (row[seed.x] != from)
        continue;
      while (first > 0 && row[first - 1] == from)
        first--;
      while (end < plane->width && row[end] == from)
        end++;
      memset (row + first, to, end - first);
      region.size += end - first;
      region.area = (MwArea){ { MIN (region.area.first[MW_X], first), MIN (region.area.first[MW_Y], seed.y) },
                              { MAX (region.area.end[MW_X], end), MAX (region.area.end[MW_Y], seed.y + 1) } };
      sow (plane, seeds, first - has_corners, end + has_corners, seed.y - 1, from);
      sow (plane, seeds, first - has_corners, end + has_corners, seed.y + 1, from);
    }
  return region;
}
