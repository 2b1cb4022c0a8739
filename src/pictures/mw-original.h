/* The picture that a maze was read from, and how its cells lie on it. */
#pragma once

#include <cairo.h>

#include "core/mw-grid.h"

#define MW_MAX_PIXELS 50000000

/* The keyword of the text in which a PNG that was rendered gives its cell size, and its inset. */
#define MW_CELL_SIZE_KEY "Mazewalk cell size"

/* Once its maze has been read, nothing in it changes. */
typedef struct
{
  cairo_surface_t *image; /* RGB24: upright, and opaque */
  int cell_size;          /* as the file states it, or 0; */
  int inset;              /* and how much of that a thin wall gives up on each side */

  gboolean is_lattice; /* else each pixel is a cell */
  MwPosition size;     /* the rows and columns of the maze */
  cairo_matrix_t to_cells;
  double pitch[2]; /* in pixels, across and down: of rooms if walls are thin, else of cells */
  double angle;    /* by which the picture is turned, in degrees */
  double fit;      /* the share of the ink that the walls explain */
  GArray *doubts;  /* of MwPosition: the cells that are neither plainly wall nor plainly floor */
} MwOriginal;

/* Whether a file that begins with these bytes is a picture that can be decoded. */
gboolean mw_original_recognise (const guint8 *bytes, gsize size);

MwOriginal *mw_original_decode (GBytes *bytes, GError **error);
void mw_original_free (MwOriginal *original);

/* Whether @original, which may be NULL, still lies under @grid. It does not once the maze has been resized.
 */
static inline gboolean
mw_original_suits (const MwOriginal *original, const MwGrid *grid)
{
  return original != NULL && original->size.row == grid->rows && original->size.column == grid->columns;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwOriginal, mw_original_free)
