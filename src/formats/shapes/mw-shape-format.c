#include "formats/shapes/mw-shape-format.h"

#include <glib/gi18n.h>

#include "core/mw-geometry.h"
#include "core/shapes/mw-shapes.h"
#include "formats/shapes/mw-shape-reader.h"
#include "formats/splitters/mw-json-syntax.h"
#include "formats/tables/mw-table-writer.h"
#include "io/mw-output.h"
#include "solvers/mw-solvers.h"

/* A table of squares may have a key "shape" too, but not with one of these values. What Python prints has
 * single quotes, which json-glib reads as well. */
#define NAMED_SHAPE "[{,]\\s*[\"']shape[\"']\\s*:\\s*[\"'](hexagon|triangle|round)[\"']"

/* A program that sorts its keys puts these first, and they may be longer than the preview. */
#define PASSAGES "\"passages\"\\s*:\\s*\\[\\s*\\[\\s*\\["

static gboolean
detect (MwReader *reader)
{
  MwPreview preview = mw_source_preview (reader->source);
  g_autofree char *text = memchr (preview.at, '{', MIN (preview.end - preview.at, 1024)) != NULL
                              ? g_utf8_make_valid (preview.at, preview.end - preview.at)
                              : NULL;
  MwLine code = { text, text != NULL ? strlen (text) : 0, 1, 0, text };

  return text != NULL
         && (mw_line_search (&code, NAMED_SHAPE)
             || (mw_json_syntax_is_object (&code) && mw_line_search (&code, PASSAGES)));
}

/* What is written must be small enough to be read again. */
static const char *
check_size (const MwGrid *grid)
{
  int longest_line = snprintf (NULL, 0, "    [[%d,%d],[%d,%d]],\n", grid->rows - 1, grid->columns - 1,
                               grid->rows - 1, grid->columns - 1);
  int longest_cost = mw_grid_has_costs (grid) ? snprintf (NULL, 0, "%u,", grid->highest_cost) : 0;
  gint64 sides = 0;

  for (gsize cell = 0; cell < grid->passages.size; cell++)
    sides += __builtin_popcount (*mw_grid_locate_passages (grid, cell));
  return mw_format_check_text_size (sides / 2 * longest_line
                                    + (gint64) MW_MAX_SHAPED_CELLS * (longest_cost + 2));
}

static const char *
find_loss (const MwMaze *maze)
{
  return NULL;
}

static void
write_size_and_ends (FILE *stream, const MwMaze *maze)
{
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (maze, &n_goals);

  fprintf (stream, "{\n  \"version\": %d,\n  \"shape\": \"%s\",\n", MW_SHAPE_FILE_VERSION, maze->shape->id);
  if (mw_shape_has_rings (maze->shape))
    fprintf (stream, "  \"rings\": %d,\n", maze->grid->rows);
  else
    fprintf (stream, "  \"rows\": %d,\n  \"columns\": %d,\n", maze->grid->rows, maze->grid->columns);
  if (maze->start != MW_NO_CELL)
    {
      fputs ("  \"start\": ", stream);
      mw_table_write_positions (stream, maze->grid, &maze->start, 1, "[]");
      fputs (",\n", stream);
    }
  fputs ("  \"goals\": [", stream);
  mw_table_write_positions (stream, maze->grid, goals, n_goals, "[]");
  fputs ("],\n", stream);
}

static void
write_mask (FILE *stream, const MwMaze *maze)
{
  fputs ("  \"mask\": [\n", stream);
  for (MwPosition at = { 0 }; at.row < maze->grid->rows; at.row++)
    {
      fputs ("    \"", stream);
      for (at.column = 0; at.column < mw_shape_count_row (maze->shape, at.row, maze->grid->columns);
           at.column++)
        fputc (mw_maze_find_cell (maze, at) != MW_NO_CELL ? MW_MASK_KEPT : MW_MASK_LEFT_OUT, stream);
      fputs (at.row + 1 < maze->grid->rows ? "\",\n" : "\"\n  ],\n", stream);
    }
}

static void
write_costs (FILE *stream, const MwMaze *maze)
{
  const MwGrid *grid = maze->grid;

  fputs ("  \"costs\": [\n", stream);
  for (int row = 0; row < grid->rows; row++)
    {
      for (int column = 0; column < mw_shape_count_row (maze->shape, row, grid->columns); column++)
        fprintf (stream, column > 0 ? ",%u" : "    [%u",
                 mw_grid_get_ground (grid, mw_grid_cell (grid, row, column)));
      fputs (row + 1 < grid->rows ? "],\n" : "]\n  ],\n", stream);
    }
}

/* Each passage is written once, from the cell that comes first in reading order. */
static gboolean
write_passages (FILE *stream, const MwMaze *maze, const MwProgress *progress, GError **error)
{
  const char *separator = "";

  fputs ("  \"passages\": [", stream);
  for (MwPosition at = { 0 }; at.row < maze->grid->rows; at.row++)
    {
      if (!mw_output_continue (stream, progress, (double) at.row / maze->grid->rows, error))
        return FALSE;
      for (at.column = 0; at.column < maze->grid->columns; at.column++)
        {
          MwCell cell = mw_grid_cell (maze->grid, at.row, at.column);

          for (MwMoves moves = mw_maze_get_moves (maze, cell); moves != 0;)
            {
              MwPosition next = mw_maze_follow_position (maze, cell, at, mw_moves_take (&moves));

              if (next.row < at.row || (next.row == at.row && next.column < at.column))
                continue;
              fprintf (stream, "%s\n    [[%d,%d],[%d,%d]]", separator, at.row, at.column, next.row,
                       next.column);
              separator = ",";
            }
        }
    }
  fputs ("\n  ]\n}\n", stream);
  return TRUE;
}

static gboolean
write_maze (FILE *stream, const MwMaze *maze, const MwProgress *progress, GError **error)
{
  write_size_and_ends (stream, maze);
  if ((gint64) mw_maze_count_cells (maze)
      < mw_shape_count_cells (maze->shape, maze->grid->rows, maze->grid->columns))
    write_mask (stream, maze);
  if (mw_grid_has_costs (maze->grid))
    write_costs (stream, maze);
  return write_passages (stream, maze, progress, error);
}

const MwFormat mw_format_shape = {
  .id = "shape",
  .title = N_ ("hexagons, triangles or rings in JSON"),
  .guide = N_ ("A maze whose cells are not squares. A cell is [row, column], or [ring, place] in a round "
               "maze, and each passage joins two cells that touch."),
  .example = "{\"version\": 1, \"shape\": \"hexagon\",\n \"rows\": 2, \"columns\": 2,\n \"start\": [0, 0], "
             "\"goals\": [[1, 1]],\n \"passages\": [[[0, 0], [1, 0]], [[1, 0], [0, 1]],\n              [[0, "
             "1], [1, 1]]]}",
  .extension = "json",
  .wall_title = N_ ("wherever there is no passage"),
  .rule = MW_RULE_OF_SHAPES,
  .solver = &mw_solver_bfs,
  .style = &mw_style_spaced,
  .holds_costs = TRUE,
  .holds_shapes = TRUE,
  .recognition = MW_BY_HEADER,
  .detect = detect,
  .read = mw_reader_read_shape,
  .check_size = check_size,
  .find_loss = find_loss,
  .write = write_maze,
};
