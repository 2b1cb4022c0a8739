/* Each icon is drawn in a square of side 1 about the origin. */

#include "render/mw-icons.h"

#include <math.h>

static void
enter (cairo_t *cr, MwSquare square)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, square.x, square.y);
  cairo_scale (cr, square.size, square.size);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

static void
add_line (cairo_t *cr, double x, double y, double to_x, double to_y)
{
  cairo_move_to (cr, x, y);
  cairo_line_to (cr, to_x, to_y);
}

static void
fill_disc (cairo_t *cr, MwColour colour, double radius)
{
  mw_colour_use (cr, colour);
  cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI);
  cairo_fill (cr);
}

void
mw_icon_draw_mark (cairo_t *cr, MwMark mark, MwSquare square)
{
  g_return_if_fail (cr != NULL);

  enter (cr, square);
  cairo_set_line_width (cr, MAX (0.06, 1 / square.size));
  if (mark == MW_MARK_FRONTIER)
    cairo_rotate (cr, G_PI / 4);

  if (mark == MW_MARK_FILLED)
    {
      add_line (cr, -0.26, 0.06, 0.06, -0.26);
      add_line (cr, -0.06, 0.26, 0.26, -0.06);
    }
  else if (mark == MW_MARK_DEAD_END)
    {
      add_line (cr, -0.12, -0.12, 0.12, 0.12);
      add_line (cr, -0.12, 0.12, 0.12, -0.12);
    }
  else if (mark == MW_MARK_VISITED)
    cairo_arc (cr, 0, 0, 0.09, 0, 2 * G_PI);
  else if (mark == MW_MARK_FAR_VISITED)
    cairo_rectangle (cr, -0.15, -0.05, 0.3, 0.1);
  else if (mark == MW_MARK_FRONTIER || mark == MW_MARK_FAR_FRONTIER)
    cairo_rectangle (cr, -0.17, -0.17, 0.34, 0.34);

  if (mark == MW_MARK_VISITED || mark == MW_MARK_FAR_VISITED)
    cairo_fill (cr);
  else
    cairo_stroke (cr);
  cairo_restore (cr);
}

