#include "mice/mw-course.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"
#include "core/mw-position.h"
#include "formats/common/mw-ends.h"

/* An environment variable cannot be of any length. */
#define MOST_LISTED_GOALS 1000

gboolean
mw_course_init (MwMaze *course, const MwMaze *maze, gboolean to_centre, GError **error)
{
  g_return_val_if_fail (course != NULL && maze != NULL, FALSE);

  const MwGrid *grid = maze->grid;
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (maze, &n_goals);

  if (!mw_maze_check_squares (maze, _ ("a mouse needs square cells"), error))
    return FALSE;
  if (!mw_grid_fits_rooms (grid))
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("a mouse needs a maze of rooms, with a wall or a doorway between each two"));
  *course = (MwMaze){ mw_grid_ref (maze->grid), mw_grid_cell (grid, grid->rows - 2, 1), .has_rooms = TRUE,
                      .has_mouse_axes = TRUE };
  if (!to_centre && n_goals > 0 && maze->start == course->start
      && mw_position_is_room (mw_grid_position (grid, *goals)))
    mw_maze_set_goals (course, goals, n_goals);
  mw_ends_use_centre (course, NULL);
  if (!mw_grid_make_writable (&course->grid, error))
    return FALSE;
  for (MwPosition at = { 0 }; at.row < grid->rows; at.row++)
    for (at.column = 0; at.column < grid->columns; at.column++)
      if (mw_grid_is_open_at (grid, at.row, at.column)
          && !mw_grid_set_ground (course->grid, mw_grid_cell (grid, at.row, at.column),
                                  mw_grid_is_on_edge (grid, at) ? MW_WALL : 1, error))
        return FALSE;
  return TRUE;
}

char *
mw_course_list_goals (const MwMaze *course)
{
  g_return_val_if_fail (course != NULL, NULL);

  GString *text = g_string_new (NULL);
  gsize count;
  const MwCell *goals = mw_maze_get_goals (course, &count);

  for (gsize i = 0; i < MIN (count, MOST_LISTED_GOALS); i++)
    {
      MwPosition at = mw_grid_position (course->grid, goals[i]);

      g_string_append_printf (text, "%s%d,%d", i > 0 ? " " : "", at.column / 2,
                              (course->grid->rows - 1 - at.row) / 2);
    }
  return g_string_free (text, FALSE);
}
