#include "render/mw-image.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>

#include "core/mw-error.h"
#include "formats/mw-output.h"
#include "render/mw-gif.h"
#include "render/mw-raster.h"
#include "render/mw-vector.h"

/* Unless the user says otherwise, a picture is about this many pixels a side. */
#define USUAL_SIDE 960
#define USUAL_CELL_SIZE 40

/* A4, in points. */
#define PAPER_SHORT 595.276
#define PAPER_LONG 841.89
#define PAPER_MARGIN 48.0

static const struct
{
  const char *extension;
  int max_side;      /* in pixels */
  gint64 max_pixels; /* cairo holds four bytes for each */
  gint64 max_cells;  /* and a few hundred for each shape */
} types[] = {
  [MW_IMAGE_PNG] = { "png", 32767, 1 << 28, G_MAXINT64 },
  [MW_IMAGE_SVG] = { "svg", G_MAXINT, G_MAXINT64, 1024 * 1024 },
  [MW_IMAGE_PDF] = { "pdf", G_MAXINT, G_MAXINT64, 1024 * 1024 },
  [MW_IMAGE_GIF] = { "gif", 32767, 1 << 24, G_MAXINT64 },
};

typedef struct
{
  FILE *stream;
  const MwProgress *progress;
  GError *error;
} Sink;

gboolean
mw_image_type_find (MwImageType *type, const char *path, GError **error)
{
  const char *dot = strrchr (path, '.');

  for (*type = 0; dot != NULL && *type < MW_N_IMAGE_TYPES; ++*type)
    if (g_ascii_strcasecmp (dot + 1, types[*type].extension) == 0)
      return TRUE;
  return mw_fail (error, MW_ERROR_INVALID, _ ("the name of a picture must end in .png, .svg, .pdf or .gif"));
}

static int
get_cell_size (const MwImageOptions *options, const MwGrid *grid)
{
  int least = options->type == MW_IMAGE_SVG ? 12 : options->thin_walls ? 3 : 1;

  if (options->type == MW_IMAGE_PDF)
    return 24;
  return options->cell_size > 0
             ? options->cell_size
             : CLAMP (USUAL_SIDE / MAX (grid->rows, grid->columns), least, USUAL_CELL_SIZE);
}

static gboolean
check_size (const MwImageOptions *options, const MwGrid *grid, GError **error)
{
  gint64 cells = (gint64) grid->rows * grid->columns;
  int size = get_cell_size (options, grid);
  int most = (int) MIN ((double) types[options->type].max_side / MAX (grid->rows, grid->columns),
                        sqrt ((double) types[options->type].max_pixels / (double) cells));
  int side = (int) sqrt ((double) MIN (types[options->type].max_cells, types[options->type].max_pixels));

  if (options->thin_walls && !mw_grid_has_rooms (grid))
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("thin walls need a maze of rooms, with a wall or a doorway between each two"));
  if (cells > types[options->type].max_cells || most < 1)
    return mw_fail (error, MW_ERROR_TOO_LARGE,
                    _ ("this maze is too large for a .%s file; about %d by %d cells would fit"),
                    types[options->type].extension, side, side);
  if (size > most)
    return mw_fail (error, MW_ERROR_TOO_LARGE,
                    _ ("a picture of %d by %d pixels is too large to make; a cell size of %d would fit"),
                    grid->columns * size, grid->rows * size, most);
  return TRUE;
}

static MwScene
make_scene (const MwMaze *maze, const MwImageOptions *options)
{
  return (MwScene){ .maze = maze,
                    .palette = mw_palette_get (FALSE, FALSE),
                    .thin_walls = options->thin_walls,
                    .fault = options->fault };
}

/* Leaves *@run NULL for a bare maze. */
static gboolean
run_to_step (MwRun **run, const MwMaze *maze, const MwImageOptions *options, const MwProgress *progress,
             GError **error)
{
  return options->run.solver == NULL
         || ((*run = mw_run_new (maze, &options->run, error)) != NULL
             && mw_run_advance_to (*run, options->step, progress, error));
}

void
mw_image_paint (cairo_surface_t *image, const MwScene *scene)
{
  int width = cairo_image_surface_get_width (image);
  int scale = width / scene->maze->grid->columns;
  MwPlacement placement = { scale, 0, 0, width, cairo_image_surface_get_height (image) };
  cairo_t *cr = cairo_create (image);

  mw_colour_use (cr, scene->palette->fills[MW_MARK_NONE]);
  cairo_paint (cr);
  mw_raster_paint (scene, &placement, image);
  /* At a pixel a cell, a picture is itself a maze file, and a piece would spoil it. */
  if (scale > 1 || scene->run != NULL)
    mw_scene_paint_pieces (scene, &placement, 0, cr);
  cairo_destroy (cr);
}

