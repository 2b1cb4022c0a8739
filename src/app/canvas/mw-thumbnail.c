#include "app/canvas/mw-thumbnail.h"

#include "render/mw-painter.h"

/* The start and the goal are never smaller than this. */
#define LEAST_SIZE 10

struct _MwThumbnail
{
  GtkDrawingArea parent_instance;
  MwMaze maze;
};

G_DEFINE_FINAL_TYPE (MwThumbnail, mw_thumbnail, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const MwMaze *maze = &MW_THUMBNAIL (area)->maze;

  if (maze->grid == NULL)
    return;

  int factor = gtk_widget_get_scale_factor (GTK_WIDGET (area));
  g_autoptr (MwPainter) painter = mw_painter_new ();
  MwScene scene = { maze, mw_style_get_palette (), .look.thin_walls = maze->has_rooms, .has_grid = TRUE };
  MwPlacement placement = mw_viewport_place (&(MwViewport){ 0 }, maze, (width - LEAST_SIZE) * factor,
                                             (height - LEAST_SIZE) * factor);

  cairo_translate (cr, LEAST_SIZE / 2.0, LEAST_SIZE / 2.0);
  cairo_scale (cr, 1.0 / factor, 1.0 / factor);
  mw_painter_catch_up (painter, &scene, &placement, G_USEC_PER_SEC);
  mw_painter_paint (painter, &scene, &placement, (double) LEAST_SIZE * factor, cr);
}

static void
finalize (GObject *object)
{
  mw_maze_clear (&MW_THUMBNAIL (object)->maze);
  G_OBJECT_CLASS (mw_thumbnail_parent_class)->finalize (object);
}

static void
mw_thumbnail_init (MwThumbnail *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  mw_widget_set_name_for_reader (GTK_WIDGET (self), _ ("Preview"));
  mw_widget_follow_style (GTK_WIDGET (self));
}

static void
mw_thumbnail_class_init (MwThumbnailClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
}

void
mw_thumbnail_set_maze (MwThumbnail *self, const MwMaze *maze)
{
  g_return_if_fail (MW_IS_THUMBNAIL (self));

  mw_maze_clear (&self->maze);
  if (maze != NULL)
    self->maze = mw_maze_copy (maze);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
