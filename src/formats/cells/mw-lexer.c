#include "formats/cells/mw-lexer.h"

#include <string.h>

static const guint8 punctuation[256] = {
  ['['] = MW_LEXEME_OPEN,   ['{'] = MW_LEXEME_OPEN,  ['('] = MW_LEXEME_OPEN,   [']'] = MW_LEXEME_CLOSE,
  ['}'] = MW_LEXEME_CLOSE,  [')'] = MW_LEXEME_CLOSE, [','] = MW_LEXEME_COMMA,  [';'] = MW_LEXEME_SEMICOLON,
  ['='] = MW_LEXEME_SIGN,   [':'] = MW_LEXEME_SIGN,  ['"'] = MW_LEXEME_STRING, ['\''] = MW_LEXEME_STRING,
  ['`'] = MW_LEXEME_STRING,
};

static const char *
get_end (const MwLexer *lexer)
{
  return lexer->code.text + lexer->code.length;
}

static gboolean
is_ahead (const MwLexer *lexer, const char *text)
{
  return (gsize) (get_end (lexer) - lexer->at) >= strlen (text)
         && memcmp (lexer->at, text, strlen (text)) == 0;
}

/* Where @text next stands, or the end. */
static const char *
find (const MwLexer *lexer, const char *from, const char *text)
{
  const char *found = memmem (from, get_end (lexer) - from, text, strlen (text));

  return found != NULL ? found : get_end (lexer);
}

/* `//` and `%` also divide, and `#` and `%` are also cells where a table is printed without quotes. */
static gboolean
begins_comment (const MwLexer *lexer, gboolean begins_line)
{
  gboolean is_cell = lexer->at + 1 == get_end (lexer) || strchr (",]})", lexer->at[1]) != NULL;
  gboolean is_fence = begins_line && is_ahead (lexer, "```");

  if (is_fence || is_ahead (lexer, "/*") || *lexer->at == '#')
    return *lexer->at != '#' || !is_cell;
  return (begins_line || !lexer->follows_operand)
         && (is_ahead (lexer, "//") || is_ahead (lexer, "-- ") || (*lexer->at == '%' && !is_cell));
}

static MwLexemeKind
take_string (MwLexer *lexer, MwLine *content)
{
  const char quotes[] = { *lexer->at, *lexer->at, *lexer->at, '\0' };
  const char *closer = is_ahead (lexer, quotes) && *quotes != '`' ? quotes : quotes + 2;
  const char *first = lexer->at + strlen (closer), *end = first;

  if (closer == quotes || *quotes == '`')
    end = find (lexer, first, closer);
  else
    while (end < get_end (lexer) && *end != *quotes && *end != '\n')
      end += *end == '\\' && end + 1 < get_end (lexer) ? 2 : 1;

  gboolean is_closed = end < get_end (lexer) && *end == *quotes;
  lexer->at = is_closed ? end + strlen (closer) : end;
  *content = (MwLine){ first, end - first };
  return is_closed ? MW_LEXEME_STRING : MW_LEXEME_BROKEN;
}

static MwLexemeKind
take_word (MwLexer *lexer, MwLine *content)
{
  const char *first = lexer->at++;

  while (lexer->at < get_end (lexer))
    if (*lexer->at == ':' && is_ahead (lexer, "::"))
      lexer->at += 2;
    else if (g_ascii_isspace (*lexer->at) || punctuation[(guchar) *lexer->at] != 0 || is_ahead (lexer, "/*")
             || is_ahead (lexer, "<-"))
      break;
    else
      lexer->at++;

  /* As in r"…" and L'#'. */
  gboolean is_prefix = lexer->at - first == 1 && (is_ahead (lexer, "\"") || is_ahead (lexer, "'"));
  return is_prefix && strchr ("rbufRLU", *first) != NULL ? take_string (lexer, content) : MW_LEXEME_WORD;
}

static MwLexemeKind
take (MwLexer *lexer, gboolean begins_line, MwLine *content)
{
  const char *first = lexer->at;
  MwLexemeKind kind = punctuation[(guchar) *first];

  if (g_ascii_isalnum (*first))
    return take_word (lexer, content);
  if (*first != ',' && begins_comment (lexer, begins_line))
    {
      const char *end = is_ahead (lexer, "/*") ? find (lexer, first + 2, "*/") : find (lexer, first, "\n");

      lexer->at = end < get_end (lexer) && *end == '*' ? end + 2 : end;
      return MW_LEXEME_COMMENT;
    }
  if (is_ahead (lexer, "==") || is_ahead (lexer, "<-"))
    {
      lexer->at += 2;
      return *first == '<' ? MW_LEXEME_SIGN : MW_LEXEME_WORD;
    }

  /* Right after something, it is part of a word, or transposes a matrix. */
  gboolean is_apostrophe =
      *first == '\'' && first > lexer->code.text && (g_ascii_isalnum (first[-1]) || first[-1] == ']');
  if (kind == 0 || is_apostrophe)
    return take_word (lexer, content);
  if (kind == MW_LEXEME_STRING)
    return take_string (lexer, content);
  lexer->at++;
  return kind;
}

MwLexeme
mw_lexer_next (MwLexer *lexer)
{
  gboolean begins_line = lexer->at == lexer->code.text;

  /* MATLAB goes on in the next line after three dots. */
  while (
      lexer->at < get_end (lexer)
      && (g_ascii_isspace (*lexer->at) || (*lexer->at == '.' && is_ahead (lexer, "...\n") && !begins_line)))
    {
      begins_line |= *lexer->at == '\n';
      lexer->number += *lexer->at == '\n' || *lexer->at == '.';
      lexer->at += *lexer->at == '.' ? 4 : 1;
    }

  const char *first = lexer->at;
  MwLine content = { 0 };
  MwLexemeKind kind = first < get_end (lexer) ? take (lexer, begins_line, &content) : MW_LEXEME_END;
  MwLine text = { first, lexer->at - first, lexer->number, 0, lexer->code.whole };
  MwLexeme lexeme = { kind, text, text, begins_line };

  if (content.text != NULL)
    lexeme.content = mw_line_get_part (&text, content.text - first, content.length);
  for (const char *at = first; kind >= MW_LEXEME_STRING && at < lexer->at; at++)
    lexer->number += *at == '\n';
  lexer->follows_operand =
      kind == MW_LEXEME_CLOSE ? *first != '}' : kind == MW_LEXEME_WORD && !g_ascii_isdigit (*first);
  return lexeme;
}
