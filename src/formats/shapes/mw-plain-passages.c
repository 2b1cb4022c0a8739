#include "formats/shapes/mw-plain-passages.h"

#include "formats/cells/mw-lexer.h"

/* In this, # stands for a number. */
#define PATTERN "[[#,#],[#,#]]"
#define MOST_DIGITS 9

typedef struct
{
  const char *at;
  const char *end;
  int line;
  const char *line_start;
} Cursor;

/* Goes on to the next character that is not blank, and returns it; or 0 at the end. */
static char
peek (Cursor *cursor)
{
  for (; cursor->at < cursor->end && g_ascii_isspace (*cursor->at); cursor->at++)
    if (*cursor->at == '\n')
      *cursor = (Cursor){ cursor->at, cursor->end, cursor->line + 1, cursor->at + 1 };
  return cursor->at < cursor->end ? *cursor->at : (char) 0;
}

static gboolean
take_character (Cursor *cursor, char wanted)
{
  gboolean is_there = peek (cursor) == wanted;

  cursor->at += is_there;
  return is_there;
}

static gboolean
take_number (Cursor *cursor, int *number)
{
  int digits = 0;

  peek (cursor);
  for (*number = 0; cursor->at < cursor->end && g_ascii_isdigit (*cursor->at) && digits < MOST_DIGITS;
       digits++)
    *number = 10 * *number + (*cursor->at++ - '0');
  return digits > 0;
}

/* Takes a passage, with the comma after it unless it is the last. */
static gboolean
take_passage (Cursor *cursor, MwPassage *passage)
{
  int numbers[4] = { 0 }, count = 0;

  peek (cursor);
  passage->place = (MwPosition){ cursor->line, (int) (cursor->at - cursor->line_start) + 1 };
  for (const char *wanted = PATTERN; *wanted != '\0'; wanted++)
    if (*wanted == '#' ? !take_number (cursor, &numbers[count++]) : !take_character (cursor, *wanted))
      return FALSE;
  passage->cells[0] = (MwPosition){ numbers[0], numbers[1] };
  passage->cells[1] = (MwPosition){ numbers[2], numbers[3] };
  return take_character (cursor, ',') || peek (cursor) == ']';
}

/* Returns what follows the bracket that opens the list, or NULL. */
static const char *
find_list (const MwLine *json)
{
  MwLexer lexer = mw_lexer_new (json);
  gboolean follows_key = FALSE;
  int depth = 0;

  for (MwLexeme lexeme; (lexeme = mw_lexer_next (&lexer)).kind != MW_LEXEME_END;)
    {
      if (follows_key && lexeme.kind == MW_LEXEME_OPEN && *lexeme.text.text == '[')
        return lexeme.text.text + 1;
      depth += (lexeme.kind == MW_LEXEME_OPEN) - (lexeme.kind == MW_LEXEME_CLOSE);
      if (lexeme.kind != MW_LEXEME_SIGN)
        follows_key = depth == 1 && lexeme.kind == MW_LEXEME_STRING
                      && mw_line_match (&lexeme.content, "passages", NULL, NULL);
    }
  return NULL;
}

GString *
mw_plain_passages_lift (const MwLine *json, GArray *passages)
{
  g_return_val_if_fail (json != NULL && passages != NULL, NULL);

  const char *list = find_list (json), *end = json->text + json->length;
  Cursor first = { json->text, list != NULL ? list : end, 1, json->text };
  GString *rest = g_string_new_len (json->text, first.end - json->text);
  MwPassage passage;

  /* This counts the lines before the list. */
  while (peek (&first) != 0 || first.at < first.end)
    first.at++;
  first.end = end;

  Cursor taken = first;

  for (Cursor cursor = first; take_passage (&cursor, &passage); taken = cursor)
    g_array_append_val (passages, passage);
  for (int line = first.line; line < taken.line; line++)
    g_string_append_c (rest, '\n');
  for (const char *blank = MAX (first.at, taken.line_start); blank < taken.at; blank++)
    g_string_append_c (rest, ' ');
  return g_string_append_len (rest, taken.at, end - taken.at);
}
