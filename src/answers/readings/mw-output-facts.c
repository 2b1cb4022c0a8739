#include "answers/readings/mw-output-facts.h"

/* An answer may be endless, so only this many are kept of each sort of answer, and of lengths. */
#define MAX_KEPT 32

static void
clear_answer (gpointer answer)
{
  mw_finding_clear (&((MwAnswer *) answer)->finding);
}

MwOutputFacts
mw_output_facts_new (void)
{
  MwOutputFacts facts = { g_array_new (FALSE, FALSE, sizeof (MwAnswer)),
                          g_array_new (FALSE, FALSE, sizeof (MwClaim)) };

  g_array_set_clear_func (facts.answers, clear_answer);
  return facts;
}

void
mw_output_facts_clear (MwOutputFacts *facts)
{
  g_clear_pointer (&facts->answers, g_array_unref);
  g_clear_pointer (&facts->lengths, g_array_unref);
}

void
mw_output_facts_add_answer (MwOutputFacts *facts, MwAnswer answer)
{
  GArray *answers = facts->answers;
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
add_length (MwOutputFacts *facts, MwClaim length)
{
  guint count = 0;

  for (guint i = 0; i < facts->lengths->len; i++)
    count += g_array_index (facts->lengths, MwClaim, i).wording == length.wording;
  if (count < MAX_KEPT && facts->lengths->len < MAX_KEPT * MAX_KEPT)
    g_array_append_val (facts->lengths, length);
}

static void
add_claim (MwOutputFacts *facts, const MwEvent *event)
{
  MwClaimType type = event->claim.type;
  MwClaim claim = { event->claim.sureness, event->claim.value, event->line, facts->prose_line,
                    event->wording };
  MwClaim *kept = type == MW_CLAIM_NO_PATH ? &facts->no_path
                  : type == MW_CLAIM_FOUND ? &facts->found
                                           : &facts->number;

  if (type == MW_CLAIM_LENGTH)
    add_length (facts, claim);
  else if (claim.sureness >= kept->sureness)
    *kept = claim;
  if (type == MW_CLAIM_NO_PATH && facts->first_no_path.line == 0)
    facts->first_no_path = claim;
  facts->claim_line = event->line;
}

void
mw_output_facts_add_event (MwOutputFacts *facts, const MwEvent *event)
{
  if (event->type == MW_EVENT_CLAIM)
    add_claim (facts, event);
  else if (event->type == MW_EVENT_ERROR
           || (event->type == MW_EVENT_OTHER && event->trouble == MW_TROUBLE_LIST))
    facts->troubles[event->trouble] =
        facts->troubles[event->trouble] == 0 ? event->line : facts->troubles[event->trouble];
  else if (event->line != facts->claim_line)
    {
      facts->prose_line = event->line;
      facts->n_prose_lines++;
    }
}

gboolean
mw_output_facts_has_valid (const MwOutputFacts *facts)
{
  const GArray *answers = facts->answers;

  for (guint i = 0; i < answers->len; i++)
    if (mw_answer_is_valid (&g_array_index (answers, MwAnswer, i)))
      return TRUE;
  return FALSE;
}

gboolean
mw_output_facts_has_said (const MwOutputFacts *facts, const MwEvent *event)
{
  for (guint i = 0; i < facts->lengths->len; i++)
    if (g_array_index (facts->lengths, MwClaim, i).wording == event->wording
        && g_array_index (facts->lengths, MwClaim, i).line != event->line)
      return TRUE;
  return event->claim.type == MW_CLAIM_FOUND && facts->found.line != 0
         && facts->found.wording == event->wording;
}
