#include "formats/common/mw-style.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"
#include "io/mw-output.h"

#define ROWS_IN_BATCH 64

const MwStyle mw_style_spaced = { .id = "spaced", .wall = '#', .floor = '.', .pitch = 2 };
const MwStyle mw_style_packed = { .id = "packed", .wall = '#', .floor = '.', .pitch = 1 };
const MwStyle mw_style_digits = { .id = "digits", .wall = '1', .floor = '0', .pitch = 1, .border = 1 };

const MwStyle *
mw_style_find (const char *id, GError **error)
{
  g_return_val_if_fail (id != NULL, NULL);

  static const MwStyle *const styles[] = { &mw_style_spaced, &mw_style_packed, &mw_style_digits };

  for (gsize i = 0; i < G_N_ELEMENTS (styles); i++)
    if (g_ascii_strcasecmp (id, styles[i]->id) == 0)
      return styles[i];
  mw_fail (error, MW_ERROR_INVALID, _ ("there is no style “%s”; the styles are spaced, packed and digits"),
           id);
  return NULL;
}

gsize
mw_style_get_line_size (const MwStyle *style, const MwGrid *grid)
{
  g_return_val_if_fail (style != NULL && grid != NULL, 0);

  return (gsize) (grid->columns + 2 * style->border - 1) * style->pitch + 2;
}

gsize
mw_style_get_size (const MwStyle *style, const MwGrid *grid)
{
  g_return_val_if_fail (style != NULL && grid != NULL, 0);

  return (grid->rows + 2 * style->border) * mw_style_get_line_size (style, grid);
}

static gsize
locate_column (const MwStyle *style, int column)
{
  return (gsize) (column + style->border) * style->pitch;
}

gsize
mw_style_locate (const MwStyle *style, const MwGrid *grid, MwPosition at)
{
  g_return_val_if_fail (style != NULL, 0);

  return (at.row + style->border) * mw_style_get_line_size (style, grid) + locate_column (style, at.column);
}

void
mw_style_draw_row (const MwStyle *style, const MwGrid *grid, int row, char *line)
{
  g_return_if_fail (style != NULL && line != NULL);

  const char characters[] = { style->wall, style->floor };
  gsize size = mw_style_get_line_size (style, grid);
  MwCell cell = mw_grid_cell (grid, row, -style->border);

  memset (line, ' ', size);
  /* The border is the grid's own padding. */
  for (char *at = line; at < line + size - 1; at += style->pitch, cell = mw_grid_go_east (cell, 1))
    *at = characters[mw_grid_is_open (grid, cell)];
  line[size - 1] = '\n';
}

gboolean
mw_style_write (const MwStyle *style, FILE *stream, const MwMaze *maze, const MwRun *run,
                const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (style != NULL && maze != NULL, FALSE);

  const MwGrid *grid = maze->grid;
  gsize size = mw_style_get_line_size (style, grid);
  g_autofree char *line = g_malloc (size);
  MwPosition start = mw_grid_position (grid, maze->start);
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (maze, &n_goals);

  for (int row = -style->border; row < grid->rows + style->border; row++)
    {
      MwCell first = mw_grid_cell (grid, row, 0);

      mw_style_draw_row (style, grid, row, line);
      for (int column = 0; run != NULL && column < grid->columns; column++)
        if (mw_run_get_mark (run, mw_grid_go_east (first, column)) == MW_MARK_PATH)
          line[locate_column (style, column)] = 'x';
      for (; style->marks_ends && n_goals > 0 && mw_grid_position (grid, *goals).row == row;
           goals++, n_goals--)
        line[locate_column (style, mw_grid_position (grid, *goals).column)] = 'G';
      if (style->marks_ends && maze->start != MW_NO_CELL && start.row == row)
        line[locate_column (style, start.column)] = 'S';

      fwrite (line, 1, size, stream);
      if (row % ROWS_IN_BATCH == 0
          && !mw_output_continue (stream, progress, (double) row / grid->rows, error))
        return FALSE;
    }
  return TRUE;
}
