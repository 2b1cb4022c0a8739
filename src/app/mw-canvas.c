#include "app/mw-canvas.h"

#include "app/mw-appearance.h"
#include "app/mw-canvas-input.h"
#include "app/mw-compatibility.h"
#include "app/mw-rulers.h"
#include "model/mw-narration.h"
#include "render/mw-painter.h"

/* Microseconds for which a view from far out catches up between two frames. */
#define IDLE_BUDGET 12000

/* The start, the goals and the cursor are never smaller than this. */
#define LEAST_SIZE 16

struct _MwCanvas
{
  GtkDrawingArea parent_instance;
  MwWorkspace *workspace;
  guint lane;
  MwPainter *painter;
  guint64 painted; /* the version of the scene that the painter knows */
  guint idle;
  GtkBorder margins;
  MwCell described;
  MwCell followed;
  MwPosition revealed;
};

G_DEFINE_FINAL_TYPE (MwCanvas, mw_canvas, GTK_TYPE_DRAWING_AREA)

static const MwGrid *
get_grid (MwCanvas *self)
{
  return mw_workspace_get_maze (self->workspace)->grid;
}

static int
get_factor (MwCanvas *self)
{
  return gtk_widget_get_scale_factor (GTK_WIDGET (self));
}

MwPlacement
mw_canvas_get_placement (MwCanvas *self)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self)) - self->margins.left - self->margins.right;
  int height = gtk_widget_get_height (GTK_WIDGET (self)) - self->margins.top - self->margins.bottom;

  return mw_viewport_place (&self->workspace->view.viewport, get_grid (self),
                            MAX (width, 1) * get_factor (self), MAX (height, 1) * get_factor (self));
}

/* Also tells the painter if the scene is another than it last saw. */
static MwScene
get_scene (MwCanvas *self)
{
  const MwPlayer *player = self->workspace->player;
  guint64 version = (guint64) self->workspace->generation << 32
                    | (self->lane < player->n_lanes ? player->lanes[self->lane]->generation : 0);

  if (version != self->painted)
    mw_painter_invalidate (self->painter);
  self->painted = version;
  return mw_workspace_get_scene (self->workspace, self->lane, mw_appearance_get_palette (GTK_WIDGET (self)));
}

MwPosition
mw_canvas_find_position (MwCanvas *self, double x, double y)
{
  MwScene scene = get_scene (self);
  MwPlacement placement = mw_canvas_get_placement (self);

  return mw_scene_find_position (&scene, &placement, (x - self->margins.left) * get_factor (self),
                                 (y - self->margins.top) * get_factor (self));
}

static void
zoom_about_pixel (MwCanvas *self, double factor, double x, double y)
{
  MwPlacement placement = mw_canvas_get_placement (self);

  mw_viewport_zoom (&self->workspace->view.viewport, &placement, get_grid (self), factor,
                    CLAMP (x, 0, placement.width), CLAMP (y, 0, placement.height));
  mw_workspace_moved (self->workspace);
}

void
mw_canvas_zoom (MwCanvas *self, double factor, double x, double y)
{
  zoom_about_pixel (self, factor, (x - self->margins.left) * get_factor (self),
                    (y - self->margins.top) * get_factor (self));
}

void
mw_canvas_zoom_by_key (MwCanvas *self, double factor)
{
  const MwView *view = &self->workspace->view;
  const MwRun *run = mw_workspace_get_run (self->workspace, self->lane);
  MwCell cell =
      view->pointed != MW_NO_CELL || view->shows_cursor || run == NULL ? view->pointed : run->current;
  MwPosition at = cell != MW_NO_CELL ? mw_grid_position (get_grid (self), cell) : view->cursor;
  MwPlacement placement = mw_canvas_get_placement (self);
  double x = placement.x + (at.column + 0.5) * placement.scale,
         y = placement.y + (at.row + 0.5) * placement.scale;

  if (x < 0 || y < 0 || x > placement.width || y > placement.height)
    zoom_about_pixel (self, factor, placement.width / 2.0, placement.height / 2.0);
  else
    zoom_about_pixel (self, factor, x, y);
}

void
mw_canvas_pan (MwCanvas *self, double dx, double dy)
{
  MwPlacement placement = mw_canvas_get_placement (self);

  mw_viewport_pan (&self->workspace->view.viewport, &placement, get_grid (self), dx * get_factor (self),
                   dy * get_factor (self));
  mw_workspace_moved (self->workspace);
}

static gboolean
catch_up (gpointer data)
{
  MwCanvas *self = data;
  MwScene scene = get_scene (self);
  MwPlacement placement = mw_canvas_get_placement (self);

  mw_painter_catch_up (self->painter, &scene, &placement, IDLE_BUDGET);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  self->idle = 0;
  return G_SOURCE_REMOVE;
}

