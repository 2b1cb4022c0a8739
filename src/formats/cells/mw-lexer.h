/* The words, strings and brackets of source code, in the little that most languages have in common. */
#pragma once

#include "io/mw-line.h"

typedef enum
{
  MW_LEXEME_END,
  MW_LEXEME_OPEN,
  MW_LEXEME_CLOSE,
  MW_LEXEME_COMMA,
  MW_LEXEME_SEMICOLON,
  MW_LEXEME_SIGN, /* `=`, `:` or `<-`, which gives a name its value */
  MW_LEXEME_WORD, /* or a number, or an operator */
  MW_LEXEME_STRING,
  MW_LEXEME_COMMENT,
  MW_LEXEME_BROKEN, /* a quote that is never closed */
} MwLexemeKind;

typedef struct
{
  MwLexemeKind kind;
  MwLine text;    /* as it is written, with the number of its first line */
  MwLine content; /* the same, without the quotes of a string */
  gboolean begins_line;
} MwLexeme;

typedef struct
{
  MwLine code;
  const char *at;
  guint64 number;
  gboolean follows_operand;
} MwLexer;

/* Begins at the start of @code, which may be many lines long. */
static inline MwLexer
mw_lexer_new (const MwLine *code)
{
  return (MwLexer){ *code, code->text, code->number };
}

MwLexeme mw_lexer_next (MwLexer *lexer);
