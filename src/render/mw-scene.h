/* What there is to paint, and the geometry that the painters share. */
#pragma once

#include <math.h>

#include "render/mw-palette.h"
#include "render/mw-viewport.h"

/* All that it points to is borrowed. */
typedef struct
{
  const MwMaze *maze;
  const MwPalette *palette;
  const MwRun *run;   /* or NULL */
  const MwRun *shade; /* the cells that this has marked are shaded; or NULL */
  gboolean thin_walls;
  double lag;   /* the part of its last move that the walker has still to glide */
  MwCell fault; /* or MW_NO_CELL */
} MwScene;

/* With thin walls, even rows and columns give up this much at each side to the rooms between them.
 * The centres of the cells stay where they are. */
static inline int
mw_scene_get_inset (const MwScene *scene, double scale)
{
  return scene->thin_walls && scale >= 3 ? (int) MIN ((scale - 1) / 2, round (0.42 * scale)) : 0;
}

/* The distance from the maze's corner at which row or column @index begins. */
static inline int
mw_edge_locate (int index, int scale, int inset)
{
  return index * scale + (index % 2 == 0 ? inset : -inset);
}

/* The size of the square that the shape in a cell is drawn to fit. */
static inline double
mw_scene_get_shape_size (const MwScene *scene, double scale)
{
  return scale + mw_scene_get_inset (scene, scale);
}

static inline MwMark
mw_scene_get_mark (const MwScene *scene, MwCell cell)
{
  return scene->run != NULL ? mw_run_get_mark (scene->run, cell) : MW_MARK_NONE;
}

/* Whether the shape of @cell's mark is drawn: not in a doorway, nor under the start or a goal. */
static inline gboolean
mw_scene_shows_mark (const MwScene *scene, MwCell cell, MwPosition at)
{
  return cell != scene->maze->start && !(mw_run_get_byte (scene->run, cell) & MW_CELL_GOAL)
         && (!scene->thin_walls || (at.row & at.column & 1));
}

/* Whether the line of the path leads back from @cell, which is on it. The walker draws its own as it glides.
 */
static inline gboolean
mw_scene_has_link (const MwScene *scene, MwCell cell)
{
  const MwRun *run = scene->run;

  return cell != scene->maze->start
         && !(scene->lag > 0 && cell == run->current
              && mw_run_get_way_back (run, cell) == mw_direction_opposite (run->heading));
}

/* The cell at the pixel @x, @y of the area, which may be outside the maze. */
MwPosition mw_scene_find_position (const MwScene *scene, const MwPlacement *placement, double x, double y);

/* Paints what stands above the cells: the start, the goals, the current cell and the fault. However
 * far out the view is, none of them is smaller than @least pixels. */
void mw_scene_paint_pieces (const MwScene *scene, const MwPlacement *placement, double least, cairo_t *cr);
