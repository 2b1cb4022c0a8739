#include "answers/candidates/mw-evidence.h"

/* An answer may be endless, so only this many are kept of each sort of candidate, and of lengths. */
#define MAX_KEPT 32

static void
clear_candidate (gpointer candidate)
{
  mw_finding_clear (&((MwCandidate *) candidate)->finding);
}

MwEvidence
mw_evidence_new (void)
{
  MwEvidence evidence = { g_array_new (FALSE, FALSE, sizeof (MwCandidate)),
                          g_array_new (FALSE, FALSE, sizeof (MwClaim)) };

  g_array_set_clear_func (evidence.candidates, clear_candidate);
  return evidence;
}

void
mw_evidence_clear (MwEvidence *evidence)
{
  g_clear_pointer (&evidence->candidates, g_array_unref);
  g_clear_pointer (&evidence->lengths, g_array_unref);
}

void
mw_evidence_add_candidate (MwEvidence *evidence, MwCandidate candidate)
{
  GArray *candidates = evidence->candidates;
  guint count = 0, last = 0;

  for (guint i = 0; i < candidates->len; i++)
    {
      const MwCandidate *other = &g_array_index (candidates, MwCandidate, i);

      if (other->finding.verdict == candidate.finding.verdict && other->standing == candidate.standing
          && other->shape == candidate.shape && other->finding.kind == candidate.finding.kind)
        {
          count++;
          last = i;
        }
    }
  if (count == MAX_KEPT)
    g_array_remove_index (candidates, last);
  candidate.section = evidence->section;
  g_array_append_val (candidates, candidate);
}

static void
add_length (MwEvidence *evidence, MwClaim length)
{
  guint count = 0;

  for (guint i = 0; i < evidence->lengths->len; i++)
    count += g_array_index (evidence->lengths, MwClaim, i).wording == length.wording;
  if (count < MAX_KEPT && evidence->lengths->len < MAX_KEPT * MAX_KEPT)
    g_array_append_val (evidence->lengths, length);
}

static guint64
get_bit (guint section)
{
  return (guint64) 1 << (section % 64);
}

gboolean
mw_evidence_denies_in (const MwEvidence *evidence, guint section)
{
  return (evidence->denials & get_bit (section)) != 0;
}

void
mw_evidence_add_claim (MwEvidence *evidence, const MwEvent *event)
{
  MwClaim claim = { event->claim, event->line, event->wording, evidence->section };
  MwClaim *latest = claim.claim.type == MW_CLAIM_NO_PATH ? &evidence->no_path
                    : claim.claim.type == MW_CLAIM_FOUND ? &evidence->found
                                                         : &evidence->number;

  if (claim.claim.type == MW_CLAIM_NO_PATH)
    evidence->denials |= get_bit (claim.section);
  if (claim.claim.type == MW_CLAIM_LENGTH)
    add_length (evidence, claim);
  else if (claim.claim.is_firm || !latest->claim.is_firm)
    *latest = claim;
}

gboolean
mw_evidence_has_valid (const MwEvidence *evidence)
{
  const GArray *candidates = evidence->candidates;

  for (guint i = 0; i < candidates->len; i++)
    if (mw_candidate_is_valid (&g_array_index (candidates, MwCandidate, i)))
      return TRUE;
  return FALSE;
}

gboolean
mw_evidence_has_said (const MwEvidence *evidence, const MwEvent *event)
{
  for (guint i = 0; i < evidence->lengths->len; i++)
    if (g_array_index (evidence->lengths, MwClaim, i).wording == event->wording
        && g_array_index (evidence->lengths, MwClaim, i).line != event->line)
      return TRUE;
  return event->claim.type == MW_CLAIM_FOUND && evidence->found.line != 0
         && evidence->found.wording == event->wording;
}
