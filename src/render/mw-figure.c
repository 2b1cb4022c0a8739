#include "render/mw-figure.h"

#include "core/mw-error.h"
#include "render/mw-cell-map.h"
#include "render/mw-labels.h"
#include "render/mw-notes.h"
#include "render/mw-overlay.h"
#include "render/mw-pieces.h"
#include "render/mw-raster.h"
#include "render/mw-rulers.h"
#include "render/mw-shape-drawing.h"
#include "render/mw-vector.h"
#include "search/mw-listener.h"
#include "search/mw-reason.h"

/* A lane is at least this many sizes of type wide, so that its caption fits. */
#define LEAST_LANE 26

#define RULER_TYPE 15
#define KEY_TYPE 11

/* In pixels. */
#define LEAST_OUTLINED 4
#define STRIP_HEIGHT 256

static guint
count_lanes (const MwFigure *figure)
{
  return MAX (figure->picture.n_runs, 1);
}

/* The width and the height of the maze alone, in whole pixels. */
static MwPoint
measure_maze (const MwFigure *figure)
{
  MwPoint extent = mw_maze_get_extent (figure->maze);

  return (MwPoint){ ceil (extent.x * figure->cell_size), ceil (extent.y * figure->cell_size) };
}

static void
lay_out (MwFigure *figure)
{
  guint lanes = count_lanes (figure);
  int width = (int) measure_maze (figure).x, height = (int) measure_maze (figure).y;

  if (figure->picture.original != NULL)
    {
      width = cairo_image_surface_get_width (figure->picture.original->image);
      height = cairo_image_surface_get_height (figure->picture.original->image);
    }
  figure->type_size = MAX (13, width / 30);
  figure->title_height = figure->picture.title != NULL ? 3 * figure->type_size : 0;
  figure->caption_height = lanes > 1 ? 3 * figure->type_size : 0;
  figure->margin = lanes > 1 || figure->picture.title != NULL ? figure->type_size : 0;
  if (figure->margin > 0)
    width = MAX (width, LEAST_LANE * figure->type_size);
  /* Rings have no rows and columns to number. */
  figure->picture.has_rulers &= !mw_shape_has_rings (figure->maze->shape);
  if (figure->picture.has_rulers)
    figure->margin = 5 * figure->type_size / 2;
  /* The captions stand above the numbers of the columns. */
  if (figure->picture.has_rulers && lanes > 1)
    figure->caption_height += 3 * figure->type_size / 2;
  figure->columns = mw_box_choose_columns ((MwBox){ 0, 0, 16, 10 }, lanes,
                                           (double) width / (height + figure->caption_height), 0, 0);
  figure->width = (int) figure->columns * (width + figure->margin) + figure->margin;
  figure->height = (int) ((lanes + figure->columns - 1) / figure->columns)
                       * (height + figure->caption_height + figure->margin)
                   + figure->margin + figure->title_height;
}

MwFigure *
mw_figure_new (const MwMaze *maze, const MwPicture *picture, GError **error)
{
  g_return_val_if_fail (maze->grid != NULL, NULL);

  if (!mw_picture_check (picture, maze, error))
    return NULL;

  g_autoptr (MwFigure) figure = g_new (MwFigure, 1);
  *figure = (MwFigure){ maze, *picture, .cell_size = mw_picture_get_cell_size (picture, maze) };
  for (guint i = 0; i < picture->n_runs; i++)
    {
      figure->picture.runs[i].counts_rooms = maze->has_rooms;
      if ((figure->runs[i] = mw_run_new (maze, &figure->picture.runs[i], error)) == NULL)
        return NULL;
    }
  lay_out (figure);
  return mw_picture_check_whole (picture, figure->width, figure->height, error) ? g_steal_pointer (&figure)
                                                                                : NULL;
}

void
mw_figure_free (MwFigure *figure)
{
  g_return_if_fail (figure != NULL);

  for (guint i = 0; i < MW_MAX_LANES; i++)
    {
      g_clear_pointer (&figure->runs[i], mw_run_free);
      g_clear_pointer (&figure->numbers[i], mw_numbers_free);
    }
  g_clear_pointer (&figure->stopped, mw_run_free);
  g_free (figure);
}

gboolean
mw_figure_advance_to (MwFigure *figure, MwCount step, const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (figure != NULL, FALSE);

  for (guint i = 0; i < figure->picture.n_runs; i++)
    if (!mw_run_advance_to (figure->runs[i], step, progress, error))
      return FALSE;
  return TRUE;
}

gboolean
mw_figure_go_to (MwFigure *figure, MwCount step, guint line, const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (line == 0 || (step > 0 && figure->picture.n_runs == 1), FALSE);

  g_clear_pointer (&figure->stopped, mw_run_free);
  return mw_figure_advance_to (figure, step - (line > 0), progress, error)
         && (line == 0 || (figure->stopped = mw_run_dup_line (figure->runs[0], line, error)) != NULL);
}

