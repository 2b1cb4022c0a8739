#include <gif_lib.h>

#include "mw-testing.h"
#include "render/mw-colouring.h"
#include "render/mw-figure.h"
#include "render/mw-image.h"
#include "render/mw-painter.h"
#include "render/mw-raster.h"

/* As WCAG defines them. */
static double
get_luminance (MwColour colour)
{
  static const double weights[] = { 0.0722, 0.7152, 0.2126 };
  double sum = 0;

  for (int i = 0; i < 3; i++)
    {
      double part = (colour >> 8 * i & 0xff) / 255.0;

      sum += weights[i] * (part <= 0.04045 ? part / 12.92 : pow ((part + 0.055) / 1.055, 2.4));
    }
  return sum;
}

static void
assert_contrast (MwColour a, MwColour b)
{
  double ratio = (get_luminance (a) + 0.05) / (get_luminance (b) + 0.05);

  if (MAX (ratio, 1 / ratio) < 3)
    g_test_fail_printf ("%06x on %06x has a contrast of %.2f", a, b, MAX (ratio, 1 / ratio));
}

static void
test_contrast (void)
{
  for (int style = 0; style < 4; style++)
    {
      const MwPalette *palette = mw_palette_get (style % 2, style / 2);
      const MwColour pieces[] = { palette->start, palette->goal, palette->current, palette->fault };

      assert_contrast (palette->wall, palette->fills[MW_MARK_NONE]);
      assert_contrast (palette->text, palette->costly);
      for (MwMark mark = MW_MARK_FILLED; mark < MW_N_MARKS; mark++)
        {
          assert_contrast (palette->inks[mark], palette->fills[mark]);
          assert_contrast (palette->inks[mark], palette->shade);
          assert_contrast (palette->text, palette->fills[mark]);
        }
      for (gsize i = 0; i < G_N_ELEMENTS (pieces); i++)
        assert_contrast (pieces[i], palette->fills[MW_MARK_NONE]);
    }
}

static cairo_surface_t *
paint (MwPainter *painter, const MwScene *scene, const MwPlacement *placement)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, placement->width, placement->height);
  cairo_t *cr = cairo_create (image);

  g_assert_true (mw_painter_catch_up (painter, scene, placement, G_MAXINT));
  mw_painter_paint (painter, scene, placement, 0, cr);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

static MwColour
get_pixel (cairo_surface_t *image, int x, int y)
{
  return mw_image_get_row (image, y)[x] & 0xffffff;
}

/* However the view is zoomed and panned, each pixel has the colour of the cell that a click there finds. */
static void
test_crisp (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (10);
  g_autoptr (MwPainter) painter = mw_painter_new ();

  for (int round = 0; round < 100; round++)
    {
      g_auto (MwMaze) maze = mw_test_make_maze (random, 150);
      MwScene scene = { &maze, mw_palette_get (FALSE, FALSE) };
      MwViewport viewport = { 1 + round % 23, g_rand_double (random) * maze.grid->rows,
                              g_rand_double (random) * maze.grid->columns };
      MwPlacement placement = mw_viewport_place (&viewport, &maze, 131, 97);

      maze.start = MW_NO_CELL;
      mw_maze_set_no_exit (&maze);

      g_autoptr (MwSurface) image = paint (painter, &scene, &placement);
      for (int y = 0; y < placement.height; y++)
        for (int x = 0; x < placement.width; x++)
          {
            MwPosition at = mw_scene_find_spot (&scene, &placement, x + 0.5, y + 0.5).at;
            MwColour colour = mw_test_is_open (&maze, at.row, at.column) ? scene.palette->fills[MW_MARK_NONE]
                                                                         : scene.palette->wall;

            g_assert_cmphex (get_pixel (image, x, y), ==,
                             mw_grid_contains (maze.grid, at.row, at.column) ? colour : 0);
          }
    }
}

