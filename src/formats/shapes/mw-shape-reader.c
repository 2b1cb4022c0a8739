/* The keys may come in any order, so the whole file is parsed first. The maze is then built from the outside
 * in: its shape and size, the cells that it has, and then their passages, costs and ends. */
#include "formats/shapes/mw-shape-reader.h"

#include <glib/gi18n.h>

#include "core/mw-geometry.h"
#include "core/mw-mask.h"
#include "core/shapes/mw-shapes.h"
#include "formats/shapes/mw-shape-json.h"

static const char *
read_text (JsonNode *node)
{
  return node != NULL && json_node_get_value_type (node) == G_TYPE_STRING ? json_node_get_string (node)
                                                                          : NULL;
}

static JsonNode *
get_element (JsonNode *list, int index)
{
  return json_array_get_element (json_node_get_array (list), index);
}

static gboolean
check_version (const MwShapeJson *json)
{
  JsonNode *node = mw_shape_json_get (json, "version");
  int version = MW_SHAPE_FILE_VERSION;

  if (node != NULL && (!mw_json_read_int (node, &version) || version < 1))
    return mw_shape_json_refuse (json, "version", _ ("“%s” must be a whole number from 1 to %d"), "version",
                                 MW_SHAPE_FILE_VERSION);
  return version <= MW_SHAPE_FILE_VERSION
         || mw_shape_json_refuse (json, "version",
                                  _ ("this file is of version %d, and needs a newer Mazewalk"), version);
}

static gboolean
read_side (const MwShapeJson *json, const char *key, int *side)
{
  return (mw_json_read_int (mw_shape_json_get (json, key), side) && *side >= 1 && *side <= MW_MAX_SIDE)
         || mw_shape_json_refuse (json, key, _ ("“%s” must be a whole number from 1 to %d"), key,
                                  MW_MAX_SIDE);
}

static gboolean
read_shape (const MwShapeJson *json, MwMaze *maze)
{
  const char *id = read_text (mw_shape_json_get (json, "shape"));
  g_autoptr (GError) error = NULL;
  const MwShape *shape = NULL;
  int rows, columns = 0;

  if (id == NULL || !mw_shape_parse (&shape, id, NULL) || shape == NULL)
    {
      mw_shape_json_refuse (json, "shape", _ ("“shape” must be “hexagon”, “triangle” or “round”"));
      return FALSE;
    }

  const char *first = mw_shape_has_rings (shape) ? "rings" : "rows";

  if (!read_side (json, first, &rows)
      || (!mw_shape_has_rings (shape) && !read_side (json, "columns", &columns)))
    return FALSE;
  if (mw_maze_init_shaped (maze, shape, rows, columns, &error))
    return TRUE;
  mw_shape_json_refuse (json, first, "%s", error->message);
  return FALSE;
}

/* Returns the member @key if that is a list with an element for each row. It may also be missing. */
static JsonNode *
get_rows (const MwShapeJson *json, const MwMaze *maze, const char *key)
{
  JsonNode *rows = mw_shape_json_get (json, key);

  if (rows == NULL || mw_json_count_elements (rows) == maze->grid->rows)
    return rows;
  mw_shape_json_refuse (json, key,
                        _ ("“%s” must be a list with one element for each row or ring, which makes %d"), key,
                        maze->grid->rows);
  return NULL;
}

static int
count_row (const MwMaze *maze, int row)
{
  return mw_shape_count_row (maze->shape, row, maze->grid->columns);
}

static gboolean
read_mask (const MwShapeJson *json, MwMaze *maze)
{
  static const char marks[] = { MW_MASK_KEPT, MW_MASK_LEFT_OUT, '\0' };
  JsonNode *rows = get_rows (json, maze, "mask");

  for (int row = 0; row < maze->grid->rows; row++)
    {
      const char *text = rows != NULL ? read_text (get_element (rows, row)) : NULL;
      int count = count_row (maze, row);

      if (rows != NULL && (text == NULL || (int) strspn (text, marks) != count || text[count] != '\0'))
        return mw_shape_json_refuse (
            json, "mask", _ ("element %d of “mask” must be a text with # or . for each cell, which makes %d"),
            row, count);
      for (int column = 0; column < count; column++)
        if (text != NULL && text[column] == MW_MASK_LEFT_OUT)
          mw_maze_leave_out (maze, mw_grid_cell (maze->grid, row, column));
        else
          mw_grid_set_open (maze->grid, mw_grid_cell (maze->grid, row, column), TRUE);
    }
  return !json->diagnostics->is_faulty
         && (mw_maze_count_cells (maze) > 0
             || mw_shape_json_refuse (json, "mask",
                                      _ ("“mask” leaves no cell; # marks those that the maze has")));
}

