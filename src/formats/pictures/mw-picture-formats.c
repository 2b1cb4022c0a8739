/* The formats `lattice` and `pixels`: a picture of a maze, of any type that gdk-pixbuf can decode. */

#include "formats/pictures/mw-picture-formats.h"

#include <math.h>

#include "core/mw-error.h"
#include "core/mw-position.h"
#include "formats/mw-formats.h"
#include "formats/pictures/mw-picture-maze.h"
#include "solvers/mw-solvers.h"

/* Below this, something else than walls has been drawn in. */
#define PLAIN_FIT 0.85

static void
warn_about_lattice (MwReader *reader, const MwProof *proof, const MwMosaic *mosaic)
{
  MwDiagnostics *diagnostics = reader->diagnostics;
  guint doubts = mosaic->doubts->len;

  if (!proof->is_good || proof->fit < PLAIN_FIT)
    {
      mw_diagnostics_warn (
          diagnostics, NULL, 0,
          proof->fit < PLAIN_FIT
              ? _ ("the walls that were read explain only %d%% of the ink")
              : _ ("this lattice explains %d%% of the ink, but it does not look like a maze"),
          (int) (100 * proof->fit));
      mw_diagnostics_advise_options (diagnostics, _ ("if this is no square maze, use --picture pixels"),
                                     _ ("compare them with the original picture"));
    }
  if (doubts > 0)
    {
      g_autofree char *first =
          mw_position_describe (g_array_index (mosaic->doubts, MwPosition, 0), mosaic->has_rooms);

      g_autofree char *advice =
          g_strdup_printf (_ ("the first is %s; the window shows them on the original picture"), first);

      mw_diagnostics_warn (diagnostics, NULL, 0,
                           ngettext ("%u cell is neither plainly wall nor floor",
                                     "%u cells are neither plainly wall nor floor", doubts),
                           doubts);
      mw_diagnostics_advise_options (
          diagnostics, advice, _ ("they are ringed; a click on one turns it from wall to floor, or back"));
    }
  if (!mosaic->is_walled)
    mw_diagnostics_warn (diagnostics, NULL, 0,
                         _ ("no wall runs round this maze, so where it ends is a guess"));
}

/* A corner may lie a little outside, where the picture has cut it off. */
static gboolean
check_corners (const MwReadOptions *options, MwSurface *image, GError **error)
{
  int width = cairo_image_surface_get_width (image), height = cairo_image_surface_get_height (image);

  for (const MwPoint *at = options->corners.corners;
       options->has_corners && at < options->corners.corners + MW_N_CORNERS; at++)
    if (fabs (at->x - width / 2.0) > 0.75 * width || fabs (at->y - height / 2.0) > 0.75 * height)
      return mw_fail (
          error, MW_ERROR_INVALID,
          _ ("the corner at row %.0f, column %.0f is outside the picture, which has %d rows and %d columns"),
          at->y, at->x, height, width);
  return TRUE;
}

/* Sets the reader's format to the one that it has recovered. */
static gboolean
recover (MwReader *reader, MwRecovery *recovery, const MwDecoded *decoded, GError **error)
{
  const MwReadOptions *options = reader->options;
  MwHints hints = { options->has_corners ? &options->corners : NULL, options->wall, options->start.marks,
                    options->goal.marks };

  if (!check_corners (options, decoded->image, error)
      || (options->format != &mw_format_pixels
          && !mw_recover_lattice (recovery, decoded, &hints, mw_source_get_progress (reader->source), error)))
    return FALSE;
  reader->file->format = recovery->proof.is_good || options->format == &mw_format_lattice ? &mw_format_lattice
                                                                                          : &mw_format_pixels;
  if (reader->file->format == &mw_format_pixels)
    {
      mw_recovery_clear (recovery);
      mw_recover_pixels (recovery, decoded->image, &hints);
    }
  return recovery->proof.n_mosaics > 0
         || mw_fail (error, MW_ERROR_INVALID, "%s",
                     reader->file->format == &mw_format_lattice
                         ? _ ("no square lattice was found in this picture")
                         : _ ("there is no maze in this picture: it has no walls with floor between them"));
}

/* In a photograph, one cell in doubt is often the sign that the walls are not evenly spaced at all. */
static gboolean
is_rough (const MwRecovery *recovery, const MwMosaic *mosaic)
{
  return recovery->proof.fit < PLAIN_FIT
         || mosaic->doubts->len > (recovery->frame.is_upright ? MW_FEW_DOUBTS : 0);
}

