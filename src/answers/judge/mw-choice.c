/* Which answers are claims, and which are only the search or a remark. */

#include "answers/judge/mw-case.h"

/* Whether @answer, which is not valid, is the search that led to the @other. */
static gboolean
is_search_for (const MwAnswer *answer, const MwAnswer *other)
{
  gboolean is_earlier = answer->first_line < other->first_line;

  if (answer->called == MW_CALLED_PATH || answer->finding.kind >= MW_KIND_COMPASS)
    return FALSE;
  if (answer->finding.kind == MW_KIND_PICTURE)
    {
      /* Before the picture that is called the path, any with the right walls may be a snapshot. */
      gboolean is_snapshot = other->finding.kind == MW_KIND_PICTURE && other->called == MW_CALLED_PATH
                             && other->section == answer->section && answer->finding.moves != MW_NO_COUNT;

      return is_earlier && (answer->shape == MW_SHAPE_SEARCH || is_snapshot);
    }

  /* Beside directions, a list of cells with one jump may be the same route with a slip. */
  gboolean may_be_slip =
      answer->finding.kind == MW_KIND_CELLS && answer->n_jumps <= 1 && other->finding.kind >= MW_KIND_COMPASS;

  return (answer->shape == MW_SHAPE_SEARCH && !may_be_slip)
         || (is_earlier && other->called == MW_CALLED_PATH && answer->finding.kind == MW_KIND_CELLS
             && answer->last_line > answer->first_line + 1);
}

/* Routes count before logs, and those before remarks. */
static int
rank (const MwCase *self, const MwAnswer *answer)
{
  if (answer->shape == MW_SHAPE_REMARK)
    return answer->called == MW_CALLED_PATH && answer->finding.kind == MW_KIND_CELLS
                   && answer->finding.moves > 0
               ? 2
               : 0;
  for (const MwAnswer *other = self->begin; other < self->end && !mw_answer_is_valid (answer); other++)
    if ((other->called == MW_CALLED_PATH ? other->shape != MW_SHAPE_REMARK
                                         : mw_answer_is_valid (other) && other->called != MW_CALLED_SEARCH)
        && is_search_for (answer, other))
      return 1;
  return answer->called == MW_CALLED_SEARCH && !mw_answer_is_valid (answer) ? 1 : 2;
}

MwAnswer *
mw_case_choose (const MwCase *self)
{
  MwAnswer *chosen = NULL;
  int highest = 0;

  for (const MwAnswer *answer = self->begin; answer < self->end; answer++)
    highest = MAX (highest, rank (self, answer));
  for (MwAnswer *answer = self->begin; answer < self->end; answer++)
    {
      const MwFinding *own = &answer->finding;

      answer->is_counted =
          rank (self, answer) == highest
          && (highest > 0 || answer->called <= MW_CALLED_PATH
              || (answer->called == MW_CALLED_ASIDE && answer->last_line > answer->first_line));
      if (answer->is_counted
          && (chosen == NULL || own->verdict > chosen->finding.verdict
              || (own->verdict == chosen->finding.verdict
                  && (chosen->called == MW_CALLED_SEARCH
                      || (answer->called != MW_CALLED_SEARCH && own->kind < chosen->finding.kind)))))
        chosen = answer;
    }
  return chosen;
}

static gboolean
is_shown_route (const MwAnswer *answer)
{
  return answer->is_counted && answer->called <= MW_CALLED_PATH && answer->finding.kind != MW_KIND_FRAMES;
}

/* Whether @route is also given as @kind. */
static gboolean
has_twin (const MwCase *self, const MwAnswer *route, MwKind kind)
{
  for (const MwAnswer *other = self->begin; other < self->end; other++)
    if (other->is_counted && other->finding.kind == kind && other->fingerprint == route->fingerprint)
      return TRUE;
  return FALSE;
}

/* A program may list all routes and draw one, so it takes two that each lack a twin. */
const MwAnswer *
mw_case_find_other_route (const MwCase *self)
{
  for (const MwAnswer *first = self->begin; first < self->end; first++)
    for (const MwAnswer *second = first + 1; second < self->end && is_shown_route (first); second++)
      if (is_shown_route (second) && first->section == second->section
          && first->fingerprint != second->fingerprint && !has_twin (self, first, second->finding.kind)
          && !has_twin (self, second, first->finding.kind))
        return second;
  return NULL;
}
