#include "formats/common/mw-format.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"
#include "core/shapes/mw-shapes.h"
#include "formats/common/mw-ends.h"
#include "generators/common/mw-contest.h"
#include "io/mw-source.h"

gboolean
mw_format_suits_name (const MwFormat *format, const char *path)
{
  g_return_val_if_fail (format != NULL, FALSE);

  const char *dot = path != NULL ? strrchr (path, '.') : NULL;

  return dot != NULL && g_ascii_strcasecmp (dot + 1, format->extension) == 0;
}

static gboolean
check_writable (const MwFormat *format, const MwMaze *maze, GError **error)
{
  const MwGrid *grid = maze->grid;

  if (format->holds_shapes && maze->shape == NULL)
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("this format is for hexagons, triangles and rings; for squares, choose another"));
  if (!format->holds_shapes
      && !mw_maze_check_squares (maze, _ ("this format holds only square cells"), error))
    return FALSE;

  const char *trouble = format->write == NULL        ? _ ("this format is only read; choose another to write")
                        : format->check_size != NULL ? format->check_size (grid)
                                                     : NULL;

  return trouble == NULL || mw_fail (error, MW_ERROR_INVALID, "%s", trouble);
}

gboolean
mw_format_adapt_recipe (const MwFormat *format, MwRecipe *recipe, GError **error)
{
  g_return_val_if_fail (format != NULL && recipe != NULL, FALSE);

  recipe->rule = format->rule;
  recipe->has_rooms = format->has_rooms;
  recipe->has_costs |= format->is_terrain;
  recipe->is_corner_to_corner = format->is_corner_to_corner;
  if (format->has_rooms && (recipe->rows % 2 == 0 || recipe->columns % 2 == 0))
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("a format of rooms needs an odd number of rows and of columns"));
  if (recipe->is_for_contest && (!format->has_rooms || recipe->has_costs))
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("a contest maze has rooms and no costs; choose a format such as lines, num or maz"));
  if (recipe->is_for_contest && MIN (recipe->rows, recipe->columns) < MW_MIN_CONTEST_SIDE)
    return mw_fail (error, MW_ERROR_INVALID, _ ("a contest maze needs at least %d rows and columns"),
                    MW_MIN_CONTEST_SIDE);
  if ((format->is_for_contests || recipe->is_for_contest) && recipe->unsolvable)
    return mw_fail (error, MW_ERROR_INVALID, _ ("a contest maze always has a path to the centre"));
  if ((format->is_for_contests || recipe->is_for_contest) && !mw_recipe_has_ends_on_edge (recipe))
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("a contest maze is a whole rectangle of squares, and has its own ends"));
  return check_writable (
             format, &(MwMaze){ &(MwGrid){ recipe->rows, recipe->columns }, .shape = recipe->shape }, error)
         && (recipe->shape == NULL
             || mw_shape_check_size (recipe->shape, recipe->rows, recipe->columns, error));
}

gboolean
mw_format_generate (const MwFormat *format, MwMaze *maze, const MwRecipe *recipe, MwRandom *random,
                    const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (format != NULL, FALSE);

  if (!mw_generate (maze, recipe, random, progress, error))
    return FALSE;
  if (format->is_for_contests && !recipe->is_for_contest)
    {
      mw_grid_set_open (maze->grid, maze->start, FALSE);
      mw_grid_set_open (maze->grid, *mw_maze_get_goals (maze, &(gsize){ 0 }), FALSE);
      maze->start = MW_NO_CELL;
      g_clear_pointer (&maze->goals, g_bytes_unref);
      mw_ends_use_centre (maze, NULL);
    }
  return TRUE;
}

const char *
mw_format_find_rooms_loss (const MwGrid *grid)
{
  g_return_val_if_fail (grid != NULL, NULL);

  if (mw_grid_fits_rooms (grid) && grid->rows % 2 == 1 && grid->columns % 2 == 1)
    return NULL;
  return _ ("thick walls and open spaces would be lost: this format holds only rooms with thin walls "
            "between them");
}

const char *
mw_format_check_rooms_size (const MwGrid *grid)
{
  g_return_val_if_fail (grid != NULL, NULL);

  return grid->rows < 3 || grid->columns < 3 ? _ ("this format needs at least 3 rows and 3 columns") : NULL;
}

