#include "render/mw-overview.h"

#include "render/mw-colouring.h"
#include "render/mw-raster.h"

/* Level n has a byte for each square of 2ⁿ cells a side; the last has one for each tile. */
#define N_LEVELS MW_TILE_SHIFT

/* A byte is a mark, and a share of wall from 0 to ALL_WALL. The costliest ground counts as half a wall. */
#define MARK_SHIFT 5
#define MARK_BITS 0xe0
#define SHARE_BITS 0x1f
#define ALL_WALL (2 * MW_TOP_LEVEL)

struct MwOverview
{
  int across; /* in tiles */
  int down;
  MwBuffer levels[N_LEVELS + 1]; /* 0 is the maze itself, and stays empty */
  MwBuffer stale;                /* a byte for each tile */
  int next_row;                  /* of tiles, so that no part waits for ever */
};

MwOverview *
mw_overview_new (const MwGrid *grid)
{
  g_return_val_if_fail (grid != NULL, NULL);

  g_autoptr (MwOverview) overview = g_new0 (MwOverview, 1);
  gsize tiles = (gsize) (overview->across = mw_tiles_across (grid->columns))
                * (overview->down = mw_tiles_across (grid->rows));

  /* To be given one large page can take longer than a frame, so these have small ones. */
  for (int level = 1; level <= N_LEVELS; level++)
    if (!mw_buffer_allocate (&overview->levels[level], tiles << 2 * (N_LEVELS - level)))
      return NULL;
  if (!mw_buffer_allocate (&overview->stale, tiles))
    return NULL;
  mw_overview_invalidate (overview);
  return g_steal_pointer (&overview);
}

void
mw_overview_free (MwOverview *overview)
{
  g_return_if_fail (overview != NULL);

  for (int level = 1; level <= N_LEVELS; level++)
    mw_buffer_clear (&overview->levels[level]);
  mw_buffer_clear (&overview->stale);
  g_free (overview);
}

gboolean
mw_overview_suits (const MwOverview *overview, const MwGrid *grid)
{
  g_return_val_if_fail (overview != NULL && grid != NULL, FALSE);

  return overview->across == mw_tiles_across (grid->columns)
         && overview->down == mw_tiles_across (grid->rows);
}

void
mw_overview_invalidate (MwOverview *overview)
{
  g_return_if_fail (overview != NULL);

  memset (overview->stale.data, 1, overview->stale.size);
}

static guint8 *
get_row (const MwOverview *overview, int level, int row)
{
  return (guint8 *) overview->levels[level].data + ((gsize) row * overview->across << (N_LEVELS - level));
}

/* Reduces two rows of one tile, from @at on. */
static void
reduce_walls (const MwGrid *grid, MwPosition at, guint8 *restrict to)
{
  guint8 above[MW_TILE_SIDE], below[MW_TILE_SIDE];

  mw_grid_read_row (grid, at, MW_TILE_SIDE, above);
  mw_grid_read_row (grid, (MwPosition){ at.row + 1, at.column }, MW_TILE_SIDE, below);
  for (gsize i = 0; i < MW_TILE_SIDE / 2; i++)
    to[i] = (4 - above[2 * i] - above[2 * i + 1] - below[2 * i] - below[2 * i + 1]) * (ALL_WALL / 4);
}

/* These two add to that, for the rows that begin at the cells @above and @below. */
static void
add_marks (MwCells cells, MwCell above, MwCell below, guint8 *restrict to)
{
  for (int i = 0; i < MW_TILE_SIDE / 2; i++)
    {
      MwMark mark = MW_MARK_NONE;

      for (int column = 2 * i; column < 2 * i + 2; column++)
        {
          mark = MAX (mark, mw_cells_get_mark (&cells, mw_grid_go_east (above, column)));
          mark = MAX (mark, mw_cells_get_mark (&cells, mw_grid_go_east (below, column)));
        }
      to[i] |= mark << MARK_SHIFT;
    }
}

static void
add_costs (const MwGrid *grid, const guint8 *levels, MwCell above, MwCell below, guint8 *restrict to)
{
  const guint16 *costs = grid->extra_costs.data;

  for (int i = 0; i < MW_TILE_SIDE / 2; i++)
    {
      int sum = 0;

      for (int column = 2 * i; column < 2 * i + 2; column++)
        sum +=
            levels[costs[mw_grid_go_east (above, column)]] + levels[costs[mw_grid_go_east (below, column)]];
      to[i] += sum / 4;
    }
}

static void
reduce_bytes (const guint8 *above, const guint8 *below, gsize count, guint8 *restrict to)
{
  for (gsize i = 0; i < count; i++)
    {
      guint8 a = above[2 * i], b = above[2 * i + 1], c = below[2 * i], d = below[2 * i + 1];
      guint8 shares = (a & SHARE_BITS) + (b & SHARE_BITS) + (c & SHARE_BITS) + (d & SHARE_BITS) + 2;

      a = MAX (a, b);
      c = MAX (c, d);
      to[i] = (MAX (a, c) & MARK_BITS) | shares / 4;
    }
}

