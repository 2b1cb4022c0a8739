#include "formats/shapes/mw-shape-json.h"

#include <glib/gi18n.h>
#include <math.h>

int
mw_json_count_elements (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_ARRAY (node)
             ? (int) json_array_get_length (json_node_get_array (node))
             : -1;
}

gboolean
mw_json_read_int (JsonNode *node, int *number)
{
  g_return_val_if_fail (number != NULL, FALSE);

  GType type = node != NULL ? json_node_get_value_type (node) : G_TYPE_INVALID;
  double value = type == G_TYPE_INT64 || type == G_TYPE_DOUBLE ? json_node_get_double (node) : NAN;

  if (value != floor (value) || fabs (value) > G_MAXINT)
    return FALSE;
  *number = (int) value;
  return TRUE;
}

static gboolean
read_pair (JsonNode *node, JsonNode *pair[2])
{
  if (mw_json_count_elements (node) != 2)
    return FALSE;
  pair[0] = json_array_get_element (json_node_get_array (node), 0);
  pair[1] = json_array_get_element (json_node_get_array (node), 1);
  return TRUE;
}

gboolean
mw_json_read_position (JsonNode *node, MwPosition *at)
{
  g_return_val_if_fail (at != NULL, FALSE);

  JsonNode *pair[2];

  return read_pair (node, pair) && mw_json_read_int (pair[0], &at->row)
         && mw_json_read_int (pair[1], &at->column);
}

gboolean
mw_json_read_pair_of_positions (JsonNode *node, MwPosition at[2])
{
  JsonNode *pair[2];

  return read_pair (node, pair) && mw_json_read_position (pair[0], &at[0])
         && mw_json_read_position (pair[1], &at[1]);
}

static void
go_in (MwShapeJson *json)
{
  json->depth++;
}

static void
go_out (MwShapeJson *json)
{
  json->depth--;
}

/* A title or a seed does no harm. But a list may be costs or goals under another name, which would be missed.
 */
static gboolean
is_unknown_list (const char *key, JsonNode *value)
{
  static const char *const known[] = { "start", "goal", "goals", "mask", "costs", "passages", NULL };

  return mw_json_count_elements (value) > 0 && !g_strv_contains (known, key);
}

static void
note_member (JsonParser *parser, JsonObject *object, const char *name, MwShapeJson *json)
{
  if (json->depth != 1)
    return;

  g_autofree char *key = g_ascii_strdown (name, -1);
  MwPosition place = mw_json_syntax_get_place (parser);

  gboolean is_repeated = g_hash_table_contains (json->members, key);
  JsonNode *value = json_object_get_member (object, name);

  g_hash_table_insert (json->members, g_strdup (key), json_node_ref (value));
  g_hash_table_insert (json->places, g_strdup (key), g_memdup2 (&place, sizeof place));
  if (is_repeated)
    mw_shape_json_refuse (json, key, _ ("this key is given twice, and a file can hold only one such maze"));
  else if (is_unknown_list (key, value))
    {
      g_autofree char *message = g_strdup_printf (
          _ ("the list “%s” is not read; those that are read are “passages”, “goals”, “mask” and “costs”"),
          name);

      mw_json_syntax_report (&json->code, place, MW_WARNING, message, json->diagnostics);
    }
}

gboolean
mw_shape_json_parse (MwShapeJson *json, const MwLine *code, MwDiagnostics *diagnostics)
{
  g_return_val_if_fail (json != NULL && code != NULL, FALSE);

  *json = (MwShapeJson){ *code,
                         diagnostics,
                         json_parser_new (),
                         g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                                (GDestroyNotify) json_node_unref),
                         g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
                         g_array_new (FALSE, FALSE, sizeof (MwPassage)) };
  g_signal_connect_swapped (json->parser, "object-start", G_CALLBACK (go_in), json);
  g_signal_connect_swapped (json->parser, "object-end", G_CALLBACK (go_out), json);
  g_signal_connect (json->parser, "object-member", G_CALLBACK (note_member), json);

  MwLine trimmed = mw_json_syntax_trim (code);
  g_autoptr (GString) rest = mw_plain_passages_lift (&trimmed, json->passages);

  return mw_json_syntax_parse (json->parser, code, &(MwLine){ rest->str, rest->len, 1, 0, rest->str },
                               diagnostics)
         && !diagnostics->is_faulty;
}

void
mw_shape_json_clear (MwShapeJson *json)
{
  g_return_if_fail (json != NULL);

  g_clear_pointer (&json->members, g_hash_table_unref);
  g_clear_pointer (&json->places, g_hash_table_unref);
  g_clear_pointer (&json->passages, g_array_unref);
  g_clear_object (&json->parser);
}

JsonNode *
mw_shape_json_get (const MwShapeJson *json, const char *key)
{
  g_return_val_if_fail (json != NULL && key != NULL, NULL);

  JsonNode *node = g_hash_table_lookup (json->members, key);

  return node != NULL && !JSON_NODE_HOLDS_NULL (node) ? node : NULL;
}

gboolean
mw_shape_json_refuse (const MwShapeJson *json, const char *key, const char *format, ...)
{
  const MwPosition *place = g_hash_table_lookup (json->places, key);
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (place != NULL)
    mw_json_syntax_report (&json->code, *place, MW_ERROR_IN_FILE, message, json->diagnostics);
  else
    mw_diagnostics_error (json->diagnostics, NULL, 0, "%s", message);
  return FALSE;
}
