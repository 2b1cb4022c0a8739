/* A line of an answer as words, numbers and signs, and then as cells and directions. */
#pragma once

#include "core/mw-direction.h"

typedef enum
{
  MW_TOKEN_END,
  MW_TOKEN_WORD,
  MW_TOKEN_NUMBER,
  MW_TOKEN_MEASURE, /* "2.41" or "0.02 s", which is neither a position nor a count */
  MW_TOKEN_SIGN,
  MW_TOKEN_CELL,
  MW_TOKEN_DIRECTION, /* one, or a packed run such as "DDRR" */
} MwTokenType;

typedef struct
{
  const char *text;
  guint32 length;
  gint32 numbers[3]; /* one that is too large keeps its last two digits, which is all that a turn needs */
  guint8 type;
  guint8 count; /* of the numbers of a cell */
  guint8 is_labelled;
} MwToken;

/* Sets @tokens to the words, numbers and signs of the terminated @text. They borrow it, and end with
 * MW_TOKEN_END. */
void mw_tokens_split (GArray *tokens, const char *text);

/* Whether @token is, in any letter case, one of @words, which have a space between them. */
gboolean mw_token_is (const MwToken *token, const char *words);
gboolean mw_token_is_sign (const MwToken *token, const char *signs);

/* Whether nothing stands between @token and the next. */
static inline gboolean
mw_token_touches_next (const MwToken *token)
{
  return token->text + token->length == token[1].text;
}

/* The direction that "SE", "north", "up" or an arrow names, or MW_N_DIRECTIONS. */
MwDirection mw_token_get_direction (const MwToken *token);
