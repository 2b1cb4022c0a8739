/* Finding the directions among the tokens of a line, with their counts. */
#pragma once

#include "answers/blocks/mw-event.h"
#include "answers/blocks/mw-tokens.h"

/* Words that may stand among moves, and change nothing. */
#define MW_FILLER_WORDS                                                                                      \
  "move moves moved moving go going goes went walk turn turns turned turning then and to the x step steps "  \
  "cell "                                                                                                    \
  "cells times degrees dir direction back backtrack backtracking maze case"

/* The longest stretch of a line that has only directions, their counts and fillers. */
typedef struct
{
  const MwToken *begin;
  const MwToken *end;
  guint n_moves;
  guint n_rivals; /* the moves outside it */
  gboolean repeats;
} MwDirectionList;

/* Gives each direction the type MW_TOKEN_DIRECTION, and returns the moves that they name. */
guint mw_tokens_find_directions (MwToken *tokens, gboolean has_cells);

/* Whether @token is several moves in one word, such as "DDRR". */
gboolean mw_token_is_packed (const MwToken *token);

MwDirectionList mw_direction_list_find (const MwToken *tokens);

/* Sends a copy of @model for each move of @list. */
void mw_direction_list_send (const MwDirectionList *list, MwEvent model, const MwEventSink *sink);

/* The same for the one direction at @token. Returns the last token that it takes up. */
const MwToken *mw_direction_send (const MwToken *token, MwEvent *model, const MwEventSink *sink);
