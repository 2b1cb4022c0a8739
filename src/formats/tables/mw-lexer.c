#include "formats/tables/mw-lexer.h"

#define PUNCTUATION "[]{}(),;=:\"'`"

static gboolean
is_ahead (const MwLexer *lexer, const char *text)
{
  return (gsize) (lexer->text.end - lexer->at) >= strlen (text)
         && memcmp (lexer->at, text, strlen (text)) == 0;
}

/* Where @text next stands, or the end. */
static const char *
find (const MwLexer *lexer, const char *from, const char *text)
{
  const char *found = memmem (from, lexer->text.end - from, text, strlen (text));

  return found != NULL ? found : lexer->text.end;
}

static MwLexeme
make (const MwLexer *lexer, MwLexemeKind kind, const char *first, const char *end)
{
  return (MwLexeme){ kind, { first - lexer->text.at, end - first } };
}

/* `//` and `%` also divide, and `#` and `%` are also cells where a table is printed without quotes. */
static gboolean
begins_comment (const MwLexer *lexer, gboolean begins_line)
{
  char last = lexer->text.at[lexer->last.span.offset];
  gboolean follows_operand =
      !begins_line
      && (last == ')' || last == ']' || (lexer->last.kind == MW_LEXEME_WORD && !g_ascii_isdigit (last)));
  gboolean is_cell = lexer->at + 1 < lexer->text.end && strchr (",]})", lexer->at[1]) != NULL;

  /* The fence round code in Markdown is passed over too. */
  if (begins_line && is_ahead (lexer, "```"))
    return TRUE;
  if (*lexer->at == '#')
    return !is_cell;
  return !follows_operand
         && (is_ahead (lexer, "//") || is_ahead (lexer, "-- ") || (*lexer->at == '%' && !is_cell));
}

static MwLexeme
take_string (MwLexer *lexer)
{
  const char quote[] = { *lexer->at, *lexer->at, *lexer->at, '\0' };
  const char *closer = is_ahead (lexer, quote) && *quote != '`' ? quote : quote + 2;
  const char *first = lexer->at + strlen (closer), *end = first;

  if (closer == quote || *quote == '`')
    end = find (lexer, first, closer);
  else
    while (end < lexer->text.end && *end != *quote && *end != '\n')
      end += *end == '\\' && end + 1 < lexer->text.end ? 2 : 1;

  gboolean is_closed = end < lexer->text.end && *end == *quote;
  lexer->at = is_closed ? end + strlen (closer) : end;
  return make (lexer, is_closed ? MW_LEXEME_STRING : MW_LEXEME_BROKEN, first, end);
}

static MwLexeme
take_word (MwLexer *lexer)
{
  const char *first = lexer->at++;

  while (lexer->at < lexer->text.end
         && (g_ascii_isalnum (*lexer->at)
             || (!g_ascii_isspace (*lexer->at) && strchr (PUNCTUATION, *lexer->at) == NULL
                 && !is_ahead (lexer, "/*"))))
    lexer->at++;

  gboolean is_before_quote = is_ahead (lexer, "\"") || is_ahead (lexer, "'");
  /* As in r"…" and L'#'. */
  if (is_before_quote && lexer->at - first == 1 && strchr ("rbufRLU", *first) != NULL)
    return take_string (lexer);
  return make (lexer, MW_LEXEME_WORD, first, lexer->at);
}

static MwLexeme
take (MwLexer *lexer, gboolean begins_line)
{
  static const MwLexemeKind kinds[] = { MW_LEXEME_OPEN, MW_LEXEME_CLOSE, MW_LEXEME_OPEN,  MW_LEXEME_CLOSE,
                                        MW_LEXEME_OPEN, MW_LEXEME_CLOSE, MW_LEXEME_COMMA, MW_LEXEME_SEMICOLON,
                                        MW_LEXEME_SIGN, MW_LEXEME_SIGN };
  const char *first = lexer->at;
  const char *all = PUNCTUATION;

  if (first == lexer->text.end)
    return make (lexer, MW_LEXEME_END, first, first);
  if (g_ascii_isalnum (*first))
    return take_word (lexer);
  if (is_ahead (lexer, "/*") || begins_comment (lexer, begins_line))
    {
      const char *end =
          is_ahead (lexer, "/*") ? find (lexer, first + 2, "*/") + 2 : find (lexer, first, "\n");

      lexer->at = MIN (end, lexer->text.end);
      return make (lexer, MW_LEXEME_COMMENT, first, lexer->at);
    }

  const char *punctuation = strchr (all, *first);
  /* An apostrophe right after something is part of a word, or transposes a matrix. */
  if (punctuation == NULL
      || (*first == '\'' && first > lexer->text.at && (g_ascii_isalnum (first[-1]) || first[-1] == ']')))
    return take_word (lexer);
  if (punctuation - all >= (gssize) G_N_ELEMENTS (kinds))
    return take_string (lexer);
  lexer->at++;
  return make (lexer, kinds[punctuation - all], first, lexer->at);
}

MwLexeme
mw_lexer_next (MwLexer *lexer)
{
  g_return_val_if_fail (lexer != NULL, (MwLexeme){ MW_LEXEME_END });

  gboolean begins_line = lexer->at == lexer->text.at;

  /* MATLAB goes on in the next line after three dots. */
  while (
      lexer->at < lexer->text.end
      && (g_ascii_isspace (*lexer->at) || (*lexer->at == '.' && is_ahead (lexer, "...\n") && !begins_line)))
    {
      begins_line |= *lexer->at == '\n';
      lexer->at += *lexer->at == '.' ? 4 : 1;
    }

  MwLexeme lexeme = take (lexer, begins_line);
  lexeme.begins_line = begins_line;
  lexer->last = lexeme;
  return lexeme;
}
