/* Which part of a maze is on screen, and how large. */
#pragma once

#include "core/mw-geometry.h"

#define MW_MAX_SCALE 256.0

/* From here on a scale is always whole, so that edges are crisp. Below, a maze that is fitted would lose too
 * much of the view by that. */
#define MW_LEAST_WHOLE_SCALE 7

/* Where a maze lies in an area of pixels. */
typedef struct
{
  double scale; /* pixels a cell */
  int x;        /* of the maze's top left corner */
  int y;
  int width; /* of the area */
  int height;
} MwPlacement;

/* What the user has chosen. Areas of any size can share one. All zero fits the maze to the area. */
typedef struct
{
  double scale; /* before it is made whole */
  double y;     /* the point of the maze that is in the middle of the area */
  double x;
  gboolean is_as_fitted; /* it has only been panned since, and keeps that scale */
} MwViewport;

/* The cells that an area shows, from the first to just before the second. */
typedef struct
{
  int top, bottom;
  int left, right;
} MwRange;

/* The pixels a cell, or 0 if the maze is fitted. */
double mw_viewport_get_scale (const MwViewport *viewport);

MwPlacement mw_viewport_place (const MwViewport *viewport, const MwMaze *maze, int width, int height);

/* Each starts from @placement, which is what the viewport gives now. The point at @x, @y stays put. */
void mw_viewport_zoom (MwViewport *viewport, const MwPlacement *placement, const MwMaze *maze, double factor,
                       double x, double y);
void mw_viewport_pan (MwViewport *viewport, const MwPlacement *placement, const MwMaze *maze, double dx,
                      double dy);

/* Pans as little as it takes to have @cell well inside the area. Returns whether that was at all. */
gboolean mw_viewport_reveal (MwViewport *viewport, const MwPlacement *placement, const MwMaze *maze,
                             MwCell cell);

/* For a maze of squares. */
MwRange mw_placement_get_range (const MwPlacement *placement, const MwGrid *grid);

/* For any maze: returns an array of MwCell with each cell that the area shows, and a few that lie just
 * outside. */
GArray *mw_placement_list_cells (const MwPlacement *placement, const MwMaze *maze);

/* From a point of the maze to a pixel of the area, and back. */
static inline MwPoint
mw_placement_to_pixel (const MwPlacement *placement, MwPoint point)
{
  return (MwPoint){ placement->x + point.x * placement->scale, placement->y + point.y * placement->scale };
}

static inline MwPoint
mw_placement_to_point (const MwPlacement *placement, double x, double y)
{
  return (MwPoint){ (x - placement->x) / placement->scale, (y - placement->y) / placement->scale };
}

static inline MwPoint
mw_placement_locate (const MwPlacement *placement, const MwMaze *maze, MwCell cell)
{
  return mw_placement_to_pixel (placement, mw_maze_get_centre (maze, cell));
}

static inline gboolean
mw_viewport_fits (MwViewport viewport)
{
  return viewport.scale == 0;
}
