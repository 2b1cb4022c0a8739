#include "render/mw-stamper.h"

#include "pictures/mw-bitmap.h"

/* Pixels in a line that a sprite covers, as offsets from the corner of its square. */
typedef struct
{
  gint16 x, y;
  guint16 length;
  guint16 share; /* of 256 */
} Span;

static GArray *
cut_stamp (const MwStamper *stamper, MwSprite sprite)
{
  int scale = (int) stamper->placement->scale;
  cairo_surface_t *mask = cairo_image_surface_create (CAIRO_FORMAT_A8, 3 * scale, 3 * scale);
  cairo_t *cr = cairo_create (mask);
  GArray *spans = g_array_new (FALSE, FALSE, sizeof (Span));

  mw_sprite_draw (cr, stamper->scene, sprite, 1.5 * scale, 1.5 * scale, scale);
  cairo_destroy (cr);
  cairo_surface_flush (mask);

  for (int y = 0; y < cairo_image_surface_get_height (mask); y++)
    {
      const guint8 *alphas = (const guint8 *) mw_bitmap_get_row (mask, y);

      for (int x = 0, end = 0; x < 3 * scale; x = end)
        {
          while (end < 3 * scale && alphas[end] == alphas[x])
            end++;

          Span span = { (gint16) (x - scale), (gint16) (y - scale), end - x, alphas[x] + alphas[x] / 128 };
          if (span.share > 0)
            g_array_append_val (spans, span);
        }
    }
  cairo_surface_destroy (mask);
  return spans;
}

/* It leaves the highest byte of each pixel as it is, which in some images says that it is opaque. */
static void
press (const MwStamper *stamper, const GArray *spans, int left, int top, MwColour ink)
{
  const MwPlacement *placement = stamper->placement;
  MwColour *pixels = mw_bitmap_get_row (stamper->image, 0);
  gsize stride = cairo_image_surface_get_stride (stamper->image) / sizeof *pixels;
  const Span *span = (const Span *) spans->data;

  for (guint count = spans->len; count > 0; count--, span++)
    {
      int y = top + span->y;
      int end = MIN (placement->width, left + span->x + span->length);

      if (y < 0 || y >= placement->height)
        continue;

      MwColour *line = pixels + y * stride;
      for (int x = MAX (0, left + span->x); x < end; x++)
        line[x] = (line[x] & 0xff000000) | mw_colour_mix (line[x], ink, span->share);
    }
}

void
mw_stamper_stamp (MwStamper *stamper, MwCell cell)
{
  const MwScene *scene = stamper->scene;
  MwSprite sprites[MW_MAX_SPRITES];
  int count = mw_sprites_list (scene, cell, mw_maze_get_position (scene->maze, cell), sprites);
  MwPoint centre = mw_placement_locate (stamper->placement, scene->maze, cell);
  double to_corner = (stamper->placement->scale - 1) / 2;

  for (int i = 0; i < count; i++)
    {
      if (stamper->stamps[sprites[i]] == NULL)
        stamper->stamps[sprites[i]] = cut_stamp (stamper, sprites[i]);
      press (stamper, stamper->stamps[sprites[i]], (int) floor (centre.x - to_corner),
             (int) floor (centre.y - to_corner), scene->palette->inks[mw_scene_get_mark (scene, cell)]);
    }
}

void
mw_stamper_clear (MwStamper *stamper)
{
  g_return_if_fail (stamper != NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (stamper->stamps); i++)
    g_clear_pointer (&stamper->stamps[i], g_array_unref);
}