static void
test_zoom_keeps_the_point (void)
{
  g_autoptr (MwGrid) grid = mw_grid_new (3000, 3000, NULL);
  MwViewport viewport = { 0 };

  for (int notch = 0; notch < 25; notch++)
    {
      MwPlacement before = mw_viewport_place (&viewport, &(MwMaze){ grid }, 800, 600);

      mw_viewport_zoom (&viewport, &before, &(MwMaze){ grid }, 1.25, 250, 410);

      MwPlacement after = mw_viewport_place (&viewport, &(MwMaze){ grid }, 800, 600);
      g_assert_cmpfloat (after.scale, >, before.scale);
      g_assert_cmpfloat_with_epsilon (after.x + (250 - before.x) / before.scale * after.scale, 250, 1.01);
      g_assert_cmpfloat_with_epsilon (after.y + (410 - before.y) / before.scale * after.scale, 410, 1.01);
    }
}

/* Rooms in a regular lattice are the worst case for moiré. */
static void
test_no_moire (void)
{
  g_auto (MwMaze) maze = { mw_grid_new (1024, 1024, NULL) };
  g_autoptr (MwPainter) painter = mw_painter_new ();
  MwPlacement placement = { 0.217, 0, 0, 200, 200 };

  for (int i = 0; i < 1024 * 1024; i++)
    mw_grid_set_open (maze.grid, mw_grid_cell (maze.grid, i / 1024, i % 1024), (i / 1024 + i) % 2);

  g_autoptr (MwSurface) image =
      paint (painter, &(MwScene){ &maze, mw_palette_get (FALSE, FALSE) }, &placement);
  for (int i = 0; i < 200 * 200; i++)
    g_assert_cmphex (get_pixel (image, i % 200, i / 200), ==, get_pixel (image, 0, 0));
  g_assert_cmphex (get_pixel (image, 0, 0), !=, mw_palette_get (FALSE, FALSE)->wall);
}

static void
test_catching_up (void)
{
  g_auto (MwMaze) maze = mw_test_generate (301, 10);
  MwPlacement placement = { 0.3, 0, 0, 100, 100 };

  maze.rule = MW_RULE_OCTILE;
  for (guint i = 0; mw_solver_get (i) != NULL; i++)
    {
      if (!mw_algorithm_check_maze (mw_solver_get (i), &maze, NULL))
        continue;

      g_autoptr (MwRun) run = mw_run_new (&maze, &MW_RUN_OPTIONS (mw_solver_get (i)), NULL);
      g_autoptr (MwPainter) following = mw_painter_new ();
      MwScene scene = { &maze, mw_palette_get (TRUE, FALSE), run };

      for (mw_run_watch (run); !mw_run_is_over (run) && mw_run_advance (run, 9000, NULL);)
        {
          g_autoptr (MwPainter) fresh = mw_painter_new ();
          g_autoptr (MwSurface) followed = paint (following, &scene, &placement);
          g_autoptr (MwSurface) expected = paint (fresh, &scene, &placement);

          g_assert_cmpmem (mw_image_get_row (followed, 0), 40000, mw_image_get_row (expected, 0), 40000);
        }
    }
}

static cairo_surface_t *
draw (const MwMaze *maze, const MwPicture *picture)
{
  g_autoptr (MwFigure) figure = mw_figure_new (maze, picture, NULL);
  cairo_surface_t *image = mw_figure_new_image (figure, NULL);

  g_assert_true (mw_figure_advance_to (figure, picture->step, NULL, NULL));
  mw_figure_paint (figure, image);
  cairo_surface_flush (image);
  return image;
}

/* Dearer ground is never lighter, whether it is seen from near or from far, and every cost up to 9 has a
 * shade of its own. */
