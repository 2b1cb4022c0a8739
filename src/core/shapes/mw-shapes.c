#include "core/shapes/mw-shapes.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"

static const MwShape *const shapes[] = { &mw_shape_hexagon, &mw_shape_triangle, &mw_shape_round };

const MwShape *
mw_shape_get (guint index)
{
  return index < G_N_ELEMENTS (shapes) ? shapes[index] : NULL;
}

gboolean
mw_shape_parse (const MwShape **shape, const char *id, GError **error)
{
  g_return_val_if_fail (shape != NULL && id != NULL, FALSE);

  g_autoptr (GString) ids = g_string_new ("square");

  *shape = NULL;
  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      if (g_ascii_strcasecmp (id, shapes[i]->id) == 0)
        *shape = shapes[i];
      g_string_append_printf (ids, ", %s", shapes[i]->id);
    }
  return *shape != NULL || g_ascii_strcasecmp (id, "square") == 0
         || mw_fail (error, MW_ERROR_INVALID, _ ("there is no shape “%s”; the shapes are %s"), id, ids->str);
}

gint64
mw_shape_count_cells (const MwShape *shape, int rows, int columns)
{
  g_return_val_if_fail (rows <= MW_MAX_SIDE, 0);

  gint64 count = 0;

  for (int row = 0; row < rows; row++)
    count += mw_shape_count_row (shape, row, columns);
  return count;
}

gboolean
mw_shape_check_size (const MwShape *shape, int rows, int columns, GError **error)
{
  g_return_val_if_fail (shape != NULL, FALSE);

  long long count = mw_shape_count_cells (shape, rows, columns);
  int most_rings = 1;

  if (count <= MW_MAX_SHAPED_CELLS)
    return TRUE;
  if (!mw_shape_has_rings (shape))
    return mw_fail (error, MW_ERROR_TOO_LARGE,
                    _ ("this maze would have %lld cells, and the limit for its shape is 1,000,000"), count);
  while (mw_shape_count_cells (shape, most_rings + 1, 0) <= MW_MAX_SHAPED_CELLS)
    most_rings++;
  return mw_fail (
      error, MW_ERROR_TOO_LARGE,
      _ ("this maze would have %lld cells, and the limit for its shape is 1,000,000, which is %d rings"),
      count, most_rings);
}
