#include "render/mw-rulers.h"

#define FONT_SCALE 0.8
#define GAP 6

typedef struct
{
  cairo_t *cr;
  PangoLayout *layout;
  gboolean is_across; /* the ruler of columns */
  double origin;      /* along the ruler: where cell 0 begins, */
  double length;      /* and where the area ends */
  double edge;        /* across it: where the maze begins */
  double scale;
  int count;
  int current;          /* or -1 */
  int first;            /* what cell 0 is called */
  gboolean counts_back; /* that is then what the last one is called */
} Ruler;

static void
make_small (PangoLayout *layout)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_scale_new (FONT_SCALE));
  pango_layout_set_attributes (layout, attributes);
}

static PangoRectangle
set_number (PangoLayout *layout, int number)
{
  char text[12];
  PangoRectangle size;

  pango_layout_set_text (layout, text, g_snprintf (text, sizeof text, "%d", number));
  pango_layout_get_pixel_extents (layout, NULL, &size);
  return size;
}

void
mw_rulers_measure (PangoLayout *layout, const MwMaze *maze, int *left, int *top)
{
  g_return_if_fail (layout != NULL && maze != NULL);

  make_small (layout);

  PangoRectangle size = set_number (layout, MAX (maze->grid->rows, 10));
  *left = (mw_shape_has_rings (maze->shape) ? 0 : size.width) + MW_RULER_SPARE;
  *top = (mw_shape_has_rings (maze->shape) ? 0 : size.height) + MW_RULER_SPARE;
}

/* The least of 1, 2, 5, 10, 20 and so on that is at least @cells. */
static int
find_interval (double cells)
{
  for (int power = 1;; power *= 10)
    for (int factor = 1; factor <= 5; factor += factor == 1 ? 1 : 3)
      if (power * factor >= cells)
        return power * factor;
}

static int
count_along (const Ruler *ruler, int index)
{
  return ruler->counts_back ? ruler->count - 1 - index : index;
}

static void
paint_number (const Ruler *ruler, int number)
{
  double along = ruler->origin + (number + 0.5) * ruler->scale;

  if (along < 0 || along > ruler->length)
    return;

  PangoRectangle size = set_number (ruler->layout, ruler->first + count_along (ruler, number));
  if (ruler->is_across)
    cairo_move_to (ruler->cr, round (along - size.width / 2.0), round (ruler->edge - GAP - size.height));
  else
    cairo_move_to (ruler->cr, round (ruler->edge - GAP - size.width), round (along - size.height / 2.0));
  pango_cairo_show_layout (ruler->cr, ruler->layout);
}

static void
paint_ruler (const Ruler *ruler, MwColour highlight)
{
  PangoRectangle widest = set_number (ruler->layout, ruler->count);
  double room = (ruler->is_across ? widest.width + 8 : widest.height + 1) / ruler->scale;
  int interval = find_interval (room > 1 ? 1.5 * room : 1);
  int first = (int) CLAMP (-ruler->origin / ruler->scale, 0, ruler->count);
  int end = (int) CLAMP ((ruler->length - ruler->origin) / ruler->scale + 1, 0, ruler->count);

  for (int number = first; number < end; number++)
    if (count_along (ruler, number) % interval == 0
        && (ruler->current < 0 || ABS (number - ruler->current) >= room))
      paint_number (ruler, number);
  if (ruler->current >= 0)
    {
      PangoAttrList *plain = pango_attr_list_ref (pango_layout_get_attributes (ruler->layout));
      g_autoptr (PangoAttrList) bold = pango_attr_list_copy (plain);

      pango_attr_list_insert (bold, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
      pango_layout_set_attributes (ruler->layout, bold);
      cairo_save (ruler->cr);
      mw_colour_use (ruler->cr, highlight);
      paint_number (ruler, ruler->current);
      cairo_restore (ruler->cr);
      pango_layout_set_attributes (ruler->layout, plain);
      pango_attr_list_unref (plain);
    }
}

/* A room reaches from the middle of one wall to the middle of the next. */
static void
count_in_rooms (Ruler *ruler)
{
  ruler->origin += ruler->scale / 2;
  ruler->scale *= 2;
  ruler->count /= 2;
  ruler->current = ruler->current % 2 == 1 ? ruler->current / 2 : -1;
}

/* The rows of other shapes are not a unit apart, and their columns zigzag: those of the first row are
 * numbered. */
static void
follow_shape (Ruler *ruler, const MwShape *shape)
{
  MwPoint first = mw_point_between (shape->get_centre ((MwPosition){ 0, 0 }),
                                    shape->get_centre ((MwPosition){ 0, 1 }), 0.5);
  MwPoint corner = shape->get_centre ((MwPosition){ 0, 0 }),
          further = shape->get_centre ((MwPosition){ 2, 2 });
  double pitch = (ruler->is_across ? further.x - corner.x : further.y - corner.y) / 2;

  ruler->origin += (MW_SHAPE_MARGIN + (ruler->is_across ? corner.x : first.y) - pitch / 2) * ruler->scale;
  ruler->scale *= pitch;
}

void
mw_rulers_paint (PangoLayout *layout, MwNumbering numbering, const MwScene *scene,
                 const MwPlacement *placement, double unit, cairo_t *cr)
{
  g_return_if_fail (scene != NULL && placement != NULL);

  const MwGrid *grid = scene->maze->grid;
  double x = placement->x * unit, y = placement->y * unit, scale = placement->scale * unit;
  MwPosition current = scene->run != NULL && scene->run->current != MW_NO_CELL
                           ? mw_grid_position (grid, scene->run->current)
                           : (MwPosition){ -1, -1 };
  Ruler rulers[] = {
    { cr, layout, TRUE, x, placement->width * unit, MAX (y, 0), scale, grid->columns, current.column,
      numbering.first },
    { cr, layout, FALSE, y, placement->height * unit, MAX (x, 0), scale, grid->rows, current.row,
      numbering.first, scene->maze->has_mouse_axes },
  };

  make_small (layout);
  for (gsize i = 0; i < G_N_ELEMENTS (rulers) && !mw_shape_has_rings (scene->maze->shape); i++)
    {
      if (scene->maze->shape != NULL)
        follow_shape (&rulers[i], scene->maze->shape);
      if (numbering.in_rooms)
        count_in_rooms (&rulers[i]);
      paint_ruler (&rulers[i], scene->palette->inks[MW_MARK_PATH]);
    }
}