const char *
mw_format_check_text_size (gint64 size)
{
  return size <= MW_MAX_WHOLE_TEXT ? NULL
                                   : _ ("this maze would be larger than the limit of 64 MiB for this format");
}

static const char *
find_loss (const MwFormat *format, const MwMaze *maze)
{
  if (mw_grid_has_costs (maze->grid) && !format->holds_costs)
    return _ ("the costs would be lost: in this format every cell costs 1");
  return format->find_loss (maze);
}

gboolean
mw_format_check (const MwFormat *format, const MwMaze *mazes, guint count, GError **error)
{
  g_return_val_if_fail (format != NULL && mazes != NULL, FALSE);

  if (!check_writable (format, mazes, error))
    return FALSE;
  if (count > 1 && !format->holds_many)
    return mw_fail (error, MW_ERROR_LOSS,
                    _ ("this format holds one maze, so all but the first would be lost"));

  for (guint i = 0; i < count; i++)
    {
      const char *loss = find_loss (format, &mazes[i]);

      if (loss != NULL && count > 1)
        return mw_fail (error, MW_ERROR_LOSS, _ ("maze %u: %s"), i + 1, loss);
      if (loss != NULL)
        return mw_fail (error, MW_ERROR_LOSS, "%s", loss);
    }
  return TRUE;
}

char *
mw_format_describe_rule_change (const MwFormat *format, const MwMaze *mazes, guint count,
                                const char *(*name_rule) (MwRule rule))
{
  g_return_val_if_fail (format != NULL && mazes != NULL, NULL);

  for (guint i = 0; i < count; i++)
    {
      MwRule rule = format->get_written_rule != NULL ? format->get_written_rule (&mazes[i]) : format->rule;

      if (rule != mazes[i].rule)
        return g_strdup_printf (_ ("the rule changes from %s to %s, which is how this format is read"),
                                name_rule (mazes[i].rule), name_rule (rule));
    }
  return NULL;
}

gboolean
mw_format_write (const MwFormat *format, FILE *stream, const MwMaze *mazes, guint count,
                 const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (format != NULL && mazes != NULL, FALSE);

  MwProgress part = mw_progress_for_part (progress);

  if (!check_writable (format, mazes, error))
    return FALSE;
  if (count == 1 || !format->holds_many)
    return format->write (stream, mazes, progress, error);

  for (guint i = 0; i < count; i++)
    {
      if (i > 0)
        fputc ('\n', stream);
      if (!mw_progress_report (progress, (double) i / count, error)
          || !format->write (stream, &mazes[i], &part, error))
        return FALSE;
    }
  return TRUE;
}

GBytes *
mw_format_dup_bytes (const MwFormat *format, const MwMaze *mazes, guint count, const MwProgress *progress,
                     GError **error)
{
  g_autofree char *bytes = NULL;
  gsize size = 0;
  FILE *stream = open_memstream (&bytes, &size);
  gboolean is_written = stream != NULL ? mw_format_write (format, stream, mazes, count, progress, error)
                                       : mw_fail_no_memory (error);

  if (stream != NULL)
    fclose (stream);
  return is_written ? g_bytes_new_take (g_steal_pointer (&bytes), size) : NULL;
}

/* What is left of the bytes that a writer's output is compared with. */
typedef struct
{
  const char *at;
  gsize size;
} Expected;

static ssize_t
compare_output (void *data, const char *bytes, size_t size)
{
  Expected *expected = data;

  if (size > expected->size || memcmp (bytes, expected->at, size) != 0)
    return 0;
  expected->at += size;
  expected->size -= size;
  return (ssize_t) size;
}

gboolean
mw_format_writes (const MwFormat *format, const MwMaze *mazes, guint count, GBytes *bytes,
                  const MwProgress *progress)
{
  g_return_val_if_fail (format != NULL && bytes != NULL, FALSE);

  Expected expected = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) };
  FILE *stream = format->write != NULL
                     ? fopencookie (&expected, "w", (cookie_io_functions_t){ .write = compare_output })
                     : NULL;

  if (stream == NULL)
    return FALSE;

  gboolean is_same = mw_format_write (format, stream, mazes, count, progress, NULL) && !ferror (stream);
  return fclose (stream) == 0 && is_same && expected.size == 0;
}
