#include "answers/readings/mw-evidence.h"

/* An answer may be endless, so only this many are kept of each sort of answer, and of lengths. */
#define MAX_KEPT 32

static void
clear_answer (gpointer answer)
{
  mw_finding_clear (&((MwAnswer *) answer)->finding);
}

MwEvidence
mw_evidence_new (void)
{
  MwEvidence evidence = { g_array_new (FALSE, FALSE, sizeof (MwAnswer)),
                          g_array_new (FALSE, FALSE, sizeof (MwClaim)) };

  g_array_set_clear_func (evidence.answers, clear_answer);
  return evidence;
}

void
mw_evidence_clear (MwEvidence *evidence)
{
  g_clear_pointer (&evidence->answers, g_array_unref);
  g_clear_pointer (&evidence->lengths, g_array_unref);
}

void
mw_evidence_add_answer (MwEvidence *evidence, MwAnswer answer)
{
  GArray *answers = evidence->answers;
  guint count = 0, last = 0;

  for (guint i = 0; i < answers->len; i++)
    {
      const MwAnswer *other = &g_array_index (answers, MwAnswer, i);

      if (other->finding.verdict == answer.finding.verdict && other->called == answer.called
          && other->shape == answer.shape && other->finding.kind == answer.finding.kind)
        {
          count++;
          last = i;
        }
    }
  if (count == MAX_KEPT)
    g_array_remove_index (answers, last);
  g_array_append_val (answers, answer);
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

static void
add_claim (MwEvidence *evidence, const MwEvent *event)
{
  MwClaimType type = event->claim.type;
  MwClaim claim = { event->claim.sureness, event->claim.value, event->line, evidence->prose_line,
                    event->wording };
  MwClaim *kept = type == MW_CLAIM_NO_PATH ? &evidence->no_path
                  : type == MW_CLAIM_FOUND ? &evidence->found
                                           : &evidence->number;

  if (type == MW_CLAIM_LENGTH)
    add_length (evidence, claim);
  else if (claim.sureness >= kept->sureness)
    *kept = claim;
  if (type == MW_CLAIM_NO_PATH && evidence->first_no_path.line == 0)
    evidence->first_no_path = claim;
  evidence->claim_line = event->line;
}

void
mw_evidence_add_event (MwEvidence *evidence, const MwEvent *event)
{
  if (event->type == MW_EVENT_CLAIM)
    add_claim (evidence, event);
  else if (event->type == MW_EVENT_ERROR
           || (event->type == MW_EVENT_OTHER && event->trouble == MW_TROUBLE_LIST))
    evidence->troubles[event->trouble] =
        evidence->troubles[event->trouble] == 0 ? event->line : evidence->troubles[event->trouble];
  else if (event->line != evidence->claim_line)
    {
      evidence->prose_line = event->line;
      evidence->n_prose_lines++;
    }
}

gboolean
mw_evidence_has_valid (const MwEvidence *evidence)
{
  const GArray *answers = evidence->answers;

  for (guint i = 0; i < answers->len; i++)
    if (mw_answer_is_valid (&g_array_index (answers, MwAnswer, i)))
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
