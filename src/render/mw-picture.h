/* What a picture or a handout is to show, and whether that can be made. */
#pragma once

#include "core/mw-position.h"
#include "render/mw-scene.h"

typedef enum
{
  MW_IMAGE_PNG,
  MW_IMAGE_SVG,
  MW_IMAGE_PDF,
  MW_IMAGE_GIF,
  MW_N_IMAGE_TYPES
} MwImageType;

#define MW_MAX_CELL_SIZE 256
#define MW_DEFAULT_SECONDS 10
#define MW_MAX_SECONDS 600
#define MW_MAX_PER_PAGE 24
/* On paper, the numbers of a maze that is more than 40 cells across would be too small to read. */
static inline gboolean
mw_paper_has_room_for_numbers (const MwMaze *maze)
{
  MwPoint extent = mw_maze_get_extent (maze);

  return MAX (extent.x, extent.y) < 41;
}

/* The solvers that can stand side by side. */
#define MW_MAX_LANES 4

typedef struct
{
  MwImageType type;
  MwRunOptions runs[MW_MAX_LANES];
  guint n_runs;  /* 0 for the bare maze, which a GIF cannot be; several for a comparison */
  MwCount step;  /* to show, or at which a GIF or the slides end; past the end of a run means its end */
  int cell_size; /* in pixels, or 0 to suit the maze; a PDF fits its paper instead */
  MwLook look;
  gboolean has_rulers;        /* numbers beside the rows and columns, which a PDF always has */
  MwNumbering numbering;      /* for those */
  MwCell fault;               /* to mark once the run is over, or MW_NO_CELL */
  const char *title;          /* borrowed; or NULL */
  const MwOriginal *original; /* borrowed: the path is drawn on this, in place of the maze; or NULL */
  gboolean is_key;    /* only the path is shown, unless there are numbers. A PDF has bare mazes first */
  guint seconds;      /* of a GIF */
  guint per_page;     /* of a PDF: the mazes on a page, */
  gboolean each_step; /* or else a page for each step, */
  gboolean each_line; /* and with this for each line of it */
  guint line;         /* within `step`, at which one run is shown; or 0 */
} MwPicture;

#define MW_PICTURE ((MwPicture){ .step = G_MAXUINT64, .seconds = MW_DEFAULT_SECONDS, .per_page = 1 })

/* Tells the type from the extension of @path. */
gboolean mw_image_type_find (MwImageType *type, const char *path, GError **error);

/* Fails if @path, which may be NULL, has the extension of a picture: text must not go under such a name. */
gboolean mw_image_type_refuse_text (const char *path, GError **error);

/* The side of a cell, in pixels or in the units of a drawing. */
int mw_picture_get_cell_size (const MwPicture *picture, const MwMaze *maze);

/* A picture that is too large to make is refused, with the size that would fit. */
gboolean mw_picture_check (const MwPicture *picture, const MwMaze *maze, GError **error);

/* The same for its whole size in pixels, once its title and captions have been added. */
gboolean mw_picture_check_whole (const MwPicture *picture, int width, int height, GError **error);
