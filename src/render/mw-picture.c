#include "render/mw-picture.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"
#include "core/mw-geometry.h"
#include "render/mw-labels.h"
#include "render/mw-vector.h"

/* Unless the user says otherwise, a picture is about this many pixels a side. */
#define USUAL_SIDE 960
#define USUAL_CELL_SIZE 40

static const struct
{
  const char *extension;
  gboolean is_drawing; /* of shapes, not of pixels */
  int max_side;        /* in pixels */
  gint64 max_pixels;   /* cairo holds four bytes for each */
  gint64 max_cells;    /* and a few hundred for each shape */
} types[] = {
  [MW_IMAGE_PNG] = { "png", FALSE, 32767, 1 << 28, G_MAXINT64 },
  [MW_IMAGE_SVG] = { "svg", TRUE, G_MAXINT, G_MAXINT64, 1024 * 1024 },
  [MW_IMAGE_PDF] = { "pdf", TRUE, G_MAXINT, G_MAXINT64, 1024 * 1024 },
  [MW_IMAGE_GIF] = { "gif", FALSE, 32767, 1 << 24, G_MAXINT64 },
};

gboolean
mw_image_type_find (MwImageType *type, const char *path, GError **error)
{
  g_return_val_if_fail (path != NULL, FALSE);

  const char *dot = strrchr (path, '.');

  for (*type = 0; dot != NULL && *type < MW_N_IMAGE_TYPES; ++*type)
    if (g_ascii_strcasecmp (dot + 1, types[*type].extension) == 0)
      return TRUE;
  return mw_fail (error, MW_ERROR_INVALID, _ ("the name of a picture must end in .png, .svg, .pdf or .gif"));
}

gboolean
mw_image_type_refuse_text (const char *path, GError **error)
{
  static const char *const others[] = { ".jpg", ".jpeg", ".bmp", ".webp", ".tif", ".tiff" };
  const char *dot = path != NULL ? strrchr (path, '.') : NULL;
  MwImageType type;
  gboolean is_picture = dot != NULL && mw_image_type_find (&type, path, NULL);

  for (gsize i = 0; dot != NULL && i < G_N_ELEMENTS (others); i++)
    is_picture |= g_ascii_strcasecmp (dot, others[i]) == 0;
  return !is_picture
         || mw_fail (error, MW_ERROR_INVALID,
                     _ ("cannot write this under a name that ends in .%s: it is not such a picture"),
                     dot + 1);
}

static int
get_least_for_details (const MwLook *look)
{
  return look->labels != MW_LABELS_NONE ? MW_LEAST_LABEL : look->arrows ? MW_LEAST_ARROW : 1;
}

static double
measure_longer_side (const MwMaze *maze)
{
  MwPoint extent = mw_maze_get_extent (maze);

  return MAX (extent.x, extent.y);
}

int
mw_picture_get_cell_size (const MwPicture *picture, const MwMaze *maze)
{
  g_return_val_if_fail (picture->type < MW_N_IMAGE_TYPES, 1);

  int least = types[picture->type].is_drawing ? 12 : picture->look.thin_walls || maze->shape != NULL ? 3 : 1;

  if (picture->type == MW_IMAGE_PDF)
    return picture->look.labels != MW_LABELS_NONE ? USUAL_CELL_SIZE : 24;
  if (picture->cell_size > 0)
    return picture->cell_size;
  least = MAX (least, picture->look.labels == MW_LABELS_SCORES ? USUAL_CELL_SIZE
                                                               : get_least_for_details (&picture->look));
  return CLAMP ((int) (USUAL_SIDE / measure_longer_side (maze)), least, USUAL_CELL_SIZE);
}

static gboolean
check_details (const MwPicture *picture, const MwMaze *maze, GError **error)
{
  int least = get_least_for_details (&picture->look);
  gint64 most = types[picture->type].is_drawing ? MW_MAX_DETAILED_CELLS : MW_MAX_NUMBERED_CELLS;
  int side = (int) sqrt ((double) most);

  if (least > 1 && (gint64) mw_maze_count_cells (maze) > most)
    return mw_fail (error, MW_ERROR_TOO_LARGE,
                    _ ("this maze is too large for numbers or arrows; about %d by %d cells would fit"), side,
                    side);
  if (mw_picture_get_cell_size (picture, maze) < least)
    return mw_fail (error, MW_ERROR_INVALID, _ ("the numbers or arrows need a cell size of at least %d"),
                    least);
  return TRUE;
}

gboolean
mw_picture_check (const MwPicture *picture, const MwMaze *maze, GError **error)
{
  g_return_val_if_fail (picture->type < MW_N_IMAGE_TYPES && picture->n_runs <= MW_MAX_LANES, FALSE);

  if (picture->original != NULL)
    return TRUE;

  double lanes = MAX (picture->n_runs, 1);
  MwPoint extent = mw_maze_get_extent (maze);
  double cells = lanes * (double) mw_maze_count_cells (maze);
  int size = mw_picture_get_cell_size (picture, maze);
  int most = (int) MIN (types[picture->type].max_side / lanes / measure_longer_side (maze),
                        sqrt ((double) types[picture->type].max_pixels / (lanes * extent.x * extent.y)));
  int side =
      (int) sqrt ((double) MIN (types[picture->type].max_cells, types[picture->type].max_pixels) / lanes);

  if (picture->look.thin_walls && !mw_grid_fits_rooms (maze->grid))
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("thin walls need a maze of rooms, with a wall or a doorway between each two"));
  if (cells > (double) types[picture->type].max_cells || most < 1)
    return mw_fail (error, MW_ERROR_TOO_LARGE,
                    _ ("this maze is too large for a .%s file; about %d by %d cells would fit"),
                    types[picture->type].extension, side, side);
  if (!check_details (picture, maze, error))
    return FALSE;
  if (size > most)
    return mw_fail (error, MW_ERROR_TOO_LARGE,
                    _ ("a picture of %d by %d pixels is too large to make; a cell size of %d would fit"),
                    (int) ceil (extent.x * size), (int) ceil (extent.y * size), most);
  return TRUE;
}

gboolean
mw_picture_check_whole (const MwPicture *picture, int width, int height, GError **error)
{
  g_return_val_if_fail (picture->type < MW_N_IMAGE_TYPES, FALSE);

  return MAX (width, height) <= types[picture->type].max_side
         || mw_fail (error, MW_ERROR_TOO_LARGE,
                     _ ("with its title and captions, this picture would be %d by %d pixels, which is too "
                        "large to make; choose a smaller cell size"),
                     width, height);
}
