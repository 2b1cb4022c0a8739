/* The pixels that are not wall are the floor. Small cracks in the walls are closed, and pockets that are cut
 * off are filled. Where the largest piece of floor reaches the hull round the maze, there is an opening.
 * Last, each pixel gets a cost from its distance to the nearest wall, so that the cheapest path keeps to the
 * middle of the corridors. */
#include "pictures/mw-floor-plan.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/mw-error.h"
#include "pictures/mw-hairlines.h"
#include "pictures/mw-hull.h"
#include "pictures/mw-light.h"

enum
{
  FLOOR,
  WALL,
  SEEN,
  LARGEST, /* piece of the floor */
  OPENING
};

/* A piece of floor with less than one part in so many of it all is a pocket. */
#define POCKET_PARTS 200

/* An arrow or a bump in the wall may cut an opening in two, which then lie within this share of the maze. */
#define SAME_OPENING 0.08

/* A stretch of more than this share of the maze lies across a bay, and the opening is somewhere in that. */
#define WIDEST_OPENING 0.2

/* Walls grow by one part in so many of the mean distance from them, to close cracks of at most this share of
 * the maze. */
#define PARTS_A_CRACK 7
#define WIDEST_CRACK 0.008

/* In the units of distance, which are half pixels. */
#define STRAIGHT 2
#define DIAGONAL 3

/* Floor costs 1 from so many times the mean distance from a wall, which is nearly the middle of a corridor,
 * and this much right beside a wall. */
#define TIMES_MEAN 1.8
#define HIGHEST_COST 50

/* An end that is moved to the nearest floor must not land in a speck of it. The floor that is left is SEEN,
 * or LARGEST. Returns the share that the latter has. */
static double
fill_pockets (MwPlane *plane)
{
  gsize floor = 0, largest = 0;
  MwPosition in_largest = { 0 };

  for (gsize i = 0; i < mw_plane_get_size (plane); i++)
    floor += plane->bytes[i] == FLOOR;
  for (int y = 0; y < plane->height; y++)
    for (int x = 0; x < plane->width; x++)
      if (mw_plane_get (plane, x, y) == FLOOR)
        {
          gsize size = mw_plane_fill (plane, x, y, SEEN, FALSE, NULL).size;

          in_largest = size > largest ? (MwPosition){ y, x } : in_largest;
          largest = MAX (largest, size);
          if (size < floor / POCKET_PARTS)
            mw_plane_fill (plane, x, y, WALL, FALSE, NULL);
        }
  if (largest <= floor / POCKET_PARTS)
    return 0;
  mw_plane_fill (plane, in_largest.column, in_largest.row, LARGEST, FALSE, NULL);
  return (double) largest / (double) floor;
}

static gboolean
is_beside_outside (const MwPlane *plane, int x, int y)
{
  return x == 0 || y == 0 || x == plane->width - 1 || y == plane->height - 1
         || MAX (MAX (mw_plane_get (plane, x - 1, y), mw_plane_get (plane, x + 1, y)),
                 MAX (mw_plane_get (plane, x, y - 1), mw_plane_get (plane, x, y + 1)))
                == MW_OUTSIDE;
}

static MwPosition
find_middle (const GArray *spans, MwArea area)
{
  MwPosition middle = { (area.first[MW_Y] + area.end[MW_Y]) / 2, (area.first[MW_X] + area.end[MW_X]) / 2 },
             nearest = middle;
  double least = INFINITY;

  for (guint i = 0; i < spans->len; i++)
    {
      const MwSpan *span = &g_array_index (spans, MwSpan, i);
      MwPosition at = { span->y, CLAMP (middle.column, span->first, span->end - 1) };
      double distance = mw_position_get_distance (at, middle);

      nearest = distance < least ? at : nearest;
      least = MIN (least, distance);
    }
  return nearest;
}

static void
add_opening (GArray *openings, MwPosition at, double reach)
{
  for (guint i = 0; i < openings->len; i++)
    if (mw_position_get_distance (g_array_index (openings, MwPosition, i), at) < reach)
      return;
  g_array_append_val (openings, at);
}

/* An opening is a stretch of the hull that the largest piece of the floor reaches. @plane lies at @area of
 * the picture. */
