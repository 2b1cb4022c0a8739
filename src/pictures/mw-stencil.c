#include "pictures/mw-stencil.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#include "core/mw-error.h"
#include "pictures/mw-decoding.h"

/* A picture whose brightness varies by less than this is all of one shade. */
#define LEAST_CONTRAST 32

/* In pixels: the size of the type, and the height of the bar, which is about that of a stroke. */
#define TYPE_SIZE 160
#define BAR_HEIGHT 22

/* Dark is whatever is nearer to the darkest pixel than to the lightest, so that a yellow star on white
 * counts. */
static int
find_threshold (MwSurface *image)
{
  int darkest = G_MAXUINT8, lightest = 0;

  for (int y = 0; y < cairo_image_surface_get_height (image); y++)
    for (int x = 0; x < cairo_image_surface_get_width (image); x++)
      {
        int brightness = mw_colour_get_brightness (mw_bitmap_get_row (image, y)[x]);

        darkest = MIN (darkest, brightness);
        lightest = MAX (lightest, brightness);
      }
  return lightest - darkest >= LEAST_CONTRAST ? (darkest + lightest + 1) / 2 : G_MAXUINT8 / 2;
}

static MwGrid *
find_dark (MwSurface *image, GError **error)
{
  MwGrid *stencil =
      mw_grid_new (cairo_image_surface_get_height (image), cairo_image_surface_get_width (image), error);
  int threshold = find_threshold (image);

  for (int y = 0; stencil != NULL && y < stencil->rows; y++)
    for (int x = 0; x < stencil->columns; x++)
      mw_grid_set_open (stencil, mw_grid_cell (stencil, y, x),
                        mw_colour_get_brightness (mw_bitmap_get_row (image, y)[x]) < threshold);
  return stencil;
}

MwGrid *
mw_stencil_load (GFile *file, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, error);
  MwDecoded decoded;

  if (bytes == NULL)
    return NULL;
  if (!mw_bitmap_recognise (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)))
    {
      mw_fail (error, MW_ERROR_INVALID, _ ("a mask must be a picture, such as a PNG, JPEG or SVG file"));
      return NULL;
    }

  g_autoptr (MwSurface) image = mw_bitmap_decode (&decoded, bytes, error) ? decoded.image : NULL;

  return image != NULL ? find_dark (image, error) : NULL;
}

/* Adds a bar from the middle of each letter to the middle of the next, unless a space or a line end is
 * between. */
static void
add_bars (PangoLayout *layout, cairo_t *cr)
{
  const char *text = pango_layout_get_text (layout);
  PangoLayoutIter *letter = pango_layout_get_iter (layout);
  gboolean follows_letter = FALSE;
  int last_middle = 0;

  do
    {
      gboolean is_letter = g_unichar_isgraph (g_utf8_get_char (text + pango_layout_iter_get_index (letter)));
      PangoRectangle box;

      pango_layout_iter_get_cluster_extents (letter, NULL, &box);

      int middle = PANGO_PIXELS (box.x + box.width / 2);

      if (is_letter && follows_letter)
        cairo_rectangle (cr, MIN (middle, last_middle),
                         PANGO_PIXELS (pango_layout_iter_get_baseline (letter)) - BAR_HEIGHT,
                         ABS (middle - last_middle), BAR_HEIGHT);
      follows_letter = is_letter;
      last_middle = middle;
    }
  while (pango_layout_iter_next_cluster (letter));
  pango_layout_iter_free (letter);
}

static PangoLayout *
set_type (const char *text)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold");
  PangoLayout *layout = pango_layout_new (context);

  pango_font_description_set_absolute_size (font, TYPE_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_text (layout, text, -1);
  g_object_unref (context);
  return layout;
}

MwGrid *
mw_stencil_write (const char *text, gboolean fits_circle, GError **error)
{
  g_return_val_if_fail (text != NULL, NULL);

  g_autofree char *valid = g_utf8_make_valid (text, -1);
  gboolean is_too_long = g_utf8_strlen (valid, -1) > MW_MAX_STENCIL_LETTERS;
  g_autoptr (PangoLayout) layout = set_type (is_too_long ? "" : valid);
  PangoRectangle ink;

  pango_layout_get_pixel_extents (layout, &ink, NULL);
  if (ink.width <= 0 || ink.height <= 0 || ink.width > MW_MAX_SIDE || ink.height > MW_MAX_SIDE)
    {
      mw_fail (error, MW_ERROR_INVALID, _ ("the text of a mask needs from 1 to %d letters"),
               MW_MAX_STENCIL_LETTERS);
      return NULL;
    }

  int spare = fits_circle ? (int) (hypot (ink.width, ink.height) - ink.width) / 2 : 0;
  g_autoptr (MwSurface) image = mw_bitmap_new (ink.width + 2 * spare, ink.height);
  cairo_t *cr = cairo_create (image);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_translate (cr, spare - ink.x, -ink.y);
  pango_cairo_layout_path (cr, layout);
  cairo_fill (cr);
  add_bars (layout, cr);
  cairo_fill (cr);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return find_dark (image, error);
}
