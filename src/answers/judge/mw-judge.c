/* An answer is a route, a claim that there is none, or mere words. */

#include "answers/judge/mw-judge.h"

#include "answers/judge/mw-case.h"

static gboolean
is_trouble (const MwCase *self, MwTrouble trouble, MwFinding *finding, MwVerdict verdict)
{
  const char *const messages[MW_N_TROUBLES] = {
    [MW_TROUBLE_BUILD] = _ ("the program did not compile"),
    [MW_TROUBLE_INPUT] = _ ("the program could not read its maze"),
    [MW_TROUBLE_CRASH] = _ ("the program crashed"),
    [MW_TROUBLE_GARBLED] = _ ("something stands among the directions that is not one"),
    [MW_TROUBLE_INEXACT] = _ ("--exact wants “no path”, or cells such as “1,0 1,1 2,1”"),
    [MW_TROUBLE_REPEATS] = _ ("it prints one line over and over, as in an endless loop"),
    [MW_TROUBLE_UNREAD] = _ ("this looks like a picture, but its walls are those of a different maze"),
    [MW_TROUBLE_FOREIGN] = _ ("this looks like a picture of a different maze"),
  };
  guint64 line = self->evidence->troubles[trouble];

  if (line != 0 && mw_finding_has_fault (finding))
    mw_finding_add_hint (finding, messages[trouble]);
  else if (line != 0)
    mw_finding_fail (finding, verdict, (MwFault){ .line = line }, "%s", messages[trouble]);
  return line != 0;
}

/* Whether the program failed, or never had this maze, so that its words are worth nothing. */
static gboolean
has_failed (const MwCase *self, MwFinding *finding)
{
  static const MwTrouble failures[] = { MW_TROUBLE_BUILD, MW_TROUBLE_INPUT, MW_TROUBLE_CRASH,
                                        MW_TROUBLE_FOREIGN };

  for (gsize i = 0; i < G_N_ELEMENTS (failures); i++)
    if (is_trouble (self, failures[i], finding, MW_VERDICT_UNANSWERED))
      return TRUE;
  return FALSE;
}

/* Whether @route, which comes after a "no path", takes that back. */
static gboolean
withdraws (const MwAnswer *route)
{
  /* A picture after the claim shows what was searched, unless it has a path. */
  return mw_answer_is_valid (route)
         || (route->shape == MW_SHAPE_ROUTE && route->called != MW_CALLED_SEARCH
             && route->finding.kind != MW_KIND_PICTURE);
}

static gboolean
is_no_path_final (const MwCase *self, const MwAnswer *chosen)
{
  const MwClaim *claim = &self->evidence->no_path, *found = &self->evidence->found;
  /* One solver cannot take back what another has said. */
  guint last_section =
      claim->claim.is_plain && claim->section > 0 && mw_case_has_path (self) ? claim->section : G_MAXUINT;

  for (const MwAnswer *route = self->begin; route < self->end; route++)
    if ((route->shape == MW_SHAPE_FOREIGN && route->called != MW_CALLED_SEARCH)
        || (route->last_line > claim->line && withdraws (route)
            && (route->section <= last_section || route->first_line < claim->line)))
      return FALSE;
  if (found->line > claim->line && found->claim.is_firm && found->section <= last_section)
    return FALSE;
  return claim->line != 0
         && (claim->claim.is_firm || chosen == NULL
             || (chosen->shape != MW_SHAPE_ROUTE && !mw_case_has_path (self)));
}

/* Takes the place of the fault that @finding has, if any. */
static void
doubt (MwFinding *finding, guint64 line, const char *message)
{
  mw_finding_overrule (finding, MW_VERDICT_UNREADABLE, (MwFault){ .line = line }, "%s", message);
}

/* The line on which it says, beside its "no path", that there is one; or 0. */
static guint64
find_contradiction (const MwCase *self)
{
  const MwEvidence *evidence = self->evidence;
  const MwGrid *grid = self->key->maze.grid;

  if (evidence->found.line > evidence->no_path.line || evidence->found.claim.is_firm)
    return evidence->found.line;
  /* A length that no path could have stands for infinity. */
  for (guint i = 0; i < evidence->lengths->len; i++)
    {
      const MwClaim *length = &g_array_index (evidence->lengths, MwClaim, i);

      if (length->line > evidence->no_path.line && length->claim.is_firm && length->claim.value > 1
          && length->claim.value <= (double) grid->rows * grid->columns)
        return length->line;
    }
  return 0;
}

