/* The format `code`: a table in source code, or as a program prints it. It is written as a C array. */

#include "formats/tables/mw-code-tables.h"
#include "formats/tables/mw-table-writer.h"
#include "solvers/mw-solvers.h"

/* A table begins within so many bytes, and so many tell that it is one. */
#define GLANCE (1 << 18)

static gboolean
detect (MwReader *reader)
{
  MwPreview preview = mw_source_preview (reader->source);
  gsize size = MIN (preview.end - preview.at, GLANCE);
  gboolean has_code = FALSE;

  for (const char *sign = "[{(\"'`"; *sign != '\0' && !has_code; sign++)
    has_code = memchr (preview.at, *sign, size) != NULL;
  if (!has_code)
    return FALSE;
  preview.end = preview.at + size;

  g_auto (MwCodeTables) code = mw_code_tables_find (preview);
  return code.tables->len > 0
         || (code.found.is_too_deep && (*preview.at == '[' || *preview.at == '{'))
         /* A list for each row is so long that the first does not end here. */
         || (size == GLANCE && code.found.cells->len > GLANCE / 32
             && mw_line_count (&(MwLine){ preview.at, 256 }, "[{") >= 2);
}

static void
read_file (MwReader *reader)
{
  g_auto (MwCodeTables) code = mw_code_tables_find (mw_source_take_all (reader->source));

  mw_code_tables_read (&code, reader);
}

static gboolean
write_maze (FILE *stream, const MwMaze *maze, const MwProgress *progress, GError **error)
{
  static const MwTableStyle style = { "  {", "},", "" };
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (maze, &n_goals);

  fprintf (stream, "/* %s Positions are row and column, from 0. */\nconst int maze[%d][%d] = {\n",
           mw_grid_has_costs (maze->grid) ? "Each cell is its cost, or -1 for wall."
                                          : "1 is wall, and 0 is open.",
           maze->grid->rows, maze->grid->columns);
  if (!mw_table_write_rows (stream, &style, maze, progress, error))
    return FALSE;
  fputs ("};\n", stream);
  if (maze->start != MW_NO_CELL)
    {
      fputs ("const int start[2] = ", stream);
      mw_table_write_positions (stream, maze->grid, &maze->start, 1, "{}");
      fputs (";\n", stream);
    }
  if (n_goals > 0)
    {
      fprintf (stream, "const int goals[%llu][2] = {", (MwCount) n_goals);
      mw_table_write_positions (stream, maze->grid, goals, n_goals, "{}");
      fputs ("};\n", stream);
    }
  return TRUE;
}

const MwFormat mw_format_code = {
  .id = "code",
  .title = N_ ("a table in source code"),
  .guide = N_ ("Lists or arrays of numbers, characters or strings, as in Python, C, Java or MATLAB. The ends "
               "are marks, or pairs called start and goal. It is written as a C array."),
  .example = "maze = [[0, 1, 0],\n        [0, 1, 0],\n        [0, 0, 0]]",
  .extension = "c",
  .wall = '1',
  .wall_title = N_ ("negative numbers"),
  .rule = MW_RULE_4,
  .solver = &mw_solver_bfs,
  .style = &mw_style_spaced,
  .holds_costs = TRUE,
  .detect = detect,
  .read = read_file,
  .check_size = mw_table_check_size,
  .find_loss = mw_table_find_loss,
  .write = write_maze,
};
