#include "render/mw-painter.h"

#include "render/mw-cell-map.h"
#include "render/mw-labels.h"
#include "render/mw-notes.h"
#include "render/mw-overlay.h"
#include "render/mw-overview.h"
#include "render/mw-pieces.h"
#include "render/mw-raster.h"
#include "render/mw-shape-drawing.h"

struct MwPainter
{
  cairo_surface_t *image;
  MwOverview *overview; /* each is made when it is first needed */
  MwNumbers *numbers;
  MwCellMap *map;
};

MwPainter *
mw_painter_new (void)
{
  MwPainter *painter = g_new0 (MwPainter, 1);

  painter->map = mw_cell_map_new ();
  return painter;
}

void
mw_painter_free (MwPainter *painter)
{
  g_return_if_fail (painter != NULL);

  g_clear_pointer (&painter->image, cairo_surface_destroy);
  g_clear_pointer (&painter->overview, mw_overview_free);
  g_clear_pointer (&painter->numbers, mw_numbers_free);
  mw_cell_map_free (painter->map);
  g_free (painter);
}

void
mw_painter_invalidate (MwPainter *painter)
{
  g_return_if_fail (painter != NULL);

  g_clear_pointer (&painter->numbers, mw_numbers_free);
  if (painter->overview != NULL)
    mw_overview_invalidate (painter->overview);
}

/* NULL if memory is short. */
static MwOverview *
get_overview (MwPainter *painter, const MwGrid *grid)
{
  if (painter->overview != NULL && !mw_overview_suits (painter->overview, grid))
    g_clear_pointer (&painter->overview, mw_overview_free);
  if (painter->overview == NULL)
    painter->overview = mw_overview_new (grid);
  return painter->overview;
}

gboolean
mw_painter_catch_up (MwPainter *painter, const MwScene *scene, const MwPlacement *placement, gint64 budget)
{
  g_return_val_if_fail (scene != NULL && placement != NULL, FALSE);

  MwOverview *overview =
      placement->scale < 1 && scene->maze->shape == NULL ? get_overview (painter, scene->maze->grid) : NULL;

  return overview == NULL
         || mw_overview_catch_up (overview, scene, placement, g_get_monotonic_time () + budget);
}

static gboolean
prepare_image (MwPainter *painter, const MwPlacement *placement)
{
  if (painter->image == NULL || cairo_image_surface_get_width (painter->image) != placement->width
      || cairo_image_surface_get_height (painter->image) != placement->height)
    {
      cairo_surface_destroy (painter->image);
      painter->image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, placement->width, placement->height);
    }
  return cairo_surface_status (painter->image) == CAIRO_STATUS_SUCCESS;
}

static void
paint_squares (MwPainter *painter, const MwScene *scene, const MwPlacement *placement, cairo_t *cr)
{
  const MwGrid *grid = scene->maze->grid;
  /* Thin outer walls leave a rim that is not painted. */
  int inset = mw_scene_get_inset (scene, placement->scale);
  double left = MAX (0, placement->x + inset), top = MAX (0, placement->y + inset);
  double right = MIN (placement->width, placement->x + ceil (grid->columns * placement->scale) - inset);
  double bottom = MIN (placement->height, placement->y + ceil (grid->rows * placement->scale) - inset);

  if (right <= left || bottom <= top || !prepare_image (painter, placement))
    return;
  if (placement->scale >= 1)
    mw_raster_paint (scene, placement, painter->image);
  else if (get_overview (painter, grid) != NULL)
    mw_overview_paint (painter->overview, scene, placement, painter->image);
  else
    return;

  /* Into our own image: @cr may only record what it is told, and would do all the work again at each use. */
  cairo_t *own = cairo_create (painter->image);
  mw_notes_paint (scene, placement, own);
  mw_labels_paint (scene, placement, &painter->numbers, own);
  cairo_destroy (own);
  cairo_set_source_surface (cr, painter->image, 0, 0);
  cairo_rectangle (cr, left, top, right - left, bottom - top);
  cairo_fill (cr);
}

static void
paint_shape (MwPainter *painter, const MwScene *scene, const MwPlacement *placement, cairo_t *cr)
{
  double room_for_cells = placement->width / placement->scale * placement->height / placement->scale;

  if (MIN ((double) mw_maze_count_cells (scene->maze), room_for_cells) > MW_FEW_CELLS)
    mw_cell_map_paint (painter->map, scene, placement, cr);
  else
    {
      g_autoptr (GArray) cells = mw_placement_list_cells (placement, scene->maze);

      mw_shape_draw_cells (scene, placement, cells, placement->scale >= MW_LEAST_ICON, FALSE, cr);
    }
  mw_notes_paint (scene, placement, cr);
  mw_labels_paint (scene, placement, &painter->numbers, cr);
}

static void
paint_original (const MwScene *scene, const MwPlacement *placement, cairo_t *cr)
{
  MwWarp from_cells = mw_warp_new_scaling (placement->scale, placement->scale, placement->x, placement->y);

  mw_overlay_paint_picture (scene, placement, cr);
  mw_overlay_paint_doubts (scene, placement, cr);
  mw_overlay_paint_path (scene, &from_cells, MAX (3, 0.35 * placement->scale), cr);
}

void
mw_painter_paint (MwPainter *painter, const MwScene *scene, const MwPlacement *placement, double least,
                  cairo_t *cr)
{
  g_return_if_fail (placement != NULL);

  MwScene adapted = mw_scene_adapt (scene, placement->scale);

  cairo_save (cr);
  if (scene->maze->shape != NULL)
    paint_shape (painter, &adapted, placement, cr);
  else if (!scene->is_puzzle)
    paint_squares (painter, &adapted, placement, cr);
  if (scene->original != NULL)
    paint_original (&adapted, placement, cr);
  /* A picture has its own colours whatever the style, and nothing but its ends to show where they are. */
  if (scene->is_puzzle)
    adapted = (MwScene){ scene->maze, mw_palette_get (FALSE, FALSE),
                         .look.thin_walls = scene->maze->has_rooms, .is_puzzle = TRUE };
  mw_pieces_paint (&adapted, placement, scene->is_puzzle ? 1.5 * least : least, cr);
  cairo_restore (cr);
}
