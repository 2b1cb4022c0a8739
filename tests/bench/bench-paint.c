/* How long a frame of 1920 by 1080 takes to paint, at every zoom, while a giant maze plays. */
#include "mw-testing.h"
#include "render/mw-figure.h"
#include "render/mw-painter.h"

#define SIDE 16001
#define N_FRAMES 41
#define STEPS_A_FRAME 100000

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
measure (MwRun *run, MwPainter *painter, double scale, MwLook look, MwCount steps, cairo_t *cr)
{
  MwScene scene = { &run->maze, mw_palette_get (FALSE, FALSE), run, .look = look, .has_grid = TRUE };
  g_autoptr (GTimer) timer = g_timer_new ();
  double times[N_FRAMES];

  for (int i = 0; i < N_FRAMES; i++)
    {
      mw_run_advance (run, steps, NULL);

      MwPosition at = look.labels != MW_LABELS_NONE ? (MwPosition){ 200, 200 }
                                                    : mw_grid_position (run->maze.grid, run->current);
      MwPlacement placement =
          mw_viewport_place (&(MwViewport){ scale, at.row, at.column }, &run->maze, 1920, 1080);

      g_timer_start (timer);
      mw_painter_catch_up (painter, &scene, &placement, MW_FRAME_BUDGET);
      mw_painter_paint (painter, &scene, &placement, 16, cr);
      times[i] = g_timer_elapsed (timer, NULL) * 1000;
    }
  qsort (times, N_FRAMES, sizeof *times, compare_times);
  g_print ("%5g px a cell%s, labels %s%s: median %.1f ms, longest but one %.1f ms\n", scale,
           look.thin_walls ? ", thin walls" : "", mw_labels_get_id (look.labels),
           look.arrows ? " and arrows" : "", times[N_FRAMES / 2], times[N_FRAMES - 2]);
}

/* The worst case: open ground on which nearly every cell in view has been reached, and has long numbers. */
static void
measure_numbers (cairo_t *cr)
{
  static const double scales[] = { 20, 28, 36, 64, 256 };
  g_auto (MwMaze) maze = { 0 };

  mw_generate (&maze,
               &(MwRecipe){ &mw_generator_empty, 1001, 1001, .has_costs = TRUE, .rule = MW_RULE_OCTILE },
               &(MwRandom){ 1 }, NULL, NULL);

  g_autoptr (MwRun) run = mw_run_new (&maze, &MW_RUN_OPTIONS (&mw_solver_astar), NULL);
  g_autoptr (MwPainter) painter = mw_painter_new ();
  mw_run_advance (run, 400000, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    for (MwLabels labels = MW_LABELS_DISTANCE; labels < MW_N_LABELS; labels++)
      measure (run, painter, scales[i], (MwLook){ .labels = labels, .arrows = TRUE }, 16, cr);
}

int
main (void)
{
  /* 0 fits the maze to the frame. */
  static const double scales[] = { 0, 0.2, 0.5, 0.99, 1, 2, 3, 5, 8, 12, 24, 64, 256 };
  g_auto (MwMaze) maze = mw_test_generate (SIDE, 0);
  g_autoptr (MwRun) run = mw_run_new (&maze, &MW_RUN_OPTIONS (&mw_solver_backtrack), NULL);
  g_autoptr (MwPainter) painter = mw_painter_new ();
  g_autoptr (MwSurface) frame = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1920, 1080);
  cairo_t *cr = cairo_create (frame);

  mw_run_advance (run, (MwCount) SIDE * SIDE / 20, NULL);
  mw_run_watch (run);
  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      measure (run, painter, scales[i], (MwLook){ 0 }, STEPS_A_FRAME, cr);
      if (scales[i] >= 3)
        measure (run, painter, scales[i], (MwLook){ .thin_walls = TRUE }, STEPS_A_FRAME, cr);
    }
  measure_numbers (cr);
  cairo_destroy (cr);
  return 0;
}
