#include "render/mw-viewport.h"

#include <math.h>

static double
make_whole (double scale)
{
  return scale >= 1 ? floor (scale + 1e-9) : scale;
}

static double
get_fitted_scale (const MwGrid *grid, int width, int height)
{
  return MIN (MW_MAX_SCALE,
              MIN ((double) MAX (width, 1) / grid->columns, (double) MAX (height, 1) / grid->rows));
}

double
mw_viewport_get_scale (const MwViewport *viewport)
{
  g_return_val_if_fail (viewport != NULL, 0);

  return viewport->is_as_fitted && viewport->scale < MW_LEAST_WHOLE_SCALE ? viewport->scale
                                                                          : make_whole (viewport->scale);
}

MwPlacement
mw_viewport_place (const MwViewport *viewport, const MwGrid *grid, int width, int height)
{
  g_return_val_if_fail (viewport != NULL && grid != NULL, (MwPlacement){ 0 });

  MwViewport view = mw_viewport_fits (*viewport) ? (MwViewport){ get_fitted_scale (grid, width, height),
                                                                 grid->rows / 2.0, grid->columns / 2.0, TRUE }
                                                 : *viewport;
  double scale = mw_viewport_get_scale (&view);

  return (MwPlacement){ scale, (int) floor (width / 2.0 - view.column * scale + 1e-6),
                        (int) floor (height / 2.0 - view.row * scale + 1e-6), width, height };
}

/* Some of the maze always stays in view. */
static void
centre_on (MwViewport *viewport, const MwGrid *grid, double row, double column)
{
  viewport->row = CLAMP (row, 0, grid->rows);
  viewport->column = CLAMP (column, 0, grid->columns);
}

void
mw_viewport_zoom (MwViewport *viewport, const MwPlacement *placement, const MwGrid *grid, double factor,
                  double x, double y)
{
  g_return_if_fail (viewport != NULL && placement != NULL);

  double least = get_fitted_scale (grid, placement->width, placement->height) / 4;
  double wanted = (mw_viewport_fits (*viewport) ? placement->scale : viewport->scale) * factor;

  /* A notch of the wheel always shows, though the next whole scale may be further off. */
  if (factor >= 1.2 && placement->scale >= 1)
    wanted = MAX (wanted, placement->scale + 1);
  else if (factor <= 1 / 1.2 && placement->scale >= 2)
    wanted = MIN (wanted, placement->scale - 1);
  viewport->scale = CLAMP (wanted, least, MW_MAX_SCALE);
  viewport->is_as_fitted = FALSE;

  double scale = make_whole (viewport->scale);
  centre_on (viewport, grid, (y - placement->y) / placement->scale + (placement->height / 2.0 - y) / scale,
             (x - placement->x) / placement->scale + (placement->width / 2.0 - x) / scale);
}

void
mw_viewport_pan (MwViewport *viewport, const MwPlacement *placement, const MwGrid *grid, double dx, double dy)
{
  g_return_if_fail (viewport != NULL && placement != NULL);

  if (mw_viewport_fits (*viewport))
    *viewport = (MwViewport){ placement->scale, .is_as_fitted = TRUE };
  centre_on (viewport, grid, (placement->height / 2.0 - placement->y - dy) / placement->scale,
             (placement->width / 2.0 - placement->x - dx) / placement->scale);
}

/* How far a point at @at must move to lie in the middle of @size. The maze's edge need not come inside. */
static double
find_shift (double at, double size, double origin, double extent)
{
  if (at < size / 4)
    return MAX (0, MIN (size / 4 - at, -origin));
  return at > size * 3 / 4 ? MIN (0, MAX (size * 3 / 4 - at, size - origin - extent)) : 0;
}

gboolean
mw_viewport_reveal (MwViewport *viewport, const MwPlacement *placement, const MwGrid *grid, MwPosition at)
{
  g_return_val_if_fail (placement != NULL && grid != NULL, FALSE);

  double dx = find_shift (placement->x + (at.column + 0.5) * placement->scale, placement->width, placement->x,
                          grid->columns * placement->scale);
  double dy = find_shift (placement->y + (at.row + 0.5) * placement->scale, placement->height, placement->y,
                          grid->rows * placement->scale);

  if (mw_viewport_fits (*viewport) || (dx == 0 && dy == 0))
    return FALSE;
  mw_viewport_pan (viewport, placement, grid, dx, dy);
  return TRUE;
}

MwRange
mw_placement_get_range (const MwPlacement *placement, const MwGrid *grid)
{
  g_return_val_if_fail (placement != NULL && grid != NULL, (MwRange){ 0 });

  /* One cell more all round, for icons that reach into their neighbours. */
  double top = -placement->y / placement->scale - 1;
  double left = -placement->x / placement->scale - 1;
  double bottom = top + placement->height / placement->scale + 3;
  double right = left + placement->width / placement->scale + 3;

  return (MwRange){ (int) CLAMP (top, 0, grid->rows), (int) CLAMP (bottom, 0, grid->rows),
                    (int) CLAMP (left, 0, grid->columns), (int) CLAMP (right, 0, grid->columns) };
}
