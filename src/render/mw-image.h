/* Pictures of mazes, as files. */
#pragma once

#include <stdio.h>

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

typedef struct
{
  MwImageType type;
  MwRunOptions run; /* its solver is NULL for the bare maze, which a GIF cannot be */
  MwCount step;     /* to show, or at which a GIF ends; past the end of the run means the end */
  int cell_size;    /* in pixels, or 0 to suit the maze; a PDF fits its paper instead */
  gboolean thin_walls;
  MwCell fault;  /* to mark once the run is over, or MW_NO_CELL */
  guint seconds; /* of a GIF */
} MwImageOptions;

/* Tells the type from the extension of @path. */
gboolean mw_image_type_find (MwImageType *type, const char *path, GError **error);

/* A PDF gets a page for each of the @count mazes; the other types show the first. A picture that is too
 * large to make is refused, with the size that would fit. */
gboolean mw_image_write (FILE *stream, const MwMaze *mazes, guint count, const MwImageOptions *options,
                         const MwProgress *progress, GError **error);

/* Returns what a PNG would show, as an image that the caller must destroy. */
cairo_surface_t *mw_image_draw (const MwMaze *maze, const MwImageOptions *options, const MwProgress *progress,
                                GError **error);

/* Paints the whole scene into @image, whose size is a multiple of the maze's. */
void mw_image_paint (cairo_surface_t *image, const MwScene *scene);

typedef cairo_surface_t MwSurface;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSurface, cairo_surface_destroy)
