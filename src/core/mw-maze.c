#include "core/mw-maze.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "core/mw-error.h"

MwMaze
mw_maze_copy (const MwMaze *maze)
{
  g_return_val_if_fail (maze != NULL, (MwMaze){ 0 });

  MwMaze copy = *maze;

  mw_grid_ref (copy.grid);
  if (copy.mask != NULL)
    mw_grid_ref (copy.mask);
  if (copy.goals != NULL)
    g_bytes_ref (copy.goals);
  return copy;
}

void
mw_maze_clear (MwMaze *maze)
{
  g_return_if_fail (maze != NULL);

  g_clear_pointer (&maze->grid, mw_grid_unref);
  g_clear_pointer (&maze->mask, mw_grid_unref);
  g_clear_pointer (&maze->goals, g_bytes_unref);
}

gsize
mw_maze_count_goals (const MwMaze *maze)
{
  g_return_val_if_fail (maze != NULL, 0);

  return maze->goals != NULL ? g_bytes_get_size (maze->goals) / sizeof (MwCell) : 0;
}

const MwCell *
mw_maze_get_goals (const MwMaze *maze, gsize *count)
{
  g_return_val_if_fail (maze != NULL && count != NULL, NULL);

  static const MwCell none[] = { MW_NO_CELL };

  *count = mw_maze_count_goals (maze);
  return *count > 0 ? g_bytes_get_data (maze->goals, NULL) : none;
}

static int
compare_cells (gconstpointer a, gconstpointer b, gpointer grid)
{
  guint32 first = mw_grid_get_rank (grid, *(const MwCell *) a);
  guint32 second = mw_grid_get_rank (grid, *(const MwCell *) b);

  return (first > second) - (first < second);
}

void
mw_maze_set_goals (MwMaze *maze, const MwCell *goals, gsize count)
{
  g_return_if_fail (maze != NULL && goals != NULL);

  /* @goals may point into these. */
  G_GNUC_UNUSED g_autoptr (GBytes) old = g_steal_pointer (&maze->goals);

  if (count == 0)
    return;

  MwCell *sorted = g_memdup2 (goals, count * sizeof *goals);
  gsize kept = 1;

  g_qsort_with_data (sorted, (int) count, sizeof *sorted, compare_cells, maze->grid);
  for (gsize i = 1; i < count; i++)
    if (sorted[i] != sorted[kept - 1])
      sorted[kept++] = sorted[i];
  maze->goals = g_bytes_new_take (sorted, kept * sizeof *sorted);
}

void
mw_maze_set_no_exit (MwMaze *maze)
{
  g_return_if_fail (maze != NULL);

  g_clear_pointer (&maze->goals, g_bytes_unref);
  maze->goals = g_bytes_new (NULL, 0);
}

typedef struct
{
  MwCell cell;
  MwGrid *grid;
} Sought;

static int
compare_sought (const void *key, const void *goal)
{
  const Sought *sought = key;

  return compare_cells (&sought->cell, goal, sought->grid);
}

gboolean
mw_maze_is_goal (const MwMaze *maze, MwCell cell)
{
  g_return_val_if_fail (maze != NULL, FALSE);

  gsize count;
  const MwCell *goals = mw_maze_get_goals (maze, &count);

  if (count == 1)
    return cell == *goals;
  return bsearch (&(Sought){ cell, maze->grid }, goals, count, sizeof cell, compare_sought) != NULL;
}

gboolean
mw_maze_has_same_goals (const MwMaze *maze, const MwMaze *other)
{
  g_return_val_if_fail (maze != NULL && other != NULL, FALSE);

  if (mw_maze_count_goals (maze) == 0 || mw_maze_count_goals (other) == 0)
    return mw_maze_count_goals (maze) == mw_maze_count_goals (other);
  return g_bytes_equal (maze->goals, other->goals);
}

gboolean
mw_maze_has_ends (const MwMaze *maze)
{
  g_return_val_if_fail (maze != NULL, FALSE);

  return maze->start != MW_NO_CELL && maze->goals != NULL;
}

gboolean
mw_maze_has_open_goal (const MwMaze *maze)
{
  g_return_val_if_fail (maze != NULL, FALSE);

  gsize count;
  const MwCell *goals = mw_maze_get_goals (maze, &count);

  for (gsize i = 0; i < count; i++)
    if (mw_grid_is_open (maze->grid, goals[i]))
      return TRUE;
  return FALSE;
}

static void
add_if_open (GArray *openings, const MwGrid *grid, int row, int column)
{
  MwCell cell = mw_grid_cell (grid, row, column);

  if (mw_grid_is_open (grid, cell))
    g_array_append_val (openings, cell);
}

GArray *
mw_maze_list_openings (const MwMaze *maze)
{
  g_return_val_if_fail (maze != NULL, NULL);

  const MwGrid *grid = maze->grid;
  GArray *openings = g_array_new (FALSE, FALSE, sizeof (MwCell));

  for (int row = 0; row < grid->rows; row++)
    add_if_open (openings, grid, row, 0);
  for (int column = 1; column < grid->columns; column++)
    add_if_open (openings, grid, 0, column);
  for (int column = 1; column < grid->columns && grid->rows > 1; column++)
    add_if_open (openings, grid, grid->rows - 1, column);
  for (int row = 1; row < grid->rows - 1 && grid->columns > 1; row++)
    add_if_open (openings, grid, row, grid->columns - 1);
  return openings;
}

gsize
mw_maze_count_cells (const MwMaze *maze)
{
  g_return_val_if_fail (maze != NULL, 0);

  return maze->shape != NULL ? mw_grid_count_open (maze->mask)
                             : (gsize) maze->grid->rows * maze->grid->columns;
}

gboolean
mw_maze_check_squares (const MwMaze *maze, const char *reason, GError **error)
{
  g_return_val_if_fail (maze != NULL && reason != NULL, FALSE);

  /* Translators: the first is a reason such as "a mouse needs square cells", and the second is an id. */
  return maze->shape == NULL
         || mw_fail (error, MW_ERROR_INVALID, _ ("%s, and this maze has the shape %s"), reason,
                     maze->shape->id);
}
