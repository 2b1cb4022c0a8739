#include "core/mw-position.h"

#include <glib/gi18n.h>

static char *
count_rooms (int cells)
{
  if (cells % 2 == 1)
    return g_strdup_printf ("%d", cells / 2);
  return cells <= 2 ? g_strdup (cells == 0 ? "−½" : "½") : g_strdup_printf ("%d½", cells / 2 - 1);
}

char *
mw_position_to_string (MwPosition at, gboolean in_rooms)
{
  if (!in_rooms)
    return g_strdup_printf ("%d, %d", at.row, at.column);

  g_autofree char *row = count_rooms (at.row);
  g_autofree char *column = count_rooms (at.column);
  return g_strdup_printf ("%s, %s", row, column);
}

static char *
describe_in_rooms (MwPosition at, const char *numbers)
{
  if (mw_position_is_room (at))
    return g_strdup_printf (_ ("room (%s)"), numbers);
  /* Translators: the gap between two rooms, and the corner between four. */
  return g_strdup_printf (at.row % 2 == 1 || at.column % 2 == 1 ? _ ("doorway (%s)") : _ ("post (%s)"),
                          numbers);
}

char *
mw_position_describe (MwPosition at, gboolean in_rooms)
{
  if (!in_rooms)
    return g_strdup_printf (_ ("row %d, column %d"), at.row, at.column);

  g_autofree char *numbers = mw_position_to_string (at, TRUE);
  return describe_in_rooms (at, numbers);
}

char *
mw_position_to_string_for_mouse (const MwGrid *grid, MwPosition at)
{
  g_autofree char *x = count_rooms (at.column);
  g_autofree char *y = count_rooms (grid->rows - 1 - at.row);

  return g_strdup_printf ("X %s, Y %s", x, y);
}

char *
mw_position_describe_for_mouse (const MwGrid *grid, MwPosition at)
{
  g_autofree char *numbers = mw_position_to_string_for_mouse (grid, at);

  return describe_in_rooms (at, numbers);
}

char *
mw_maze_describe_cell (const MwMaze *maze, MwCell cell, gboolean in_rooms)
{
  g_return_val_if_fail (cell != MW_NO_CELL, NULL);

  MwPosition at = mw_grid_position (maze->grid, cell);

  if (mw_shape_has_rings (maze->shape))
    return g_strdup_printf (_ ("ring %d, place %d"), at.row, at.column);
  return maze->has_mouse_axes ? mw_position_describe_for_mouse (maze->grid, at)
                              : mw_position_describe (at, in_rooms);
}

char *
mw_maze_describe_size (const MwMaze *maze, gboolean in_rooms)
{
  g_return_val_if_fail (maze->grid != NULL, NULL);

  const MwGrid *grid = maze->grid;
  g_autofree char *rows = g_strdup_printf (ngettext ("%d row", "%d rows", grid->rows), grid->rows);
  g_autofree char *columns =
      g_strdup_printf (ngettext ("%d column", "%d columns", grid->columns), grid->columns);

  if (mw_shape_has_rings (maze->shape))
    return g_strdup_printf (ngettext ("%d ring", "%d rings", grid->rows), grid->rows);
  return in_rooms ? g_strdup_printf (_ ("%d by %d rooms"), grid->rows / 2, grid->columns / 2)
                  : g_strdup_printf ("%s, %s", rows, columns);
}
