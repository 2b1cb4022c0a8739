/* A byte for each pixel of a picture, and the regions of equal bytes in it. */
#pragma once

#include <glib.h>

typedef struct
{
  int width;
  int height;
  guint8 *bytes;
} MwPlane;

/* From the first pixel to just before the second, along each axis. */
typedef struct
{
  int first[2];
  int end[2];
} MwArea;

typedef enum
{
  MW_X,
  MW_Y
} MwAxisName;

typedef struct
{
  MwArea area;
  gsize size; /* in pixels */
} MwRegion;

/* It is all zero. */
MwPlane mw_plane_new (int width, int height);
void mw_plane_clear (MwPlane *plane);

/* Gives the region round @x, @y the other value @to. With @has_corners, pixels that touch by a corner join.
 */
MwRegion mw_plane_fill (MwPlane *plane, int x, int y, guint8 to, gboolean has_corners);

static inline guint8 *
mw_plane_get_row (const MwPlane *plane, int y)
{
  return plane->bytes + (gsize) y * plane->width;
}

static inline MwArea
mw_plane_get_area (const MwPlane *plane)
{
  return (MwArea){ { 0, 0 }, { plane->width, plane->height } };
}

static inline int
mw_area_get_side (MwArea area, MwAxisName axis)
{
  return area.end[axis] - area.first[axis];
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwPlane, mw_plane_clear)