static void
make_maze (MwReader *reader, const MwRecovery *recovery, const MwColourChoice *choice)
{
  const MwMosaic *mosaic = choice->mosaic;
  const MwColour *colours = recovery->separation.inks.colours;
  gboolean is_lighter =
      mw_colour_get_brightness (colours[mosaic->wall]) > mw_colour_get_brightness (colours[mosaic->floor]);

  reader->file->has_light_walls = is_lighter == (choice->meanings[mosaic->wall] == MW_MEANING_WALL);
  if (!mosaic->is_by_pixels && is_rough (recovery, mosaic) && reader->options->format == NULL
      && !reader->options->has_corners)
    {
      mw_picture_ask_how (reader, _ ("a square lattice fits this picture only roughly"));
      return;
    }
  if (!mosaic->is_by_pixels)
    {
      warn_about_lattice (reader, &recovery->proof, mosaic);
      mw_picture_make_lattice (reader, choice);
      return;
    }
  mw_picture_make_pixels (reader, choice, recovery);
  if (reader->options->format == NULL && !reader->diagnostics->is_faulty)
    {
      mw_diagnostics_warn (reader->diagnostics, NULL, 0,
                           _ ("this picture has no square lattice, so each pixel was read as a cell"));
      mw_diagnostics_advise_options (reader->diagnostics,
                                     _ ("if it is a square maze, give its corners with --corners"),
                                     _ ("if it is a square maze, drag the corners onto it"));
    }
}

void
mw_reader_read_picture (MwReader *reader, GBytes *bytes)
{
  g_return_if_fail (reader != NULL && bytes != NULL);

  g_autoptr (GError) error = NULL;
  g_auto (MwRecovery) recovery = { 0 };
  MwDecoded decoded;
  MwColourChoice choice;

  if (!mw_bitmap_decode (&decoded, bytes, &error))
    {
      mw_diagnostics_abort (reader->diagnostics, error);
      return;
    }

  g_autoptr (MwSurface) image = decoded.image;
  MwOriginal *original = reader->file->original = mw_original_new (image);
  reader->diagnostics->account.original = mw_original_ref (original);
  if (!recover (reader, &recovery, &decoded, &error))
    {
      mw_diagnostics_abort (reader->diagnostics, error);
      return;
    }
  if (mw_colours_choose (&choice, reader, &recovery))
    make_maze (reader, &recovery, &choice);
  mw_recovery_describe (&recovery, choice.mosaic, original);
}

static gboolean
detect (MwReader *reader)
{
  gsize size;
  const guint8 *bytes = mw_source_peek (reader->source, &size);

  /* Whether a PNG has more than one pixel a cell shows only once it has been decoded. */
  return mw_bitmap_recognise (bytes, size) && !mw_source_has_prefix (reader->source, "\x89PNG");
}

static void
read_file (MwReader *reader)
{
  g_autoptr (GBytes) bytes = mw_source_take_bytes (reader->source);

  if (bytes != NULL)
    mw_reader_read_picture (reader, bytes);
}

const MwFormat mw_format_lattice = {
  .id = "lattice",
  .title = N_ ("a picture of a square maze"),
  .guide = N_ ("A download, a screenshot or a photograph, with thin walls or with blocks. The ends are its "
               "coloured marks, or else the two openings."),
  .extension = "png",
  .wall_title = N_ ("dark pixels"),
  .rule = MW_RULE_4,
  .solver = &mw_solver_bfs,
  .style = &mw_style_spaced,
  .is_binary = TRUE,
  .recognition = MW_BY_BYTES,
  .detect = detect,
  .read = read_file,
};

const MwFormat mw_format_pixels = {
  .id = "pixels",
  .title = N_ ("any other picture, pixel by pixel"),
  .guide = N_ ("A round, hexagonal or freehand maze. The ends are its coloured marks, or where you click. "
               "The path keeps to the middle of the corridors."),
  .extension = "png",
  .wall_title = N_ ("dark pixels"),
  .rule = MW_RULE_OCTILE,
  .solver = &mw_solver_dijkstra,
  .style = &mw_style_packed,
  .is_binary = TRUE,
  .read = read_file,
};
