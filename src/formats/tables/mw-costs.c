/* The format `costs`: a grid of whole numbers, each of which is what it costs to enter its cell. */

#include <glib/gi18n.h>

#include "formats/common/mw-ends.h"
#include "formats/splitters/mw-table.h"
#include "formats/tables/mw-table-formats.h"
#include "io/mw-output.h"
#include "solvers/mw-solvers.h"

/* A file is known for costs by a cost among its first cells. */
#define TELLING_CELLS (1 << 14)

/* S or G takes the place of a cost, so an end that is in its corner gets no mark. Returns 0 for none. */
static char
get_mark (const MwMaze *maze, MwCell cell)
{
  const MwGrid *grid = maze->grid;

  if (cell == maze->start && cell != mw_grid_cell (grid, 0, 0))
    return 'S';
  if (mw_maze_is_goal (maze, cell)
      && (mw_maze_count_goals (maze) > 1 || cell != mw_grid_cell (grid, grid->rows - 1, grid->columns - 1)))
    return 'G';
  return 0;
}

static const char *
find_loss (const MwMaze *maze)
{
  const MwGrid *grid = maze->grid;
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (maze, &n_goals);

  if (maze->start == MW_NO_CELL || n_goals == 0)
    return _ ("the ends would change: where none is marked, this format supplies its own");
  if (mw_ends_are_inferred (maze, mw_ends_use_corners)
      && !mw_ends_are_inferred (maze, mw_ends_infer_for_costs))
    return _ ("the ends could change: one is in a wall, and would be looked for elsewhere");
  if (grid->columns == 1 && grid->highest_cost > 9)
    return _ ("the costs would change: a single column of numbers is read as rows of digits");
  if (get_mark (maze, maze->start) == 'S' && mw_maze_is_goal (maze, maze->start))
    return _ ("a goal would be lost: it is on the start, and a cell holds one mark");
  for (gsize i = 0; i <= n_goals; i++)
    {
      MwCell end = i < n_goals ? goals[i] : maze->start;

      if (get_mark (maze, end) != 0 && !mw_grid_is_open (grid, end))
        return _ ("a wall would be lost: a start or goal is in it, and a marked cell is open");
      if (get_mark (maze, end) != 0 && mw_grid_get_cost (grid, end) > 1)
        return _ ("a cost would be lost: a start or goal is on it, and a marked cell costs 1");
    }
  return NULL;
}

/* Whether the rows alone could be taken for another format, or the first of them for a size. */
static gboolean
needs_title (const MwMaze *maze)
{
  const MwGrid *grid = maze->grid;

  for (int row = 0; grid->columns > 3 && row < grid->rows && row * grid->columns < TELLING_CELLS; row++)
    for (int column = 0; column < grid->columns; column++)
      {
        MwCell cell = mw_grid_cell (grid, row, column);

        if (mw_grid_get_ground (grid, cell) > 1 && get_mark (maze, cell) == 0)
          return FALSE;
      }
  return TRUE;
}

/* Writes @cell into the spaces before @end. */
static void
draw_cell (const MwMaze *maze, MwCell cell, char *end)
{
  guint cost = mw_grid_get_ground (maze->grid, cell);
  char mark = get_mark (maze, cell);

  if (mark != 0 || cost == MW_WALL)
    end[-1] = mark != 0 ? mark : '#';
  else
    for (; cost > 0; cost /= 10)
      *--end = (char) ('0' + cost % 10);
}

static gboolean
write_maze (FILE *stream, const MwMaze *maze, const MwProgress *progress, GError **error)
{
  const MwGrid *grid = maze->grid;
  gsize digits = snprintf (NULL, 0, "%u", grid->highest_cost);
  gsize pitch = digits == 1 ? 1 : digits + 1;
  gsize length = (grid->columns - 1) * pitch + digits;
  g_autofree char *line = g_malloc (length + 1);

  if (needs_title (maze))
    fputs (MW_COSTS_TITLE "\n", stream);
  for (int row = 0; row < grid->rows; row++)
    {
      memset (line, ' ', length);
      for (int column = 0; column < grid->columns; column++)
        draw_cell (maze, mw_grid_cell (grid, row, column), line + column * pitch + digits);
      line[length] = '\n';
      fwrite (line, 1, length + 1, stream);
      if (!mw_output_continue (stream, progress, (double) row / grid->rows, error))
        return FALSE;
    }
  return TRUE;
}

const MwFormat mw_format_costs = {
  .id = "costs",
  .title = N_ ("a cost for each cell"),
  .guide = N_ ("Whole numbers up to 65,535, as packed digits or separated: each is what it costs to enter "
               "its cell. #, X or a negative number is wall. Without S and G, the way is from the top left "
               "to the bottom right."),
  .example = "S191\n1#91\n111G",
  .extension = "txt",
  .wall = '#',
  .rule = MW_RULE_4,
  .solver = &mw_solver_dijkstra,
  .style = &mw_style_spaced,
  .holds_costs = TRUE,
  .is_terrain = TRUE,
  .is_corner_to_corner = TRUE,
  .find_loss = find_loss,
  .write = write_maze,
};