static void
test_costs_are_shaded (void)
{
  static const double scales[] = { 0.25, 1, 1.5, 10 };
  g_auto (MwMaze) maze = { mw_grid_new (8, 9 * 8, NULL) };

  for (int i = 0; i < 8 * 9 * 8; i++)
    mw_grid_set_ground (maze.grid, mw_grid_cell (maze.grid, i % 8, i / 8), 1 + i / 64, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      g_autoptr (MwPainter) painter = mw_painter_new ();
      g_autoptr (MwSurface) image = paint (painter, &(MwScene){ &maze, mw_palette_get (FALSE, FALSE) },
                                           &(MwPlacement){ scales[i], 0, 0, 720, 80 });

      for (int cost = 2; cost <= 9; cost++)
        g_assert_cmpfloat (get_luminance (get_pixel (image, (int) ((cost - 0.5) * 8 * scales[i]), 0)), <,
                           get_luminance (get_pixel (image, (int) ((cost - 1.5) * 8 * scales[i]), 0)));
    }
}

static void
test_fit_fills_the_view (void)
{
  for (int side = 3; side < 3000; side += 29)
    {
      g_autoptr (MwGrid) grid = mw_grid_new (side, side, NULL);
      double size = mw_viewport_place (&(MwViewport){ 0 }, &(MwMaze){ grid }, 900, 640).scale * side;

      g_assert_true (size > 640 * 0.875 && size <= 640 + 1e-6);
    }
}

/* At a scale that is not whole, a pixel has the colours of its cells, each as much as it covers. */
static void
test_smooth_scale (void)
{
  g_autoptr (MwMazeFile) file =
      mw_test_read ("#.#.\n#.#.\n....\n....\n", -1, &(MwReadOptions){ .format = &mw_format_grid }, NULL);
  MwScene scene = { &(MwMaze){ mw_maze_file_get (file, 0)->grid }, mw_palette_get (FALSE, TRUE) };
  g_autoptr (MwPainter) painter = mw_painter_new ();
  g_autoptr (MwSurface) image = paint (painter, &scene, &(MwPlacement){ 1.25, 0, 0, 5, 5 });
  static const int whites[][5] = { { 0, 75, 50, 25, 100 }, { 0, 75, 50, 25, 100 }, { 50, 87, 75, 62, 100 } };

  for (int y = 0; y < 3; y++)
    for (int x = 0; x < 5; x++)
      g_assert_cmpfloat_with_epsilon ((get_pixel (image, x, y) & 0xff) / 2.55, whites[y][x], 1.5);
}

static gboolean
has_colour (cairo_surface_t *image, MwRange area, MwColour colour)
{
  for (int y = area.top; y < area.bottom; y++)
    for (int x = area.left; x < area.right; x++)
      if (get_pixel (image, x, y) == colour)
        return TRUE;
  return FALSE;
}

/* Just the cells that have been reached have a number, and a key has nothing but its path. */
static void
test_labels_and_key (void)
{
  g_autoptr (MwMazeFile) file = mw_test_read ("..S...G\n#######\n", -1, NULL, NULL);
  const MwPalette *palette = mw_palette_get (FALSE, FALSE);
  MwPicture picture = { MW_IMAGE_PNG, { MW_RUN_OPTIONS (&mw_solver_bfs) }, 1, 1,
                        80,           .look.labels = MW_LABELS_DISTANCE };
  g_autoptr (MwSurface) numbered = draw (mw_maze_file_get (file, 0), &picture);

  for (int column = 0; column < 7; column++)
    g_assert_cmpint (has_colour (numbered, (MwRange){ 0, 80, 80 * column, 80 * column + 80 }, palette->text),
                     ==, column >= 1 && column <= 3);

  picture =
      (MwPicture){ MW_IMAGE_PNG, { MW_RUN_OPTIONS (&mw_solver_bfs) }, 1, G_MAXUINT64, 80, .is_key = TRUE };
  g_autoptr (MwSurface) key = draw (mw_maze_file_get (file, 0), &picture);
  g_assert_false (has_colour (key, (MwRange){ 0, 80, 0, 560 }, palette->fills[MW_MARK_VISITED]));
  g_assert_true (has_colour (key, (MwRange){ 0, 80, 320, 400 }, palette->inks[MW_MARK_PATH]));
}

