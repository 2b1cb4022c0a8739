/* The format `walls`: a size in rooms, then a table of 0 and 1 for the wall on the right of each room, and
 * one for the wall below it. Either table may leave out the edge of the maze. */

#include "formats/common/mw-rows.h"
#include "formats/rooms/mw-rooms.h"
#include "solvers/mw-solvers.h"

/* A smaller one may be rows of cells under a wrong size, and is read only if the user names the format. */
#define LEAST_SIDE 3

typedef struct
{
  int rows;
  int columns;
  MwPreview tables; /* the text below the size */
} Shape;

/* Whether @text is just the two tables for @rows by @columns rooms, with at most one gap in their edge. Rows
 * of cells that happen to be twice as many as their size says have more. */
static gboolean
has_tables (MwReader *reader, const MwRows *digits, MwPreview text, int rows, int columns)
{
  const MwRow *row = reader->row;
  int found = 0, gaps = 0, right_walls = 0;

  for (MwLine line; mw_preview_next_filled (&text, &line); found++)
    {
      mw_row_scan (reader->row, &digits->layout, &digits->legend, &line);
      right_walls = found == 0 ? MAX (row->length, columns - 1) : right_walls;
      if (row->plain != row->length || row->length > columns
          || row->length != (found < rows ? right_walls : columns))
        return FALSE;
      for (int column = found < rows ? columns - 1 : 0;
           column < row->length && (found < rows || found == 2 * rows - 1); column++)
        gaps += row->is_open[column];
    }
  return (found == 2 * rows || found == 2 * rows - 1) && gaps <= 1;
}

static gboolean
find_shape (MwReader *reader, const MwRows *digits, MwPreview text, Shape *shape)
{
  int least = reader->options->format != NULL ? 1 : LEAST_SIDE;
  gint64 size[2] = { 0 };
  MwLine line;

  for (int lines = 0;
       lines < 3 && mw_preview_next_filled (&text, &line) && mw_line_read_size (&line, size) == 0;)
    lines++;
  for (int rows = 0; rows < 2 && text.is_whole && MIN (size[0], size[1]) >= least
                     && MAX (size[0], size[1]) <= MW_MAX_ROOMS_A_SIDE;
       rows++)
    {
      *shape = (Shape){ (int) size[rows], (int) size[!rows], text };
      if (has_tables (reader, digits, text, shape->rows, shape->columns))
        return TRUE;
    }
  return FALSE;
}

static gboolean
detect (MwReader *reader)
{
  MwRows digits = mw_rows_new (reader, "1", "0");

  return find_shape (reader, &digits, mw_source_preview (reader->source), &(Shape){ 0 });
}

/* Reads a line of one of the tables, whose first cell is @first of the grid. */
static void
read_line (MwReader *reader, const MwRows *digits, const MwLine *line, MwGrid *grid, MwCell first)
{
  const MwMaze *edited = mw_reader_get_edited (reader);
  MwPiece *pieces = reader->row->pieces;
  int length = mw_layout_cut (&digits->layout, line, pieces, MW_MAX_PIECES);

  for (int i = 0; i < length; i++)
    {
      MwCell cell = mw_grid_go_east (first, 2 * i);
      gboolean is_open = mw_legend_look_up (&digits->legend, pieces[i].symbol) != MW_MEANING_WALL;

      mw_grid_set_open (grid, cell, is_open);
      if (edited != NULL && mw_grid_is_open (edited->grid, cell) != is_open)
        mw_reader_replace (reader, line, pieces[i].offset, pieces[i].length,
                           digits->spellings.texts[is_open ? MW_MEANING_WALL : MW_MEANING_FLOOR]);
    }
}

static void
read_file (MwReader *reader)
{
  MwRows digits = mw_rows_new (reader, "1", "0");
  g_auto (MwDraft) draft = { 0 };
  Shape shape;
  MwLine line;

  if (!find_shape (reader, &digits, mw_source_take_all (reader->source), &shape))
    {
      mw_diagnostics_error (reader->diagnostics, NULL, 0,
                            _ ("found no size with two tables of 0 and 1 below it"));
      return;
    }
  if (!mw_reader_grow (reader, &draft, 2 * shape.rows + 1, 2 * shape.columns + 1))
    return;

  MwGrid *grid = draft.maze.grid;
  for (int i = 0; i < shape.rows * shape.columns; i++)
    mw_grid_set_open (grid, mw_grid_cell (grid, i / shape.columns * 2 + 1, i % shape.columns * 2 + 1), TRUE);
  for (int i = 0; mw_preview_next_filled (&shape.tables, &line); i++)
    read_line (reader, &digits, &line, grid,
               i < shape.rows ? mw_grid_cell (grid, 2 * i + 1, 2)
                              : mw_grid_cell (grid, 2 * (i - shape.rows) + 2, 1));
  mw_reader_finish (reader, &draft, MW_RULE_4, mw_ends_infer_for_rooms);
}

const MwFormat mw_format_walls = {
  .id = "walls",
  .title = N_ ("two tables of walls"),
  .guide =
      N_ ("The size in rooms, then 1 for a wall on the right of each room, then 1 for a wall below each."),
  .example = "3 3\n0 1 1\n1 0 1\n0 0 1\n\n0 1 0\n0 1 0\n1 1 1",
  .extension = "txt",
  .wall_title = N_ ("listed for each room"),
  .rule = MW_RULE_4,
  .solver = &mw_solver_bfs,
  .style = &mw_style_spaced,
  .has_rooms = TRUE,
  .recognition = MW_BY_SYNTAX,
  .detect = detect,
  .read = read_file,
};
