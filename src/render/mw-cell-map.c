#include "render/mw-cell-map.h"

#include "pictures/mw-bitmap.h"
#include "render/mw-colouring.h"
#include "render/mw-notes.h"
#include "render/mw-shape-drawing.h"
#include "render/mw-stamper.h"

/* Below so many pixels a cell, single walls would only make a pattern of moiré. A cell is then a little
 * darker for each wall that it has, by so much of 256. */
#define LEAST_WALL_SCALE 2.5
#define SHADE_A_WALL 48

/* From so many pixels on, cells have their sprites and the path its line. */
#define LEAST_ICON_SCALE MW_LEAST_ARROW

typedef struct
{
  MwCell cell; /* MW_NO_CELL outside the maze */
  guint8 side;
  guint8 cover; /* how much of the pixel a wall on that side would cover, of 255 */
} Pixel;

struct MwCellMap
{
  MwGrid *mask; /* of the maze that it was made for, or NULL */
  MwPlacement placement;
  Pixel *pixels;
  GArray *cells; /* of MwCell: those in view, or NULL until they are needed */
  MwSurface *image;
};

MwCellMap *
mw_cell_map_new (void)
{
  return g_new0 (MwCellMap, 1);
}

static void
clear (MwCellMap *map)
{
  g_clear_pointer (&map->mask, mw_grid_unref);
  g_clear_pointer (&map->pixels, g_free);
  g_clear_pointer (&map->cells, g_array_unref);
  g_clear_pointer (&map->image, cairo_surface_destroy);
}

void
mw_cell_map_free (MwCellMap *map)
{
  g_return_if_fail (map != NULL);

  clear (map);
  g_free (map);
}

/* Sets *@n_alike to the pixels from this one on that are sure to be the same, since no side is near them. */
static Pixel
look_at (const MwMaze *maze, const MwPlacement *placement, int x, int y, int *n_alike)
{
  MwSpot spot = mw_maze_locate (maze, mw_placement_to_point (placement, x + 0.5, y + 0.5));
  double width = mw_shape_get_wall_width (placement->scale);
  double cover = CLAMP (width / 2 + 0.5 - spot.distance * placement->scale, 0, MIN (width, 1));
  Pixel pixel = { mw_maze_find_cell (maze, spot.at), spot.side,
                  placement->scale >= LEAST_WALL_SCALE ? (guint8) (cover * G_MAXUINT8) : 0 };

  *n_alike = 1 + (int) MAX (spot.distance * placement->scale - width / 2 - 0.5, 0);

  /* Half of the outer wall lies outside the maze. */
  if (pixel.cell == MW_NO_CELL && pixel.cover > 0
      && mw_maze_find_cell (maze, mw_maze_follow_position (maze, MW_NO_CELL, spot.at, spot.side))
             == MW_NO_CELL)
    pixel.cover = 0;
  return pixel;
}

/* Works out the pixels of line @y from @left up to @right. */
static void
look_along (MwCellMap *map, const MwMaze *maze, int y, int left, int right)
{
  const MwPlacement *placement = &map->placement;
  Pixel *line = map->pixels + (gsize) y * placement->width, pixel = { 0 };
  MwPoint end = mw_placement_to_pixel (placement, mw_maze_get_extent (maze));

  memset (line + left, 0, (right - left) * sizeof *line);
  if (y < placement->y || y >= end.y)
    return;
  for (int x = MAX (left, placement->x), n_alike = 0; x < right && x < end.x; x++, n_alike--)
    {
      if (n_alike == 0)
        pixel = look_at (maze, placement, x, y, &n_alike);
      line[x] = pixel;
    }
}

/* After a pan most pixels are in the map already, and only move by @across and @down. Lines are taken in the
 * order in which none is written over before it has moved. */
static void
fill_in (MwCellMap *map, const MwMaze *maze, int across, int down)
{
  int width = map->placement.width, height = map->placement.height;

  for (int count = 0; count < height; count++)
    {
      int y = down > 0 ? height - 1 - count : count;
      gboolean is_known = y - down >= 0 && y - down < height && ABS (across) < width;
      int left = is_known ? MAX (across, 0) : 0, right = is_known ? MIN (width + across, width) : 0;

      if (is_known)
        memmove (map->pixels + (gsize) y * width + left,
                 map->pixels + (gsize) (y - down) * width + left - across, (right - left) * sizeof (Pixel));
      look_along (map, maze, y, 0, left);
      look_along (map, maze, y, right, width);
    }
}

