/* json-glib parses the whole file. It does not say where a value is written, which messages and saving need,
 * and its tree would take a hundred bytes a cell. So the tree is dropped as it grows, and the cells and names
 * are those that were found as in any other code. */

#include "formats/splitters/mw-json-syntax.h"

#include "formats/cells/mw-lexer.h"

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

MwPosition
mw_json_syntax_get_place (JsonParser *parser)
{
  return (MwPosition){ (int) json_parser_get_current_line (parser),
                       (int) json_parser_get_current_pos (parser) };
}

static void
note_place (JsonParser *parser, GError *error, MwPosition *place)
{
  *place = mw_json_syntax_get_place (parser);
}

MwLine
mw_json_syntax_trim (const MwLine *code)
{
  MwLine json = skip_title (*code);

  return skip_fence (json.length > 0 ? json : *code);
}

void
mw_json_syntax_report (const MwLine *code, MwPosition place, MwSeverity severity, const char *message,
                       MwDiagnostics *diagnostics)
{
  g_return_if_fail (code != NULL && message != NULL);

  MwLine json = mw_json_syntax_trim (code);
  const char *newline;

  for (; place.row > 1 && (newline = memchr (json.text, '\n', json.length)) != NULL; place.row--)
    {
      json = mw_line_get_part (&json, newline + 1 - json.text, json.text + json.length - newline - 1);
      json.number++;
    }
  newline = memchr (json.text, '\n', json.length);
  json.length = newline != NULL ? (gsize) (newline - json.text) : json.length;
  mw_diagnostics_add (diagnostics, severity, &json, MIN ((gsize) MAX (place.column - 1, 0), json.length),
                      "%s", message);
}

/* @diagnostics may be NULL. */
static gboolean
parse (JsonParser *parser, const MwLine *code, const MwLine *text, MwDiagnostics *diagnostics)
{
  g_autoptr (GError) error = NULL;
  MwPosition place = { 1, 1 };
  gulong handler = g_signal_connect (parser, "error", G_CALLBACK (note_place), &place);
  gboolean is_json = json_parser_load_from_data (parser, text->text != NULL ? text->text : "",
                                                 (gssize) text->length, &error);

  g_signal_handler_disconnect (parser, handler);
  if (error != NULL && diagnostics != NULL)
    {
      /* The message begins with a place, which ours has too. */
      const char *cause = g_strrstr (error->message, "error: ");
      g_autofree char *message = g_strdup_printf (
          _ ("this is not valid JSON: %s"), cause != NULL ? cause + strlen ("error: ") : error->message);

      mw_json_syntax_report (code, place, MW_ERROR_IN_FILE, message, diagnostics);
    }
  return is_json;
}

gboolean
mw_json_syntax_parse (JsonParser *parser, const MwLine *code, const MwLine *text, MwDiagnostics *diagnostics)
{
  g_return_val_if_fail (JSON_IS_PARSER (parser) && code != NULL, FALSE);

  MwLexer lexer = mw_lexer_new (text);
  int depth = 0;

  /* json-glib calls itself for each bracket, and would overflow the stack. */
  for (MwLexeme lexeme; depth <= MW_MAX_NESTING && (lexeme = mw_lexer_next (&lexer)).kind != MW_LEXEME_END;)
    depth += (lexeme.kind == MW_LEXEME_OPEN) - (lexeme.kind == MW_LEXEME_CLOSE && depth > 0);
  if (depth <= MW_MAX_NESTING)
    return parse (parser, code, text, diagnostics);
  mw_diagnostics_error (diagnostics, NULL, 0, _ ("brackets are nested deeper than the limit of 64"));
  return FALSE;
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

  /* A list, or C's braces, may just as well be what a program printed. */
  is_expected |= mw_json_syntax_is_object (code);
  if (!is_expected && (json.length == 0 || found->n_outermost > 1))
    return FALSE;
  json = mw_json_syntax_trim (code);

  g_autofree char *text = blank_rows (&json, found->rows);
  parser = json_parser_new ();
  g_signal_connect (parser, "array-element", G_CALLBACK (drop_element), NULL);
  return parse (parser, code, &(MwLine){ text, json.length }, is_expected ? diagnostics : NULL)
         || is_expected;
}