static void
find_openings (MwFloorPlan *plan, MwPlane *plane, MwArea area)
{
  g_autoptr (GArray) spans = g_array_new (FALSE, FALSE, sizeof (MwSpan));

  plan->openings = g_array_new (FALSE, FALSE, sizeof (MwPosition));
  plan->rim = g_array_new (FALSE, FALSE, sizeof (MwPosition));
  for (int y = 0; y < plane->height; y++)
    for (int x = 0; x < plane->width; x++)
      if (mw_plane_get (plane, x, y) == LARGEST && is_beside_outside (plane, x, y))
        {
          mw_plane_get_row (plane, y)[x] = OPENING;
          g_array_append_vals (plan->rim, &(MwPosition){ area.first[MW_Y] + y, area.first[MW_X] + x }, 1);
        }
  for (int y = 0; y < plane->height; y++)
    for (int x = 0; x < plane->width; x++)
      if (mw_plane_get (plane, x, y) == OPENING)
        {
          MwArea stretch = mw_plane_fill (plane, x, y, LARGEST, TRUE, g_array_set_size (spans, 0)).area;
          MwPosition at = find_middle (spans, stretch);

          plan->has_bay |=
              mw_area_get_longer_side (stretch) > WIDEST_OPENING * mw_area_get_longer_side (area);
          add_opening (plan->openings,
                       (MwPosition){ area.first[MW_Y] + at.row, area.first[MW_X] + at.column },
                       SAME_OPENING * mw_area_get_longer_side (area));
        }
}

/* Each pixel becomes its distance from a wall, in one sweep down and one up. With @shuts, the outside is one
 * too. */
static void
measure_distances (MwPlane *plane, gboolean shuts)
{
  for (gsize i = 0; i < mw_plane_get_size (plane); i++)
    plane->bytes[i] = plane->bytes[i] == WALL || (shuts && plane->bytes[i] == MW_OUTSIDE) ? 0 : G_MAXUINT8;
  for (int way = 1; way >= -1; way -= 2)
    for (int y = way > 0 ? 1 : plane->height - 2; y >= 0 && y < plane->height; y += way)
      {
        guint8 *row = mw_plane_get_row (plane, y), *done = mw_plane_get_row (plane, y - way);

        for (int x = way > 0 ? 1 : plane->width - 2; x > 0 && x < plane->width - 1; x += way)
          row[x] = MIN (row[x], MIN (MIN (row[x - way], done[x]) + STRAIGHT,
                                     MIN (done[x - 1], done[x + 1]) + DIAGONAL));
      }
}

/* Over the floor, without what is outside in @plane unless that is NULL. */
static double
find_mean (const MwPlane *distances, const MwPlane *plane)
{
  gsize floor = 0, sum = 0;

  for (gsize i = 0; i < mw_plane_get_size (distances); i++)
    if (distances->bytes[i] > 0 && (plane == NULL || plane->bytes[i] != MW_OUTSIDE))
      {
        floor++;
        sum += distances->bytes[i];
      }
  return floor > 0 ? (double) sum / (double) floor : 0;
}

/* Where a pen has skipped, or two strokes do not quite meet, the gap is far narrower than any corridor. */
static void
close_cracks (MwPlane *plane)
{
  g_auto (MwPlane) distances = mw_plane_copy (plane, mw_plane_get_area (plane));

  measure_distances (&distances, FALSE);

  double reach = MIN (find_mean (&distances, plane) / PARTS_A_CRACK,
                      STRAIGHT * WIDEST_CRACK / 2 * MAX (plane->width, plane->height));
  for (gsize i = 0; reach >= STRAIGHT && i < mw_plane_get_size (plane); i++)
    if (plane->bytes[i] == FLOOR && distances.bytes[i] <= reach)
      plane->bytes[i] = WALL;
}

/* The @distances are those of @area, in a picture of the size of @whole. */
static MwGrid *
make_grid (const MwPlane *distances, double mean, MwArea area, MwArea whole, GError **error)
{
  g_autoptr (MwGrid) grid = mw_grid_new (whole.end[MW_Y], whole.end[MW_X], error);
  g_autofree guint16 *row = g_new (guint16, whole.end[MW_X]);
  guint16 costs[G_MAXUINT8 + 1] = { MW_WALL };

  for (int x = 0; x < whole.end[MW_X]; x++)
    row[x] = MW_WALL;
  for (int distance = 1; distance <= G_MAXUINT8; distance++)
    costs[distance] = (guint16) CLAMP (round (pow (TIMES_MEAN * mean / distance, 2)), 1, HIGHEST_COST);
  for (int y = 0; grid != NULL && y < distances->height; y++)
    {
      for (int x = 0; x < distances->width; x++)
        row[area.first[MW_X] + x] = costs[mw_plane_get (distances, x, y)];
      if (!mw_grid_fill_row (grid, area.first[MW_Y] + y, row, error))
        return NULL;
    }
  return g_steal_pointer (&grid);
}