static void
follow (MwCellMap *map, const MwMaze *maze, const MwPlacement *placement)
{
  MwPlacement then = map->placement;
  gboolean is_same_view = map->mask == maze->mask && then.scale == placement->scale
                          && then.width == placement->width && then.height == placement->height;

  if (is_same_view && then.x == placement->x && then.y == placement->y)
    return;
  g_clear_pointer (&map->cells, g_array_unref);
  if (!is_same_view)
    {
      clear (map);
      map->mask = mw_grid_ref (maze->mask);
      map->pixels = g_new0 (Pixel, (gsize) placement->width * placement->height);
      map->image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, placement->width, placement->height);
    }
  map->placement = *placement;
  fill_in (map, maze, placement->x - then.x, is_same_view ? placement->y - then.y : placement->height);
}

/* What all the pixels of one cell have in common. */
typedef struct
{
  MwCell cell;
  MwColour colour;
  MwMoves passages;
  MwMoves unseen;
} Paint;

static Paint
mix_paint (const MwColouring *colouring, MwCell cell, double scale)
{
  const MwScene *scene = colouring->scene;
  Paint paint = { cell, colouring->colours[mw_colouring_get_tone (colouring, cell)],
                  mw_maze_get_moves (scene->maze, cell), mw_notes_get_unseen_walls (scene, cell) };

  /* The path and the frontier are thin, and must stand out. */
  if (scale < LEAST_WALL_SCALE && mw_scene_get_mark (scene, cell) < MW_MARK_FRONTIER)
    {
      MwMoves walls = *mw_grid_locate_passages (scene->maze->mask, cell) & ~paint.passages;
      int up_to_two = (walls != 0) + ((walls & (walls - 1)) != 0);

      paint.colour = mw_colour_mix (paint.colour, scene->palette->wall, up_to_two * SHADE_A_WALL);
    }
  return paint;
}

static void
paint_line (const MwCellMap *map, const MwColouring *colouring, int y)
{
  const Pixel *pixel = map->pixels + (gsize) y * map->placement.width;
  MwColour *line = mw_bitmap_get_row (map->image, y), wall = colouring->scene->palette->wall;
  Paint paint = { MW_NO_CELL };

  for (int x = 0; x < map->placement.width; x++, pixel++)
    {
      guint cover = pixel->cover;

      /* In this image, a colour is already multiplied by its opacity. */
      if (pixel->cell == MW_NO_CELL)
        {
          line[x] = cover << 24 | mw_colour_mix (0, wall, cover);
          continue;
        }
      if (pixel->cell != paint.cell)
        paint = mix_paint (colouring, pixel->cell, map->placement.scale);
      if (mw_moves_has (paint.unseen, pixel->side))
        cover = cover * (256 - MW_UNSEEN_FADING) / 256;
      line[x] = 0xff000000
                | mw_colour_mix (paint.colour, wall, mw_moves_has (paint.passages, pixel->side) ? 0 : cover);
    }
}

static void
add_icons (MwCellMap *map, const MwScene *scene)
{
  g_auto (MwStamper) stamper = { scene, &map->placement, map->image };

  if (map->cells == NULL)
    map->cells = mw_placement_list_cells (&map->placement, scene->maze);
  for (guint i = 0; i < map->cells->len; i++)
    if (mw_scene_get_mark (scene, g_array_index (map->cells, MwCell, i)) != MW_MARK_NONE)
      mw_stamper_stamp (&stamper, g_array_index (map->cells, MwCell, i));
  cairo_surface_mark_dirty (map->image);

  cairo_t *cr = cairo_create (map->image);

  mw_shape_draw_path (scene, &map->placement, map->cells, cr);
  cairo_destroy (cr);
}

void
mw_cell_map_paint (MwCellMap *map, const MwScene *scene, const MwPlacement *placement, cairo_t *cr)
{
  g_return_if_fail (map != NULL && scene->maze->shape != NULL);

  gboolean has_icons = placement->scale >= LEAST_ICON_SCALE && placement->scale == floor (placement->scale);
  g_auto (MwColouring) colouring = { 0 };

  follow (map, scene->maze, placement);
  if (cairo_surface_status (map->image) != CAIRO_STATUS_SUCCESS)
    return;
  mw_colouring_init (&colouring, scene, has_icons);
  cairo_surface_flush (map->image);
  for (int y = 0; y < placement->height; y++)
    paint_line (map, &colouring, y);
  cairo_surface_mark_dirty (map->image);
  if (has_icons && scene->run != NULL)
    add_icons (map, scene);
  cairo_set_source_surface (cr, map->image, 0, 0);
  cairo_paint (cr);
}
