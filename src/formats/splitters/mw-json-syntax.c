/* json-glib parses the whole file. It does not say where a value is written, which messages and saving need,
 * and its tree would take a hundred bytes a cell. So the tree is dropped as it grows, and the cells and names
 * are those that were found as in any other code. */

#include "formats/splitters/mw-json-syntax.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

/* A title may stand above it. */
#define SURVEYED_LINES 3

/* From the bracket that begins one of the first lines; empty if there is none. */
static MwLine
skip_title (MwLine code)
{
  const char *at = code.text, *end = code.text + code.length;

  for (int lines = 0; at < end && lines < SURVEYED_LINES; lines++)
    {
      for (; at < end && g_ascii_isspace (*at); at++)
        code.number += *at == '\n';
      if (at < end && (*at == '[' || *at == '{'))
        return mw_line_get_part (&code, at - code.text, end - at);
      while (at < end && *at != '\n')
        if (strchr ("[{(=\"'", *at++) != NULL)
          return (MwLine){ 0 };
    }
  return (MwLine){ 0 };
}

/* Without a line of ``` at its end, as it has when it is copied from a page. */
static MwLine
skip_fence (MwLine json)
{
  while (json.length > 0
         && (json.text[json.length - 1] == '`' || g_ascii_isspace (json.text[json.length - 1])))
    json.length--;
  return json;
}

static void
drop_element (JsonParser *parser, JsonArray *array, int index, gpointer data)
{
  json_array_remove_element (array, 0);
}

/* Whether @row is nothing but whole numbers, with one comma between each two. */
static gboolean
is_plain (const MwLine *row)
{
  gboolean wants_number = TRUE;

  for (gsize i = 0; i < row->length; i++)
    {
      char character = row->text[i];
      gboolean goes_on = i > 0 && g_ascii_isdigit (row->text[i - 1]);

      if (character == ',' && !wants_number)
        wants_number = TRUE;
      else if (g_ascii_isdigit (character) && (wants_number || goes_on))
        wants_number = FALSE;
      else if (character != ' ')
        return FALSE;
    }
  return !wants_number;
}

/* Returns a copy of @json with the plain rows blanked out. json-glib would take seconds over their cells. */
static char *
blank_rows (const MwLine *json, const GArray *rows)
{
  char *copy = g_memdup2 (json->text, json->length);

  for (guint i = 0; i < rows->len; i++)
    {
      const MwLiteral *row = &g_array_index (rows, MwLiteral, i);

      if (!row->is_string && row->text.text > json->text && row->text.text[-1] == '['
          && is_plain (&row->text))
        memset (copy + (row->text.text - json->text), ' ', row->text.length);
    }
  return copy;
}

static void
note_place (JsonParser *parser, GError *error, MwPosition *place)
{
  *place =
      (MwPosition){ (int) json_parser_get_current_line (parser), (int) json_parser_get_current_pos (parser) };
}

static void
refuse (MwLine json, MwPosition place, const GError *error, MwDiagnostics *diagnostics)
{
  /* The message begins with a place, which ours has too. */
  const char *cause = g_strrstr (error->message, "error: ");
  const char *newline;

  for (; place.row > 1 && (newline = memchr (json.text, '\n', json.length)) != NULL; place.row--)
    {
      json = mw_line_get_part (&json, newline + 1 - json.text, json.text + json.length - newline - 1);
      json.number++;
    }
  newline = memchr (json.text, '\n', json.length);
  json.length = newline != NULL ? (gsize) (newline - json.text) : json.length;
  mw_diagnostics_error (diagnostics, &json, MIN ((gsize) MAX (place.column - 1, 0), json.length),
                        _ ("this is not valid JSON: %s"),
                        cause != NULL ? cause + strlen ("error: ") : error->message);
}

gboolean
mw_json_syntax_is_object (const MwLine *code)
{
  g_return_val_if_fail (code != NULL, FALSE);

  MwLine json = skip_title (*code);

  return json.length > 0
         && mw_line_search (&(MwLine){ json.text, MIN (json.length, 256) }, "^\\{\\s*\"[^\"]*\"\\s*:");
}

gboolean
mw_json_syntax_check (const MwLine *code, const MwLiterals *found, gboolean is_expected,
                      MwDiagnostics *diagnostics)
{
  g_return_val_if_fail (code != NULL && found != NULL && found->trouble == NULL, FALSE);

  MwLine json = skip_title (*code);
  g_autoptr (JsonParser) parser = NULL;
  g_autoptr (GError) error = NULL;
  MwPosition place = { 1, 1 };

  /* A list, or C's braces, may just as well be what a program printed. */
  is_expected |= mw_json_syntax_is_object (code);
  if (!is_expected && (json.length == 0 || found->n_outermost > 1))
    return FALSE;
  json = skip_fence (json.length > 0 ? json : *code);

  g_autofree char *text = blank_rows (&json, found->rows);
  parser = json_parser_new ();
  g_signal_connect (parser, "array-element", G_CALLBACK (drop_element), NULL);
  g_signal_connect (parser, "error", G_CALLBACK (note_place), &place);
  if (json_parser_load_from_data (parser, text != NULL ? text : "", (gssize) json.length, &error))
    return TRUE;
  if (is_expected && error != NULL)
    refuse (json, place, error, diagnostics);
  return is_expected;
}
