#include "pictures/mw-decoding.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <libexif/exif-data.h>

#include "core/mw-error.h"
#include "core/mw-grid.h"

/* A picture that is not written as text shows that within so many bytes. One that is has said what it is
 * within the second. */
#define GLANCE 256
#define HEAD 4096

#define SVG_PATTERN "\\A(\\xef\\xbb\\xbf)?\\s*(?=<)(?s:.*)<svg[\\s>]"
#define PLAIN_PNM_PATTERN "\\AP[123](\\s+|#[^\\r\\n]*[\\r\\n])+\\d+(\\s+|#[^\\r\\n]*[\\r\\n])+\\d+\\s"
#define NOTE_PATTERN "(\\d{1,5}) (\\d{1,5})"

/* A smaller SVG is drawn at a multiple of its size, so that its hairlines fill a pixel. */
#define LEAST_SVG_SIDE 600

/* Of 255. Anything that is fainter does not decide the colour of the paper. */
#define LEAST_OPACITY 32

/* A channel below this shows on white paper. */
#define SHOWS_ON_WHITE 200

typedef struct
{
  gint64 most_pixels;
  int width;
  int height;
  gint64 rows_done; /* a row may count more than once */
  gboolean is_svg;
  int scale; /* that an SVG is drawn at */
} Decoding;

/* Returns NULL unless the first of @bytes match. */
static GMatchInfo *
search (const char *pattern, const guint8 *bytes, gsize size)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match_full (regex, (const char *) bytes, (gssize) MIN (size, HEAD), 0, 0, &match, NULL)
             ? g_steal_pointer (&match)
             : NULL;
}

static gboolean
is_svg (const guint8 *bytes, gsize size)
{
  g_autoptr (GMatchInfo) match =
      memchr (bytes, '<', MIN (size, GLANCE)) != NULL ? search (SVG_PATTERN, bytes, size) : NULL;

  return match != NULL;
}

static gboolean
is_too_large (const Decoding *decoding)
{
  return (gint64) decoding->width * decoding->height > decoding->most_pixels
         || MAX (decoding->width, decoding->height) > MW_MAX_SIDE;
}

/* A size of nothing stops the loader before it takes any memory. */
static void
on_size (GdkPixbufLoader *loader, int width, int height, Decoding *decoding)
{
  decoding->width = width;
  decoding->height = height;
  if (decoding->is_svg)
    decoding->scale = 1 + (LEAST_SVG_SIDE - 1) / MAX (MAX (width, height), 1);
  if (is_too_large (decoding))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else if (decoding->is_svg)
    gdk_pixbuf_loader_set_size (loader, decoding->scale * width, decoding->scale * height);
}

static void
on_rows (GdkPixbufLoader *loader, int x, int y, int width, int height, Decoding *decoding)
{
  decoding->rows_done += height;
}

/* gdk-pixbuf does not know an SVG that begins with a long comment. It is NULL if the loader is not installed.
 */
static GdkPixbufLoader *
make_loader (Decoding *decoding, GError **error)
{
  GdkPixbufLoader *loader =
      decoding->is_svg ? gdk_pixbuf_loader_new_with_type ("svg", error) : gdk_pixbuf_loader_new ();

  if (loader == NULL)
    return NULL;
  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size), decoding);
  g_signal_connect (loader, "area-updated", G_CALLBACK (on_rows), decoding);
  return loader;
}

gboolean
mw_bitmap_recognise (const guint8 *bytes, gsize size)
{
  g_return_val_if_fail (bytes != NULL, FALSE);

  g_autoptr (GMatchInfo) pnm = size > 0 && *bytes == 'P' ? search (PLAIN_PNM_PATTERN, bytes, size) : NULL;
  const char *valid;

  if (pnm != NULL || is_svg (bytes, size))
    return TRUE;
  /* The last character may be cut in two. */
  if (g_utf8_validate_len ((const char *) bytes, MIN (size, GLANCE), &valid)
      || valid - (const char *) bytes > GLANCE - 4)
    return FALSE;

  Decoding decoding = { 0 };
  g_autoptr (GdkPixbufLoader) loader = make_loader (&decoding, NULL);
  gdk_pixbuf_loader_write (loader, bytes, MIN (size, HEAD), NULL);
  gdk_pixbuf_loader_close (loader, NULL);
  return gdk_pixbuf_loader_get_format (loader) != NULL;
}

