#include "answers/judge/mw-judge.h"

#include "answers/judge/mw-case.h"

/* "Path: (0, 0) (0, 1)" is an answer, however short. So is "E S", if there is nothing else. */
static gboolean
is_meant_as_route (const MwCase *self, const MwAnswer *remark, gboolean has_other)
{
  gboolean has_claims = self->facts->no_path.line != 0 || self->facts->lengths->len > 0;

  if (remark->finding.moves == 0 || remark->called == MW_CALLED_SEARCH)
    return FALSE;
  if (remark->called == MW_CALLED_PATH && (remark->finding.kind == MW_KIND_CELLS || !remark->is_stepwise))
    return !mw_case_is_log (self, remark);
  return !has_other && !has_claims
         && (remark->wording == 0 || remark->called == MW_CALLED_PATH || remark->is_stepwise);
}

static void
mark_those_that_count (const MwCase *self)
{
  gboolean has_other = FALSE;

  for (MwAnswer *answer = self->begin; answer < self->end; answer++)
    {
      answer->is_counted = answer->shape != MW_ANSWER_IS_REMARK
                           && (mw_answer_is_valid (answer) || !mw_case_is_log (self, answer));
      has_other |= answer->shape != MW_ANSWER_IS_REMARK;
    }
  for (MwAnswer *answer = self->begin; answer < self->end; answer++)
    {
      answer->is_counted |=
          answer->shape == MW_ANSWER_IS_REMARK && is_meant_as_route (self, answer, has_other);

      const char *doubt = answer->is_counted && answer->finding.verdict == MW_VERDICT_WRONG
                              ? mw_case_find_doubt (self, answer)
                              : NULL;
      if (doubt != NULL)
        {
          answer->finding.verdict = MW_VERDICT_UNREADABLE;
          mw_finding_add_hint (&answer->finding, doubt);
        }
    }
}

/* The worst of the answers that count or, unless @only_counted, of the logs. Among equals, a route comes
 * before a search, and then the earliest kind. */
static MwAnswer *
choose (const MwCase *self, gboolean only_counted)
{
  MwAnswer *chosen = NULL;
  int highest = 0;

  for (MwAnswer *answer = self->begin; answer < self->end; answer++)
    {
      int rank =
          (2 * (int) answer->finding.verdict + (answer->called != MW_CALLED_SEARCH)) * (MW_KIND_TURNS + 1)
          - (int) answer->finding.kind;

      if (rank > highest && (only_counted ? answer->is_counted : answer->shape != MW_ANSWER_IS_REMARK))
        {
          highest = rank;
          chosen = answer;
        }
    }
  return chosen;
}

/* Whether @route is also given as @kind. */
static gboolean
has_twin (const MwCase *self, const MwAnswer *route, MwAnswerKind kind)
{
  for (const MwAnswer *other = self->begin; other < self->end; other++)
    if (other->is_counted && other->finding.kind == kind && other->fingerprint == route->fingerprint)
      return TRUE;
  return FALSE;
}

static gboolean
is_shown_route (const MwAnswer *answer)
{
  return answer->is_counted && answer->called != MW_CALLED_SEARCH && answer->finding.kind != MW_KIND_FRAMES;
}

/* A picture and a list with no heading between them are meant to be one route. A program may list all routes
 * and draw one, so it takes two that each lack a twin. */
static const MwAnswer *
find_other_route (const MwCase *self)
{
  for (const MwAnswer *first = self->begin; first < self->end; first++)
    for (const MwAnswer *second = self->begin; second < self->end && is_shown_route (first); second++)
      if (is_shown_route (second) && second->first_line > first->first_line
          && second->prose_line <= first->last_line && first->fingerprint != second->fingerprint
          && !has_twin (self, first, second->finding.kind) && !has_twin (self, second, first->finding.kind))
        return second;
  return NULL;
}

static void
doubt (MwFinding *finding, guint64 line, const char *message)
{
  mw_finding_overrule (finding, MW_VERDICT_UNREADABLE, (MwFault){ .line = line }, "%s", message);
}