/* What is wrong with @passage, as a format for the numbers of its cells; or NULL once it has been opened. */
static const char *
open_passage (MwMaze *maze, const MwPassage *passage)
{
  MwMaze unwalled = mw_maze_get_unwalled (maze);
  MwCell from = mw_maze_find_cell (maze, passage->cells[0]), to = mw_maze_find_cell (maze, passage->cells[1]);

  if (from == MW_NO_CELL || to == MW_NO_CELL)
    return _ (
        "the passage from [%d, %d] to [%d, %d] names a cell that the maze does not have; cells count from 0");

  MwDirection side = mw_maze_find_move (&unwalled, from, to);

  if (side == MW_N_DIRECTIONS)
    return _ ("the passage from [%d, %d] to [%d, %d] is between cells that do not touch");
  mw_maze_set_passage (maze, from, side, TRUE);
  return NULL;
}

static gboolean
refuse_passage (const MwShapeJson *json, JsonNode *node)
{
  g_autofree char *text = json_to_string (node, FALSE);
  g_autofree char *beginning = g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), 60));

  return mw_shape_json_refuse (
      json, "passages", _ ("the passage %s is not a pair of cells, such as [[0, 0], [1, 0]]"), beginning);
}

static gboolean
read_passages (const MwShapeJson *json, MwMaze *maze)
{
  JsonNode *rest = mw_shape_json_get (json, "passages");

  if (mw_json_count_elements (rest) < 0)
    return mw_shape_json_refuse (
        json, "passages", _ ("“passages” must be a list of pairs of cells, such as [[[0, 0], [1, 0]]]"));
  for (int i = 0; i < mw_json_count_elements (rest); i++)
    {
      MwPassage passage = { .place = *(const MwPosition *) g_hash_table_lookup (json->places, "passages") };

      if (!mw_json_read_pair_of_positions (get_element (rest, i), passage.cells))
        return refuse_passage (json, get_element (rest, i));
      g_array_append_val (json->passages, passage);
    }
  for (guint i = 0; i < json->passages->len && json->diagnostics->n_errors <= MW_MAX_DIAGNOSTICS; i++)
    {
      const MwPassage *passage = &g_array_index (json->passages, MwPassage, i);
      const MwPosition *at = passage->cells;
      const char *trouble = open_passage (maze, passage);
      g_autofree char *message =
          trouble != NULL ? g_strdup_printf (trouble, at[0].row, at[0].column, at[1].row, at[1].column)
                          : NULL;

      if (message != NULL)
        mw_json_syntax_report (&json->code, passage->place, MW_ERROR_IN_FILE, message, json->diagnostics);
    }
  return !json->diagnostics->is_faulty;
}

static gboolean
read_costs (const MwShapeJson *json, MwMaze *maze)
{
  JsonNode *rows = get_rows (json, maze, "costs");
  g_autoptr (GError) error = NULL;

  for (MwPosition at = { 0 }; rows != NULL && at.row < maze->grid->rows; at.row++)
    {
      JsonNode *row = get_element (rows, at.row);

      if (mw_json_count_elements (row) != count_row (maze, at.row))
        return mw_shape_json_refuse (
            json, "costs",
            _ ("element %d of “costs” must be a list with a number for each cell, which makes %d"), at.row,
            count_row (maze, at.row));
      for (at.column = 0; at.column < count_row (maze, at.row); at.column++)
        {
          MwCell cell = mw_maze_find_cell (maze, at);
          int cost = 0;

          if (cell == MW_NO_CELL)
            continue;
          if (!mw_json_read_int (get_element (row, at.column), &cost) || cost < 1 || cost > MW_MAX_COST)
            return mw_shape_json_refuse (json, "costs",
                                         _ ("the cost of [%d, %d] must be a whole number from 1 to %d"),
                                         at.row, at.column, MW_MAX_COST);
          if (!mw_grid_set_ground (maze->grid, cell, cost, &error))
            return mw_shape_json_refuse (json, "costs", "%s", error->message);
        }
    }
  return !json->diagnostics->is_faulty;
}