void
mw_icon_stroke_path (cairo_t *cr, double size, double scale)
{
  g_return_if_fail (cr != NULL);

  /* Even in an even cell and odd in an odd one, so that both edges fall between pixels. */
  double odd = fmod (floor (scale), 2);

  cairo_set_line_width (cr, 2 * MAX (1, round ((size * 0.17 - odd) / 2)) + odd);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

void
mw_icon_draw_arrow (cairo_t *cr, int bearing, MwSquare square, double reach)
{
  g_return_if_fail (bearing >= 0);

  gboolean at_edge = reach > 0;
  double tip = at_edge ? -reach : -0.27;
  double head = at_edge ? 0.13 : 0.22;

  enter (cr, square);
  cairo_rotate (cr, bearing * G_PI / 180);
  add_line (cr, 0, tip, 0.75 * head, tip + head);
  cairo_line_to (cr, -0.75 * head, tip + head);
  cairo_fill (cr);
  if (!at_edge)
    {
      cairo_set_line_width (cr, MAX (0.07, 1 / square.size));
      add_line (cr, 0, tip + head, 0, 0.22);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}

void
mw_icon_draw_frame (cairo_t *cr, MwSquare square, double width, gboolean is_round)
{
  g_return_if_fail (cr != NULL);

  double radius = is_round ? 0.45 - width / 2 : 0.12;
  double corner = is_round ? 0 : 0.48 - width / 2 - radius;

  enter (cr, square);
  for (int quarter = 0; quarter < 4; quarter++)
    cairo_arc (cr, quarter % 3 == 0 ? corner : -corner, quarter < 2 ? corner : -corner, radius,
               quarter * G_PI / 2, (quarter + 1) * G_PI / 2);
  cairo_close_path (cr);
  cairo_set_line_width (cr, MAX (width, 1 / square.size));
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
fill_pointer (cairo_t *cr, MwColour colour, int bearing)
{
  cairo_rotate (cr, bearing * G_PI / 180);
  add_line (cr, 0, -0.19, 0.15, 0.11);
  cairo_line_to (cr, -0.15, 0.11);
  mw_colour_use (cr, colour);
  cairo_fill (cr);
}

void
mw_icon_stroke_detour (cairo_t *cr, const MwPalette *palette, double scale, gboolean is_faint)
{
  g_return_if_fail (palette != NULL);

  cairo_save (cr);
  mw_colour_use_thinly (cr, palette->inks[MW_MARK_PATH], is_faint ? 0.3 : 0.9);
  cairo_set_line_width (cr, MAX (1, 0.08 * scale));
  cairo_set_dash (cr, (double[]){ scale / 8 }, 1, scale / 16);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* The two lines often share a corridor, so the thin, dotted one is made to lie on the other. */
void
mw_icon_stroke_route (cairo_t *cr, const MwPalette *palette, MwMouseRoute route, double size,
                      gboolean is_faint)
{
  g_return_if_fail (palette != NULL);

  double width = route == MW_ROUTE_OWN ? MAX (2, 0.24 * size) : MAX (1.5, 0.11 * size);

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (route == MW_ROUTE_OWN)
    mw_colour_use_thinly (cr, palette->inks[MW_MARK_PATH], is_faint ? 0.35 : 0.6);
  else
    {
      mw_colour_use_thinly (cr, palette->goal, is_faint ? 0.8 : 1);
      cairo_set_dash (cr, (double[]){ 1.2 * width, 2 * width }, 2, 0);
    }
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
mw_icon_paint_start (cairo_t *cr, const MwPalette *palette, MwSquare square)
{
  g_return_if_fail (palette != NULL);

  enter (cr, square);
  fill_disc (cr, palette->fills[MW_MARK_NONE], 0.39);
  fill_disc (cr, palette->start, 0.35);
  fill_disc (cr, palette->fills[MW_MARK_NONE], 0.23);
  cairo_restore (cr);
}

void
mw_icon_paint_goal (cairo_t *cr, const MwPalette *palette, MwSquare square, gboolean is_backed)
{
  g_return_if_fail (palette != NULL);

  enter (cr, square);
  if (is_backed)
    fill_disc (cr, palette->fills[MW_MARK_NONE], 0.46);
  mw_colour_use (cr, palette->goal);
  add_line (cr, -0.22, 0.32, -0.22, -0.3);
  cairo_line_to (cr, 0.27, -0.3);
  cairo_line_to (cr, 0.15, -0.13);
  cairo_line_to (cr, 0.27, 0.04);
  cairo_line_to (cr, -0.14, 0.04);
  cairo_line_to (cr, -0.14, 0.32);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
mw_icon_paint_current (cairo_t *cr, const MwPalette *palette, MwSquare square, int bearing)
{
  g_return_if_fail (palette != NULL);

  enter (cr, square);
  fill_disc (cr, palette->fills[MW_MARK_NONE], 0.39);
  fill_disc (cr, palette->current, 0.33);
  if (bearing == MW_NO_BEARING)
    fill_disc (cr, palette->fills[MW_MARK_NONE], 0.08);
  else
    fill_pointer (cr, palette->fills[MW_MARK_NONE], bearing);
  cairo_restore (cr);
}

void
mw_icon_paint_former (cairo_t *cr, const MwPalette *palette, MwSquare square, int bearing)
{
  g_return_if_fail (bearing >= 0);

  square.size *= 0.72;
  enter (cr, square);
  fill_disc (cr, palette->current, 0.33);
  fill_disc (cr, palette->fills[MW_MARK_NONE], 0.29);
  fill_pointer (cr, palette->current, bearing);
  cairo_restore (cr);
}

void
mw_icon_stroke_outline (cairo_t *cr, const MwPalette *palette, double size)
{
  g_return_if_fail (palette != NULL);

  double line = MAX (2, 0.085 * size);

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  /* On a band of floor, it shows against a wall too. */
  mw_colour_use (cr, palette->fills[MW_MARK_NONE]);
  cairo_set_line_width (cr, 1.7 * line);
  cairo_stroke_preserve (cr);
  mw_colour_use (cr, palette->inks[MW_MARK_PATH]);
  cairo_set_line_width (cr, line);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
mw_icon_paint_outline (cairo_t *cr, const MwPalette *palette, MwSquare square, double width, double height)
{
  cairo_rectangle (cr, square.x - width / 2, square.y - height / 2, width, height);
  mw_icon_stroke_outline (cr, palette, square.size);
}

void
mw_icon_paint_fault (cairo_t *cr, const MwPalette *palette, MwSquare square)
{
  g_return_if_fail (palette != NULL);

  enter (cr, square);
  add_line (cr, 0, -0.33, 0.36, 0.3);
  cairo_line_to (cr, -0.36, 0.3);
  cairo_close_path (cr);
  mw_colour_use (cr, palette->fills[MW_MARK_NONE]);
  cairo_set_line_width (cr, 0.2);
  cairo_stroke_preserve (cr);
  mw_colour_use (cr, palette->fault);
  cairo_set_line_width (cr, 0.09);
  cairo_stroke_preserve (cr);
  cairo_fill (cr);

  add_line (cr, 0, -0.14, 0, 0.06);
  add_line (cr, 0, 0.21, 0, 0.21);
  mw_colour_use (cr, palette->fills[MW_MARK_NONE]);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
mw_icon_paint_divergence (cairo_t *cr, const MwPalette *palette, MwSquare square)
{
  g_return_if_fail (palette != NULL);

  cairo_new_path (cr);
  cairo_arc (cr, square.x, square.y, 0.68 * square.size, 0, 2 * G_PI);
  mw_colour_use (cr, palette->fills[MW_MARK_NONE]);
  cairo_set_line_width (cr, 0.24 * square.size);
  cairo_stroke_preserve (cr);
  mw_colour_use (cr, palette->fault);
  cairo_set_line_width (cr, 0.13 * square.size);
  cairo_stroke (cr);
}
