#include "render/mw-overlay.h"

#include "render/mw-icons.h"
#include "search/mw-way-back.h"

/* How much of the picture shows, where the walls that were read lie on it. */
#define OPACITY 0.62

#define LEAST_RING 9

/* In cells: of a thin wall that is traced on the picture. */
#define TRACED_WIDTH 0.34

/* A path of single pixels is smoothed over so many of them. */
#define SMOOTHING 4

void
mw_overlay_paint_picture (const MwScene *scene, const MwPlacement *placement, cairo_t *cr)
{
  g_return_if_fail (scene->original != NULL && placement != NULL);

  const MwOriginal *original = scene->original;

  cairo_save (cr);
  cairo_translate (cr, placement->x, placement->y);
  cairo_scale (cr, placement->scale, placement->scale);
  cairo_rectangle (cr, 0, 0, original->size.column, original->size.row);
  cairo_clip (cr);
  cairo_transform (cr, &original->to_cells);
  cairo_set_source_surface (cr, original->straight, 0, 0);
  /* A better filter takes too long for a frame when a photograph is made small. */
  cairo_pattern_set_filter (cairo_get_source (cr),
                            placement->scale * original->to_cells.xx >= MW_SHARP_ENLARGEMENT
                                ? CAIRO_FILTER_NEAREST
                                : CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint_with_alpha (cr, scene->is_puzzle ? 1 : original->is_lattice ? OPACITY : 0.8);
  cairo_restore (cr);
}

void
mw_overlay_paint_doubts (const MwScene *scene, const MwPlacement *placement, cairo_t *cr)
{
  g_return_if_fail (scene->original != NULL && placement != NULL);

  const GArray *doubts = scene->original->doubts;
  double radius = MAX (0.75 * placement->scale, LEAST_RING);

  mw_colour_use (cr, mw_palette_get (FALSE, FALSE)->fault);
  cairo_set_line_width (cr, MAX (2, radius / 7));
  for (guint i = 0; i < doubts->len; i++)
    {
      MwPosition at = g_array_index (doubts, MwPosition, i);

      cairo_new_path (cr);
      cairo_arc (cr, placement->x + (at.column + 0.5) * placement->scale,
                 placement->y + (at.row + 0.5) * placement->scale, radius, 0, 2 * G_PI);
      /* With no cells in view, only this shows which of the two it is. */
      if (scene->is_puzzle && !mw_grid_is_open_at (scene->maze->grid, at.row, at.column))
        cairo_fill_preserve (cr);
      cairo_stroke (cr);
    }
}

static MwPoint
get_middle (const MwScene *scene, const MwWarp *from_cells, MwCell cell)
{
  MwPosition at = mw_grid_position (scene->maze->grid, cell);

  return mw_warp_apply (from_cells, (MwPoint){ at.column + 0.5, at.row + 0.5 });
}

void
mw_overlay_paint_path (const MwScene *scene, const MwWarp *from_cells, double width, cairo_t *cr)
{
  g_return_if_fail (scene->original != NULL);

  g_auto (MwBuffer) path = { 0 };

  if (scene->run == NULL || scene->run->tally.result != MW_RESULT_FOUND
      || !mw_run_dup_path (scene->run, &path, NULL))
    return;

  gsize count = path.size / sizeof (MwCell), every = scene->original->is_lattice ? 1 : SMOOTHING;
  cairo_new_path (cr);
  for (gsize i = 0; i < count + every - 1; i += every)
    {
      MwPoint point = get_middle (scene, from_cells, ((const MwCell *) path.data)[MIN (i, count - 1)]);

      cairo_line_to (cr, point.x, point.y);
    }
  mw_colour_use (cr, mw_palette_get (FALSE, FALSE)->inks[MW_MARK_PATH]);
  cairo_set_line_width (cr, width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

static MwSquare
get_square (const MwScene *scene, MwCell cell, double size)
{
  MwPoint middle = get_middle (scene, &scene->original->to_image, cell);

  return (MwSquare){ middle.x, middle.y, size };
}

/* In pixels of the original. */
static double
measure_cell (const MwScene *scene)
{
  MwPoint extent = mw_quad_get_size (&scene->original->corners);
  const MwGrid *grid = scene->maze->grid;

  return scene->original->is_lattice ? MIN (extent.x / grid->columns, extent.y / grid->rows) : 1;
}

static double
measure_end (const MwScene *scene)
{
  MwPoint extent = mw_quad_get_size (&scene->original->corners);
  double least = scene->original->is_lattice ? measure_cell (scene) * (scene->maze->has_rooms ? 1.5 : 1) : 8;

  return MAX (least, MAX (extent.x, extent.y) / 36);
}

void
mw_overlay_paint_whole (const MwOriginal *original, gboolean is_sharp, cairo_t *cr)
{
  g_return_if_fail (original != NULL);

  cairo_set_source_surface (cr, original->image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), is_sharp ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
  cairo_paint (cr);
}

void
mw_overlay_paint_ends (const MwScene *scene, cairo_t *cr)
{
  g_return_if_fail (scene->original != NULL);

  double size = measure_end (scene);
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (scene->maze, &n_goals);

  if (scene->maze->start != MW_NO_CELL)
    mw_icon_paint_start (cr, scene->palette, get_square (scene, scene->maze->start, size));
  for (gsize i = 0; i < n_goals; i++)
    mw_icon_paint_goal (cr, scene->palette, get_square (scene, goals[i], size), TRUE);
}

void
mw_overlay_paint_solution (const MwScene *scene, cairo_t *cr)
{
  g_return_if_fail (scene->original != NULL);

  const MwOriginal *original = scene->original;
  double cell = measure_cell (scene);

  cairo_save (cr);
  mw_overlay_paint_whole (original, original->is_lattice && cell < MW_SHARP_ENLARGEMENT, cr);
  mw_overlay_paint_path (
      scene, &original->to_image,
      original->is_lattice ? cell * (scene->maze->has_rooms ? 0.6 : 0.45) : measure_end (scene) / 6, cr);
  mw_overlay_paint_ends (scene, cr);
  cairo_restore (cr);
}

/* Whether @point, in cells, is on a wall of @maze. */
static gboolean
is_on_wall (const MwMaze *maze, MwPoint point)
{
  if (!(point.x >= 0 && point.y >= 0 && point.x < maze->grid->columns && point.y < maze->grid->rows))
    return FALSE;

  int row = (int) point.y, column = (int) point.x;
  gboolean is_in_row = row % 2 == 0 && fabs (point.y - row - 0.5) < TRACED_WIDTH / 2;
  gboolean is_in_column = column % 2 == 0 && fabs (point.x - column - 0.5) < TRACED_WIDTH / 2;

  if (!maze->has_rooms || (is_in_row && is_in_column))
    return !mw_grid_is_open_at (maze->grid, row, column);
  /* A thin wall goes on into the cell of its post. */
  if (is_in_row)
    column = 2 * (int) floor ((point.x - 0.5) / 2) + 1;
  else
    row = 2 * (int) floor ((point.y - 0.5) / 2) + 1;
  return (is_in_row || is_in_column) && mw_grid_contains (maze->grid, row, column)
         && !mw_grid_is_open_at (maze->grid, row, column);
}

MwSurface *
mw_overlay_trace_walls (const MwScene *scene, double scale)
{
  g_return_val_if_fail (scene->original != NULL && scale > 0, NULL);

  MwArea area = mw_bitmap_get_area (scene->original->image);
  int width = (int) ceil (scale * area.end[MW_X]), height = (int) ceil (scale * area.end[MW_Y]);
  MwSurface *mask = cairo_image_surface_create (CAIRO_FORMAT_A8, width, height);
  MwWarp to_cells = mw_warp_chain (mw_warp_new_scaling (1 / scale, 1 / scale, 0, 0),
                                   mw_warp_invert (scene->original->to_image));
  guint8 *pixels = cairo_image_surface_get_data (mask);
  gsize stride = cairo_image_surface_get_stride (mask);

  /* Four points of each pixel make the edges smooth. */
  for (int y = 0; pixels != NULL && y < 2 * height; y++)
    for (int x = 0; x < 2 * width; x++)
      if (is_on_wall (scene->maze, mw_warp_apply (&to_cells, (MwPoint){ (x + 0.5) / 2, (y + 0.5) / 2 })))
        pixels[y / 2 * stride + x / 2] += G_MAXUINT8 / 4;
  cairo_surface_mark_dirty (mask);
  return mask;
}
