/* What the judge is given: the answers and claims of one answer to one maze. */
#pragma once

#include "answers/readings/mw-answer.h"

typedef struct
{
  MwClaimEvent claim;
  guint64 line; /* 0 if there is no such claim */
  guint wording;
  guint section;
} MwClaim;

typedef struct
{
  GArray *answers; /* of MwAnswer, in the order in which they ended */
  GArray *lengths; /* of MwClaim */
  MwClaim no_path; /* of these three, the latest */
  MwClaim found;
  MwClaim number;
  guint64 troubles[MW_N_TROUBLES]; /* the first line with each, or 0 */
  guint section;                   /* a new one begins wherever another solver is named */
  guint64 denials;                 /* a bit for each section with a "no path" */
} MwEvidence;

MwEvidence mw_evidence_new (void);
void mw_evidence_clear (MwEvidence *evidence);

/* Takes @answer. */
void mw_evidence_add_answer (MwEvidence *evidence, MwAnswer answer);
void mw_evidence_add_claim (MwEvidence *evidence, const MwEvent *event);

gboolean mw_evidence_has_valid (const MwEvidence *evidence);

/* Whether "no path" has been said in @section. */
gboolean mw_evidence_denies_in (const MwEvidence *evidence, guint section);

/* Whether it has a length or a "found" in the same words as the claim @event. */
gboolean mw_evidence_has_said (const MwEvidence *evidence, const MwEvent *event);