/* What comes with a true "no path" is the search that led to it, which matters only to --as. */
static gboolean
is_search_at_fault (const MwCase *self, const MwAnswer *search)
{
  if (search == NULL || mw_case_has_path (self))
    return FALSE;
  if (search->called == MW_CALLED_PATH && search->section > 0
      && !mw_evidence_denies_in (self->evidence, search->section) && search->shape != MW_SHAPE_REMARK)
    return TRUE;
  return search->shape == MW_SHAPE_ROUTE
         && ((search->is_no_search && search->called != MW_CALLED_SEARCH)
             || (self->key->options->as.algorithm != NULL && search->finding.kind != MW_KIND_PICTURE));
}

static void
judge_no_path (const MwCase *self, MwFinding *finding, const MwAnswer *search)
{
  const MwClaim *no_path = &self->evidence->no_path;
  const MwTally *straight = mw_case_has_path (self) ? mw_key_get_best (self->key, MW_RULE_4, NULL) : NULL;
  gboolean needs_diagonals = straight != NULL && straight->result != MW_RESULT_FOUND;
  gboolean has_right_route = finding->verdict == MW_VERDICT_VALID;
  guint64 contradiction = find_contradiction (self);

  if (is_search_at_fault (self, search))
    return;
  g_clear_pointer (&finding->fault.message, g_free);
  finding->fault = (MwFault){ 0 };
  finding->verdict = MW_VERDICT_VALID;
  finding->moves = mw_case_has_path (self) ? finding->moves : MW_NO_COUNT;
  if (has_failed (self, finding))
    return;
  if (has_right_route && !no_path->claim.is_plain)
    doubt (finding, no_path->line,
           _ ("its route is right, but this line seems to say that there is none; if it means something "
              "else, pass over it with --ignore"));
  else if (mw_case_has_path (self))
    mw_finding_fail (finding, MW_VERDICT_WRONG, (MwFault){ .line = no_path->line },
                     ngettext ("it says that there is no path, but there is one of %llu move",
                               "it says that there is no path, but there is one of %llu moves",
                               self->best->moves),
                     self->best->moves);
  else if (contradiction != 0)
    doubt (finding, contradiction,
           _ ("it says that there is no path, and also that it found one; if this line means "
              "something else, pass over it with --ignore"));
  if (needs_diagonals && finding->verdict == MW_VERDICT_WRONG)
    mw_finding_add_hint (finding, _ ("it would be right under rule 4"));
}

static void
judge_words (const MwCase *self, MwFinding *finding)
{
  const MwEvidence *evidence = self->evidence;
  const MwClaim *length = evidence->lengths->len > 0
                              ? &g_array_index (evidence->lengths, MwClaim, evidence->lengths->len - 1)
                              : &evidence->number;

  if (has_failed (self, finding) || is_trouble (self, MW_TROUBLE_REPEATS, finding, MW_VERDICT_UNANSWERED)
      || is_trouble (self, MW_TROUBLE_UNREAD, finding, MW_VERDICT_UNANSWERED))
    return;
  finding->speaks_of_maze = length->line != 0 || evidence->found.line != 0;
  if (length->line != 0 && mw_case_is_shortest (self, length->claim.value))
    mw_finding_fail (finding, MW_VERDICT_UNANSWERED, (MwFault){ .line = length->line },
                     _ ("it gives the right length, %g, but no route"), length->claim.value);
  else if (!mw_case_has_path (self)
           && (evidence->found.claim.is_firm || (length->claim.is_firm && length->claim.value > 0)))
    mw_finding_fail (finding, MW_VERDICT_WRONG, (MwFault){ .line = MAX (evidence->found.line, length->line) },
                     _ ("it says that there is a path, but there is none"));
  else if (length->claim.is_firm && mw_case_has_path (self))
    mw_finding_fail (finding, MW_VERDICT_UNANSWERED, (MwFault){ .line = length->line },
                     _ ("it gives the length %g, but no route; the shortest is %llu"), length->claim.value,
                     self->best->moves);
  else if (evidence->found.line != 0)
    mw_finding_fail (finding, MW_VERDICT_UNANSWERED, (MwFault){ .line = evidence->found.line },
                     _ ("it says that it found the way, but gives no route"));
}

