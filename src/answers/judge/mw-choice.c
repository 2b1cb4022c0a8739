/* Which candidates are claims, and which are only the search or a remark. */

#include "answers/judge/mw-case.h"

/* Whether @candidate, which is not valid, is the search that led to the @other. */
static gboolean
is_search_for (const MwCandidate *candidate, const MwCandidate *other)
{
  gboolean is_earlier = candidate->first_line < other->first_line;

  if (candidate->standing == MW_STANDING_PATH || candidate->finding.kind >= MW_KIND_COMPASS)
    return FALSE;
  if (candidate->finding.kind == MW_KIND_PICTURE)
    {
      /* Before the picture that is called the path, any with the right walls may be a snapshot. */
      gboolean is_snapshot = other->finding.kind == MW_KIND_PICTURE && other->standing == MW_STANDING_PATH
                             && other->section == candidate->section
                             && candidate->finding.moves != MW_NO_COUNT;

      return is_earlier && (candidate->shape == MW_SHAPE_SEARCH || is_snapshot);
    }

  /* Beside directions, a list of cells with one jump may be the same route with a slip. */
  gboolean may_be_slip = candidate->finding.kind == MW_KIND_CELLS && candidate->n_jumps <= 1
                         && other->finding.kind >= MW_KIND_COMPASS;

  return (candidate->shape == MW_SHAPE_SEARCH && !may_be_slip)
         || (is_earlier && other->standing == MW_STANDING_PATH && candidate->finding.kind == MW_KIND_CELLS
             && candidate->last_line > candidate->first_line + 1);
}

/* Routes count before logs, and those before remarks. */
static int
rank (const MwCase *self, const MwCandidate *candidate)
{
  if (candidate->shape == MW_SHAPE_REMARK)
    return candidate->standing == MW_STANDING_PATH && candidate->finding.kind == MW_KIND_CELLS
                   && candidate->finding.moves > 0
               ? 2
               : 0;
  for (const MwCandidate *other = self->begin; other < self->end && !mw_candidate_is_valid (candidate);
       other++)
    if ((other->standing == MW_STANDING_PATH
             ? other->shape != MW_SHAPE_REMARK
             : mw_candidate_is_valid (other) && other->standing != MW_STANDING_LOG)
        && is_search_for (candidate, other))
      return 1;
  return candidate->standing == MW_STANDING_LOG && !mw_candidate_is_valid (candidate) ? 1 : 2;
}

MwCandidate *
mw_case_choose (const MwCase *self)
{
  MwCandidate *chosen = NULL;
  int highest = 0;

  for (const MwCandidate *candidate = self->begin; candidate < self->end; candidate++)
    highest = MAX (highest, rank (self, candidate));
  for (MwCandidate *candidate = self->begin; candidate < self->end; candidate++)
    {
      const MwFinding *own = &candidate->finding;

      candidate->is_counted =
          rank (self, candidate) == highest
          && (highest > 0 || candidate->standing <= MW_STANDING_PATH
              || (candidate->standing == MW_STANDING_ASIDE && candidate->last_line > candidate->first_line));
      if (candidate->is_counted
          && (chosen == NULL || own->verdict > chosen->finding.verdict
              || (own->verdict == chosen->finding.verdict
                  && (chosen->standing == MW_STANDING_LOG
                      || (candidate->standing != MW_STANDING_LOG && own->kind < chosen->finding.kind)))))
        chosen = candidate;
    }
  return chosen;
}

static gboolean
is_shown_route (const MwCandidate *candidate)
{
  return candidate->is_counted && candidate->standing <= MW_STANDING_PATH
         && candidate->finding.kind != MW_KIND_FRAMES;
}

/* Whether @route is also given as @kind. */
static gboolean
has_twin (const MwCase *self, const MwCandidate *route, MwKind kind)
{
  for (const MwCandidate *other = self->begin; other < self->end; other++)
    if (other->is_counted && other->finding.kind == kind && other->fingerprint == route->fingerprint)
      return TRUE;
  return FALSE;
}

/* A program may list all routes and draw one, so it takes two that each lack a twin. */
const MwCandidate *
mw_case_find_other_route (const MwCase *self)
{
  for (const MwCandidate *first = self->begin; first < self->end; first++)
    for (const MwCandidate *second = first + 1; second < self->end && is_shown_route (first); second++)
      if (is_shown_route (second) && first->section == second->section
          && first->fingerprint != second->fingerprint && !has_twin (self, first, second->finding.kind)
          && !has_twin (self, second, first->finding.kind))
        return second;
  return NULL;
}
