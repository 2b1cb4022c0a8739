#include "app/canvas/mw-canvas.h"

#include "app/mw-compatibility.h"
#include "model/mw-narration.h"
#include "render/mw-curves.h"
#include "render/mw-painter.h"
#include "render/mw-rulers.h"
#include "search/mw-sentences.h"

/* Microseconds for which a view from far out catches up between two frames. */
#define IDLE_BUDGET 12000

/* The start, the goals and the cursor are never smaller than this. */
#define LEAST_SIZE 16

struct _MwCanvas
{
  GtkDrawingArea parent_instance;
  MwPlayer *player;
  MwView *view;
  guint lane;
  MwPainter *painter;
  guint generation; /* of the run that the painter knows */
  guint idle;
  GtkBorder margins; /* as they were last drawn */
  MwCell described;
  MwCell followed;
  MwPosition revealed;
};

G_DEFINE_FINAL_TYPE (MwCanvas, mw_canvas, GTK_TYPE_DRAWING_AREA)

static const MwMaze *
get_maze (MwCanvas *self)
{
  return mw_player_get_maze (self->player);
}

static MwCell
get_cursor (MwCanvas *self)
{
  MwPosition at = mw_view_get_pointing (self->view).cursor;

  return mw_grid_cell (get_maze (self)->grid, at.row, at.column);
}

static int
get_factor (MwCanvas *self)
{
  return gtk_widget_get_scale_factor (GTK_WIDGET (self));
}

static MwPlacement
get_placement (MwCanvas *self)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self)) - self->margins.left - self->margins.right;
  int height = gtk_widget_get_height (GTK_WIDGET (self)) - self->margins.top - self->margins.bottom;
  MwViewport viewport = mw_view_get_viewport (self->view);

  return mw_viewport_place (&viewport, get_maze (self), MAX (width, 1) * get_factor (self),
                            MAX (height, 1) * get_factor (self));
}

/* Also tells the painter if the run is another than it last saw. */
static MwScene
get_scene (MwCanvas *self)
{
  guint generation = mw_player_get_lane (self->player, self->lane)->generation;

  if (generation != self->generation)
    mw_painter_invalidate (self->painter);
  self->generation = generation;
  return mw_view_get_scene (self->view, self->lane, mw_style_get_palette ());
}

gboolean
mw_canvas_has_lane (MwCanvas *self)
{
  g_return_val_if_fail (MW_IS_CANVAS (self), FALSE);

  return self->lane < mw_player_count_lanes (self->player);
}

MwLook
mw_canvas_get_look (MwCanvas *self)
{
  g_return_val_if_fail (mw_canvas_has_lane (self), (MwLook){ 0 });

  MwScene scene = get_scene (self);

  return mw_scene_adapt (&scene, get_placement (self).scale).look;
}

double
mw_canvas_get_cell_size (MwCanvas *self)
{
  g_return_val_if_fail (mw_canvas_has_lane (self), 0);

  MwScene scene = get_scene (self);

  return mw_scene_get_icon_size (&scene, get_placement (self).scale);
}

MwSpot
mw_canvas_find_spot (MwCanvas *self, double x, double y)
{
  g_return_val_if_fail (self != NULL, (MwSpot){ 0 });

  MwScene scene = get_scene (self);
  MwPlacement placement = get_placement (self);

  return mw_scene_find_spot (&scene, &placement, (x - self->margins.left) * get_factor (self),
                             (y - self->margins.top) * get_factor (self));
}

MwPoint
mw_canvas_find_point (MwCanvas *self, double x, double y)
{
  g_return_val_if_fail (self != NULL, (MwPoint){ 0 });

  MwPlacement placement = get_placement (self);

  return mw_placement_to_point (&placement, (x - self->margins.left) * get_factor (self),
                                (y - self->margins.top) * get_factor (self));
}

static void
zoom_about_pixel (MwCanvas *self, double factor, double x, double y)
{
  MwPlacement placement = get_placement (self);
  MwViewport viewport = mw_view_get_viewport (self->view);

  mw_viewport_zoom (&viewport, &placement, get_maze (self), factor, CLAMP (x, 0, placement.width),
                    CLAMP (y, 0, placement.height));
  mw_view_set_viewport (self->view, viewport);
}