static void
judge_route (const MwCase *self, MwFinding *finding, const MwAnswer *chosen)
{
  gboolean shows_walk = self->key->options->path_only, is_confirmed = FALSE;
  const MwAnswer *other_route = finding->verdict == MW_VERDICT_VALID ? mw_case_find_other_route (self) : NULL;

  for (const MwAnswer *route = self->begin; route < self->end; route++)
    {
      shows_walk |= mw_answer_is_valid (route) && !route->lacks_dead_ends
                    && (route == chosen || route->finding.kind != MW_KIND_PICTURE);
      is_confirmed |= mw_answer_is_valid (route) && !route->needs_facing;
    }
  if (finding->verdict == MW_VERDICT_VALID && !shows_walk)
    doubt (finding, chosen->first_line,
           _ ("it has the solver's path, but not the dead ends that the solver takes; if that is enough, say "
              "so with --path-only"));
  else if (finding->verdict == MW_VERDICT_VALID && !is_confirmed)
    doubt (finding, chosen->first_line,
           _ ("the turns are right only from another heading; give that with --facing"));
  else if (other_route != NULL)
    doubt (finding, other_route->first_line,
           _ ("it shows two different routes in two ways; say which counts with --kind"));
  else if (finding->verdict == MW_VERDICT_WRONG && chosen->shape == MW_SHAPE_SEARCH
           && (chosen->called == MW_CALLED_SEARCH
               || (chosen->called == MW_CALLED_NOTHING && finding->kind == MW_KIND_CELLS
                   && (chosen->n_jumps > 1 || is_confirmed))))
    doubt (
        finding, chosen->first_line,
        _ ("these are the cells of a search, not a route; to judge their order, name the solver with --as"));
  else if (finding->verdict == MW_VERDICT_WRONG && chosen->shape == MW_SHAPE_FOREIGN && is_confirmed)
    doubt (finding, chosen->first_line,
           _ ("the route is right, but this is no picture of the maze; say which counts with --kind"));

  if (finding->verdict == MW_VERDICT_VALID
      && is_trouble (self, MW_TROUBLE_CRASH, finding, MW_VERDICT_UNREADABLE))
    mw_finding_add_hint (finding,
                         _ ("its route is right, and passes if that line is passed over with --ignore"));
  else if (finding->verdict == MW_VERDICT_VALID)
    mw_case_hold_to_lengths (self, finding, chosen);
  else if (!is_trouble (self, MW_TROUBLE_CRASH, finding, MW_VERDICT_WRONG)
           && chosen->shape == MW_SHAPE_UNFINISHED)
    is_trouble (self, MW_TROUBLE_REPEATS, finding, MW_VERDICT_WRONG);
}

MwFinding
mw_judge (MwKey *key, MwEvidence *evidence)
{
  g_autoptr (GError) error = NULL;
  MwAnswer *answers = (MwAnswer *) evidence->answers->data;
  MwCase self = { key, evidence, answers, answers != NULL ? answers + evidence->answers->len : NULL,
                  mw_key_get_best (key, key->maze.rule, &error) };
  MwFinding finding = { .moves = MW_NO_COUNT };

  if (self.best == NULL)
    mw_finding_abort (&finding, error);
  if (self.best == NULL || is_trouble (&self, MW_TROUBLE_INEXACT, &finding, MW_VERDICT_UNREADABLE))
    return finding;

  MwAnswer *chosen = mw_case_choose (&self);
  gboolean says_no_path = is_no_path_final (&self, chosen);
  gboolean is_mere_remark = chosen != NULL && chosen->shape == MW_SHAPE_REMARK
                            && chosen->called != MW_CALLED_PATH
                            && (chosen->finding.moves == 0 || evidence->lengths->len > 0);

  if (chosen != NULL && !is_mere_remark)
    {
      finding = chosen->finding;
      chosen->finding = (MwFinding){ .kind = finding.kind, .verdict = finding.verdict, .cost = finding.cost };
    }
  else if (chosen != NULL)
    {
      chosen->is_counted = FALSE;
      chosen = NULL;
    }

  if (says_no_path)
    judge_no_path (&self, &finding, chosen);
  else if (evidence->troubles[MW_TROUBLE_GARBLED] != 0
           && (finding.verdict != MW_VERDICT_WRONG || chosen->shape != MW_SHAPE_ROUTE))
    {
      g_clear_pointer (&finding.fault.message, g_free);
      is_trouble (&self, MW_TROUBLE_GARBLED, &finding, MW_VERDICT_UNREADABLE);
    }
  else if (chosen != NULL)
    judge_route (&self, &finding, chosen);
  else
    judge_words (&self, &finding);

  if (finding.verdict != MW_VERDICT_UNANSWERED && key->maze.is_wall_assumed
      && !mw_grid_is_open (key->maze.grid, key->maze.start))
    doubt (&finding, 0, _ ("the start is in a wall if 1 is the wall; say which digit is with --wall"));
  return finding;
}
