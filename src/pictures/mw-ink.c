#include "pictures/mw-ink.h"

#include <string.h>

/* Of a colour: the distance from its weakest to its strongest channel. JPEG noise stays below this. */
#define LEAST_CHROMA 70

/* Between the mean of the light pixels and that of the dark ones. */
#define LEAST_CONTRAST 32

/* The paper is looked at in so many tiles a side. */
#define TILES 16

static const guint32 *
get_pixels (cairo_surface_t *image, int y)
{
  return (const guint32 *) (cairo_image_surface_get_data (image)
                            + (gsize) y * cairo_image_surface_get_stride (image));
}

static inline guint8
get_brightness (guint32 pixel)
{
  return (77 * (pixel >> 16 & 255) + 150 * (pixel >> 8 & 255) + 29 * (pixel & 255)) >> 8;
}

/* MW_INK_LIGHT for what has no strong colour. */
static inline MwInk
get_colour (guint32 pixel)
{
  int red = (int) (pixel >> 16 & 255), green = (int) (pixel >> 8 & 255), blue = (int) (pixel & 255);
  int most = MAX (red, MAX (green, blue)), chroma = most - MIN (red, MIN (green, blue));

  if (chroma < LEAST_CHROMA)
    return MW_INK_LIGHT;

  int hue = most == red     ? (360 + 60 * (green - blue) / chroma) % 360
            : most == green ? 120 + 60 * (blue - red) / chroma
                            : 240 + 60 * (red - green) / chroma;
  return hue < 20 || hue >= 330 ? MW_INK_RED
         : hue < 70             ? MW_INK_YELLOW
         : hue < 170            ? MW_INK_GREEN
         : hue < 265            ? MW_INK_BLUE
                                : MW_INK_PURPLE;
}

guint
mw_ink_find_body_colours (cairo_surface_t *image, gboolean *is_likely)
{
  g_return_val_if_fail (image != NULL && is_likely != NULL, 0);

  int width = cairo_image_surface_get_width (image), height = cairo_image_surface_get_height (image);
  gsize counts[MW_N_INKS] = { 0 }, all = 0, most = 0;
  guint colours = 0;

  /* Every third pixel, on a slant, so that no lattice is missed. */
  for (int y = 0; y < height; y++)
    {
      const guint32 *pixels = get_pixels (image, y);

      for (int x = y % 3; x < width; x += 3, all++)
        {
          MwInk ink = get_colour (pixels[x]);

          counts[ink == MW_INK_LIGHT && get_brightness (pixels[x]) < 128 ? MW_INK_DARK : ink]++;
        }
    }
  for (MwInk ink = MW_INK_GREEN; ink < MW_N_INKS; ink++)
    most = MAX (most, counts[ink]);
  for (MwInk ink = MW_INK_GREEN; ink < MW_N_INKS; ink++)
    colours |= 50 * counts[ink] > all && 5 * counts[ink] > most ? 1U << ink : 0;
  *is_likely = colours != 0 && most > 6 * MIN (counts[MW_INK_LIGHT], counts[MW_INK_DARK]);
  return colours;
}

/* The brightest of each tile is its paper, unless ink fills the tile. */
static void
measure_paper (const MwPlane *grey, double paper[TILES + 1][TILES + 1])
{
  double brightest = 1;

  for (int y = 0; y < grey->height; y += 2)
    for (int x = 0; x < grey->width; x += 2)
      {
        double *corner =
            &paper[(2 * y * TILES / grey->height + 1) / 2][(2 * x * TILES / grey->width + 1) / 2];

        *corner = MAX (*corner, mw_plane_get_row (grey, y)[x]);
        brightest = MAX (brightest, *corner);
      }
  for (int row = 0; row <= TILES; row++)
    for (int column = 0; column <= TILES; column++)
      paper[row][column] = paper[row][column] > 0.3 * brightest ? paper[row][column] : brightest;
}

static void
even_light (MwPlane *grey)
{
  double paper[TILES + 1][TILES + 1] = { 0 };

  measure_paper (grey, paper);
  for (int y = 0; y < grey->height; y++)
    {
      double down = (double) y * TILES / grey->height, gains[TILES + 1];
      int top = (int) down;
      guint8 *row = mw_plane_get_row (grey, y);

      for (int i = 0; i <= TILES; i++)
        gains[i] = 255 / (paper[top][i] + (down - top) * (paper[top + 1][i] - paper[top][i]));
      for (int x = 0; x < grey->width; x++)
        {
          double across = (double) x * TILES / grey->width;
          int left = (int) across;

          row[x] =
              (guint8) MIN (255, row[x] * (gains[left] + (across - left) * (gains[left + 1] - gains[left])));
        }
    }
}

/* Otsu's method: the split that sets the two classes furthest apart. Returns the brightness halfway between
 * their means. */
static int
find_threshold (const gsize histogram[256], double *contrast)
{
  double count = 0, sum = 0, squares = 0, dark_count = 0, dark_sum = 0, best = 0;
  int threshold = 0;

  *contrast = 0;
  for (int i = 0; i < 256; i++)
    {
      count += (double) histogram[i];
      sum += (double) histogram[i] * i;
      squares += (double) histogram[i] * i * i;
    }
  for (int i = 0; i < 255; i++)
    {
      dark_count += (double) histogram[i];
      dark_sum += (double) histogram[i] * i;
      if (dark_count == 0 || dark_count == count)
        continue;

      double dark = dark_sum / dark_count, light = (sum - dark_sum) / (count - dark_count);
      double spread = dark_count * (count - dark_count) * (light - dark) * (light - dark);
      if (spread > best)
        {
          best = spread;
          threshold = (int) ((dark + light) / 2);
          *contrast = light - dark >= LEAST_CONTRAST ? spread / (count * squares - sum * sum) : 0;
        }
    }
  return threshold;
}

MwPlane
mw_ink_separate (cairo_surface_t *image, MwInkRecipe recipe, double *contrast)
{
  g_return_val_if_fail (image != NULL && contrast != NULL, (MwPlane){ 0 });

  MwPlane ink = mw_plane_new (cairo_image_surface_get_width (image), cairo_image_surface_get_height (image));
  g_auto (MwPlane) grey = mw_plane_new (ink.width, ink.height);
  gsize histogram[256] = { 0 }, size = (gsize) ink.width * ink.height;

  for (int y = 0; y < ink.height; y++)
    {
      const guint32 *pixels = get_pixels (image, y);
      guint8 *inks = mw_plane_get_row (&ink, y), *greys = mw_plane_get_row (&grey, y);

      for (int x = 0; x < ink.width; x++)
        {
          MwInk colour = get_colour (pixels[x]);

          inks[x] = recipe.body_colours >> colour & 1 ? MW_INK_LIGHT : colour;
          greys[x] = get_brightness (pixels[x]);
        }
    }
  if (recipe.evens_light)
    even_light (&grey);
  for (gsize i = 0; i < size; i++)
    histogram[grey.bytes[i]] += ink.bytes[i] == MW_INK_LIGHT;

  int threshold = find_threshold (histogram, contrast);
  threshold = *contrast > 0 && !recipe.is_exact ? threshold : 127;
  for (gsize i = 0; i < size; i++)
    ink.bytes[i] |= ink.bytes[i] == MW_INK_LIGHT && grey.bytes[i] <= threshold;
  return ink;
}
