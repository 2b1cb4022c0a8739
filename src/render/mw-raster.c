/* A call to cairo for each cell would take a tenth of a second a frame. So the colours of the cells are
 * written a line at a time, and cairo draws each shape just once, into a stencil that is then stamped. */

#include "render/mw-raster.h"

#include "render/mw-shapes.h"

/* Below this many pixels, a cell has only its colour. */
#define LEAST_SHAPE 7

/* A cell's colour is found by its mark, plus these. */
enum
{
  IS_SHADED = MW_N_MARKS,
  IS_WALL = 2 * MW_N_MARKS,
  N_LOOKS = 4 * MW_N_MARKS
};

/* The pixels that a shape covers, as offsets from the corner of its cell. */
typedef struct
{
  gint16 x, y;
  guint16 length;
  guint16 share; /* of 256 */
} Span;

typedef struct
{
  const MwScene *scene;
  const MwPlacement *placement;
  int scale;
  MwRange range;
  MwColour *pixels;
  gsize stride;
  GArray *stencils[MW_N_MARKS + MW_N_DIRECTIONS]; /* of Span: the marks, then the links of the path */
} Painter;

static void
list_colours (const MwScene *scene, gboolean has_shapes, MwColour colours[N_LOOKS])
{
  const MwPalette *palette = scene->palette;

  for (MwMark mark = MW_MARK_NONE; mark < MW_N_MARKS; mark++)
    {
      guint ink = has_shapes ? 0 : mark >= MW_MARK_FRONTIER ? 256 : 64;

      colours[mark] = mw_colour_mix (palette->fills[mark], palette->inks[mark], ink);
      colours[mark + IS_SHADED] =
          has_shapes ? palette->shade : mw_colour_mix (palette->shade, palette->current, 64);
      colours[mark + IS_WALL] = colours[mark + IS_WALL + IS_SHADED] = palette->wall;
    }
}

/* Sets @looks to the index of each cell's colour, in loops simple enough to run on vectors. */
static void
list_looks (const MwScene *scene, MwCell first, int count, guint8 *restrict looks)
{
  const guint8 *marks = scene->run != NULL ? (const guint8 *) scene->run->cells.data + first : NULL;
  const guint8 *shades = scene->shade != NULL ? (const guint8 *) scene->shade->cells.data + first : NULL;

  for (int i = 0; i < count; i += 8)
    {
      guint64 walls = (guint8) ~mw_grid_get_bits (scene->maze->grid, first + i);
      /* Bit n goes to byte n. */
      guint64 spread =
          ((walls * 0x0101010101010101 & 0x8040201008040201) + 0x7f7f7f7f7f7f7f7f) >> 7 & 0x0101010101010101;

      memcpy (looks + i, &(guint64){ GUINT64_TO_LE (spread * IS_WALL) }, 8);
    }
  for (int i = 0; marks != NULL && i < count; i++)
    looks[i] |= (marks[i] & MW_CELL_MARK) >> MW_CELL_MARK_SHIFT;
  for (int i = 0; shades != NULL && i < count; i++)
    looks[i] |= (shades[i] & MW_CELL_MARK) != 0 ? IS_SHADED : 0;
}

static void
fill_cells (const Painter *painter, gboolean has_shapes)
{
  const MwPlacement *placement = painter->placement;
  const MwRange *range = &painter->range;
  int inset = mw_scene_get_inset (painter->scene, painter->scale);
  int left = MAX (0, placement->x + mw_edge_locate (range->left, painter->scale, inset));
  int right = MIN (placement->width, placement->x + mw_edge_locate (range->right, painter->scale, inset));
  g_autofree guint8 *looks = g_malloc0 (range->right - range->left + 8);
  g_autofree guint16 *columns = g_new0 (guint16, placement->width);
  MwColour colours[N_LOOKS];

  list_colours (painter->scene, has_shapes, colours);
  for (int x = left, column = range->left; x < right; x++)
    {
      while (x >= placement->x + mw_edge_locate (column + 1, painter->scale, inset))
        column++;
      columns[x] = column - range->left;
    }

  for (int row = range->top; row < range->bottom && left < right; row++)
    {
      int top = MAX (0, placement->y + mw_edge_locate (row, painter->scale, inset));
      int bottom = MIN (placement->height, placement->y + mw_edge_locate (row + 1, painter->scale, inset));

      if (top >= bottom)
        continue;

      MwColour *line = painter->pixels + top * painter->stride;
      list_looks (painter->scene, mw_grid_cell (painter->scene->maze->grid, row, range->left),
                  range->right - range->left, looks);
      for (int x = left; x < right; x++)
        line[x] = colours[looks[columns[x]]];
      for (int y = 1; y < bottom - top; y++)
        memcpy (line + y * painter->stride + left, line + left, (right - left) * sizeof *line);
    }
}