/* The loaders for JPEG and BMP fill in whatever a file lacks, and do not complain. */
static gboolean
is_cut_short (GdkPixbufLoader *loader, GBytes *bytes, const Decoding *decoding)
{
  GdkPixbufFormat *format = gdk_pixbuf_loader_get_format (loader);
  g_autofree char *name = format != NULL ? gdk_pixbuf_format_get_name (format) : NULL;
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (g_strcmp0 (name, "jpeg") == 0 && memmem (data + size / 8, size - size / 8, "\xff\xd9", 2) == NULL)
    return TRUE;
  return (g_strcmp0 (name, "jpeg") == 0 || g_strcmp0 (name, "bmp") == 0)
         && decoding->rows_done < decoding->height;
}

/* The bits of a plain PBM need no spaces between them, but gdk-pixbuf does, and one after the last. It ends a
 * comment only at a line feed. */
static GBytes *
space_out_bits (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  g_autoptr (GMatchInfo) header =
      size > 2 && memcmp (data, "P1", 2) == 0 ? search (PLAIN_PNM_PATTERN, data, size) : NULL;
  int end;

  if (header == NULL || !g_match_info_fetch_pos (header, 0, NULL, &end))
    return g_bytes_ref (bytes);

  GString *spaced = g_string_new_len ((const char *) data, end);
  g_strdelimit (spaced->str, "\r", '\n');
  for (gsize i = end; i < size; i++)
    g_string_append_c (g_string_append_c (spaced, (char) data[i]), ' ');
  return g_string_free_to_bytes (spaced);
}

static GdkPixbuf *
load (GBytes *stored, Decoding *decoding, GError **error)
{
  g_autoptr (GBytes) bytes = space_out_bits (stored);

  decoding->is_svg =
      g_bytes_get_size (bytes) > 0 && is_svg (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  g_autoptr (GdkPixbufLoader) loader = make_loader (decoding, error);
  if (loader == NULL)
    return NULL;

  g_autoptr (GError) trouble = NULL;
  gboolean is_written =
      g_bytes_get_size (bytes) > 0 && gdk_pixbuf_loader_write_bytes (loader, bytes, &trouble);
  gboolean is_whole = gdk_pixbuf_loader_close (loader, trouble == NULL ? &trouble : NULL) && is_written
                      && !is_cut_short (loader, bytes, decoding);

  if (is_too_large (decoding))
    mw_fail (error, MW_ERROR_TOO_LARGE,
             _ ("this picture of %d by %d pixels is past the limit of 50 million pixels, or 30,000 a side"),
             decoding->width, decoding->height);
  else if (!is_whole || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    mw_fail (error, MW_ERROR_INVALID, _ ("this picture is damaged: %s"),
             trouble != NULL ? trouble->message : _ ("the file ends too soon"));
  else
    return g_object_ref (gdk_pixbuf_loader_get_pixbuf (loader));
  return NULL;
}

/* White, unless all that is drawn is so light that it would not show. */
static guint
choose_paper (const GdkPixbuf *pixbuf)
{
  for (int y = 0; gdk_pixbuf_get_has_alpha (pixbuf) && y < gdk_pixbuf_get_height (pixbuf); y++)
    {
      const guint8 *pixel = gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);

      for (int x = 0; x < gdk_pixbuf_get_width (pixbuf); x++, pixel += 4)
        if (pixel[3] > LEAST_OPACITY && MIN (pixel[0], MIN (pixel[1], pixel[2])) < SHOWS_ON_WHITE)
          return 0x010101;
    }
  return gdk_pixbuf_get_has_alpha (pixbuf) ? 0 : 0x010101;
}

static void
put_on_paper (const GdkPixbuf *pixbuf, cairo_surface_t *image)
{
  int channels = gdk_pixbuf_get_n_channels (pixbuf), width = gdk_pixbuf_get_width (pixbuf);
  guint paper = choose_paper (pixbuf);

  for (int y = 0; y < gdk_pixbuf_get_height (pixbuf); y++)
    {
      const guint8 *from = gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);
      MwColour *to = mw_bitmap_get_row (image, y);

      for (int x = 0; x < width; x++, from += channels)
        {
          guint alpha = channels == 4 ? from[3] : 255;

          to[x] = alpha == 255
                      ? (guint32) (from[0] << 16 | from[1] << 8 | from[2])
                      : (from[0] * alpha / 255 << 16 | from[1] * alpha / 255 << 8 | from[2] * alpha / 255)
                            + (255 - alpha) * paper;
        }
    }
  cairo_surface_mark_dirty (image);
}

