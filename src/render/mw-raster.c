/* A call to cairo for each cell would take a tenth of a second a frame. So the colours of the cells are
 * written a line at a time, and the sprites are stamped on them. */

#include "render/mw-raster.h"

#include "render/mw-colouring.h"
#include "render/mw-stamper.h"

/* The share of the wall's colour, of 256, in a grid line. */
#define GRID_INK 26

/* A column of pixels in which one cell ends and the next begins. */
typedef struct
{
  int x;
  int next;    /* counted from the first cell in view */
  guint share; /* of 256, that the next cell has */
} Seam;

typedef struct
{
  const MwScene *scene;
  const MwPlacement *placement;
  MwRange range;
  int inset;
  gboolean has_grid;
  MwColour *pixels;
  gsize stride;
  int left, right;  /* the pixels that the maze covers */
  guint16 *columns; /* for each of those, the cell in which it begins */
  GArray *seams;

} Painter;

static double
locate_x (const Painter *painter, int column)
{
  return painter->placement->x + mw_edge_locate (column, painter->placement->scale, painter->inset);
}

static double
locate_y (const Painter *painter, int row)
{
  return painter->placement->y + mw_edge_locate (row, painter->placement->scale, painter->inset);
}

/* Of the pixel in which @edge lies, the share that is past it. */
static guint
get_share (double edge)
{
  return (guint) ((ceil (edge) - edge) * 256);
}

static void
measure_columns (Painter *painter)
{
  const MwRange *range = &painter->range;

  painter->left = MAX (0, (int) ceil (locate_x (painter, range->left)));
  painter->right = MIN (painter->placement->width, (int) ceil (locate_x (painter, range->right)));
  for (int x = painter->left, column = range->left; x < painter->right; x++)
    {
      while (x >= locate_x (painter, column + 1))
        column++;
      painter->columns[x] = column - range->left;

      double end = locate_x (painter, column + 1);
      Seam seam = { x, column + 1 - range->left, get_share (end) };
      if (end <= x + 1 && column + 1 < range->right && (seam.share > 0 || painter->has_grid))
        g_array_append_val (painter->seams, seam);
    }
}

static void
fill_line (const Painter *painter, const MwColour *colours, const guint8 *tones, MwColour *restrict line)
{
  const guint16 *columns = painter->columns;
  const Seam *seam = (const Seam *) painter->seams->data;
  MwColour wall = painter->scene->palette->wall;

  for (int x = painter->left, right = painter->right; x < right; x++)
    line[x] = colours[tones[columns[x]]];
  for (guint count = painter->seams->len; count > 0; count--, seam++)
    line[seam->x] = painter->has_grid
                        ? mw_colour_mix (line[seam->x], wall, GRID_INK)
                        : mw_colour_mix (line[seam->x], colours[tones[seam->next]], seam->share);
}

static void
blend_line (const Painter *painter, int y, const MwColour *restrict over, guint share)
{
  MwColour *restrict line = painter->pixels + y * painter->stride;

  if (y < 0 || y >= painter->placement->height || share == 0)
    return;
  for (int x = painter->left, right = painter->right; x < right; x++)
    line[x] = mw_colour_mix (line[x], over[x], share);
}

static void
fill_cells (const Painter *painter, gboolean has_icons)
{
  const MwRange *range = &painter->range;
  int width = painter->placement->width;
  g_autofree guint8 *tones = g_malloc0 (range->right - range->left);
  g_autofree MwColour *line = g_new0 (MwColour, width);
  g_autofree MwColour *walls = g_new0 (MwColour, width);
  g_auto (MwColouring) colouring = { 0 };

  mw_colouring_init (&colouring, painter->scene, has_icons);
  for (int x = 0; x < width; x++)
    walls[x] = painter->scene->palette->wall;
  for (int row = range->top; row < range->bottom && painter->left < painter->right; row++)
    {
      double edge = locate_y (painter, row);
      int top = (int) ceil (edge), bottom = (int) ceil (locate_y (painter, row + 1));

      mw_colouring_list (&colouring, (MwPosition){ row, range->left }, range->right - range->left, tones);
      fill_line (painter, colouring.colours, tones, line);
      if (row > range->top)
        blend_line (painter, top - 1, painter->has_grid ? walls : line,
                    painter->has_grid ? GRID_INK : get_share (edge));
      for (int y = MAX (top, 0); y < MIN (bottom, painter->placement->height); y++)
        memcpy (painter->pixels + y * painter->stride + painter->left, line + painter->left,
                (painter->right - painter->left) * sizeof *line);
    }
}

static void
stamp_sprites (const Painter *painter, cairo_surface_t *image)
{
  g_auto (MwStamper) stamper = { painter->scene, painter->placement, image };

  for (int row = painter->range.top; row < painter->range.bottom; row++)
    for (int column = painter->range.left; column < painter->range.right; column++)
      {
        MwCell cell = mw_grid_cell (painter->scene->maze->grid, row, column);

        if (mw_scene_get_mark (painter->scene, cell) != MW_MARK_NONE)
          mw_stamper_stamp (&stamper, cell);
      }
}

void
mw_raster_paint (const MwScene *scene, const MwPlacement *placement, cairo_surface_t *image)
{
  g_return_if_fail (placement->scale >= 1 && cairo_image_surface_get_width (image) == placement->width);

  gboolean has_icons = placement->scale == floor (placement->scale)
                       && mw_scene_get_icon_size (scene, placement->scale) >= MW_LEAST_ICON;
  g_autofree guint16 *columns = g_new0 (guint16, placement->width);
  g_autoptr (GArray) seams = g_array_new (FALSE, FALSE, sizeof (Seam));
  Painter painter = { .scene = scene,
                      .placement = placement,
                      .range = mw_placement_get_range (placement, scene->maze->grid),
                      .inset = mw_scene_get_inset (scene, placement->scale),
                      .has_grid = scene->has_grid && has_icons && !scene->look.thin_walls,
                      .pixels = mw_image_get_row (image, 0),
                      .stride = cairo_image_surface_get_stride (image) / sizeof (MwColour),
                      .columns = columns,
                      .seams = seams };

  cairo_surface_flush (image);
  measure_columns (&painter);
  fill_cells (&painter, has_icons);
  if (has_icons && scene->run != NULL)
    stamp_sprites (&painter, image);
  cairo_surface_mark_dirty (image);
}
