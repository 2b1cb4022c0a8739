/* The words, strings and brackets of source code, in the little that most languages have in common. */
#pragma once

#include "formats/tables/mw-cell-table.h"

typedef enum
{
  MW_LEXEME_END,
  MW_LEXEME_OPEN,
  MW_LEXEME_CLOSE,
  MW_LEXEME_COMMA,
  MW_LEXEME_SEMICOLON,
  MW_LEXEME_SIGN,   /* `=` or `:`, after a name */
  MW_LEXEME_WORD,   /* or a number */
  MW_LEXEME_STRING, /* its span is what is between the quotes */
  MW_LEXEME_COMMENT,
  MW_LEXEME_BROKEN, /* a quote that is never closed */
} MwLexemeKind;

typedef struct
{
  MwLexemeKind kind;
  MwSpan span;
  gboolean begins_line;
} MwLexeme;

/* It begins as { text, text.at }. */
typedef struct
{
  MwPreview text;
  const char *at;
  MwLexeme last;
} MwLexer;

MwLexeme mw_lexer_next (MwLexer *lexer);
