/* What the parts of the judge share. */
#pragma once

#include "answers/mw-key.h"
#include "answers/readings/mw-output-facts.h"

typedef struct
{
  MwKey *key;
  const MwOutputFacts *facts;
  MwAnswer *begin; /* the answers of that */
  MwAnswer *end;
  const MwTally *best; /* of a search for a path of least cost */
} MwCase;

static inline gboolean
mw_case_has_path (const MwCase *self)
{
  return self->best->result == MW_RESULT_FOUND;
}

/* Whether @answer, which is not valid, only tells how the program came to its result. */
gboolean mw_case_is_log (const MwCase *self, const MwAnswer *answer);

/* If @answer, which is wrong as it has been read, may be meant in a way that would not be: how, and the
 * option that settles it. Else NULL. */
const char *mw_case_find_doubt (const MwCase *self, const MwAnswer *answer);

/* The same, where the program seems to have read the maze in another way than we have. */
const char *mw_case_doubt_maze (const MwCase *self, const MwAnswer *answer);

/* Each of these makes @finding worse, if what it looks at is false or in doubt. */
void mw_case_hold_to_claims (const MwCase *self, MwFinding *finding, const MwAnswer *chosen);
void mw_case_hold_to_lengths (const MwCase *self, MwFinding *finding, const MwAnswer *chosen);

/* Whether @value is the length or the cost of a best path. */
gboolean mw_case_is_shortest (const MwCase *self, double value);
