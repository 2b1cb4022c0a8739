#include "render/mw-gif.h"

#include <cgif.h>

#include "core/mw-error.h"
#include "io/mw-output.h"
#include "render/mw-colouring.h"
#include "render/mw-raster.h"

/* Times are in hundredths of a second. Viewers slow down anything quicker than the least. */
#define LEAST_DELAY 4
#define LONGEST_DELAY 50
#define LONGEST_HOLD 200

/* The shades between an ink and its ground, for smooth edges. */
#define BLENDS 8

/* One index is left for cgif, which makes what has not changed transparent. */
typedef struct
{
  guint8 channels[255][3];
  guint count;
  struct
  {
    MwColour colour; /* with a bit set above it, so that zero is empty */
    guint8 index;
  } known[4093];
} Colours;

static void
add_blends (Colours *colours, MwColour ground, MwColour ink)
{
  for (guint blend = 0; blend <= BLENDS; blend++, colours->count++)
    for (int channel = 0; channel < 3; channel++)
      colours->channels[colours->count][channel] =
          mw_colour_mix (ground, ink, blend * 256 / BLENDS) >> (16 - 8 * channel);
}

static Colours *
list_colours (const MwMaze *maze)
{
  const MwPalette *palette = mw_palette_get (FALSE, FALSE);
  g_auto (MwColouring) colouring = { 0 };
  Colours *colours = g_new0 (Colours, 1);
  const MwColour on_floor[] = { palette->wall,    palette->start, palette->goal,
                                palette->current, palette->fault, palette->inks[MW_MARK_PATH],
                                palette->text };

  for (MwMark mark = MW_MARK_NONE + 1; mark < MW_N_MARKS; mark++)
    add_blends (colours, palette->fills[mark], palette->inks[mark]);
  for (gsize i = 0; i < G_N_ELEMENTS (on_floor); i++)
    add_blends (colours, palette->fills[MW_MARK_NONE], on_floor[i]);
  add_blends (colours, palette->wall, palette->inks[MW_MARK_PATH]);
  /* Each mark on every ground, from the plainest to the costliest. */
  mw_colouring_init (&colouring, &(MwScene){ maze, palette }, TRUE);
  for (MwMark mark = MW_MARK_NONE; mw_grid_has_costs (maze->grid) && mark < MW_N_MARKS; mark++)
    add_blends (colours, palette->fills[mark], colouring.colours[mw_tone_make (mark, MW_TOP_LEVEL)]);
  return colours;
}

static guint8
find_nearest (const Colours *colours, MwColour colour)
{
  int least = G_MAXINT;
  guint8 nearest = 0;

  for (guint index = 0; index < colours->count; index++)
    {
      int distance = 0;

      for (int channel = 0; channel < 3; channel++)
        distance += ABS ((int) (colour >> (16 - 8 * channel) & 0xff) - colours->channels[index][channel]);
      if (distance < least)
        {
          least = distance;
          nearest = index;
        }
    }
  return nearest;
}

static void
reduce (Colours *colours, cairo_surface_t *image, guint8 *indexes)
{
  int width = cairo_image_surface_get_width (image);

  cairo_surface_flush (image);
  for (int y = 0; y < cairo_image_surface_get_height (image); y++)
    {
      const MwColour *line = mw_image_get_row (image, y);

      for (int x = 0; x < width; x++)
        {
          MwColour colour = line[x] | 0xff000000;
          gsize slot = colour % G_N_ELEMENTS (colours->known);

          if (colours->known[slot].colour != colour)
            {
              colours->known[slot].colour = colour;
              colours->known[slot].index = find_nearest (colours, colour);
            }
          *indexes++ = colours->known[slot].index;
        }
    }
}

static int
write_bytes (void *stream, const uint8_t *bytes, const size_t length)
{
  return fwrite (bytes, 1, length, stream) == length ? 0 : -1;
}

gboolean
mw_gif_write (FILE *stream, const MwMaze *maze, const MwPicture *picture, const MwProgress *progress,
              GError **error)
{
  g_return_val_if_fail (picture->n_runs > 0 && picture->seconds > 0, FALSE);

  MwCount steps = 0;
  g_autoptr (MwFigure) figure = mw_figure_count_steps (maze, picture, &steps, progress, error)
                                    ? mw_figure_new (maze, picture, error)
                                    : NULL;
  g_autoptr (MwSurface) image = figure != NULL ? mw_figure_new_image (figure, error) : NULL;

  if (image == NULL)
    return FALSE;

  guint hold = MIN (LONGEST_HOLD, picture->seconds * 100 / 4);
  guint time = picture->seconds * 100 - hold;
  guint frames = MIN (steps, time / LEAST_DELAY); /* before the last */
  g_autofree Colours *colours = list_colours (maze);
  CGIF_Config config = { .pGlobalPalette = (guint8 *) colours->channels,
                         .numGlobalPaletteEntries = colours->count,
                         .attrFlags = CGIF_ATTR_IS_ANIMATED,
                         .width = cairo_image_surface_get_width (image),
                         .height = cairo_image_surface_get_height (image),
                         .pWriteFn = write_bytes,
                         .pContext = stream };
  g_autofree guint8 *indexes = g_try_malloc_n (config.width, config.height);
  CGIF *gif = indexes != NULL ? cgif_newgif (&config) : NULL;
  MwProgress part = mw_progress_for_part (progress);
  gboolean goes_on = TRUE;

  time = MIN (time, frames * LONGEST_DELAY);
  for (guint frame = 0; gif != NULL && goes_on && frame <= frames; frame++)
    {
      goes_on =
          mw_output_continue (stream, progress, (double) frame / (frames + 1), error)
          && mw_figure_advance_to (figure, frame < frames ? steps * frame / frames : steps, &part, error);
      mw_figure_paint (figure, image);
      reduce (colours, image, indexes);
      cgif_addframe (
          gif, &(CGIF_FrameConfig){
                   .pImageData = indexes,
                   .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                   .delay = frame < frames ? time * (frame + 1) / frames - time * frame / frames : hold });
    }

  gboolean is_whole = gif != NULL && cgif_close (gif) == CGIF_OK;
  return goes_on && mw_output_continue (stream, progress, 1, error)
         && (is_whole || mw_fail_no_memory (error));
}