/* All the answers that count are valid. That may still rest on something that we have only assumed. */
static void
look_again (const MwCase *self, MwFinding *finding, const MwAnswer *chosen)
{
  gboolean shows_walk = self->key->options->path_only, is_confirmed = FALSE;
  const MwAnswer *other_route = find_other_route (self);

  for (const MwAnswer *route = self->begin; route < self->end; route++)
    if (mw_answer_is_valid (route))
      {
        shows_walk |= !route->lacks_dead_ends && (route == chosen || route->finding.kind != MW_KIND_PICTURE);
        is_confirmed |= !route->needs_facing;
      }
  if (!shows_walk)
    doubt (finding, chosen->first_line,
           _ ("it has the solver's path, but not the dead ends that the solver takes; if that is enough, say "
              "so with --path-only"));
  else if (!is_confirmed)
    doubt (finding, chosen->first_line,
           _ ("the turns are right only from another heading; give that with --facing"));
  else if (other_route != NULL)
    doubt (finding, other_route->first_line,
           _ ("it shows two different routes in two ways; say which counts with --kind"));
}

/* Takes the finding of @chosen. If that is NULL, a log may still say what kind of output it is, and be
 * played. */
static MwFinding
take_finding (const MwCase *self, MwAnswer *chosen)
{
  MwAnswer *shown = chosen != NULL ? chosen : choose (self, FALSE);
  MwFinding finding = { .moves = MW_NO_COUNT };

  if (shown == NULL)
    return finding;
  finding = shown->finding;
  shown->finding.fault.message = shown->finding.assumed = NULL;
  shown->finding.script = NULL;
  shown->is_counted = TRUE;
  if (chosen != NULL)
    return finding;
  g_free (finding.fault.message);
  return (MwFinding){
    .kind = finding.kind, .moves = MW_NO_COUNT, .assumed = finding.assumed, .script = finding.script
  };
}

MwFinding
mw_judge (MwKey *key, MwOutputFacts *facts)
{
  g_return_val_if_fail (key != NULL && facts != NULL, (MwFinding){ 0 });

  g_autoptr (GError) error = NULL;
  MwAnswer *answers = (MwAnswer *) facts->answers->data;
  MwCase self = { key, facts, answers, answers != NULL ? answers + facts->answers->len : NULL,
                  mw_key_get_best (key, key->maze.rule, &error) };
  MwFinding finding = { .moves = MW_NO_COUNT };

  if (self.best == NULL)
    mw_finding_abort (&finding, error);
  else if (facts->troubles[MW_TROUBLE_INEXACT] != 0)
    doubt (&finding, facts->troubles[MW_TROUBLE_INEXACT],
           _ ("--exact wants “no path”, or cells such as “1,0 1,1 2,1”"));
  if (mw_finding_has_fault (&finding))
    return finding;

  mark_those_that_count (&self);

  MwAnswer *chosen = choose (&self, TRUE);
  finding = take_finding (&self, chosen);
  if (finding.verdict == MW_VERDICT_VALID)
    look_again (&self, &finding, chosen);
  if (facts->troubles[MW_TROUBLE_GARBLED] != 0
      && !(finding.verdict == MW_VERDICT_WRONG && chosen->shape == MW_ANSWER_IS_ROUTE))
    doubt (&finding, facts->troubles[MW_TROUBLE_GARBLED],
           _ ("something stands among the directions that is not one; if they do not count, pass over them "
              "with --ignore"));
  mw_case_hold_to_claims (&self, &finding, chosen);
  if (finding.verdict == MW_VERDICT_VALID && chosen != NULL)
    mw_case_hold_to_lengths (&self, &finding, chosen);
  finding.is_mere_text =
      finding.verdict == MW_VERDICT_UNREADABLE && chosen == NULL && facts->no_path.line == 0;
  if (finding.verdict != MW_VERDICT_UNANSWERED && key->maze.is_wall_assumed
      && !mw_grid_is_open (key->maze.grid, key->maze.start))
    doubt (&finding, 0, _ ("the start is in a wall if 1 is the wall; say which digit is with --wall"));
  return finding;
}
