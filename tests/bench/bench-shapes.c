/* The largest maze of each shape: how long it takes to make, to read, to solve and to paint. */
#include "core/shapes/mw-shapes.h"
#include "mw-testing.h"
#include "render/mw-painter.h"

#define N_FRAMES 21
#define STEPS_A_FRAME 1000

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
measure_reading (const MwMaze *maze)
{
  g_autoptr (GBytes) text = mw_format_dup_bytes (&mw_format_shape, maze, 1, NULL, NULL);
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (MwMazeFile) file =
      mw_test_read (g_bytes_get_data (text, NULL), (gssize) g_bytes_get_size (text), NULL, NULL);

  g_assert_true (mw_grid_equal (mw_maze_file_get (file, 0)->grid, maze->grid));
  g_print ("  reading its %zu MB: %.2f s\n", g_bytes_get_size (text) / 1000000,
           g_timer_elapsed (timer, NULL));
}

static void
measure_solvers (const MwMaze *maze)
{
  for (guint i = 0; mw_solver_get (i) != NULL; i++)
    {
      g_autoptr (GTimer) timer = g_timer_new ();
      g_autoptr (MwRun) run = mw_run_solve (maze, &MW_RUN_OPTIONS (mw_solver_get (i)), NULL, NULL);

      if (run != NULL)
        g_print ("  %s: %.2f s for %llu steps\n", mw_solver_get (i)->id, g_timer_elapsed (timer, NULL),
                 run->tally.steps);
    }
}

/* The view follows the solver by a few pixels a frame. The first frame is the one after a zoom. */
static void
measure_painting (MwRun *run, double scale, MwLook look, cairo_t *cr)
{
  MwScene scene = { &run->maze, mw_palette_get (FALSE, FALSE), run, .look = look };
  MwPoint centre = mw_maze_get_centre (&run->maze, run->current);
  MwPlacement placement =
      mw_viewport_place (&(MwViewport){ scale, centre.y, centre.x }, &run->maze, 1920, 1080);
  g_autoptr (MwPainter) painter = mw_painter_new ();
  double times[N_FRAMES];

  for (int i = 0; i<N_FRAMES; i++, placement.x += scale> 0 ? 4 : 0)
    {
      g_autoptr (GTimer) timer = g_timer_new ();

      mw_run_advance (run, STEPS_A_FRAME, NULL);
      mw_painter_paint (painter, &scene, &placement, 16, cr);
      times[i] = g_timer_elapsed (timer, NULL) * 1000;
    }
  qsort (times + 1, N_FRAMES - 1, sizeof *times, compare_times);
  g_print ("  %3g px a cell, labels %s: median %.1f ms, first frame %.0f ms\n", scale,
           mw_labels_get_id (look.labels), times[N_FRAMES / 2], times[0]);
}

int
main (void)
{
  /* 0 fits the maze to the frame. */
  static const double scales[] = { 0, 2, 5, 12, 24, 40, 64, 256 };
  g_autoptr (GTimer) timer = g_timer_new ();
  cairo_surface_t *frame = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1920, 1080);
  cairo_t *cr = cairo_create (frame);

  for (guint i = 0; mw_shape_get (i) != NULL; i++)
    {
      g_timer_start (timer);

      g_auto (MwMaze) maze = mw_test_generate_shape (
          mw_shape_get (i), mw_shape_has_rings (mw_shape_get (i)) ? 581 : 1000, &mw_generator_backtracker, 1);
      g_autoptr (MwRun) run = mw_run_new (&maze, &MW_RUN_OPTIONS (&mw_solver_astar), NULL);

      g_print ("%s, %zu cells, made in %.2f s\n", maze.shape->id, mw_maze_count_cells (&maze),
               g_timer_elapsed (timer, NULL));
      measure_reading (&maze);
      measure_solvers (&maze);
      mw_run_advance (run, 300000, NULL);
      for (gsize j = 0; j < G_N_ELEMENTS (scales); j++)
        measure_painting (run, scales[j], (MwLook){ 0 }, cr);
      measure_painting (run, 32, (MwLook){ .labels = MW_LABELS_SCORES, .arrows = TRUE }, cr);
    }
  cairo_destroy (cr);
  cairo_surface_destroy (frame);
  return 0;
}
