#include "formats/tables/mw-table-writer.h"

#include <glib/gi18n.h>

#include "formats/common/mw-ends.h"
#include "io/mw-output.h"

static void
append_cell (GString *line, const MwTableStyle *style, const MwMaze *maze, MwCell cell)
{
  guint cost = mw_grid_get_ground (maze->grid, cell);

  if (style->marks_ends && (cell == maze->start || mw_maze_is_goal (maze, cell)))
    g_string_append (line, cell == maze->start ? "\"S\"" : "\"G\"");
  else if (!mw_grid_has_costs (maze->grid))
    g_string_append_c (line, cost == MW_WALL ? '1' : '0');
  else
    g_string_append_printf (line, "%d", cost == MW_WALL ? -1 : (int) cost);
}

gboolean
mw_table_write_rows (FILE *stream, const MwTableStyle *style, const MwMaze *maze, const MwProgress *progress,
                     GError **error)
{
  g_return_val_if_fail (style != NULL && maze != NULL, FALSE);

  const MwGrid *grid = maze->grid;
  g_autoptr (GString) line = g_string_new (NULL);

  for (int row = 0; row < grid->rows; row++)
    {
      g_string_assign (line, style->before_row);
      for (int column = 0; column < grid->columns; column++)
        {
          if (column > 0)
            g_string_append_c (line, ',');
          append_cell (line, style, maze, mw_grid_cell (grid, row, column));
        }
      fprintf (stream, "%s%s%s\n", line->str, style->after_row,
               row < grid->rows - 1 ? style->between_rows : "");
      if (!mw_output_continue (stream, progress, (double) row / grid->rows, error))
        return FALSE;
    }
  return TRUE;
}

void
mw_table_write_positions (FILE *stream, const MwGrid *grid, const MwCell *cells, gsize count,
                          const char *brackets)
{
  g_return_if_fail (grid != NULL && brackets != NULL);

  for (gsize i = 0; i < count; i++)
    fprintf (stream, "%s%c%d, %d%c", i > 0 ? ", " : "", brackets[0], mw_grid_position (grid, cells[i]).row,
             mw_grid_position (grid, cells[i]).column, brackets[1]);
}

const char *
mw_table_check_size (const MwGrid *grid)
{
  g_return_val_if_fail (grid != NULL, NULL);

  gint64 cell = mw_grid_has_costs (grid) ? 1 + MAX (snprintf (NULL, 0, "%u", grid->highest_cost), 2) : 2;

  /* With room for the brackets of each row, and for the ends. */
  return mw_format_check_text_size (grid->rows * (grid->columns * cell + 16) + 4096);
}

const char *
mw_table_find_loss (const MwMaze *maze)
{
  g_return_val_if_fail (maze != NULL, NULL);

  g_auto (MwMaze) read_back = { .grid = mw_grid_ref (maze->grid), .start = maze->start };
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (maze, &n_goals);

  for (gsize i = 0; i <= n_goals; i++)
    if ((i < n_goals || maze->start != MW_NO_CELL)
        && !mw_grid_is_open (maze->grid, i < n_goals ? goals[i] : maze->start))
      return _ ("the ends could change: one is in a wall, and would be looked for elsewhere");
  mw_maze_set_goals (&read_back, goals, n_goals);
  (mw_grid_has_costs (maze->grid) ? mw_ends_infer_for_costs : mw_ends_infer_for_table) (&read_back, NULL);
  if (read_back.start != maze->start || !mw_maze_has_same_goals (&read_back, maze))
    return _ ("the ends would change: where none is marked, this format supplies its own");
  return NULL;
}