/* Returns MW_NO_CELL, and says why, unless @node is a cell of the maze. */
static MwCell
read_end (const MwShapeJson *json, const MwMaze *maze, const char *key, JsonNode *node)
{
  MwPosition at;

  if (!mw_json_read_position (node, &at))
    mw_shape_json_refuse (json, key, _ ("in “%s”, a cell must be two whole numbers, such as [2, 0]"), key);
  else if (mw_maze_find_cell (maze, at) == MW_NO_CELL)
    mw_shape_json_refuse (
        json, key, _ ("“%s” names the cell [%d, %d], which the maze does not have; cells count from 0"), key,
        at.row, at.column);
  else
    return mw_maze_find_cell (maze, at);
  return MW_NO_CELL;
}

/* One goal may stand for a list of them, and may be called "goal". */
static gboolean
read_ends (const MwShapeJson *json, MwDraft *draft)
{
  const char *key = mw_shape_json_get (json, "goals") != NULL ? "goals" : "goal";
  JsonNode *start = mw_shape_json_get (json, "start"), *goals = mw_shape_json_get (json, key);
  gboolean is_list =
      mw_json_count_elements (goals) >= 0 && !mw_json_read_position (goals, &(MwPosition){ 0 });
  int count = is_list ? mw_json_count_elements (goals) : goals != NULL;
  g_autofree MwCell *cells = g_new0 (MwCell, count + 1);

  if (start != NULL)
    draft->maze.start = read_end (json, &draft->maze, "start", start);
  for (int i = 0; i < count && !json->diagnostics->is_faulty; i++)
    cells[i] = read_end (json, &draft->maze, key, is_list ? get_element (goals, i) : goals);
  if (json->diagnostics->is_faulty)
    return FALSE;
  mw_maze_set_goals (&draft->maze, cells, count);
  draft->origins = (MwOrigins){ start != NULL ? MW_ORIGIN_HEADER : MW_ORIGIN_NONE,
                                count > 0 ? MW_ORIGIN_HEADER : MW_ORIGIN_NONE };
  return TRUE;
}

/* Such options are meant for another file, and must not seem to have had an effect. */
static gboolean
check_options (const MwReader *reader, const MwMaze *maze)
{
  const MwReadOptions *options = reader->options;
  g_autoptr (GError) error = NULL;

  if (options->has_rule)
    mw_maze_check_squares (maze, _ ("a rule of movement is for square cells"), &error);
  else if (*options->wall != '\0' || *options->open != '\0')
    mw_maze_check_squares (maze, _ ("only a table of squares has symbols for wall and floor"), &error);
  if (error != NULL)
    mw_diagnostics_error (reader->diagnostics, NULL, 0, "%s", error->message);
  return error == NULL;
}

void
mw_reader_read_shape (MwReader *reader)
{
  g_return_if_fail (reader != NULL);

  MwPreview text = mw_source_take_all (reader->source);
  MwLine code = { text.at, text.end - text.at, 1, 0, text.at };
  g_auto (MwShapeJson) json = { 0 };
  g_auto (MwDraft) draft = { 0 };
  MwMaze *maze = &draft.maze;

  if (mw_shape_json_parse (&json, &code, reader->diagnostics) && check_version (&json)
      && read_shape (&json, maze) && check_options (reader, maze) && read_mask (&json, maze)
      && read_passages (&json, maze) && read_costs (&json, maze) && read_ends (&json, &draft))
    mw_reader_finish (reader, &draft, MW_RULE_OF_SHAPES, NULL);
}