const MwRun *
mw_figure_get_run (const MwFigure *figure, guint lane)
{
  g_return_val_if_fail (lane < MW_MAX_LANES, NULL);

  return figure->stopped != NULL ? figure->stopped : figure->runs[lane];
}

MwCount
mw_figure_get_step (const MwFigure *figure)
{
  g_return_val_if_fail (figure != NULL, 0);

  MwCount step = 0;

  for (guint i = 0; i < MW_MAX_LANES && figure->runs[i] != NULL; i++)
    step = MAX (step, figure->runs[i]->tally.steps);
  return step;
}

gboolean
mw_figure_count_steps (const MwMaze *maze, const MwPicture *picture, MwCount *steps,
                       const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (steps != NULL, FALSE);

  g_autoptr (MwFigure) figure = mw_figure_new (maze, picture, error);

  if (figure == NULL || !mw_figure_advance_to (figure, picture->step, progress, error))
    return FALSE;
  *steps = mw_figure_get_step (figure);
  return TRUE;
}

static MwScene
get_scene (const MwFigure *figure, guint lane)
{
  const MwRun *run = mw_figure_get_run (figure, lane);

  return (MwScene){ .maze = run != NULL ? &run->maze : figure->maze,
                    .palette = mw_palette_get (FALSE, FALSE),
                    .run = run,
                    .look = figure->picture.look,
                    .has_grid = figure->cell_size >= MW_LEAST_ICON,
                    .original = figure->picture.original,
                    .shows_only_path = figure->picture.is_key && !mw_look_shows_search (figure->picture.look),
                    .fault = run == NULL || mw_run_is_over (run) ? figure->picture.fault : MW_NO_CELL };
}

/* The place of a lane, with its caption on top. */
static MwBox
locate_lane (const MwFigure *figure, guint lane)
{
  int across = (figure->width - figure->margin) / (int) figure->columns;
  int down = (int) measure_maze (figure).y + figure->caption_height + figure->margin;
  int column = (int) (lane % figure->columns), row = (int) (lane / figure->columns);

  return (MwBox){ figure->margin + column * across, figure->margin + figure->title_height + row * down,
                  across - figure->margin, down - figure->margin };
}

static MwPlacement
place_maze (const MwFigure *figure, guint lane)
{
  MwBox box = locate_lane (figure, lane);

  return (MwPlacement){ figure->cell_size, (int) (box.x + (box.width - measure_maze (figure).x) / 2),
                        (int) box.y + figure->caption_height, figure->width, figure->height };
}

static void
paint_paper (const MwFigure *figure, cairo_t *cr)
{
  const MwPalette *palette = mw_palette_get (FALSE, FALSE);
  double size = figure->type_size;

  mw_colour_use (cr, palette->fills[MW_MARK_NONE]);
  cairo_rectangle (cr, 0, 0, figure->width, figure->height);
  cairo_fill (cr);
  if (figure->picture.title != NULL)
    {
      /* A long title gets two lines of smaller type. */
      gboolean is_long = g_utf8_strlen (figure->picture.title, -1) * size > figure->width;

      mw_text_box_paint (cr, (MwBox){ size, size, figure->width - 2 * size, 2.6 * size },
                         figure->picture.title,
                         (MwType){ is_long ? size : 1.4 * size, TRUE, TRUE, palette->text });
    }
  for (guint lane = 0; figure->caption_height > 0 && lane < figure->picture.n_runs; lane++)
    {
      g_autofree char *name = mw_run_options_describe (&figure->picture.runs[lane], figure->maze);
      g_autofree char *summary = mw_run_summarise (figure->runs[lane]);
      MwBox box = locate_lane (figure, lane);

      box.height = 0;
      box.y += mw_text_box_paint (cr, box, name, (MwType){ 1.1 * size, TRUE, TRUE, palette->text });
      mw_text_box_paint (cr, box, summary, (MwType){ 0.9 * size, FALSE, TRUE, palette->text });
    }
}

/* Returns how many lanes are left to paint. */
static guint
begin (const MwFigure *figure, cairo_t *cr)
{
  MwScene scene = get_scene (figure, 0);

  paint_paper (figure, cr);
  if (scene.original != NULL)
    mw_overlay_paint_solution (&scene, cr);
  return scene.original != NULL ? 0 : count_lanes (figure);
}

cairo_surface_t *
mw_figure_new_image (const MwFigure *figure, GError **error)
{
  g_return_val_if_fail (figure != NULL, NULL);

  g_autoptr (MwSurface) image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, figure->width, figure->height);

  return cairo_surface_status (image) == CAIRO_STATUS_SUCCESS || mw_fail_no_memory (error)
             ? g_steal_pointer (&image)
             : NULL;
}