void
mw_canvas_zoom (MwCanvas *self, double factor, double x, double y)
{
  g_return_if_fail (self != NULL);

  zoom_about_pixel (self, factor, (x - self->margins.left) * get_factor (self),
                    (y - self->margins.top) * get_factor (self));
}

void
mw_canvas_zoom_by_key (MwCanvas *self, double factor)
{
  g_return_if_fail (self != NULL);

  MwPointing pointing = mw_view_get_pointing (self->view);
  const MwRun *run = mw_player_get_run (self->player, self->lane);
  MwCell cell = pointing.pointed != MW_NO_CELL || pointing.shows_cursor || run == NULL ? pointing.pointed
                                                                                       : run->current;
  MwPlacement placement = get_placement (self);
  MwPoint at =
      mw_placement_locate (&placement, get_maze (self), cell != MW_NO_CELL ? cell : get_cursor (self));

  if (at.x < 0 || at.y < 0 || at.x > placement.width || at.y > placement.height)
    zoom_about_pixel (self, factor, placement.width / 2.0, placement.height / 2.0);
  else
    zoom_about_pixel (self, factor, at.x, at.y);
}

void
mw_canvas_pan (MwCanvas *self, double dx, double dy)
{
  g_return_if_fail (self != NULL);

  MwPlacement placement = get_placement (self);
  MwViewport viewport = mw_view_get_viewport (self->view);

  mw_viewport_pan (&viewport, &placement, get_maze (self), dx * get_factor (self), dy * get_factor (self));
  mw_view_set_viewport (self->view, viewport);
}

static gboolean
catch_up (gpointer data)
{
  MwCanvas *self = data;

  if (mw_canvas_has_lane (self))
    {
      MwScene scene = get_scene (self);
      MwPlacement placement = get_placement (self);

      mw_painter_catch_up (self->painter, &scene, &placement, IDLE_BUDGET);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
  self->idle = 0;
  return G_SOURCE_REMOVE;
}

/* A dark line on a light one shows on any cell. */
static void
paint_cursor (MwCanvas *self, const MwPlacement *placement, cairo_t *cr)
{
  MwPoint at = mw_placement_locate (placement, get_maze (self), get_cursor (self));
  double size = MAX (placement->scale, LEAST_SIZE * get_factor (self));

  if (get_maze (self)->shape != NULL && size == placement->scale)
    mw_curve_add_outline (cr, placement, get_maze (self), get_cursor (self));
  else
    cairo_rectangle (cr, round (at.x - size / 2), round (at.y - size / 2), size, size);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 6.0 * get_factor (self));
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, 2.0 * get_factor (self));
  cairo_stroke (cr);
}

static void
paint_rulers (MwCanvas *self, const MwScene *scene, const MwPlacement *placement, cairo_t *cr)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  GdkRGBA text = mw_compatibility_get_colour (GTK_WIDGET (self));

  text.alpha *= 0.7F;
  gdk_cairo_set_source_rgba (cr, &text);
  mw_rulers_paint (layout, (MwNumbering){ 0, scene->maze->has_rooms }, scene, placement,
                   1.0 / get_factor (self), cr);
}

/* They hold the rulers, whose type is larger in a presentation. */
static void
measure_margins (MwCanvas *self)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  int left, top;

  mw_rulers_measure (layout, get_maze (self), &left, &top);
  self->margins = mw_view_is_puzzle (self->view)
                      ? (GtkBorder){ LEAST_SIZE, LEAST_SIZE, LEAST_SIZE, LEAST_SIZE }
                      : (GtkBorder){ (gint16) left, MW_RULER_SPARE, (gint16) top, MW_RULER_SPARE };
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  MwCanvas *self = MW_CANVAS (area);

  if (!mw_canvas_has_lane (self))
    return;
  measure_margins (self);

  MwScene scene = get_scene (self);
  MwPlacement placement = get_placement (self);

  if (!scene.is_puzzle && !mw_painter_catch_up (self->painter, &scene, &placement, MW_FRAME_BUDGET)
      && self->idle == 0)
    self->idle = g_idle_add (catch_up, self);
  cairo_translate (cr, self->margins.left, self->margins.top);
  if (!scene.is_puzzle)
    paint_rulers (self, &scene, &placement, cr);
  cairo_scale (cr, 1.0 / get_factor (self), 1.0 / get_factor (self));
  /* A piece on the edge of a fitted maze may reach into the margin. */
  cairo_new_path (cr);
  if (!mw_viewport_fits (mw_view_get_viewport (self->view)))
    {
      cairo_rectangle (cr, 0, 0, placement.width, placement.height);
      cairo_clip (cr);
    }
  mw_painter_paint (self->painter, &scene, &placement, (double) LEAST_SIZE * get_factor (self), cr);
  if (mw_view_get_pointing (self->view).shows_cursor)
    paint_cursor (self, &placement, cr);
}