static GArray *
cut_stencil (const Painter *painter, guint shape)
{
  int scale = painter->scale;
  cairo_surface_t *mask = cairo_image_surface_create (CAIRO_FORMAT_A8, 3 * scale, 3 * scale);
  cairo_t *cr = cairo_create (mask);
  MwSquare square = { 1.5 * scale, 1.5 * scale, mw_scene_get_shape_size (painter->scene, scale) };
  GArray *spans = g_array_new (FALSE, FALSE, sizeof (Span));

  if (shape < MW_N_MARKS)
    mw_shape_draw_mark (cr, shape, square);
  else
    {
      cairo_move_to (cr, square.x, square.y);
      cairo_rel_line_to (cr, mw_direction_columns (shape - MW_N_MARKS) * scale,
                         mw_direction_rows (shape - MW_N_MARKS) * scale);
      mw_shape_stroke_path (cr, square.size, scale);
    }
  cairo_destroy (cr);
  cairo_surface_flush (mask);

  for (int y = 0; y < cairo_image_surface_get_height (mask); y++)
    {
      const guint8 *alphas = (const guint8 *) mw_image_get_row (mask, y);

      for (int x = 0, end = 0; x < 3 * scale; x = end)
        {
          while (end < 3 * scale && alphas[end] == alphas[x])
            end++;

          Span span = { (gint16) (x - scale), (gint16) (y - scale), end - x, alphas[x] + alphas[x] / 128 };
          if (span.share > 0)
            g_array_append_val (spans, span);
        }
    }
  cairo_surface_destroy (mask);
  return spans;
}

static void
stamp (Painter *painter, guint shape, MwPosition at, MwColour ink)
{
  const MwPlacement *placement = painter->placement;
  int corner_x = placement->x + at.column * painter->scale;
  int corner_y = placement->y + at.row * painter->scale;

  if (painter->stencils[shape] == NULL)
    painter->stencils[shape] = cut_stencil (painter, shape);

  const Span *span = (const Span *) painter->stencils[shape]->data;
  for (guint count = painter->stencils[shape]->len; count > 0; count--, span++)
    {
      int y = corner_y + span->y;
      int end = MIN (placement->width, corner_x + span->x + span->length);

      if (y < 0 || y >= placement->height)
        continue;

      MwColour *line = painter->pixels + y * painter->stride;
      for (int x = MAX (0, corner_x + span->x); x < end; x++)
        line[x] = span->share == 256 ? ink : mw_colour_mix (line[x], ink, span->share);
    }
}

static void
stamp_marks (Painter *painter)
{
  const MwScene *scene = painter->scene;

  for (MwPosition at = { painter->range.top }; at.row < painter->range.bottom; at.row++)
    for (at.column = painter->range.left; at.column < painter->range.right; at.column++)
      {
        MwCell cell = mw_grid_cell (scene->maze->grid, at.row, at.column);
        MwMark mark = mw_run_get_mark (scene->run, cell);

        if (mark == MW_MARK_PATH && mw_scene_has_link (scene, cell))
          stamp (painter, MW_N_MARKS + mw_run_get_way_back (scene->run, cell), at,
                 scene->palette->inks[mark]);
        else if (mark != MW_MARK_PATH && mark != MW_MARK_NONE && mw_scene_shows_mark (scene, cell, at))
          stamp (painter, mark, at, scene->palette->inks[mark]);
      }
}

void
mw_raster_paint (const MwScene *scene, const MwPlacement *placement, cairo_surface_t *image)
{
  Painter painter = { scene,
                      placement,
                      (int) placement->scale,
                      mw_placement_get_range (placement, scene->maze->grid),
                      mw_image_get_row (image, 0),
                      cairo_image_surface_get_stride (image) / sizeof (MwColour) };
  gboolean has_shapes = mw_scene_get_shape_size (scene, placement->scale) >= LEAST_SHAPE;

  cairo_surface_flush (image);
  fill_cells (&painter, has_shapes);
  if (has_shapes && scene->run != NULL)
    stamp_marks (&painter);
  cairo_surface_mark_dirty (image);
  for (gsize i = 0; i < G_N_ELEMENTS (painter.stencils); i++)
    g_clear_pointer (&painter.stencils[i], g_array_unref);
}
