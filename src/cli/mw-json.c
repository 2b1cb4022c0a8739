#include "cli/mw-json.h"

#include "core/mw-measure.h"
#include "core/mw-position.h"
#include "core/mw-text.h"

void
mw_json_set_text (JsonObject *object, const char *key, const char *text)
{
  g_return_if_fail (object != NULL);

  g_autofree char *valid = text != NULL ? mw_text_escape (text, MW_TEXT_FOR_JSON) : NULL;

  json_object_set_string_member (object, key, valid);
}

void
mw_json_set_count (JsonObject *object, const char *key, gboolean is_known, MwCount count)
{
  g_return_if_fail (object != NULL);

  if (is_known)
    json_object_set_int_member (object, key, (gint64) count);
  else
    json_object_set_null_member (object, key);
}

void
mw_json_set_cost (JsonObject *object, const char *key, gboolean is_known, MwScale scale, MwCost cost)
{
  g_return_if_fail (object != NULL);

  if (is_known && !mw_scale_is_whole (scale, cost))
    json_object_set_double_member (object, key, mw_scale_to_double (scale, cost));
  else
    mw_json_set_count (object, key, is_known, cost / scale.one);
}

static MwPosition
locate (const MwGrid *grid, MwCell cell, gboolean in_rooms)
{
  MwPosition at = mw_grid_position (grid, cell);

  return in_rooms ? mw_position_to_room (grid, at) : at;
}

JsonNode *
mw_json_new_cell (const MwGrid *grid, MwCell cell, gboolean in_rooms)
{
  g_return_val_if_fail (grid != NULL, NULL);

  if (cell == MW_NO_CELL)
    return json_node_new (JSON_NODE_NULL);

  g_autoptr (JsonArray) pair = json_array_new ();
  MwPosition at = locate (grid, cell, in_rooms);

  json_array_add_int_element (pair, at.row);
  json_array_add_int_element (pair, at.column);
  return json_node_init_array (json_node_alloc (), pair);
}

JsonObject *
mw_json_new_maze (const MwInput *input, guint index)
{
  g_return_val_if_fail (input != NULL, NULL);

  const MwMaze *maze = mw_maze_file_get (input->file, index);
  JsonObject *object = json_object_new ();

  mw_json_set_text (object, "file", input->name);
  json_object_set_int_member (object, "maze", index + 1);
  json_object_set_string_member (object, "format", input->file->format->id);
  if (maze->shape != NULL)
    json_object_set_string_member (object, "shape", maze->shape->id);
  json_object_set_int_member (object, mw_shape_has_rings (maze->shape) ? "rings" : "rows", maze->grid->rows);
  if (!mw_shape_has_rings (maze->shape))
    json_object_set_int_member (object, "columns", maze->grid->columns);
  json_object_set_string_member (object, "rule", maze->shape == NULL ? mw_rule_get_id (maze->rule) : NULL);
  return object;
}

JsonObject *
mw_json_new_result (const MwInput *input, guint index, const MwRun *run)
{
  g_return_val_if_fail (run != NULL, NULL);

  const MwTally *tally = &run->tally;
  gboolean found = tally->result == MW_RESULT_FOUND;
  JsonObject *object = mw_json_new_maze (input, index);

  json_object_set_string_member (object, "solver", run->options.algorithm->id);
  json_object_set_member (object, "start",
                          mw_json_new_cell (run->maze.grid, run->maze.start, input->in_rooms));
  json_object_set_member (object, "goal", mw_json_new_cell (run->maze.grid, tally->goal, input->in_rooms));
  json_object_set_string_member (object, "result", mw_result_get_id (tally->result));
  mw_json_set_count (object, "steps", TRUE, tally->steps);
  mw_json_set_count (object, "moves", found, tally->moves);
  mw_json_set_cost (object, "cost", found, run->scale, tally->cost);
  /* In right angles, of which 45° is a half. */
  mw_json_set_cost (object, "turns", found, (MwScale){ MW_RIGHT_ANGLE }, tally->degrees);
  if (run->options.algorithm->traits & MW_TRAIT_TAKES_HEURISTIC
      && !mw_heuristic_is_usual (run->options.heuristic))
    {
      mw_json_set_text (object, "heuristic", mw_distance_get_id (run->options.heuristic.distance));
      json_object_set_double_member (object, "weight", run->options.heuristic.weight);
      json_object_set_boolean_member (object, "least_cost_is_certain",
                                      mw_run_options_give_least_cost (&run->options, &run->maze));
    }
  if (run->maze.has_rooms)
    mw_json_set_count (object, "rooms", found, mw_measure_whole_moves (&run->maze, tally->moves));
  return object;
}

/* Adds what has been matched to @text. A number gets the fewest digits that still read back as the same. */
static gboolean
shorten_number (const GMatchInfo *match, GString *text, gpointer data)
{
  static const char *const formats[] = { "%.15g", "%.16g" };
  g_autofree char *written = g_match_info_fetch (match, 0);
  double value = g_ascii_strtod (written, NULL);
  char shorter[G_ASCII_DTOSTR_BUF_SIZE];

  for (gsize i = 0; *written != '"' && i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (shorter, sizeof shorter, formats[i], value), NULL) == value)
      {
        g_string_append (text, shorter);
        return FALSE;
      }
  g_string_append (text, written);
  return FALSE;
}

/* json-glib writes 17 digits, which makes 8.1500000000000004 of 8.15. Strings are matched only to pass over
 * them. */
static char *
shorten_numbers (const char *json)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("\"(?:[^\"\\\\]++|\\\\.)*+\"|\\d++\\.\\d{6,}+(?:e[-+]\\d+)?", G_REGEX_RAW, 0, NULL);

  return g_regex_replace_eval (regex, json, -1, 0, 0, shorten_number, NULL, NULL);
}

static char *
to_string (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = json_to_string (node, FALSE);
  g_autofree char *shortened = shorten_numbers (text);
  GString *escaped = g_string_new (shortened);

  /* json-glib 1.6 leaves this one control character as it is, which JSON forbids. */
  g_string_replace (escaped, "\x1f", "\\u001f", 0);
  return g_string_free (escaped, FALSE);
}

void
mw_json_write (FILE *stream, JsonObject *object)
{
  g_return_if_fail (stream != NULL);

  g_autofree char *text = to_string (object);

  fprintf (stream, "%s\n", text);
}

/* A list may have millions of cells, which as a tree of nodes would take gigabytes. */
void
mw_json_write_with_cells (FILE *stream, JsonObject *object, const char *key, const MwGrid *grid,
                          const MwCell *cells, gsize count, gboolean in_rooms)
{
  g_return_if_fail (cells != NULL);

  g_autofree char *text = to_string (object);

  fprintf (stream, "%.*s,\"%s\":[", (int) strlen (text) - 1, text, key);
  for (gsize i = 0; i < count; i++)
    {
      MwPosition at = locate (grid, cells[i], in_rooms);
      MwPosition before = locate (grid, cells[i - (i > 0)], in_rooms);

      /* A doorway counts to one of its rooms. */
      if (i == 0 || !in_rooms || at.row != before.row || at.column != before.column)
        fprintf (stream, "%s[%d,%d]", i > 0 ? "," : "", at.row, at.column);
    }
  fputs ("]}\n", stream);
}