/* A chunk is its length, its name, its data and a checksum. */
int
mw_png_get_orientation (GBytes *bytes)
{
  g_return_val_if_fail (bytes != NULL, 1);

  gsize size, at = strlen ("\x89PNG\r\n\x1a\n");
  const guint8 *data = g_bytes_get_data (bytes, &size);

  for (guint32 length; at + 12 <= size && memcmp (data, "\x89PNG", 4) == 0; at += (gsize) length + 12)
    {
      memcpy (&length, data + at, 4);
      length = GUINT32_FROM_BE (length);
      if (memcmp (data + at + 4, "eXIf", 4) != 0 || length > size - at - 12)
        continue;

      g_autoptr (GString) block =
          g_string_append_len (g_string_new_len ("Exif\0", 6), (const char *) data + at + 8, length);
      ExifData *exif = exif_data_new_from_data ((const guint8 *) block->str, block->len);
      const ExifEntry *entry = exif_content_get_entry (exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
      int orientation = entry != NULL && entry->size >= 2
                            ? exif_get_short (entry->data, exif_data_get_byte_order (exif))
                            : 1;

      exif_data_unref (exif);
      return orientation;
    }
  return 1;
}

/* A PNG has it in a chunk of text, and an SVG in a comment among its last bytes. */
static void
read_note (MwDecoded *decoded, GBytes *bytes, GdkPixbuf *pixbuf, const Decoding *decoding)
{
  gsize size, length = MIN (g_bytes_get_size (bytes), GLANCE);
  const guint8 *data = g_bytes_get_data (bytes, &size);
  const char *text = gdk_pixbuf_get_option (pixbuf, "tEXt::" MW_CELL_SIZE_KEY);
  g_autoptr (GMatchInfo) match =
      decoding->is_svg ? search (MW_CELL_SIZE_KEY " " NOTE_PATTERN, data + size - length, length)
      : text != NULL   ? search (NOTE_PATTERN, (const guint8 *) text, strlen (text))
                       : NULL;
  g_autofree char *cell_size = match != NULL ? g_match_info_fetch (match, 1) : NULL;
  g_autofree char *inset = match != NULL ? g_match_info_fetch (match, 2) : NULL;

  if (match == NULL)
    return;
  decoded->inset = decoding->scale * (int) g_ascii_strtoll (inset, NULL, 10);
  decoded->cell_size = decoding->scale * (int) g_ascii_strtoll (cell_size, NULL, 10);
  if (decoded->cell_size <= 2 * decoded->inset)
    decoded->cell_size = 0;
}

gboolean
mw_bitmap_decode (MwDecoded *decoded, GBytes *bytes, GError **error)
{
  g_return_val_if_fail (decoded != NULL && bytes != NULL, FALSE);

  Decoding decoding = { MW_MAX_PIXELS, .scale = 1 };
  g_autoptr (GdkPixbuf) stored = load (bytes, &decoding, error);
  g_autofree char *orientation = g_strdup_printf ("%d", mw_png_get_orientation (bytes));

  if (stored == NULL)
    return FALSE;
  *decoded = (MwDecoded){ 0 };
  read_note (decoded, bytes, stored, &decoding);
  /* This does nothing where the loader has read the orientation itself. */
  gdk_pixbuf_set_option (stored, "orientation", orientation);

  g_autoptr (GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation (stored);
  g_clear_object (&stored);

  g_autoptr (MwSurface) image =
      upright != NULL ? cairo_image_surface_create (CAIRO_FORMAT_RGB24, gdk_pixbuf_get_width (upright),
                                                    gdk_pixbuf_get_height (upright))
                      : NULL;
  if (image == NULL || cairo_surface_status (image) != CAIRO_STATUS_SUCCESS)
    return mw_fail_no_memory (error);
  put_on_paper (upright, image);
  decoded->image = g_steal_pointer (&image);
  return TRUE;
}
