#include "render/mw-vector.h"

#include "render/mw-shapes.h"

/* A layer is the walls, or the open cells that have one mark. */
#define WALLS MW_N_MARKS

static gboolean
is_in_layer (const MwScene *scene, guint layer, int row, int column)
{
  const MwGrid *grid = scene->maze->grid;

  if (!mw_grid_contains (grid, row, column))
    return FALSE;
  return mw_grid_is_open_at (grid, row, column)
             ? mw_scene_get_mark (scene, mw_grid_cell (grid, row, column)) == layer
             : layer == WALLS;
}

/* The column after the run of @layer that begins at @column, or 0 if none begins there. */
static int
find_run_end (const MwScene *scene, guint layer, int row, int column)
{
  int end = column;

  if (is_in_layer (scene, layer, row, column - 1))
    return 0;
  while (is_in_layer (scene, layer, row, end))
    end++;
  return end > column ? end : 0;
}

/* Equal runs in rows that follow each other make one rectangle. All are filled as one shape, which
 * leaves no seams. */
static void
fill_layer (const MwScene *scene, guint layer, int scale, cairo_t *cr)
{
  const MwGrid *grid = scene->maze->grid;
  int inset = mw_scene_get_inset (scene, scale);

  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column++)
      {
        int end = find_run_end (scene, layer, row, column);
        int bottom = row + 1;

        if (end == 0 || find_run_end (scene, layer, row - 1, column) == end)
          continue;
        while (find_run_end (scene, layer, bottom, column) == end)
          bottom++;

        int x = mw_edge_locate (column, scale, inset);
        int y = mw_edge_locate (row, scale, inset);
        cairo_rectangle (cr, x, y, mw_edge_locate (end, scale, inset) - x,
                         mw_edge_locate (bottom, scale, inset) - y);
      }
  mw_colour_use (cr, layer == WALLS ? scene->palette->wall : scene->palette->fills[layer]);
  cairo_fill (cr);
}

static void
draw_marks_of_row (const MwScene *scene, int row, int scale, cairo_t *cr)
{
  for (int column = 0; column < scene->maze->grid->columns; column++)
    {
      MwCell cell = mw_grid_cell (scene->maze->grid, row, column);
      MwMark mark = mw_scene_get_mark (scene, cell);

      if (mark != MW_MARK_NONE && mark != MW_MARK_PATH
          && mw_scene_shows_mark (scene, cell, (MwPosition){ row, column }))
        {
          mw_colour_use (cr, scene->palette->inks[mark]);
          mw_shape_draw_mark (cr, mark,
                              (MwSquare){ (column + 0.5) * scale, (row + 0.5) * scale,
                                          mw_scene_get_shape_size (scene, scale) });
        }
    }
}

static void
draw_path (const MwScene *scene, int scale, cairo_t *cr)
{
  const MwRun *run = scene->run;

  for (MwCell cell = run->path_end; cell != MW_NO_CELL;
       cell = cell != run->maze.start ? mw_run_get_previous (run, cell) : MW_NO_CELL)
    {
      MwPosition at = mw_grid_position (run->maze.grid, cell);

      cairo_line_to (cr, (at.column + 0.5) * scale, (at.row + 0.5) * scale);
    }
  mw_colour_use (cr, scene->palette->inks[MW_MARK_PATH]);
  mw_shape_stroke_path (cr, mw_scene_get_shape_size (scene, scale), scale);
}

gboolean
mw_vector_paint (const MwScene *scene, int scale, cairo_t *cr, const MwProgress *progress, GError **error)
{
  const MwGrid *grid = scene->maze->grid;
  MwPlacement placement = { scale, 0, 0, grid->columns * scale, grid->rows * scale };

  mw_colour_use (cr, scene->palette->fills[MW_MARK_NONE]);
  cairo_rectangle (cr, 0, 0, placement.width, placement.height);
  cairo_fill (cr);
  for (guint layer = scene->run != NULL ? MW_MARK_NONE + 1 : WALLS; layer <= WALLS; layer++)
    {
      if (!mw_progress_report (progress, MW_PROGRESS_UNKNOWN, error))
        return FALSE;
      fill_layer (scene, layer, scale, cr);
    }
  for (int row = 0; scene->run != NULL && row < grid->rows; row++)
    {
      if (!mw_progress_report (progress, (double) row / grid->rows, error))
        return FALSE;
      draw_marks_of_row (scene, row, scale, cr);
    }
  if (scene->run != NULL)
    draw_path (scene, scale, cr);
  /* On white paper, open cells at the edge need something to end at. */
  if (!scene->thin_walls)
    {
      cairo_rectangle (cr, 0.25, 0.25, placement.width - 0.5, placement.height - 0.5);
      mw_colour_use (cr, scene->palette->inks[MW_MARK_DEAD_END]);
      cairo_set_line_width (cr, 0.5);
      cairo_stroke (cr);
    }
  mw_scene_paint_pieces (scene, &placement, 0, cr);
  return TRUE;
}
