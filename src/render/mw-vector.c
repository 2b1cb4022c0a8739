#include "render/mw-vector.h"

#include "render/mw-colouring.h"
#include "render/mw-labels.h"
#include "render/mw-notes.h"
#include "render/mw-pieces.h"
#include "render/mw-shape-drawing.h"
#include "render/mw-sprites.h"

typedef struct
{
  const MwScene *scene;
  const MwGrid *grid;
  int scale;
  cairo_t *cr;
} Painter;

static void
add_block (const Painter *painter, MwRange cells)
{
  int inset = mw_scene_get_inset (painter->scene, painter->scale);
  double x = mw_edge_locate (cells.left, painter->scale, inset);
  double y = mw_edge_locate (cells.top, painter->scale, inset);

  cairo_rectangle (painter->cr, x, y, mw_edge_locate (cells.right, painter->scale, inset) - x,
                   mw_edge_locate (cells.bottom, painter->scale, inset) - y);
}

/* A strip of one tone may pass under walls, which are painted last. That makes far fewer strips. All are
 * filled as one shape, which leaves no seams. */
static void
fill_tone (const Painter *painter, const guint8 *tones, guint8 tone, MwColour colour)
{
  int columns = painter->grid->columns;

  for (int row = 0; row < painter->grid->rows; row++, tones += columns)
    for (int column = 0; column < columns; column++)
      if (tones[column] == tone)
        {
          MwRange strip = { row, row + 1, column };

          for (; column < columns && (tones[column] == tone || mw_tone_is_wall (tones[column])); column++)
            strip.right = tones[column] == tone ? column + 1 : strip.right;
          add_block (painter, strip);
        }
  mw_colour_use (painter->cr, colour);
  cairo_fill (painter->cr);
}

static gboolean
fill_ground (const Painter *painter, gboolean has_icons, const MwProgress *progress, GError **error)
{
  const MwGrid *grid = painter->grid;
  gsize count = (gsize) grid->rows * grid->columns;
  g_autofree guint8 *tones = g_malloc0 (count);
  g_auto (MwColouring) colouring = { 0 };

  mw_colouring_init (&colouring, painter->scene, has_icons);
  for (int row = 0; row < grid->rows; row++)
    mw_colouring_list (&colouring, (MwPosition){ row, 0 }, grid->columns,
                       tones + (gsize) row * grid->columns);
  mw_colour_use (painter->cr, colouring.colours[0]);
  cairo_rectangle (painter->cr, 0, 0, grid->columns * painter->scale, grid->rows * painter->scale);
  cairo_fill (painter->cr);
  for (int tone = 1; tone < MW_N_TONES; tone++)
    {
      if (!mw_progress_report (progress, (double) tone / MW_N_TONES, error))
        return FALSE;
      if (!mw_tone_is_wall (tone) && memchr (tones, tone, count) != NULL)
        fill_tone (painter, tones, tone, colouring.colours[tone]);
    }
  return TRUE;
}

static void
draw_grid (const Painter *painter)
{
  const MwGrid *grid = painter->grid;

  for (int row = 1; row < grid->rows; row++)
    {
      cairo_move_to (painter->cr, 0, row * painter->scale);
      cairo_rel_line_to (painter->cr, grid->columns * painter->scale, 0);
    }
  for (int column = 1; column < grid->columns; column++)
    {
      cairo_move_to (painter->cr, column * painter->scale, 0);
      cairo_rel_line_to (painter->cr, 0, grid->rows * painter->scale);
    }
  mw_colour_use_thinly (painter->cr, painter->scene->palette->wall, 0.14);
  cairo_set_line_width (painter->cr, 0.6);
  cairo_stroke (painter->cr);
}

static gboolean
is_wall (const MwGrid *grid, int row, int column)
{
  return mw_grid_contains (grid, row, column) && !mw_grid_is_open_at (grid, row, column);
}

/* The column after the run of wall that begins at @column, or 0 if none begins there. */
static int
find_wall_end (const MwGrid *grid, int row, int column)
{
  int end = column;

  if (is_wall (grid, row, column - 1))
    return 0;
  while (is_wall (grid, row, end))
    end++;
  return end > column ? end : 0;
}

/* Equal runs in rows that follow each other make one rectangle. */
static void
fill_walls (const Painter *painter)
{
  const MwGrid *grid = painter->grid;

  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column++)
      {
        MwRange block = { row, row + 1, column, find_wall_end (grid, row, column) };

        if (block.right == 0 || find_wall_end (grid, row - 1, column) == block.right)
          continue;
        while (find_wall_end (grid, block.bottom, column) == block.right)
          block.bottom++;
        add_block (painter, block);
      }
  mw_colour_use (painter->cr, painter->scene->palette->wall);
  cairo_fill (painter->cr);
}

static gboolean
draw_squares (const Painter *painter, gboolean has_icons, const MwProgress *progress, GError **error)
{
  if (!fill_ground (painter, has_icons, progress, error))
    return FALSE;
  if (has_icons && painter->scene->has_grid && !painter->scene->look.thin_walls)
    draw_grid (painter);
  fill_walls (painter);
  return TRUE;
}

gboolean
mw_vector_paint (const MwScene *scene, int scale, MwNumbers **numbers, cairo_t *cr,
                 const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (scale > 0, FALSE);

  const MwMaze *maze = scene->maze;
  gboolean has_icons = mw_maze_count_cells (maze) <= MW_MAX_DETAILED_CELLS;
  MwScene adapted = mw_scene_adapt (scene, has_icons ? scale : 1);
  MwPoint extent = mw_maze_get_extent (maze);
  MwPlacement placement = { scale, 0, 0, (int) ceil (extent.x * scale), (int) ceil (extent.y * scale) };
  g_autoptr (GArray) cells = mw_placement_list_cells (&placement, maze);

  if (maze->shape != NULL)
    mw_shape_draw_cells (&adapted, &placement, cells, has_icons, TRUE, cr);
  else if (!draw_squares (&(Painter){ &adapted, maze->grid, scale, cr }, has_icons, progress, error))
    return FALSE;
  else if (has_icons)
    mw_sprites_draw_all (&adapted, &placement, cells, cr);
  mw_notes_paint (&adapted, &placement, cr);
  mw_labels_paint (&adapted, &placement, numbers, cr);
  mw_pieces_paint (&adapted, &placement, 0, cr);
  return mw_progress_report (progress, 1, error);
}
