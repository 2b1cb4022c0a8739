#include "render/mw-viewport.h"

#include <math.h>

static double
make_whole (double scale)
{
  return scale >= 1 ? floor (scale + 1e-9) : scale;
}

static double
get_fitted_scale (const MwMaze *maze, int width, int height)
{
  return MIN (MW_MAX_SCALE, MIN ((double) MAX (width, 1) / mw_maze_get_extent (maze).x,
                                 (double) MAX (height, 1) / mw_maze_get_extent (maze).y));
}

double
mw_viewport_get_scale (const MwViewport *viewport)
{
  g_return_val_if_fail (viewport != NULL, 0);

  return viewport->is_as_fitted && viewport->scale < MW_LEAST_WHOLE_SCALE ? viewport->scale
                                                                          : make_whole (viewport->scale);
}

MwPlacement
mw_viewport_place (const MwViewport *viewport, const MwMaze *maze, int width, int height)
{
  g_return_val_if_fail (viewport != NULL && maze != NULL, (MwPlacement){ 0 });

  MwViewport view = mw_viewport_fits (*viewport) ? (MwViewport){ get_fitted_scale (maze, width, height),
                                                                 mw_maze_get_extent (maze).y / 2.0,
                                                                 mw_maze_get_extent (maze).x / 2.0, TRUE }
                                                 : *viewport;
  double scale = mw_viewport_get_scale (&view);

  return (MwPlacement){ scale, (int) floor (width / 2.0 - view.x * scale + 1e-6),
                        (int) floor (height / 2.0 - view.y * scale + 1e-6), width, height };
}

/* Some of the maze always stays in view. */
static void
centre_on (MwViewport *viewport, const MwMaze *maze, double y, double x)
{
  viewport->y = CLAMP (y, 0, mw_maze_get_extent (maze).y);
  viewport->x = CLAMP (x, 0, mw_maze_get_extent (maze).x);
}

void
mw_viewport_zoom (MwViewport *viewport, const MwPlacement *placement, const MwMaze *maze, double factor,
                  double x, double y)
{
  g_return_if_fail (viewport != NULL && placement != NULL);

  double least = get_fitted_scale (maze, placement->width, placement->height) / 4;
  double wanted = (mw_viewport_fits (*viewport) ? placement->scale : viewport->scale) * factor;

  /* A notch of the wheel always shows, though the next whole scale may be further off. */
  if (factor >= 1.2 && placement->scale >= 1)
    wanted = MAX (wanted, placement->scale + 1);
  else if (factor <= 1 / 1.2 && placement->scale >= 2)
    wanted = MIN (wanted, placement->scale - 1);
  viewport->scale = CLAMP (wanted, least, MW_MAX_SCALE);
  viewport->is_as_fitted = FALSE;

  double scale = make_whole (viewport->scale);
  centre_on (viewport, maze, (y - placement->y) / placement->scale + (placement->height / 2.0 - y) / scale,
             (x - placement->x) / placement->scale + (placement->width / 2.0 - x) / scale);
}

void
mw_viewport_pan (MwViewport *viewport, const MwPlacement *placement, const MwMaze *maze, double dx, double dy)
{
  g_return_if_fail (viewport != NULL && placement != NULL);

  if (mw_viewport_fits (*viewport))
    *viewport = (MwViewport){ placement->scale, .is_as_fitted = TRUE };
  centre_on (viewport, maze, (placement->height / 2.0 - placement->y - dy) / placement->scale,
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
mw_viewport_reveal (MwViewport *viewport, const MwPlacement *placement, const MwMaze *maze, MwCell cell)
{
  g_return_val_if_fail (placement != NULL && maze != NULL, FALSE);

  MwPoint at = mw_placement_locate (placement, maze, cell);
  double dx =
      find_shift (at.x, placement->width, placement->x, mw_maze_get_extent (maze).x * placement->scale);
  double dy =
      find_shift (at.y, placement->height, placement->y, mw_maze_get_extent (maze).y * placement->scale);

  if (mw_viewport_fits (*viewport) || (dx == 0 && dy == 0))
    return FALSE;
  mw_viewport_pan (viewport, placement, maze, dx, dy);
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

static void
add_cell (GArray *cells, const MwMaze *maze, MwPosition at)
{
  MwCell cell = mw_maze_find_cell (maze, at);

  if (cell != MW_NO_CELL)
    g_array_append_val (cells, cell);
}

/* Every cell of every shape has room for a disc of 0.78 units, so points that are half a unit apart miss
 * none. */
static void
sample_cells (GArray *cells, const MwMaze *maze, MwPoint first, MwPoint last)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (int y = (int) (2 * first.y); y <= 2 * last.y; y++)
    for (int x = (int) (2 * first.x); x <= 2 * last.x; x++)
      {
        MwCell cell = mw_maze_find_cell (maze, mw_maze_locate (maze, (MwPoint){ x / 2.0, y / 2.0 }).at);

        if (cell != MW_NO_CELL && g_hash_table_add (seen, GUINT_TO_POINTER (cell)))
          g_array_append_val (cells, cell);
      }
}

GArray *
mw_placement_list_cells (const MwPlacement *placement, const MwMaze *maze)
{
  g_return_val_if_fail (placement != NULL && maze != NULL, NULL);

  /* No cell reaches further than this from any of its points. */
  const double reach = 2;
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (MwCell));
  MwPoint extent = mw_maze_get_extent (maze);
  MwPoint first = mw_placement_to_point (placement, 0, 0),
          last = mw_placement_to_point (placement, placement->width, placement->height);
  MwRange range = maze->shape != NULL ? (MwRange){ 0, maze->grid->rows, 0, maze->grid->columns }
                                      : mw_placement_get_range (placement, maze->grid);
  gboolean shows_all =
      first.x <= reach && first.y <= reach && last.x >= extent.x - reach && last.y >= extent.y - reach;

  if (maze->shape != NULL && !shows_all)
    sample_cells (cells, maze, (MwPoint){ MAX (first.x - reach, 0), MAX (first.y - reach, 0) },
                  (MwPoint){ MIN (last.x + reach, extent.x), MIN (last.y + reach, extent.y) });
  else
    for (MwPosition at = { range.top }; at.row < range.bottom; at.row++)
      for (at.column = range.left; at.column < range.right; at.column++)
        add_cell (cells, maze, at);
  return cells;
}