static void
paint_rulers (const MwFigure *figure, const MwScene *scene, const MwPlacement *placement, cairo_t *cr)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  PangoFontDescription *font = pango_font_description_from_string ("Sans");

  pango_font_description_set_absolute_size (font, MAX (RULER_TYPE, figure->type_size) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  mw_colour_use (cr, scene->palette->text);
  mw_rulers_paint (layout, figure->picture.numbering, scene, placement, 1, cr);
  pango_font_description_free (font);
  g_object_unref (layout);
}

/* Outlines look best, if there is time for them. Else a map is made for a strip at a time, to save memory. */
static void
paint_shape (const MwFigure *figure, const MwScene *scene, MwPlacement placement, cairo_t *cr)
{
  gsize most = figure->picture.type == MW_IMAGE_GIF ? MW_FEW_CELLS : MW_MAX_DETAILED_CELLS;
  gboolean has_time = mw_maze_count_cells (scene->maze) <= most && placement.scale >= LEAST_OUTLINED;
  g_autoptr (GArray) cells = has_time ? mw_placement_list_cells (&placement, scene->maze) : NULL;
  g_autoptr (MwCellMap) map = mw_cell_map_new ();

  if (has_time)
    mw_shape_draw_cells (scene, &placement, cells, placement.scale >= MW_LEAST_ICON, TRUE, cr);
  for (int top = placement.y; !has_time && top < placement.y + measure_maze (figure).y; top += STRIP_HEIGHT)
    {
      cairo_save (cr);
      cairo_translate (cr, placement.x, top);
      mw_cell_map_paint (map, scene,
                         &(MwPlacement){ placement.scale, 0, placement.y - top, (int) measure_maze (figure).x,
                                         STRIP_HEIGHT },
                         cr);
      cairo_restore (cr);
    }
  mw_notes_paint (scene, &placement, cr);
}

void
mw_figure_paint (MwFigure *figure, cairo_surface_t *image)
{
  g_return_if_fail (cairo_image_surface_get_width (image) == figure->width);

  cairo_t *cr = cairo_create (image);

  for (guint lane = 0, lanes = begin (figure, cr); lane < lanes; lane++)
    {
      MwPlacement placement = place_maze (figure, lane);
      MwScene whole = get_scene (figure, lane);
      MwScene scene = mw_scene_adapt (&whole, placement.scale);

      if (scene.maze->shape != NULL)
        paint_shape (figure, &scene, placement, cr);
      else
        mw_raster_paint (&scene, &placement, image);
      mw_labels_paint (&scene, &placement, &figure->numbers[lane], cr);
      /* At a pixel a cell, a picture is itself a maze file, and a piece would spoil it. */
      if (placement.scale > 1 || scene.run != NULL)
        mw_pieces_paint (&scene, &placement, 0, cr);
      if (figure->picture.has_rulers)
        paint_rulers (figure, &scene, &placement, cr);
    }
  cairo_destroy (cr);
}

gboolean
mw_figure_draw (MwFigure *figure, cairo_t *cr, const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (figure != NULL, FALSE);

  gboolean goes_on = TRUE;

  for (guint lane = 0, lanes = begin (figure, cr); goes_on && lane < lanes; lane++)
    {
      MwPlacement placement = place_maze (figure, lane);
      MwScene scene = get_scene (figure, lane);

      cairo_save (cr);
      cairo_translate (cr, placement.x, placement.y);
      goes_on = mw_vector_paint (&scene, figure->cell_size, &figure->numbers[lane], cr, progress, error);
      cairo_restore (cr);
      if (figure->picture.has_rulers)
        paint_rulers (figure, &scene, &placement, cr);
    }
  return goes_on;
}

gboolean
mw_figure_draw_in (MwFigure *figure, cairo_t *cr, MwBox box, const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (figure != NULL, FALSE);

  double scale = MAX (1e-3, MIN (box.width / figure->width, box.height / figure->height));

  cairo_save (cr);
  cairo_translate (cr, box.x + (box.width - figure->width * scale) / 2, box.y);
  cairo_scale (cr, scale, scale);

  gboolean is_drawn = mw_figure_draw (figure, cr, progress, error);
  cairo_restore (cr);
  return is_drawn;
}

void
mw_picture_write_key (const MwPicture *picture, cairo_t *cr, MwBox *box)
{
  g_return_if_fail (picture != NULL);

  g_autofree char *key = mw_labels_explain (picture->look.labels, picture->runs, picture->n_runs);

  if (key != NULL)
    mw_box_write_on_top (box, cr, key, mw_type_new (KEY_TYPE, FALSE, TRUE));
}
