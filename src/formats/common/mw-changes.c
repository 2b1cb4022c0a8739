#include "formats/common/mw-changes.h"

/* A maze as its file shows it. */
typedef struct
{
  const MwMaze *maze;
  gboolean marks_start;
  gboolean marks_goals;
} Shown;

void
mw_changes_clear (MwChanges *changes)
{
  g_return_if_fail (changes != NULL);

  g_clear_pointer (&changes->patch, mw_patch_free);
  g_clear_pointer (&changes->cells, g_array_unref);
}

static MwCellChange
look_at (const Shown *shown, int row, int column)
{
  const MwMaze *maze = shown->maze;
  MwCell cell = mw_grid_cell (maze->grid, row, column);
  guint cost = mw_grid_get_ground (maze->grid, cell);

  return (MwCellChange){ { row, column },
                         cost == MW_WALL                                      ? MW_MEANING_WALL
                         : shown->marks_start && cell == maze->start          ? MW_MEANING_START
                         : shown->marks_goals && mw_maze_is_goal (maze, cell) ? MW_MEANING_GOAL
                                                                              : MW_MEANING_FLOOR,
                         cost };
}

static gboolean
gets_mark (MwMarking marking, MwOrigin origin, gboolean has_moved)
{
  return origin == MW_ORIGIN_MARK || marking == MW_MARKING_ALL || (marking == MW_MARKING_MOVED && has_moved);
}

static void
flag_rows_of_ends (const MwMaze *maze, guint8 *has_end)
{
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (maze, &n_goals);

  if (maze->start != MW_NO_CELL)
    has_end[mw_grid_position (maze->grid, maze->start).row] = TRUE;
  for (gsize i = 0; i < n_goals; i++)
    has_end[mw_grid_position (maze->grid, goals[i]).row] = TRUE;
}

static gboolean
has_same_walls (const MwGrid *grid, const MwGrid *other, int row)
{
  guint8 is_open[2][MW_MAX_SIDE];

  mw_grid_read_row (grid, (MwPosition){ row, 0 }, grid->columns, is_open[0]);
  mw_grid_read_row (other, (MwPosition){ row, 0 }, grid->columns, is_open[1]);
  return memcmp (is_open[0], is_open[1], grid->columns) == 0;
}

static GArray *
list_changes (const MwMaze *old, MwOrigins origins, const MwMaze *new, MwMarking marking)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (MwCellChange));
  Shown before = { old, origins.start == MW_ORIGIN_MARK, origins.goal == MW_ORIGIN_MARK };
  Shown after = { new, gets_mark (marking, origins.start, old->start != new->start),
                  gets_mark (marking, origins.goal, !mw_maze_has_same_goals (old, new)) };
  gboolean has_costs = mw_grid_has_costs (old->grid) || mw_grid_has_costs (new->grid);
  g_autofree guint8 *has_end = g_new0 (guint8, old->grid->rows);

  flag_rows_of_ends (old, has_end);
  flag_rows_of_ends (new, has_end);
  for (int row = 0; row < old->grid->rows; row++)
    {
      if (!has_costs && !has_end[row] && has_same_walls (old->grid, new->grid, row))
        continue;
      for (int column = 0; column < old->grid->columns; column++)
        {
          MwCellChange was = look_at (&before, row, column), is = look_at (&after, row, column);

          if (was.meaning != is.meaning || was.cost != is.cost)
            g_array_append_val (cells, is);
        }
    }
  return cells;
}

/* The index of the first change that is in @row or below it. */
static guint
find_row (const GArray *cells, int row)
{
  guint low = 0, high = cells->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (g_array_index (cells, MwCellChange, middle).at.row < row)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

const MwCellChange *
mw_changes_get_row (MwChanges *changes, guint index, int row, gsize *count)
{
  g_return_val_if_fail (changes != NULL && index < changes->before->mazes->len, NULL);

  if (changes->cells == NULL || changes->index != index)
    {
      g_clear_pointer (&changes->cells, g_array_unref);
      changes->index = index;
      changes->cells = list_changes (mw_maze_file_get (changes->before, index),
                                     *mw_maze_file_get_origins (changes->before, index),
                                     &changes->after[index], changes->marking);
    }

  guint first = find_row (changes->cells, row);
  *count = find_row (changes->cells, row + 1) - first;
  return *count > 0 ? &g_array_index (changes->cells, MwCellChange, first) : NULL;
}