static void
refresh_tile (MwOverview *overview, const MwColouring *colouring, int down, int across)
{
  const MwScene *scene = colouring->scene;
  const MwGrid *grid = scene->maze->grid;
  const MwRun *run = scene->shade != NULL ? scene->shade : scene->run;
  int side = MW_TILE_SIDE / 2;

  for (int row = down * side; row < (down + 1) * side && 2 * row < grid->rows; row++)
    {
      MwPosition at = { 2 * row, across * MW_TILE_SIDE };
      MwCell above = mw_grid_cell (grid, at.row, at.column), below = mw_grid_step (grid, above, MW_SOUTH);
      guint8 *to = get_row (overview, 1, row) + (gsize) across * side;

      reduce_walls (grid, at, to);
      if (run != NULL)
        add_marks (run->cells, above, below, to);
      if (colouring->levels != NULL)
        add_costs (grid, colouring->levels, above, below, to);
    }
  for (int level = 2; level <= N_LEVELS; level++)
    {
      side /= 2;
      for (int row = down * side; row < (down + 1) * side; row++)
        reduce_bytes (get_row (overview, level - 1, 2 * row) + (gsize) 2 * across * side,
                      get_row (overview, level - 1, 2 * row + 1) + (gsize) 2 * across * side, side,
                      get_row (overview, level, row) + (gsize) across * side);
    }
}

gboolean
mw_overview_catch_up (MwOverview *overview, const MwScene *scene, const MwPlacement *placement,
                      gint64 deadline)
{
  g_return_val_if_fail (overview != NULL && scene != NULL, FALSE);

  MwRange range = mw_placement_get_range (placement, scene->maze->grid);
  guint8 *stale = overview->stale.data;
  guint8 *touched = scene->run != NULL && scene->run->touched.data != NULL ? scene->run->touched.data : stale;
  g_auto (MwColouring) colouring = { 0 };

  mw_colouring_init (&colouring, scene, FALSE);
  for (int rows = 0; rows < overview->down;
       rows++, overview->next_row = (overview->next_row + 1) % overview->down)
    {
      int down = overview->next_row;

      if (down < range.top >> MW_TILE_SHIFT || down >= mw_tiles_across (range.bottom))
        continue;
      for (int across = range.left >> MW_TILE_SHIFT; across < mw_tiles_across (range.right); across++)
        {
          int tile = down * overview->across + across;

          if (!stale[tile] && !touched[tile])
            continue;
          if (g_get_monotonic_time () >= deadline)
            return FALSE;
          refresh_tile (overview, &colouring, down, across);
          stale[tile] = touched[tile] = 0;
        }
    }
  return TRUE;
}

static void
list_colours (const MwScene *scene, MwColour colours[256])
{
  const MwPalette *palette = scene->palette;

  for (guint byte = 0; byte < 256; byte++)
    {
      MwMark mark = byte >> MARK_SHIFT;
      guint share = MIN (byte & SHARE_BITS, ALL_WALL) * 256 / ALL_WALL;
      MwColour open = scene->shade != NULL && mark != MW_MARK_NONE
                          ? mw_colour_mix (palette->shade, palette->current, 96)
                          : mw_colour_mix (palette->fills[mark], palette->inks[mark], 96);
      MwColour costly = mw_colour_mix (palette->costly, palette->inks[mark], mark != MW_MARK_NONE ? 110 : 0);

      /* The path and the frontier are thin, and would fade if they were averaged. */
      if (mark >= MW_MARK_FRONTIER && scene->shade == NULL)
        colours[byte] = palette->inks[mark];
      else if (!mw_grid_has_costs (scene->maze->grid))
        colours[byte] = mw_colour_mix (open, palette->wall, share * 3 / 4 + (share == 256) * 64);
      else if (share <= 128)
        colours[byte] = mw_colour_mix (open, costly, 2 * share);
      else
        colours[byte] = mw_colour_mix (costly, palette->wall, 2 * share - 256);
    }
}

void
mw_overview_paint (const MwOverview *overview, const MwScene *scene, const MwPlacement *placement,
                   cairo_surface_t *image)
{
  g_return_if_fail (scene != NULL && placement != NULL);

  const MwGrid *grid = scene->maze->grid;
  /* Each byte covers at least a pixel, so none is skipped. */
  int level = (int) CLAMP (ceil (-log2 (placement->scale) - 1e-9), 1, N_LEVELS);
  int left = MAX (0, placement->x);
  int right = (int) MIN (placement->width, placement->x + ceil (grid->columns * placement->scale));
  int bottom = (int) MIN (placement->height, placement->y + ceil (grid->rows * placement->scale));
  g_autofree guint16 *columns = g_new (guint16, placement->width);
  const guint8 *last = NULL;
  MwColour colours[256];

  list_colours (scene, colours);
  for (int x = left; x < right; x++)
    columns[x] = MIN ((int) ((x - placement->x + 0.5) / placement->scale), grid->columns - 1) >> level;

  cairo_surface_flush (image);
  for (int y = MAX (0, placement->y); y < bottom && left < right; y++)
    {
      const guint8 *bytes =
          get_row (overview, level,
                   MIN ((int) ((y - placement->y + 0.5) / placement->scale), grid->rows - 1) >> level);
      MwColour *line = mw_image_get_row (image, y);

      if (bytes == last)
        memcpy (line + left, mw_image_get_row (image, y - 1) + left, (right - left) * sizeof *line);
      else
        for (int x = left; x < right; x++)
          line[x] = colours[bytes[columns[x]]];
      last = bytes;
    }
  cairo_surface_mark_dirty (image);
}
