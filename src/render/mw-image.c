#include "render/mw-image.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <zlib.h>

#include "core/mw-error.h"
#include "io/mw-output.h"
#include "pictures/mw-decoding.h"
#include "render/mw-gif.h"
#include "render/mw-pages.h"

/* In points: A4, and a slide of 16 by 9 that is as high as A4 is wide. */
#define PAPER_SHORT 595.276
#define PAPER_LONG 841.89
#define PAPER_MARGIN 48.0
#define SLIDE_WIDTH (PAPER_SHORT * 16 / 9)

/* The signature and the first chunk. */
#define PNG_HEADER_SIZE 33

typedef struct
{
  FILE *stream;
  const MwProgress *progress;
  GError *error;
  char *note; /* for a PNG, until it has been written: how large its cells are; or NULL */
  gsize written;
} Sink;

/* cairo cannot add a chunk of text to a PNG. */
static void
write_note (Sink *sink)
{
  g_autoptr (GString) chunk = g_string_new_len ("tEXt" MW_CELL_SIZE_KEY, sizeof "tEXt" MW_CELL_SIZE_KEY);

  g_string_append (chunk, sink->note);
  fwrite (&(guint32){ GUINT32_TO_BE (chunk->len - 4) }, 4, 1, sink->stream);
  fwrite (chunk->str, 1, chunk->len, sink->stream);
  fwrite (&(guint32){ GUINT32_TO_BE ((guint32) crc32_z (0, (const Bytef *) chunk->str, chunk->len)) }, 4, 1,
          sink->stream);
}

static cairo_status_t
write_bytes (void *data, const unsigned char *bytes, unsigned int length)
{
  Sink *sink = data;

  fwrite (bytes, 1, length, sink->stream);
  sink->written += length;
  if (sink->note != NULL && sink->written == PNG_HEADER_SIZE)
    write_note (sink);
  return sink->error == NULL
                 && mw_output_continue (sink->stream, sink->progress, MW_PROGRESS_UNKNOWN, &sink->error)
             ? CAIRO_STATUS_SUCCESS
             : CAIRO_STATUS_WRITE_ERROR;
}

/* Takes over @cr. */
static cairo_status_t
finish_drawing (cairo_t *cr, cairo_surface_t *surface)
{
  cairo_status_t status = cairo_status (cr);

  cairo_destroy (cr);
  cairo_surface_finish (surface);
  return status != CAIRO_STATUS_SUCCESS ? status : cairo_surface_status (surface);
}

static cairo_status_t
write_pdf (Sink *sink, const MwMaze *mazes, guint count, const MwPicture *picture)
{
  g_autoptr (MwPages) pages = mw_pages_new (mazes, count, picture, sink->progress, &sink->error);

  if (pages == NULL)
    return CAIRO_STATUS_WRITE_ERROR;

  g_autoptr (MwSurface) surface =
      cairo_pdf_surface_create_for_stream (write_bytes, sink, PAPER_SHORT, PAPER_LONG);
  cairo_t *cr = cairo_create (surface);
  MwProgress part = mw_progress_for_part (sink->progress);

  for (guint i = 0; sink->error == NULL && i < mw_pages_get_count (pages); i++)
    {
      gboolean is_landscape = mw_pages_is_landscape (pages, i);
      double width = picture->each_step ? SLIDE_WIDTH : is_landscape ? PAPER_LONG : PAPER_SHORT;
      double height = is_landscape ? PAPER_SHORT : PAPER_LONG;
      MwBox box = { PAPER_MARGIN, PAPER_MARGIN, width - 2 * PAPER_MARGIN, height - 2 * PAPER_MARGIN };

      cairo_pdf_surface_set_size (surface, width, height);
      if (mw_progress_report (sink->progress, (double) i / mw_pages_get_count (pages), &sink->error)
          && mw_pages_draw (pages, i, cr, box, &part, &sink->error))
        cairo_show_page (cr);
    }
  return finish_drawing (cr, surface);
}

static cairo_status_t
write_svg (Sink *sink, MwFigure *figure, const char *note)
{
  g_autoptr (MwSurface) surface =
      cairo_svg_surface_create_for_stream (write_bytes, sink, figure->width, figure->height);
  cairo_t *cr = cairo_create (surface);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  mw_figure_draw (figure, cr, sink->progress, &sink->error);

  cairo_status_t status = finish_drawing (cr, surface);
  if (note != NULL)
    fprintf (sink->stream, "<!-- " MW_CELL_SIZE_KEY " %s -->\n", note);
  return status;
}

static cairo_status_t
write_figure (Sink *sink, const MwMaze *maze, const MwPicture *picture)
{
  g_autoptr (MwFigure) figure = mw_figure_new (maze, picture, &sink->error);

  if (figure == NULL || !mw_figure_go_to (figure, picture->step, picture->line, sink->progress, &sink->error))
    return CAIRO_STATUS_WRITE_ERROR;

  /* An open field has no edges that would show its cells when it is read back. */
  int inset = mw_scene_get_inset (&(MwScene){ .look = picture->look }, figure->cell_size);
  gboolean is_bare =
      figure->margin == 0 && picture->original == NULL && figure->cell_size > 1 && maze->shape == NULL;
  g_autofree char *note = is_bare ? g_strdup_printf ("%d %d", figure->cell_size, inset) : NULL;
  if (picture->type == MW_IMAGE_SVG)
    return write_svg (sink, figure, note);

  g_autoptr (MwSurface) image = mw_figure_new_image (figure, &sink->error);
  if (image == NULL)
    return CAIRO_STATUS_NO_MEMORY;
  mw_figure_paint (figure, image);
  sink->note = note;
  return cairo_surface_write_to_png_stream (image, write_bytes, sink);
}

gboolean
mw_image_write (FILE *stream, const MwMaze *mazes, guint count, const MwPicture *picture,
                const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (stream != NULL && count > 0, FALSE);

  if (picture->type == MW_IMAGE_GIF)
    return mw_gif_write (stream, mazes, picture, progress, error);

  Sink sink = { stream, progress };
  cairo_status_t status = picture->type == MW_IMAGE_PDF ? write_pdf (&sink, mazes, count, picture)
                                                        : write_figure (&sink, mazes, picture);

  if (sink.error == NULL)
    return status == CAIRO_STATUS_SUCCESS || mw_fail_no_memory (error);
  g_propagate_error (error, sink.error);
  return FALSE;
}