/* A doorway on the frontier must not look like a wall of another colour. */
static void
test_frontier_doorway (void)
{
  g_autoptr (MwMazeFile) file = mw_test_read ("+---+---+\n| S   G |\n+---+---+\n", -1, NULL, NULL);
  const MwPalette *palette = mw_palette_get (FALSE, FALSE);
  g_autoptr (MwSurface) image = draw (
      mw_maze_file_get (file, 0),
      &(MwPicture){ MW_IMAGE_PNG, { MW_RUN_OPTIONS (&mw_solver_bfs) }, 1, 1, 40, .look.thin_walls = TRUE });

  g_assert_false (has_colour (image, (MwRange){ 0, 120, 0, 200 }, palette->fills[MW_MARK_FRONTIER]));
  g_assert_true (has_colour (image, (MwRange){ 40, 80, 80, 120 }, palette->inks[MW_MARK_FRONTIER]));
}

/* Another library decodes the frames, which laid over each other must give the solved maze. */
static void
test_gif (void)
{
  g_auto (MwMaze) maze = mw_test_generate (31, 0);
  MwPicture options = { MW_IMAGE_GIF, { MW_RUN_OPTIONS (&mw_solver_backtrack) }, 1, G_MAXUINT64, 12,
                        .seconds = 4 };
  g_autoptr (MwSurface) solved = draw (&maze, &options);
  FILE *stream = tmpfile ();
  int hundredths = 0;
  GraphicsControlBlock control = { 0 };

  g_assert_true (mw_image_write (stream, &maze, 1, &options, NULL, NULL));
  g_assert_cmpint (fflush (stream) | fseek (stream, 0, SEEK_SET), ==, 0);

  GifFileType *gif = DGifOpenFileHandle (dup (fileno (stream)), NULL);
  g_assert_cmpint (DGifSlurp (gif), ==, GIF_OK);

  g_autofree GifColorType *screen = g_new0 (GifColorType, (gsize) gif->SWidth * gif->SHeight);
  for (int i = 0; i < gif->ImageCount; i++)
    {
      const GifImageDesc *area = &gif->SavedImages[i].ImageDesc;
      const ColorMapObject *colours = area->ColorMap != NULL ? area->ColorMap : gif->SColorMap;

      DGifSavedExtensionToGCB (gif, i, &control);
      hundredths += control.DelayTime;
      for (int at = 0; at < area->Width * area->Height; at++)
        if (gif->SavedImages[i].RasterBits[at] != control.TransparentColor)
          screen[(area->Top + at / area->Width) * gif->SWidth + area->Left + at % area->Width] =
              colours->Colors[gif->SavedImages[i].RasterBits[at]];
    }
  g_assert_cmpint (gif->ImageCount, >, 10);
  g_assert_cmpint (control.DelayTime, >=, 100);
  g_assert_cmpint (hundredths - control.DelayTime, <=, 400);
  for (int at = 0; at < gif->SWidth * gif->SHeight; at++)
    g_assert_cmpint (
        ABS (screen[at].Green - (int) (get_pixel (solved, at % gif->SWidth, at / gif->SWidth) >> 8 & 0xff)),
        <, 48);
  DGifCloseFile (gif, NULL);
  g_assert_cmpint (fclose (stream), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/render/contrast", test_contrast);
  g_test_add_func ("/render/crisp", test_crisp);
  g_test_add_func ("/render/zoom-keeps-the-point", test_zoom_keeps_the_point);
  g_test_add_func ("/render/no-moire", test_no_moire);
  g_test_add_func ("/render/catching-up", test_catching_up);
  g_test_add_func ("/render/costs-are-shaded", test_costs_are_shaded);
  g_test_add_func ("/render/fit-fills-the-view", test_fit_fills_the_view);
  g_test_add_func ("/render/smooth-scale", test_smooth_scale);
  g_test_add_func ("/render/labels-and-key", test_labels_and_key);
  g_test_add_func ("/render/frontier-doorway", test_frontier_doorway);
  g_test_add_func ("/render/gif", test_gif);
  return g_test_run ();
}
