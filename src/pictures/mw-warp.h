/* Perspective: how a flat page looks from the side. Straight lines stay straight, but parallel ones meet. */
#pragma once

#include <glib.h>

#include "core/mw-point.h"

#define MW_N_CORNERS 4

/* Clockwise from the top left. */
typedef struct
{
  MwPoint corners[MW_N_CORNERS];
} MwQuad;

/* A matrix that takes (x, y, 1) to (X, Y, W), which stands for the point (X / W, Y / W). */
typedef struct
{
  double m[3][3];
} MwWarp;

/* Multiplies x and y, and then adds to them. */
MwWarp mw_warp_new_scaling (double x_factor, double y_factor, double x_shift, double y_shift);

/* Takes the square from (0, 0) to (1, 1) to @quad, which must be convex. */
MwWarp mw_warp_new_for_quad (const MwQuad *quad);

/* Does @first, and then @second. */
MwWarp mw_warp_chain (MwWarp first, MwWarp second);
MwWarp mw_warp_invert (MwWarp warp);

static inline MwPoint
mw_warp_apply (const MwWarp *warp, MwPoint point)
{
  const double (*m)[3] = warp->m;
  double scale = 1 / (m[2][0] * point.x + m[2][1] * point.y + m[2][2]);

  return (MwPoint){ (m[0][0] * point.x + m[0][1] * point.y + m[0][2]) * scale,
                    (m[1][0] * point.x + m[1][1] * point.y + m[1][2]) * scale };
}

/* Where @warp takes the upright rectangle between two corners. */
MwQuad mw_warp_apply_to_box (const MwWarp *warp, MwPoint top_left, MwPoint bottom_right);

/* Puts corners that came in any order into the usual one. */
void mw_quad_sort (MwQuad *quad);

/* Whether it turns right at every corner, and so has an inside. */
gboolean mw_quad_is_convex (const MwQuad *quad);

/* As `--corners` takes them: "ROW,COLUMN;…", in whole pixels. */
char *mw_quad_to_string (const MwQuad *quad);

gboolean mw_quad_contains (const MwQuad *quad, MwPoint point);

/* The longer of its top and bottom as x, and of its left and right as y. */
MwPoint mw_quad_get_size (const MwQuad *quad);
