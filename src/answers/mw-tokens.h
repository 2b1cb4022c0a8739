/* A line of an answer as words, numbers and signs. */
#pragma once

#include "io/mw-line.h"

typedef enum
{
  MW_TOKEN_END,
  MW_TOKEN_WORD,
  MW_TOKEN_NUMBER,
  MW_TOKEN_MEASURE, /* "2.41" or "0.02 s", which is neither a position nor a move south */
  MW_TOKEN_SIGN,
} MwTokenType;

typedef struct
{
  MwTokenType type;
  const char *text;
  gsize length;
  gint64 value; /* of a number. One too large keeps its last two digits, which is all that a turn needs */
} MwToken;

/* The first token of a terminated line, and the one after @token. */
MwToken mw_token_first (const char *text);
MwToken mw_token_next (const MwToken *token);

/* Whether @token is, in any letter case, one of @words, which have a space between them. */
gboolean mw_token_is (const MwToken *token, const char *words);
gboolean mw_token_is_sign (const MwToken *token, const char *signs);

/* Whether nothing stands between @token and @next. */
gboolean mw_token_touches (const MwToken *token, const MwToken *next);

/* The direction that a word such as "SE", "north" or "up" names, or MW_N_DIRECTIONS. */
guint mw_token_get_direction (const MwToken *token);

/* Where the content of a line begins: past a label such as "Step 3:" or "3.". */
const char *mw_tokens_skip_label (const char *text);

/* Whether the words of @phrase appear in @text, whatever their case and the signs between them. */
gboolean mw_tokens_contain (const char *text, const char *phrase);
