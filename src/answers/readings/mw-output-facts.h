/* What the judge is given: the answers and the claims of one output, for one maze. */
#pragma once

#include "answers/readings/mw-answer.h"

typedef struct
{
  MwSureness sureness;
  double value;
  guint64 line;       /* 0 if there is no such claim */
  guint64 prose_line; /* see MwAnswer */
  guint wording;
} MwClaim;

typedef struct
{
  GArray *answers; /* of MwAnswer, in the order in which they ended */
  GArray *lengths; /* of MwClaim */
  MwClaim no_path; /* of these three, the latest of the surest */
  MwClaim found;
  MwClaim number;
  MwClaim first_no_path;
  guint64 troubles[MW_N_TROUBLES]; /* the first line with each, or 0 */
  guint64 prose_line;              /* the latest with words that mean nothing to us, or 0 */
  guint64 n_prose_lines;
  guint64 claim_line; /* the latest with a claim */
  gboolean has_echo;  /* of the maze */
} MwOutputFacts;

MwOutputFacts mw_output_facts_new (void);
void mw_output_facts_clear (MwOutputFacts *facts);

/* Takes @answer. */
void mw_output_facts_add_answer (MwOutputFacts *facts, MwAnswer answer);

/* For all but moves. */
void mw_output_facts_add_event (MwOutputFacts *facts, const MwEvent *event);

gboolean mw_output_facts_has_valid (const MwOutputFacts *facts);

/* Whether it has a length or a "found" in the same words as the claim @event. */
gboolean mw_output_facts_has_said (const MwOutputFacts *facts, const MwEvent *event);
