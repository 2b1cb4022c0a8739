/* The format `json`: a table, on its own or in an object with its ends.
 *
 * json-glib checks the file and finds the ends. The cells are found as in any source code, because saving
 * needs the place of each, and a tree of them would take a hundred bytes a cell. */

#include <json-glib/json-glib.h>

#include "formats/mw-formats.h"
#include "formats/tables/mw-code-tables.h"
#include "formats/tables/mw-table-writer.h"
#include "solvers/mw-solvers.h"

/* Of what is not in a table. With more, the file is read as any other code. */
#define MAX_OTHER_TEXT (4 << 20)
#define MAX_BRACKETS 4000

#define SURVEYED_LINES 3

/* The bracket that begins one of the first lines, since a title may stand above it; or NULL. */
static const char *
find_beginning (MwPreview text)
{
  for (int lines = 0; text.at < text.end && lines < SURVEYED_LINES; lines++)
    {
      while (text.at < text.end && g_ascii_isspace (*text.at))
        text.at++;
      if (text.at < text.end && (*text.at == '[' || *text.at == '{'))
        return text.at;
      while (text.at < text.end && *text.at != '\n')
        if (strchr ("[{(=\"'", *text.at++) != NULL)
          return NULL;
    }
  return NULL;
}

/* Parses the text with all but the first row of each table left out. Returns NULL if it is not JSON, or not
 * that alone.
 */
static JsonNode *
parse_without_cells (const MwCodeTables *code)
{
  MwPreview text = code->found.text;
  g_autoptr (GString) rest = g_string_new (NULL);
  g_autoptr (JsonParser) parser = json_parser_new_immutable ();
  const char *copied = find_beginning (text);

  if (copied == NULL)
    return NULL;

  for (guint i = 0; i < code->tables->len; i++)
    {
      const MwCellTable *table = &g_array_index (code->tables, MwCellTable, i);
      MwSpan extent = mw_cell_table_get_extent (table);
      MwSpan cut = mw_cell_table_get (table, MIN (1, table->rows->len - 1), 0);

      if (text.at + cut.offset < copied)
        return NULL;
      g_string_append_len (rest, copied, text.at + cut.offset - copied);
      g_string_append_c (rest, '0');
      copied = text.at + extent.offset + extent.length;
    }
  g_string_append_len (rest, copied, text.end - copied);
  /* json-glib would also take several values, one after the other. */
  g_string_append_c (g_string_prepend_c (rest, '['), ']');
  if (code->found.is_too_deep || rest->len > MAX_OTHER_TEXT
      || mw_line_count (&(MwLine){ rest->str, rest->len }, "[{") > MAX_BRACKETS
      || !json_parser_load_from_data (parser, rest->str, (gssize) rest->len, NULL))
    return NULL;
  JsonArray *values = json_node_get_array (json_parser_get_root (parser));
  return values != NULL && json_array_get_length (values) == 1 ? json_array_dup_element (values, 0) : NULL;
}

static gboolean
get_number (JsonObject *object, const char *const *keys, gint64 *number)
{
  for (; *keys != NULL; keys++)
    {
      JsonNode *node = json_object_get_member (object, *keys);

      if (node != NULL && json_node_get_value_type (node) == G_TYPE_INT64)
        {
          *number = json_node_get_int (node);
          return TRUE;
        }
    }
  return FALSE;
}

/* An end as a pair has been found with the tables. This is for {"row": 1, "column": 2} and {"x": 2, "y": 1}.
 */
static void
add_end (GArray *ends, MwSymbol symbol, JsonNode *node)
{
  MwNamedEnd end = { symbol };

  if (JSON_NODE_HOLDS_OBJECT (node)
      && get_number (json_node_get_object (node), (const char *[]){ "row", "r", "y", NULL }, &end.at.row)
      && get_number (json_node_get_object (node), (const char *[]){ "column", "col", "c", "x", NULL },
                     &end.at.column))
    g_array_append_val (ends, end);
}

static void
read_member (JsonObject *object, const char *key, JsonNode *node, gpointer ends)
{
  MwSymbol symbol = mw_name_get_end (key, strlen (key));

  if (symbol == MW_SYMBOL_UNKNOWN)
    return;
  add_end (ends, symbol, node);
  for (guint i = 0; JSON_NODE_HOLDS_ARRAY (node) && i < json_array_get_length (json_node_get_array (node));
       i++)
    add_end (ends, symbol, json_array_get_element (json_node_get_array (node), i));
}

static gboolean
detect (MwReader *reader)
{
  return find_beginning (mw_source_preview (reader->source)) != NULL && mw_format_code.detect (reader);
}

static void
read_file (MwReader *reader)
{
  g_auto (MwCodeTables) code = mw_code_tables_find (mw_source_take_all (reader->source));
  g_autoptr (JsonNode) root = parse_without_cells (&code);

  /* What Python and C make of a table begins in the same way. */
  if (root == NULL)
    reader->file->format = &mw_format_code;
  else if (JSON_NODE_HOLDS_OBJECT (root))
    json_object_foreach_member (json_node_get_object (root), read_member, code.ends);
  /* The file may say that 0 is its wall. */
  const MwReadOptions *given = reader->options;
  MwReadOptions options = *given;
  gint64 wall;
  if (given->wall == 0 && root != NULL && JSON_NODE_HOLDS_OBJECT (root)
      && get_number (json_node_get_object (root), (const char *[]){ "wall", NULL }, &wall) && wall >= 0
      && wall <= 9)
    options.wall = '0' + wall;
  reader->options = &options;
  mw_code_tables_read (&code, reader);
  reader->options = given;
}

static gboolean
write_maze (FILE *stream, const MwMaze *maze, const MwProgress *progress, GError **error)
{
  static const MwTableStyle style = { "    [", "]", "," };
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (maze, &n_goals);

  fputs ("{\n  \"maze\": [\n", stream);
  if (!mw_table_write_rows (stream, &style, maze, progress, error))
    return FALSE;
  fputs ("  ]", stream);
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
  .detect = detect,
  .read = read_file,
  .check_size = mw_table_check_size,
  .find_loss = mw_table_find_loss,
  .write = write_maze,
};
