/* What the parts of the judge share. */
#pragma once

#include "answers/mw-key.h"
#include "answers/readings/mw-evidence.h"

typedef struct
{
  MwKey *key;
  const MwEvidence *evidence;
  MwAnswer *begin; /* the answers of that */
  MwAnswer *end;
  const MwTally *best; /* of a search for a path of least cost */
} MwCase;

static inline gboolean
mw_case_has_path (const MwCase *self)
{
  return self->best->result == MW_RESULT_FOUND;
}

/* Marks the answers that count, and returns the one that decides: the worst, of the earliest kind. Or
 * NULL. */
MwAnswer *mw_case_choose (const MwCase *self);

/* A valid route that another kind of answer, such as the picture, shows otherwise; or NULL. */
const MwAnswer *mw_case_find_other_route (const MwCase *self);

/* Whether @value is the length or the cost of a best path. */
gboolean mw_case_is_shortest (const MwCase *self, double value);

/* Fails @finding, which is that of the valid route @chosen, if a stated length is false. */
void mw_case_hold_to_lengths (const MwCase *self, MwFinding *finding, const MwAnswer *chosen);
