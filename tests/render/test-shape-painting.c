/* The two painters of shapes, each held to what the maze says lies at a point. */
#include "core/shapes/mw-shapes.h"
#include "mw-testing.h"
#include "pictures/mw-bitmap.h"
#include "render/mw-cell-map.h"
#include "render/mw-shape-drawing.h"
#include "search/mw-way-back.h"

#define SIDE 300

static MwColour
get_pixel (MwSurface *image, MwPoint point)
{
  return mw_bitmap_get_row (image, (int) point.y)[(int) point.x] & 0xffffff;
}

static gboolean
is_in_view (MwPoint point)
{
  return point.x >= 0 && point.y >= 0 && point.x < SIDE && point.y < SIDE;
}

static MwSurface *
paint (MwCellMap *map, const MwScene *scene, const MwPlacement *placement)
{
  MwSurface *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);
  g_autoptr (GArray) cells = mw_placement_list_cells (placement, scene->maze);
  cairo_t *cr = cairo_create (image);

  if (map != NULL)
    mw_cell_map_paint (map, scene, placement, cr);
  else
    mw_shape_draw_cells (scene, placement, cells, TRUE, FALSE, cr);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

/* In the middle of each side there is a wall, or the line of the path, or neither. Returns how many were
 * seen. */
static int
check_doors (const MwScene *scene, const MwPlacement *placement, MwSurface *image, MwCell cell)
{
  const MwMaze *maze = scene->maze;
  int count = 0;

  for (MwMoves sides = mw_maze_get_exits (maze, cell); sides != 0;)
    {
      MwDirection side = mw_moves_take (&sides);
      MwPoint door = mw_placement_to_pixel (placement, mw_maze_get_door (maze, cell, side));
      MwCell next = mw_maze_follow (maze, cell, side);
      gboolean is_path =
          mw_run_get_mark (scene->run, cell) == MW_MARK_PATH
          && mw_run_get_mark (scene->run, next) == MW_MARK_PATH
          && (mw_run_get_parent (scene->run, cell) == next || mw_run_get_parent (scene->run, next) == cell);

      if (!is_in_view (door))
        continue;
      count++;
      g_assert_cmpint (mw_colour_differ (get_pixel (image, door), scene->palette->wall) < 24, ==,
                       mw_moves_has (mw_maze_get_walls (maze, cell), side));
      g_assert_cmpint (mw_colour_differ (get_pixel (image, door), scene->palette->inks[MW_MARK_PATH]) < 24,
                       ==, is_path);
    }
  return count;
}

static void
test_walls_and_path (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (27);
  g_autoptr (MwCellMap) map = mw_cell_map_new ();

  for (guint round = 0; round < 12; round++)
    {
      g_auto (MwMaze) maze =
          mw_test_generate_shape (mw_shape_get (round % 3), 13, &mw_generator_wilson, round);
      g_autoptr (MwRun) run = mw_run_solve (&maze, &MW_RUN_OPTIONS (&mw_solver_astar), NULL, NULL);
      MwScene scene = { &maze, mw_palette_get (FALSE, FALSE), run };

      /* The same map serves again, after a pan or a zoom. */
      for (int view = 0; view < 6; view++)
        {
          MwPlacement placement = { view < 4 ? 30 : 41, g_rand_int_range (random, -120, 40),
                                    g_rand_int_range (random, -120, 40), SIDE, SIDE };
          g_autoptr (MwSurface) image = paint (round % 2 == 0 ? map : NULL, &scene, &placement);
          int count = 0;

          for (MwCell cell = 0; cell < mw_maze_get_span (&maze); cell++)
            count += mw_maze_is_open (&maze, cell) ? check_doors (&scene, &placement, image, cell) : 0;
          g_assert_cmpint (count, >, 20);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/shape-painting/walls-and-path", test_walls_and_path);
  return g_test_run ();
}
