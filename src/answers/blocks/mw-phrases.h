/* What the words of an answer claim. All its English is in one table here. No word makes us pass over a route
 * or a picture.
 *
 * The table is matched against the outline of some tokens: their words in small letters, with `@` for cells,
 * `>` for directions, `#` for a number other than 0, `:` for a colon or an equals sign, and `,` for the end
 * of a clause. So "Moved east to (2, 3)." is "moved > to @ ,". */
#pragma once

#include "answers/blocks/mw-tokens.h"

typedef enum
{
  MW_SAYS_QUOTE = 1 << 0,
  MW_SAYS_BUILD_ERROR = 1 << 1,
  MW_SAYS_INPUT_ERROR = 1 << 2,
  MW_SAYS_CRASH = 1 << 3,
  MW_SAYS_NO_PATH = 1 << 4,
  MW_SAYS_PLAIN_NO_PATH = 1 << 5, /* in the very words that most programs use */
  MW_SAYS_MAYBE_NO_PATH = 1 << 6,
  MW_SAYS_FOUND = 1 << 7,
  MW_SAYS_MAYBE_FOUND = 1 << 8,
  MW_SAYS_NOT_HERE = 1 << 9, /* what it says holds for one place only, or is a tally */
  MW_SAYS_LENGTH_FOLLOWS = 1 << 10,
  MW_SAYS_MAZE_NUMBER = 1 << 11,
  MW_SAYS_PATH = 1 << 12,
  MW_SAYS_SEARCH = 1 << 13,
  MW_SAYS_BACK = 1 << 14,
  MW_SAYS_TURN = 1 << 15,
  MW_SAYS_BLOCKED = 1 << 16, /* the direction on the line is not taken */
} MwSays;

typedef struct
{
  MwSays says;
  guint32 lengths;      /* bit n is set if the nth number of the tokens is the length of a route, */
  guint32 sure_lengths; /* and here if it can be nothing else */
  guint wording;        /* a hash of the outline */
} MwSense;

/* For one thread at a time. */
typedef struct MwPhrases MwPhrases;

MwPhrases *mw_phrases_new (void);
void mw_phrases_free (MwPhrases *phrases);

MwSense mw_phrases_read (MwPhrases *phrases, const MwToken *begin, const MwToken *end);

/* Returns a pattern for lines with any of the user's @texts, in any letter case and with any signs between
 * the words; NULL if there are none. One without letters, such as "-1", must be the whole line. */
GRegex *mw_phrases_compile (const char *const *texts);