/* A dark line on a light one shows on any cell. */
static void
paint_cursor (MwCanvas *self, const MwPlacement *placement, cairo_t *cr)
{
  MwPosition at = self->workspace->view.cursor;
  double size = MAX (placement->scale, LEAST_SIZE * get_factor (self));

  cairo_rectangle (cr, round (placement->x + (at.column + 0.5) * placement->scale - size / 2),
                   round (placement->y + (at.row + 0.5) * placement->scale - size / 2), size, size);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 6.0 * get_factor (self));
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, 2.0 * get_factor (self));
  cairo_stroke (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  MwCanvas *self = MW_CANVAS (area);

  if (self->workspace->document == NULL)
    return;

  MwScene scene = get_scene (self);
  MwPlacement placement = mw_canvas_get_placement (self);

  if (!mw_painter_catch_up (self->painter, &scene, &placement, MW_FRAME_BUDGET) && self->idle == 0)
    self->idle = g_idle_add (catch_up, self);
  cairo_translate (cr, self->margins.left, self->margins.top);
  mw_rulers_paint (GTK_WIDGET (self), &scene, &placement, cr);
  cairo_scale (cr, 1.0 / get_factor (self), 1.0 / get_factor (self));
  /* A piece on the edge of a fitted maze may reach into the margin. */
  cairo_new_path (cr);
  if (!mw_viewport_fits (&self->workspace->view.viewport))
    {
      cairo_rectangle (cr, 0, 0, placement.width, placement.height);
      cairo_clip (cr);
    }
  mw_painter_paint (self->painter, &scene, &placement, (double) LEAST_SIZE * get_factor (self), cr);
  if (self->workspace->view.shows_cursor)
    paint_cursor (self, &placement, cr);
}

static void
reveal (MwCanvas *self, MwPosition at)
{
  MwPlacement placement = mw_canvas_get_placement (self);

  if (self->lane == 0)
    mw_viewport_reveal (&self->workspace->view.viewport, &placement, get_grid (self), at);
}

static void
describe_cursor (MwCanvas *self)
{
  const MwMaze *maze = mw_workspace_get_maze (self->workspace);
  MwPosition at = self->workspace->view.cursor;
  MwCell cell = mw_grid_cell (maze->grid, at.row, at.column);

  if (cell == self->described)
    return;

  g_autofree char *text = mw_narrate_cell (maze, mw_workspace_get_run (self->workspace, self->lane), cell);
  self->described = cell;
  if (gtk_widget_is_focus (GTK_WIDGET (self)))
    mw_compatibility_announce (GTK_WIDGET (self), text);
  else
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static void
on_moved (MwCanvas *self)
{
  const MwView *view = &self->workspace->view;

  if (self->workspace->document == NULL)
    return;
  if (view->shows_cursor
      && (view->cursor.row != self->revealed.row || view->cursor.column != self->revealed.column))
    {
      self->revealed = view->cursor;
      reveal (self, view->cursor);
    }
  describe_cursor (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* While the maze plays, there would be more to say than could be heard. */
static void
announce_step (MwCanvas *self, const MwRun *run)
{
  g_autofree char *text =
      mw_run_is_over (run) ? mw_workspace_narrate_result (self->workspace) : mw_narrate_step (run);

  if (self->lane == 0 && !self->workspace->player->is_playing && run->tally.steps > 0 && text != NULL)
    mw_compatibility_announce (GTK_WIDGET (self), text);
}

static void
on_stepped (MwCanvas *self)
{
  const MwRun *run = mw_workspace_get_run (self->workspace, self->lane);

  /* A run that is redone for an edit must not pull the maze from under the pointer. */
  if (run == NULL || run->current == MW_NO_CELL || (run->current == self->followed && !mw_run_is_over (run)))
    return;
  if (self->workspace->view.follows && self->followed != MW_NO_CELL && self->followed != run->current)
    reveal (self, mw_grid_position (get_grid (self), run->current));
  self->followed = run->current;
  announce_step (self, run);
}

static void
on_changed (MwCanvas *self)
{
  self->described = self->followed = MW_NO_CELL;
  if (self->workspace->document != NULL)
    self->margins = mw_rulers_measure (GTK_WIDGET (self), get_grid (self));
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
  g_object_set (self, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}

static void
mw_canvas_class_init (MwCanvasClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "drawingarea");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
}

GtkWidget *
mw_canvas_new (MwWorkspace *workspace, guint lane)
{
  MwCanvas *self = g_object_new (MW_TYPE_CANVAS, NULL);

  self->workspace = workspace;
  self->lane = lane;
  mw_listen (workspace, "changed", on_changed, self);
  mw_listen (workspace, "stepped", on_stepped, self);
  mw_listen (workspace, "moved", on_moved, self);
  mw_canvas_input_attach (self, workspace, lane);
  return GTK_WIDGET (self);
}