static void
reveal (MwCanvas *self, MwCell cell)
{
  MwPlacement placement = get_placement (self);
  MwViewport viewport = mw_view_get_viewport (self->view);

  if (self->lane == 0 && mw_viewport_reveal (&viewport, &placement, get_maze (self), cell))
    mw_view_set_viewport (self->view, viewport);
}

static void
describe_cursor (MwCanvas *self)
{
  MwCell cell = get_cursor (self);

  if (cell == self->described)
    return;

  MwScene scene = get_scene (self);
  g_autofree char *text = mw_narrate_cell (scene.maze, scene.run, cell);
  self->described = cell;
  if (gtk_widget_is_focus (GTK_WIDGET (self)))
    mw_compatibility_announce (GTK_WIDGET (self), text);
  else
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static void
on_view_changed (MwCanvas *self)
{
  MwPointing pointing = mw_view_get_pointing (self->view);

  if (!mw_canvas_has_lane (self))
    return;
  if (pointing.shows_cursor
      && (pointing.cursor.row != self->revealed.row || pointing.cursor.column != self->revealed.column))
    {
      self->revealed = pointing.cursor;
      reveal (self, get_cursor (self));
    }
  describe_cursor (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* While the maze plays, there would be more to say than could be heard. */
static void
announce_step (MwCanvas *self, const MwRun *run)
{
  g_autofree char *text = mw_run_is_over (run) && !(run->options.algorithm->traits & MW_TRAIT_BY_HAND)
                              ? mw_narrate_result (run)
                              : mw_run_describe_step (run);

  if (self->lane == 0 && !mw_player_is_playing (self->player) && run->tally.steps > 0 && text != NULL)
    mw_compatibility_announce (GTK_WIDGET (self), text);
}

static void
on_stepped (MwCanvas *self)
{
  const MwRun *run = mw_player_get_run (self->player, self->lane);

  gtk_widget_queue_draw (GTK_WIDGET (self));
  /* A run that is redone for an edit must not pull the maze from under the pointer. */
  if (run == NULL || run->current == MW_NO_CELL
      || (run->current == self->followed && !mw_run_is_over (run) && run->line.number == 0))
    return;
  gboolean has_moved = self->followed != MW_NO_CELL ? self->followed != run->current
                                                    : run->options.algorithm->traits & MW_TRAIT_BY_HAND;

  if (mw_view_follows (self->view) && has_moved)
    reveal (self, run->current);
  self->followed = run->current;
  announce_step (self, run);
}

static void
on_loaded (MwCanvas *self)
{
  mw_painter_invalidate (self->painter);
  self->described = self->followed = MW_NO_CELL;
  if (mw_canvas_has_lane (self))
    mw_widget_set_name_for_reader (
        GTK_WIDGET (self), mw_player_count_lanes (self->player) == 1
                               ? _ ("Maze")
                               : _ (mw_player_get_lane (self->player, self->lane)->options.algorithm->title));
}

static void
dispose (GObject *object)
{
  MwCanvas *self = MW_CANVAS (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_pointer (&self->painter, mw_painter_free);
  G_OBJECT_CLASS (mw_canvas_parent_class)->dispose (object);
}

static void
mw_canvas_init (MwCanvas *self)
{
  self->painter = mw_painter_new ();
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  mw_widget_follow_style (GTK_WIDGET (self));
}

static void
mw_canvas_class_init (MwCanvasClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
  mw_class_add_property (class, MwCanvas, player, "player", MW_TYPE_PLAYER);
  mw_class_add_property (class, MwCanvas, view, "view", MW_TYPE_VIEW);
  mw_class_add_property (class, MwCanvas, lane, "lane", G_TYPE_UINT);
  mw_class_listen (class, "player", "loaded", on_loaded);
  mw_class_listen (class, "player", "stepped", on_stepped);
  mw_class_listen (class, "player", "glided", gtk_widget_queue_draw);
  mw_class_listen (class, "view", "changed", on_view_changed);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "drawingarea");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
}
