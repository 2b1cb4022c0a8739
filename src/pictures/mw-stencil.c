#include "pictures/mw-stencil.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#include "core/mw-error.h"
#include "generators/common/mw-sets.h"
#include "pictures/mw-decoding.h"

/* A picture whose whiteness varies by less than this is all of one shade. */
#define LEAST_CONTRAST 32

/* In pixels: the size of the type, the thickness of what joins its letters, and how far that reaches into
 * them. */
#define TYPE_SIZE 160
#define JOINT 20
#define OVERLAP 4

/* It stands for an underscore, which is a gap with the line under it. */
#define NO_BREAK_SPACE "\u00a0"

/* How much of white is left in a pixel. Any strong colour has little, so a yellow star on white is dark. */
static int
measure_whiteness (MwSurface *image, int x, int y)
{
  MwColour colour = mw_bitmap_get_row (image, y)[x];

  return MIN (mw_colour_get (colour, 0), MIN (mw_colour_get (colour, 1), mw_colour_get (colour, 2)));
}

/* Dark is whatever is nearer to the darkest pixel than to the lightest. */
static int
find_threshold (MwSurface *image)
{
  int darkest = G_MAXUINT8, lightest = 0;

  for (int y = 0; y < cairo_image_surface_get_height (image); y++)
    for (int x = 0; x < cairo_image_surface_get_width (image); x++)
      {
        int whiteness = measure_whiteness (image, x, y);

        darkest = MIN (darkest, whiteness);
        lightest = MAX (lightest, whiteness);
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
      mw_grid_set_open (stencil, mw_grid_cell (stencil, y, x), measure_whiteness (image, x, y) < threshold);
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

MwGrid *
mw_stencil_invert (const MwGrid *stencil, GError **error)
{
  g_return_val_if_fail (stencil != NULL, NULL);

  MwGrid *inverse = mw_grid_new (stencil->rows, stencil->columns, error);

  for (int y = 0; inverse != NULL && y < stencil->rows; y++)
    for (int x = 0; x < stencil->columns; x++)
      mw_grid_set_open (inverse, mw_grid_cell (inverse, y, x), !mw_grid_is_open_at (stencil, y, x));
  return inverse;
}

gboolean
mw_stencil_has_dark_background (const MwGrid *stencil)
{
  g_return_val_if_fail (stencil != NULL, FALSE);

  int bottom = stencil->rows - 1, right = stencil->columns - 1;
  gboolean has_light = FALSE;

  for (int y = 0; y <= bottom && !has_light; y++)
    for (int x = 0; x <= right; x++)
      has_light |= !mw_grid_is_open_at (stencil, y, x);
  return has_light && mw_grid_is_open_at (stencil, 0, 0) && mw_grid_is_open_at (stencil, 0, right)
         && mw_grid_is_open_at (stencil, bottom, 0) && mw_grid_is_open_at (stencil, bottom, right);
}

/* Adds a bar under each word that has more than one letter. */
static void
underline_words (PangoLayout *layout, cairo_t *cr)
{
  const char *text = pango_layout_get_text (layout);
  PangoLayoutIter *letter = pango_layout_get_iter (layout);
  PangoRectangle last = { 0 };

  do
    {
      gunichar character = g_utf8_get_char (text + pango_layout_iter_get_index (letter));
      PangoRectangle ink;

      if (character == g_utf8_get_char (NO_BREAK_SPACE))
        continue;
      pango_layout_iter_get_cluster_extents (letter, &ink, NULL);
      pango_extents_to_pixels (&ink, NULL);
      if (!g_unichar_isgraph (character))
        ink.width = 0;
      if (ink.width > 0 && last.width > 0)
        cairo_rectangle (cr, MIN (ink.x, last.x),
                         PANGO_PIXELS (pango_layout_iter_get_baseline (letter)) - OVERLAP,
                         MAX (ink.x + ink.width, last.x + last.width) - MIN (ink.x, last.x), JOINT);
      last = ink;
    }
  while (pango_layout_iter_next_cluster (letter));
  pango_layout_iter_free (letter);
}

/* Puts the dark pixels that hang together into one set each. They are numbered row by row. */
static guint32 *
find_pieces (const MwGrid *stencil)
{
  guint32 *sets = g_new (guint32, (gsize) stencil->rows * stencil->columns);

  mw_sets_separate (sets, stencil->rows * stencil->columns);
  for (int y = 0, number = 0; y < stencil->rows; y++)
    for (int x = 0; x < stencil->columns; x++, number++)
      {
        if (mw_grid_is_open_at (stencil, y, x) && mw_grid_is_open_at (stencil, y, x - 1))
          mw_sets_unite (sets, number, number - 1);
        if (mw_grid_is_open_at (stencil, y, x) && mw_grid_is_open_at (stencil, y - 1, x))
          mw_sets_unite (sets, number, number - stencil->columns);
      }
  return sets;
}

/* Draws a stem down from the dark run of pixels that begins at @x, @y, until it is well inside the next ink.
 */
static void
add_stem (MwGrid *stencil, int x, int y, int baseline)
{
  int right = x, end = y + 1;

  while (mw_grid_is_open_at (stencil, y, right + 1))
    right++;

  int middle = (x + right) / 2;

  while (end < baseline && !mw_grid_is_open_at (stencil, end, middle))
    end++;
  for (int row = MAX (y - OVERLAP, 0); row < MIN (end + OVERLAP, stencil->rows); row++)
    for (int column = MAX (middle - JOINT / 2, 0); column < MIN (middle + JOINT / 2, stencil->columns);
         column++)
      mw_grid_set_open (stencil, mw_grid_cell (stencil, row, column), TRUE);
}

/* The dot of an i, or an accent, would be a maze of its own. So each piece that ends above the @baseline gets
 * a stem from its lowest row. */
static void
prop_up_dots (MwGrid *stencil, int baseline)
{
  g_autofree guint32 *sets = find_pieces (stencil);
  g_autoptr (GHashTable) met = g_hash_table_new (NULL, NULL);

  /* The root of a set is its first pixel, and a light pixel is a set of its own. */
  for (int y = stencil->rows - 1; y >= 0; y--)
    for (int x = 0; x < stencil->columns; x++)
      {
        guint32 number = y * stencil->columns + x, piece = mw_sets_find (sets, number);

        if (piece != number && g_hash_table_add (met, GUINT_TO_POINTER (piece)) && y < baseline - OVERLAP)
          add_stem (stencil, x, y, baseline);
      }
}

static PangoLayout *
set_type (const char *text)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold");
  PangoLayout *layout = pango_layout_new (context);
  g_autoptr (GString) spaced = g_string_new (text);

  pango_font_description_set_absolute_size (font, TYPE_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  g_string_replace (spaced, "_", NO_BREAK_SPACE, 0);
  pango_layout_set_text (layout, spaced->str, -1);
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

  int baseline = PANGO_PIXELS (pango_layout_get_baseline (layout)) - ink.y;

  ink.height =
      MAX (ink.height, pango_layout_get_character_count (layout) > 1 ? baseline - OVERLAP + JOINT : 0);

  int spare = fits_circle ? (int) (hypot (ink.width, ink.height) - ink.width) / 2 : 0;
  g_autoptr (MwSurface) image = mw_bitmap_new (ink.width + 2 * spare, ink.height);
  cairo_t *cr = cairo_create (image);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_translate (cr, spare - ink.x, -ink.y);
  pango_cairo_layout_path (cr, layout);
  cairo_fill (cr);
  underline_words (layout, cr);
  cairo_fill (cr);
  cairo_destroy (cr);
  cairo_surface_flush (image);

  MwGrid *stencil = find_dark (image, error);

  if (stencil != NULL)
    prop_up_dots (stencil, baseline);
  return stencil;
}