/* The pixels of the picture that @area of the upright @frame was made of. */
static MwArea
enlarge (const MwFrame *frame, MwArea area, MwArea whole)
{
  MwQuad quad = mw_warp_apply_to_box (&frame->to_picture, (MwPoint){ area.first[MW_X], area.first[MW_Y] },
                                      (MwPoint){ area.end[MW_X], area.end[MW_Y] });
  const MwPoint *at = quad.corners;

  return mw_area_clip ((MwArea){ { (int) at[0].x, (int) at[0].y }, { (int) at[2].x, (int) at[2].y } }, whole);
}

/* The frame again, with all the picture's own pixels, as WALL and FLOOR. */
static MwPlane
separate (MwSurface *picture, const MwRecovery *recovery, MwArea area, const MwMosaic *mosaic, MwInkSet walls)
{
  g_autoptr (MwSurface) image = mw_bitmap_reduce (picture, area, 1);
  MwArea body = enlarge (&recovery->frame, recovery->frame.body, area);
  g_autoptr (MwSurface) even =
      mw_light_even (image, mw_area_shift (body, -area.first[MW_X], -area.first[MW_Y]));
  MwPlane plane = mw_inks_separate (&recovery->separation.inks, even != NULL ? even : image);

  if (mw_ink_set_has (walls, mosaic->wall))
    mw_hairlines_restore (&plane, even != NULL ? even : image, &recovery->separation.inks, mosaic->wall,
                          mosaic->floor, MW_SHARP_REACH);
  for (gsize i = 0; i < mw_plane_get_size (&plane); i++)
    plane.bytes[i] = mw_ink_set_has (walls, plane.bytes[i]) ? WALL : FLOOR;
  return plane;
}

static void
fill_beyond (MwPlane *plane, MwArea area, const MwQuad *corners, guint8 value)
{
  for (int y = 0; corners != NULL && y < plane->height; y++)
    for (int x = 0; x < plane->width; x++)
      if (!mw_quad_contains (corners, (MwPoint){ area.first[MW_X] + x + 0.5, area.first[MW_Y] + y + 0.5 }))
        mw_plane_get_row (plane, y)[x] = value;
}

gboolean
mw_floor_plan_draw (MwFloorPlan *plan, MwSurface *picture, const MwRecovery *recovery, const MwMosaic *mosaic,
                    MwInkSet walls, const MwQuad *corners, GError **error)
{
  g_return_val_if_fail (plan != NULL && picture != NULL && recovery != NULL && mosaic != NULL, FALSE);

  MwArea whole = mw_bitmap_get_area (picture),
         area = enlarge (&recovery->frame, mw_bitmap_get_area (recovery->frame.image), whole);
  const gboolean is_cropped[2][2] = { { area.first[MW_X] > 0, area.end[MW_X] < whole.end[MW_X] },
                                      { area.first[MW_Y] > 0, area.end[MW_Y] < whole.end[MW_Y] } };
  g_auto (MwPlane) plane = separate (picture, recovery, area, mosaic, walls);

  /* What lies beyond the corners must not stretch the hull, and is shut afterwards. */
  fill_beyond (&plane, area, corners, FLOOR);
  mw_hull_shut_outside (&plane, is_cropped);
  fill_beyond (&plane, area, corners, MW_OUTSIDE);
  close_cracks (&plane);
  plan->largest_piece = fill_pockets (&plane);
  find_openings (plan, &plane, area);
  measure_distances (&plane, TRUE);

  double mean = find_mean (&plane, NULL);
  if (mean == 0)
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("there is no maze in this picture: it has no walls with floor between them"));
  plan->grid = make_grid (&plane, mean, area, whole, error);
  return plan->grid != NULL;
}

void
mw_floor_plan_clear (MwFloorPlan *plan)
{
  g_return_if_fail (plan != NULL);

  g_clear_pointer (&plan->grid, mw_grid_unref);
  g_clear_pointer (&plan->rim, g_array_unref);
  g_clear_pointer (&plan->openings, g_array_unref);
}
