#include "render/mw-curves.h"

static double
get_angle (MwPoint middle, MwPoint point)
{
  return atan2 (point.y - middle.y, point.x - middle.x);
}

void
mw_curve_follow (cairo_t *cr, const MwPlacement *placement, MwCurve curve)
{
  g_return_if_fail (cr != NULL && placement != NULL);

  MwPoint to = mw_placement_to_pixel (placement, curve.to),
          middle = mw_placement_to_pixel (placement, curve.middle);

  if (curve.radius == 0)
    {
      cairo_line_to (cr, to.x, to.y);
      return;
    }

  double first = get_angle (curve.middle, curve.from);
  /* An arc goes the shorter way round. */
  double sweep = remainder (get_angle (curve.middle, curve.to) - first, 2 * G_PI);

  (sweep > 0 ? cairo_arc : cairo_arc_negative) (cr, middle.x, middle.y, curve.radius * placement->scale,
                                                first, first + sweep);
}

static void
move_to (cairo_t *cr, const MwPlacement *placement, MwPoint point)
{
  MwPoint pixel = mw_placement_to_pixel (placement, point);

  cairo_move_to (cr, pixel.x, pixel.y);
}

void
mw_curve_add (cairo_t *cr, const MwPlacement *placement, MwCurve curve)
{
  move_to (cr, placement, curve.from);
  mw_curve_follow (cr, placement, curve);
}

void
mw_curve_add_outline (cairo_t *cr, const MwPlacement *placement, const MwMaze *maze, MwCell cell)
{
  g_return_if_fail (maze->shape != NULL);

  MwMoves sides = mw_maze_get_exits (maze, cell);

  mw_curve_add (cr, placement, mw_maze_get_side (maze, cell, mw_moves_take (&sides)));
  while (sides != 0)
    mw_curve_follow (cr, placement, mw_maze_get_side (maze, cell, mw_moves_take (&sides)));
  cairo_close_path (cr);
}
