/* The formats `code` and `json`: a table in a program, or as a program prints it. Code is written as a C
 * array. */

#include "formats/common/mw-reader.h"
#include "formats/splitters/mw-code-tables.h"
#include "formats/splitters/mw-json-syntax.h"
#include "formats/tables/mw-table-formats.h"
#include "formats/tables/mw-table-writer.h"
#include "solvers/mw-solvers.h"

/* A table begins within so many bytes, and so many tell that it is one. */
#define GLANCE (1 << 18)

static gboolean
has_chosen_lines (const MwTable *table, const MwReadOptions *options)
{
  return options->first_line == 0
         || (table->first_line <= options->last_line && table->last_line >= options->first_line);
}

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

  g_autofree char *text = g_utf8_make_valid (preview.at, (gssize) size);
  MwLine code = { text, strlen (text), 1, 0, text };
  g_auto (MwLiterals) found = mw_literals_find (&code);
  g_autoptr (GPtrArray) tables = mw_code_split (&code, &found);
  for (guint i = 0; i < tables->len; i++)
    if (has_chosen_lines (tables->pdata[i], reader->options))
      return TRUE;

  /* A list for each row may be so long that the first does not end here. */
  gboolean has_long_list =
      size == GLANCE && mw_line_search (&(MwLine){ text, 256 }, "[\\[{]\\s*[\\[{]\\s*[^\\s\\]}]");
  return reader->options->first_line == 0
         && (has_long_list || mw_json_syntax_is_object (&code)
             || (found.names->len > 0 && found.facts->len > 0)
             || (found.trouble != NULL && (*text == '[' || *text == '{'))
             || mw_line_search (&(MwLine){ text, MIN (size, 256) }, "(^|\\n)\\s*(\\[\\s*)+\\{\\s*\""));
}

static gboolean
write_c (FILE *stream, const MwMaze *maze, const MwProgress *progress, GError **error)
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

static gboolean
write_json (FILE *stream, const MwMaze *maze, const MwProgress *progress, GError **error)
{
  static const MwTableStyle style = { "    [", "]", "," };
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (maze, &n_goals);

  fputs ("{\n  \"maze\": [\n", stream);
  if (!mw_table_write_rows (stream, &style, maze, progress, error))
    return FALSE;
  fputs ("  ]", stream);
  /* With no ends on the floor, nothing else may tell 0 from 1. */
  if (maze->start == MW_NO_CELL && !mw_grid_has_costs (maze->grid))
    fputs (",\n  \"wall\": 1", stream);
  if (maze->start != MW_NO_CELL)
    {
      fputs (",\n  \"start\": ", stream);
      mw_table_write_positions (stream, maze->grid, &maze->start, 1, "[]");
    }
  if (n_goals > 0)
    {
      fputs (",\n  \"goals\": [", stream);
      mw_table_write_positions (stream, maze->grid, goals, n_goals, "[]");
      fputc (']', stream);
    }
  fputs ("\n}\n", stream);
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
  .recognition = MW_BY_SYNTAX,
  .detect = detect,
  .check_size = mw_table_check_size,
  .find_loss = mw_table_find_loss,
  .write = write_c,
};

const MwFormat mw_format_json = {
  .id = "json",
  .title = N_ ("a table in JSON"),
  .guide = N_ ("An array of rows, on its own or in an object that also names the start and the goal."),
  .example = "{\"maze\": [[0, 1, 0], [0, 0, 0]],\n \"start\": [0, 0], \"goal\": [0, 2]}",
  .extension = "json",
  .wall = '1',
  .wall_title = N_ ("negative numbers"),
  .rule = MW_RULE_4,
  .solver = &mw_solver_bfs,
  .style = &mw_style_spaced,
  .holds_costs = TRUE,
  .check_size = mw_table_check_size,
  .find_loss = mw_table_find_loss,
  .write = write_json,
};
