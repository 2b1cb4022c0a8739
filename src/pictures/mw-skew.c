/* Seen along its lines, a maze piles its edges up in a few places. So the right angle is the one at which the
 * piles are highest. */

#include "pictures/mw-skew.h"

#include <math.h>

#define MAX_SLOPE 0.105
#define MAX_POINTS 12000

typedef struct
{
  float x;
  float y;
} Point;

/* Some of the pixels that begin a dark stretch, going down. */
static GArray *
pick_edges (const MwPlane *ink)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (Point));
  gsize size = (gsize) ink->width * ink->height, count = 0, seen = 0;

  for (gsize i = ink->width; i < size; i++)
    count += ink->bytes[i] == MW_INK_DARK && ink->bytes[i - ink->width] != MW_INK_DARK;
  for (gsize i = ink->width, every = count / MAX_POINTS + 1; i < size; i++)
    if (ink->bytes[i] == MW_INK_DARK && ink->bytes[i - ink->width] != MW_INK_DARK && seen++ % every == 0)
      {
        gsize y = i / ink->width;

        g_array_append_vals (points, &(Point){ (float) (i % ink->width), (float) y }, 1);
      }
  return points;
}

static double
measure_piles (const GArray *points, double slope, guint *piles, int count, int shift)
{
  double sum = 0;

  memset (piles, 0, count * sizeof *piles);
  for (const Point *point = (Point *) points->data; point < (Point *) points->data + points->len; point++)
    piles[(int) (point->y - slope * point->x + shift + 0.5)]++;
  for (int i = 1; i < count; i++)
    sum += (double) (piles[i] + piles[i - 1]) * (piles[i] + piles[i - 1]);
  return sum;
}

double
mw_skew_measure (const MwPlane *ink)
{
  g_return_val_if_fail (ink != NULL, 0);

  g_autoptr (GArray) points = pick_edges (ink);
  int shift = (int) (MAX_SLOPE * ink->width) + 2, count = ink->height + 2 * shift + 1;
  g_autofree guint *piles = g_new (guint, count);
  double best = 0, highest = points->len > 0 ? measure_piles (points, 0, piles, count, shift) : 0;

  /* Each step lifts one end of a line by half a pixel. */
  for (int step = 4 - 2 * shift; points->len > 0 && step <= 2 * shift - 4; step++)
    {
      double slope = step / (2.0 * ink->width), height = measure_piles (points, slope, piles, count, shift);

      best = height > highest ? slope : best;
      highest = MAX (height, highest);
    }
  return atan (best);
}

cairo_surface_t *
mw_skew_undo (cairo_surface_t *image, double angle, cairo_matrix_t *turn)
{
  g_return_val_if_fail (image != NULL && turn != NULL, NULL);

  int width = cairo_image_surface_get_width (image), height = cairo_image_surface_get_height (image);
  cairo_surface_t *straight = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create (straight);

  cairo_matrix_init_translate (turn, width / 2.0, height / 2.0);
  cairo_matrix_rotate (turn, -angle);
  cairo_matrix_translate (turn, -width / 2.0, -height / 2.0);
  cairo_transform (cr, turn);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_flush (straight);
  if (cairo_surface_status (straight) != CAIRO_STATUS_SUCCESS)
    g_clear_pointer (&straight, cairo_surface_destroy);
  return straight;
}
