#include "pictures/mw-original.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

#include "core/mw-error.h"
#include "io/mw-line.h"

/* No picture is text for so long. */
#define GLANCE 256

typedef struct
{
  gint64 most_pixels;
  int width;
  int height;
  gint64 rows_done; /* a row may count more than once */
} Decoding;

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
  if (is_too_large (decoding))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static void
on_rows (GdkPixbufLoader *loader, int x, int y, int width, int height, Decoding *decoding)
{
  decoding->rows_done += height;
}

static GdkPixbufLoader *
make_loader (Decoding *decoding)
{
  GdkPixbufLoader *loader = gdk_pixbuf_loader_new ();

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size), decoding);
  g_signal_connect (loader, "area-updated", G_CALLBACK (on_rows), decoding);
  return loader;
}

gboolean
mw_original_recognise (const guint8 *bytes, gsize size)
{
  g_return_val_if_fail (bytes != NULL, FALSE);

  const char *valid;

  /* The last character may be cut in two. */
  if (g_utf8_validate_len ((const char *) bytes, MIN (size, GLANCE), &valid)
      || valid - (const char *) bytes > GLANCE - 4)
    return FALSE;

  Decoding decoding = { 0 };
  g_autoptr (GdkPixbufLoader) loader = make_loader (&decoding);
  gdk_pixbuf_loader_write (loader, bytes, MIN (size, 4096), NULL);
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

static GdkPixbuf *
load (GBytes *bytes, GError **error)
{
  Decoding decoding = { MW_MAX_PIXELS };
  g_autoptr (GdkPixbufLoader) loader = make_loader (&decoding);
  g_autoptr (GError) trouble = NULL;
  gboolean is_written =
      g_bytes_get_size (bytes) > 0 && gdk_pixbuf_loader_write_bytes (loader, bytes, &trouble);
  gboolean is_whole = gdk_pixbuf_loader_close (loader, trouble == NULL ? &trouble : NULL) && is_written
                      && !is_cut_short (loader, bytes, &decoding);

  if (is_too_large (&decoding))
    mw_fail (error, MW_ERROR_TOO_LARGE,
             _ ("this picture of %d by %d pixels is past the limit of 50 million pixels, or 30,000 a side"),
             decoding.width, decoding.height);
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
        if (pixel[3] > 128 && MIN (pixel[0], MIN (pixel[1], pixel[2])) < 200)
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
      guint32 *to = (guint32 *) (cairo_image_surface_get_data (image)
                                 + (gsize) y * cairo_image_surface_get_stride (image));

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

MwOriginal *
mw_original_decode (GBytes *bytes, GError **error)
{
  g_return_val_if_fail (bytes != NULL, NULL);

  g_autoptr (GdkPixbuf) stored = load (bytes, error);

  if (stored == NULL)
    return NULL;

  const char *cell_size = gdk_pixbuf_get_option (stored, "tEXt::" MW_CELL_SIZE_KEY);
  gint64 numbers[2];
  g_autoptr (MwOriginal) original = g_new0 (MwOriginal, 1);
  g_autoptr (GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation (stored);

  original->doubts = g_array_new (FALSE, FALSE, sizeof (MwPosition));
  if (cell_size != NULL && mw_line_match (&(MwLine){ cell_size, strlen (cell_size) }, "# #", numbers, NULL)
      && numbers[1] >= 0 && numbers[0] > 2 * numbers[1] && numbers[0] <= MW_MAX_SIDE)
    {
      original->cell_size = (int) numbers[0];
      original->inset = (int) numbers[1];
    }
  g_clear_object (&stored);
  if (upright != NULL)
    original->image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, gdk_pixbuf_get_width (upright),
                                                  gdk_pixbuf_get_height (upright));
  if (upright == NULL || cairo_surface_status (original->image) != CAIRO_STATUS_SUCCESS)
    {
      mw_fail_no_memory (error);
      return NULL;
    }
  put_on_paper (upright, original->image);
  return g_steal_pointer (&original);
}

void
mw_original_free (MwOriginal *original)
{
  g_return_if_fail (original != NULL);

  g_clear_pointer (&original->image, cairo_surface_destroy);
  g_array_unref (original->doubts);
  g_free (original);
}
