/* What there is to paint, and the geometry that the painters share. */
#pragma once

#include <math.h>

#include "pictures/mw-original.h"
#include "render/mw-palette.h"
#include "render/mw-viewport.h"

/* The numbers that cells can show. */
typedef enum
{
  MW_LABELS_NONE,
  MW_LABELS_DISTANCE,
  MW_LABELS_SCORES, /* those of g, h and f that the solver uses */
  MW_LABELS_COST,
  MW_LABELS_ORDER,
  MW_N_LABELS,
} MwLabels;

/* How the user wants a maze to look. */
typedef struct
{
  gboolean thin_walls;
  MwLabels labels;
  gboolean arrows; /* from each reached cell to its parent */
} MwLook;

/* Whether it has numbers or arrows that only a run can give. */
static inline gboolean
mw_look_shows_search (MwLook look)
{
  return look.arrows || (look.labels != MW_LABELS_NONE && look.labels != MW_LABELS_COST);
}

/* Below these many pixels a cell has only its colour, and no room for a number. */
#define MW_LEAST_ICON MW_LEAST_WHOLE_SCALE
#define MW_LEAST_ARROW 12
#define MW_LEAST_LABEL 20

/* A walker's own numbers are what it is about, so they show sooner. */
#define MW_LEAST_TEXT 13

/* All that it points to is borrowed. */
typedef struct
{
  const MwMaze *maze;
  const MwPalette *palette;
  const MwRun *run;   /* or NULL */
  const MwRun *shade; /* the cells that this has marked are shaded; or NULL */
  MwLook look;
  gboolean has_texts;         /* the run writes in the cells; set by mw_scene_adapt() */
  gboolean has_grid;          /* faint lines between the cells, and a border round them */
  gboolean shows_only_path;   /* as an answer key does */
  double lag;                 /* the part of its last move that the walker has still to glide */
  MwCell fault;               /* or MW_NO_CELL */
  MwCell divergence;          /* where an answer leaves a solver; or MW_NO_CELL */
  MwCell pointed;             /* the way back from here is drawn; or MW_NO_CELL */
  const MwOriginal *original; /* to show with the maze, or NULL */
  gboolean is_puzzle;         /* that takes the place of the cells, and of all a run but its path */
} MwScene;

/* "distance". */
const char *mw_labels_get_id (MwLabels labels);
gboolean mw_labels_parse (MwLabels *labels, const char *id, GError **error);

/* What lies at the pixel @x, @y of the area, which may be outside the maze. A square has no nearest side. */
MwSpot mw_scene_find_spot (const MwScene *scene, const MwPlacement *placement, double x, double y);

/* Returns @scene without the labels and the arrows for which there is no room at @scale, or no run. */
MwScene mw_scene_adapt (const MwScene *scene, double scale);

/* With thin walls, even rows and columns give up this much at each side to the rooms between them.
 * The centres of the cells stay where they are. */
static inline int
mw_scene_get_inset (const MwScene *scene, double scale)
{
  return scene->look.thin_walls && scale >= 3 ? (int) MIN ((scale - 1) / 2, round (0.42 * scale)) : 0;
}

/* The distance from the maze's corner at which row or column @index begins. */
static inline double
mw_edge_locate (int index, double scale, int inset)
{
  return index * scale + (index % 2 == 0 ? inset : -inset);
}

/* The size of the square that the icon in a cell is drawn to fit. */
static inline double
mw_scene_get_icon_size (const MwScene *scene, double scale)
{
  return scale + mw_scene_get_inset (scene, scale);
}

/* Whether @at is squeezed into a thin wall: a doorway, or a post. */
static inline gboolean
mw_scene_is_narrow (const MwScene *scene, MwPosition at)
{
  return scene->look.thin_walls && !(at.row & at.column & 1);
}

static inline gboolean
mw_scene_has_writing (const MwScene *scene)
{
  return scene->look.labels != MW_LABELS_NONE || scene->has_texts;
}

static inline MwMark
mw_scene_get_mark (const MwScene *scene, MwCell cell)
{
  MwMark mark = scene->run != NULL ? mw_run_get_mark (scene->run, cell) : MW_MARK_NONE;

  return scene->shows_only_path && mark != MW_MARK_PATH ? MW_MARK_NONE : mark;
}

/* Whether the line of the path leads back from @cell, which is on it. The walker draws its own as it glides.
 */
static inline gboolean
mw_scene_has_link (const MwScene *scene, MwCell cell)
{
  const MwRun *run = scene->run;

  return cell != run->maze.start
         && !(scene->lag > 0 && cell == run->current
              && mw_run_get_way_back (run, cell) == mw_run_get_way_in (run));
}