static cairo_surface_t *
new_image (const MwMaze *maze, const MwImageOptions *options, GError **error)
{
  int size = get_cell_size (options, maze->grid);
  g_autoptr (MwSurface) image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, maze->grid->columns * size, maze->grid->rows * size);

  return cairo_surface_status (image) == CAIRO_STATUS_SUCCESS || mw_fail_no_memory (error)
             ? g_steal_pointer (&image)
             : NULL;
}

cairo_surface_t *
mw_image_draw (const MwMaze *maze, const MwImageOptions *options, const MwProgress *progress, GError **error)
{
  g_autoptr (MwRun) run = NULL;
  cairo_surface_t *image =
      check_size (options, maze->grid, error) && run_to_step (&run, maze, options, progress, error)
          ? new_image (maze, options, error)
          : NULL;
  MwScene scene = make_scene (maze, options);

  scene.run = run;
  if (image != NULL)
    mw_image_paint (image, &scene);
  return image;
}

static cairo_status_t
write_bytes (void *data, const unsigned char *bytes, unsigned int length)
{
  Sink *sink = data;

  fwrite (bytes, 1, length, sink->stream);
  return sink->error == NULL
                 && mw_output_continue (sink->stream, sink->progress, MW_PROGRESS_UNKNOWN, &sink->error)
             ? CAIRO_STATUS_SUCCESS
             : CAIRO_STATUS_WRITE_ERROR;
}

/* Turns the paper to suit the maze, and scales the maze to fill it. */
static void
set_page (cairo_t *cr, double width, double height, guint number, guint count)
{
  double paper_width = width > 1.2 * height ? PAPER_LONG : PAPER_SHORT;
  double paper_height = PAPER_LONG + PAPER_SHORT - paper_width;
  double scale = MIN ((paper_width - 2 * PAPER_MARGIN) / width, (paper_height - 2 * PAPER_MARGIN) / height);

  cairo_pdf_surface_set_size (cairo_get_target (cr), paper_width, paper_height);
  cairo_identity_matrix (cr);
  cairo_translate (cr, (paper_width - width * scale) / 2, (paper_height - height * scale) / 2);
  if (count > 1)
    {
      g_autofree char *caption = g_strdup_printf (_ ("Maze %u of %u"), number, count);

      cairo_set_source_rgb (cr, 0, 0, 0);
      cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
      cairo_set_font_size (cr, 12);
      cairo_move_to (cr, 0, -10);
      cairo_show_text (cr, caption);
      cairo_new_path (cr);
    }
  cairo_scale (cr, scale, scale);
}

static cairo_status_t
write_pages (Sink *sink, const MwMaze *mazes, guint count, const MwImageOptions *options)
{
  int size = get_cell_size (options, mazes->grid);
  g_autoptr (MwSurface) surface =
      options->type == MW_IMAGE_PDF
          ? cairo_pdf_surface_create_for_stream (write_bytes, sink, PAPER_SHORT, PAPER_LONG)
          : cairo_svg_surface_create_for_stream (write_bytes, sink, mazes->grid->columns * size,
                                                 mazes->grid->rows * size);
  cairo_t *cr = cairo_create (surface);

  if (options->type == MW_IMAGE_SVG)
    cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  for (guint i = 0; i < count && sink->error == NULL; i++)
    {
      g_autoptr (MwRun) run = NULL;
      MwScene scene = make_scene (&mazes[i], options);

      if (!run_to_step (&run, &mazes[i], options, sink->progress, &sink->error))
        break;
      scene.run = run;
      if (options->type == MW_IMAGE_PDF)
        set_page (cr, mazes[i].grid->columns * size, mazes[i].grid->rows * size, i + 1, count);
      if (mw_vector_paint (&scene, size, cr, sink->progress, &sink->error))
        cairo_show_page (cr);
    }

  cairo_status_t status = cairo_status (cr);
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  return status != CAIRO_STATUS_SUCCESS ? status : cairo_surface_status (surface);
}

gboolean
mw_image_write (FILE *stream, const MwMaze *mazes, guint count, const MwImageOptions *options,
                const MwProgress *progress, GError **error)
{
  Sink sink = { stream, progress };
  g_autoptr (MwSurface) image = NULL;
  cairo_status_t status = CAIRO_STATUS_SUCCESS;
  MwScene scene = make_scene (mazes, options);

  count = options->type == MW_IMAGE_PDF ? count : 1;
  for (guint i = 0; i < count; i++)
    if (!check_size (options, mazes[i].grid, error))
      return FALSE;

  if (options->type == MW_IMAGE_GIF)
    return (image = new_image (mazes, options, error)) != NULL
           && mw_gif_write (stream, image, &scene, options, progress, error);
  if (options->type != MW_IMAGE_PNG)
    status = write_pages (&sink, mazes, count, options);
  else if ((image = mw_image_draw (mazes, options, progress, &sink.error)) != NULL)
    status = cairo_surface_write_to_png_stream (image, write_bytes, &sink);

  if (sink.error == NULL)
    return status == CAIRO_STATUS_SUCCESS || mw_fail_no_memory (error);
  g_propagate_error (error, sink.error);
  return FALSE;
}
