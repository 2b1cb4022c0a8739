#include "answers/mw-judge.h"

#include <math.h>

/* A cost with a fraction is right to one decimal. */
#define ROUNDING 0.051

typedef struct
{
  MwKey *key;
  const MwEvidence *evidence;
  MwCandidate *begin;
  MwCandidate *end;
  const MwTally *best;
} Case;

static gboolean
has_path (const Case *self)
{
  return self->best->result == MW_RESULT_FOUND;
}

/* Which candidates are claims */

/* Whether @candidate, which is not valid, is the search that led to the @other. */
static gboolean
is_search_for (const MwCandidate *candidate, const MwCandidate *other)
{
  gboolean is_earlier = candidate->first_line < other->first_line;

  if (candidate->standing == MW_STANDING_PATH || candidate->finding.kind >= MW_KIND_COMPASS)
    return FALSE;
  if (candidate->finding.kind == MW_KIND_PICTURE)
    return candidate->shape == MW_SHAPE_SEARCH && is_earlier;
  return candidate->shape == MW_SHAPE_SEARCH
         || (is_earlier && other->standing == MW_STANDING_PATH && candidate->finding.kind == MW_KIND_CELLS
             && candidate->last_line > candidate->first_line + 1);
}

/* Routes count before logs, and those before remarks. */
static int
rank (const Case *self, const MwCandidate *candidate)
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

/* Returns the candidate that decides: the worst of those that count, of the earliest kind. Or NULL. */
static MwCandidate *
choose (const Case *self)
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

/* Stated lengths */

/* Whether @value is @moves, or the cells that they pass: also counted in rooms, where there are any. */
static gboolean
is_count_of (const Case *self, double value, MwCount moves)
{
  return value == (double) moves || value == (double) moves + 1
         || (self->key->maze.has_rooms && value >= (double) (moves - 1) / 2 - 0.5
             && value <= (double) moves / 2 + 1);
}

/* Some add the cost of the start to that of the cells entered, or put it in place of the goal's. */
static gboolean
is_cost_of (const Case *self, double value, MwCost cost)
{
  const MwMaze *maze = &self->key->maze;
  double entered = mw_scale_to_double (mw_scale_for_maze (maze), cost);
  double with_start = entered + mw_grid_get_cost (maze->grid, maze->start);

  return fabs (value - entered) < ROUNDING || fabs (value - with_start) < ROUNDING
         || fabs (value - with_start + mw_grid_get_cost (maze->grid, self->best->goal)) < ROUNDING;
}

static gboolean
is_shortest (const Case *self, double value)
{
  return has_path (self)
         && (is_count_of (self, value, self->best->moves) || is_cost_of (self, value, self->best->cost));
}

static gboolean
fits_some_route (const Case *self, double value)
{
  for (const MwCandidate *route = self->begin; route < self->end; route++)
    {
      if (!mw_candidate_is_valid (route))
        continue;
      for (MwCounting way = 0; way < MW_N_COUNTS; way++)
        if (is_count_of (self, value, route->counts[way]))
          return TRUE;
      /* Frames show a search, which may find a shorter way among the cells that it has passed. */
      if (is_cost_of (self, value, route->finding.cost) || is_cost_of (self, value, route->kept_cost)
          || (route->finding.kind == MW_KIND_FRAMES && value >= (double) self->best->moves
              && value <= (double) route->counts[MW_COUNT_KEPT]))
        return TRUE;
    }
  return FALSE;
}

/* A number that is printed more often than there are routes, or in the middle of one, is a running count. */
static gboolean
is_final (const Case *self, const MwClaim *length)
{
  const GArray *lengths = self->evidence->lengths;
  guint n_routes = 0, n_said = 0;

  for (const MwCandidate *route = self->begin; route < self->end; route++)
    {
      if (route->first_line < length->line && length->line < route->last_line)
        return FALSE;
      n_routes += route->is_counted;
    }
  for (guint i = 0; i < lengths->len; i++)
    n_said += g_array_index (lengths, MwClaim, i).wording == length->wording
              && g_array_index (lengths, MwClaim, i).line != length->line;
  return n_said < MAX (n_routes, 1);
}

/* A doubtful number may count something else, if the route's length is given in other words. */
static gboolean
is_excused (const Case *self, const MwClaim *doubtful)
{
  const GArray *lengths = self->evidence->lengths;

  for (guint i = 0; i < lengths->len; i++)
    {
      const MwClaim *other = &g_array_index (lengths, MwClaim, i);

      if ((other->wording != doubtful->wording || other->line == doubtful->line)
          && fits_some_route (self, other->claim.value))
        return TRUE;
    }
  return FALSE;
}

static void
hold_to_length (const Case *self, MwFinding *finding, const MwClaim *length)
{
  double value = length->claim.value;
  /* A search takes at least as many steps as its path has moves. */
  gboolean is_firm = length->claim.is_firm
                     || (length->claim.type == MW_CLAIM_LENGTH && value < (double) self->best->moves - 1);

  if (fits_some_route (self, value) || !is_final (self, length)
      || ((!length->claim.is_firm || is_shortest (self, value)) && is_excused (self, length)))
    return;
  if (is_firm)
    mw_finding_fail (finding, MW_VERDICT_WRONG, (MwFault){ .line = length->line },
                     ngettext ("it gives the length %g, but its route has %llu move",
                               "it gives the length %g, but its route has %llu moves", finding->moves),
                     value, finding->moves);
  else
    mw_finding_fail (finding, MW_VERDICT_UNREADABLE, (MwFault){ .line = length->line },
                     _ ("%g is not the length of its route, which is %llu; if it counts something else, pass "
                        "over it with --ignore"),
                     value, finding->moves);
}

/* A number alone is a length only just above its route, where contests have it. */
static void
hold_to_lengths (const Case *self, MwFinding *finding, const MwCandidate *chosen)
{
  const MwEvidence *evidence = self->evidence;

  for (guint i = 0; i < evidence->lengths->len; i++)
    hold_to_length (self, finding, &g_array_index (evidence->lengths, MwClaim, i));
  if (evidence->number.claim.value > 1 && evidence->number.line + 1 == chosen->first_line
      && finding->kind > MW_KIND_PICTURE)
    hold_to_length (self, finding, &evidence->number);
}

/* The three things that an answer can be */

static gboolean
is_trouble (const Case *self, MwTrouble trouble, MwFinding *finding, MwVerdict verdict)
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
has_failed (const Case *self, MwFinding *finding)
{
  static const MwTrouble failures[] = { MW_TROUBLE_BUILD, MW_TROUBLE_INPUT, MW_TROUBLE_CRASH,
                                        MW_TROUBLE_FOREIGN };

  for (gsize i = 0; i < G_N_ELEMENTS (failures); i++)
    if (is_trouble (self, failures[i], finding, MW_VERDICT_UNANSWERED))
      return TRUE;
  return FALSE;
}

static gboolean
is_no_path_final (const Case *self, const MwCandidate *chosen)
{
  const MwClaim *claim = &self->evidence->no_path;

  for (const MwCandidate *route = self->begin; route < self->end; route++)
    if (route->shape == MW_SHAPE_FOREIGN && route->standing != MW_STANDING_LOG)
      return FALSE;
    /* A picture after the claim shows what was searched, unless it has a path. */
    else if (route->last_line > claim->line
             && (mw_candidate_is_valid (route)
                 || (route->shape == MW_SHAPE_ROUTE && route->standing != MW_STANDING_LOG
                     && route->finding.kind != MW_KIND_PICTURE)))
      return FALSE;
  if (self->evidence->found.line > claim->line && self->evidence->found.claim.is_firm)
    return FALSE;
  return claim->line != 0
         && (claim->claim.is_firm || chosen == NULL || (chosen->shape != MW_SHAPE_ROUTE && !has_path (self)));
}

/* What comes with a true claim is the search that led to it, and matters only to --as. */
static void
judge_no_path (const Case *self, MwFinding *finding, const MwCandidate *search)
{
  const MwMaze *maze = &self->key->maze;
  const MwClaim *found = &self->evidence->found;
  MwFault place = { .line = self->evidence->no_path.line };
  const MwTally *straight = has_path (self) ? mw_key_get_best (self->key, MW_RULE_4, NULL) : NULL;
  gboolean needs_diagonals = straight != NULL && straight->result != MW_RESULT_FOUND;

  if (self->key->options->as.algorithm != NULL && search != NULL && search->shape == MW_SHAPE_ROUTE
      && !has_path (self) && finding->kind != MW_KIND_PICTURE)
    return;
  g_clear_pointer (&finding->fault.message, g_free);
  finding->fault = (MwFault){ 0 };
  finding->verdict = MW_VERDICT_VALID;
  finding->moves = has_path (self) ? finding->moves : MW_NO_COUNT;
  if (has_failed (self, finding))
    return;
  if (needs_diagonals && maze->is_rule_assumed)
    mw_finding_fail (
        finding, MW_VERDICT_UNREADABLE, place,
        _ ("there is a path only with diagonal moves; say whether they are allowed with --rule"));
  else if (has_path (self))
    mw_finding_fail (finding, MW_VERDICT_WRONG, place,
                     ngettext ("it says that there is no path, but there is one of %llu move",
                               "it says that there is no path, but there is one of %llu moves",
                               self->best->moves),
                     self->best->moves);
  else if (found->line > place.line || found->claim.is_firm)
    mw_finding_fail (finding, MW_VERDICT_UNREADABLE, (MwFault){ .line = found->line },
                     _ ("it says that there is no path, and also that it found one; if this line means "
                        "something else, pass over it with --ignore"));
  if (needs_diagonals && finding->verdict == MW_VERDICT_WRONG)
    mw_finding_add_hint (finding, _ ("it would be right under rule 4"));
}

static void
judge_words (const Case *self, MwFinding *finding)
{
  const MwEvidence *evidence = self->evidence;
  const MwClaim *length = evidence->lengths->len > 0
                              ? &g_array_index (evidence->lengths, MwClaim, evidence->lengths->len - 1)
                              : &evidence->number;

  if (has_failed (self, finding) || is_trouble (self, MW_TROUBLE_REPEATS, finding, MW_VERDICT_UNANSWERED)
      || is_trouble (self, MW_TROUBLE_UNREAD, finding, MW_VERDICT_UNANSWERED))
    return;
  if (length->line != 0 && is_shortest (self, length->claim.value))
    mw_finding_fail (finding, MW_VERDICT_UNANSWERED, (MwFault){ .line = length->line },
                     _ ("it gives the right length, %g, but no route"), length->claim.value);
  else if (!has_path (self) && (evidence->found.claim.is_firm || length->claim.is_firm))
    mw_finding_fail (finding, MW_VERDICT_WRONG, (MwFault){ .line = MAX (evidence->found.line, length->line) },
                     _ ("it says that there is a path, but there is none"));
  else if (length->claim.is_firm)
    mw_finding_fail (finding, MW_VERDICT_UNANSWERED, (MwFault){ .line = length->line },
                     _ ("it gives the length %g, but no route; the shortest is %llu"), length->claim.value,
                     self->best->moves);
  else if (evidence->found.line != 0)
    mw_finding_fail (finding, MW_VERDICT_UNANSWERED, (MwFault){ .line = evidence->found.line },
                     _ ("it says that it found the way, but gives no route"));
}

/* Takes the place of the fault that @finding has, if any. */
static void
doubt (MwFinding *finding, guint64 line, const char *message)
{
  g_clear_pointer (&finding->fault.message, g_free);
  mw_finding_fail (finding, MW_VERDICT_UNREADABLE, (MwFault){ .line = line }, "%s", message);
}

static void
judge_route (const Case *self, MwFinding *finding, const MwCandidate *chosen)
{
  gboolean shows_walk = self->key->options->path_only, is_confirmed = FALSE;

  for (const MwCandidate *route = self->begin; route < self->end; route++)
    {
      shows_walk |= mw_candidate_is_valid (route) && !route->lacks_dead_ends
                    && (route == chosen || route->finding.kind != MW_KIND_PICTURE);
      is_confirmed |= mw_candidate_is_valid (route) && !route->needs_facing;
    }
  if (finding->verdict == MW_VERDICT_VALID && !shows_walk)
    doubt (finding, chosen->first_line,
           _ ("it has the solver's path, but not the dead ends that the solver takes; if that is enough, say "
              "so with --path-only"));
  else if (finding->verdict == MW_VERDICT_VALID && !is_confirmed)
    doubt (finding, chosen->first_line,
           _ ("the turns are right only from another heading; give that with --facing"));
  else if (finding->verdict == MW_VERDICT_WRONG && chosen->shape == MW_SHAPE_SEARCH
           && (chosen->standing == MW_STANDING_LOG
               || (chosen->standing == MW_STANDING_PLAIN && finding->kind == MW_KIND_CELLS
                   && chosen->n_jumps > 1)))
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
    hold_to_lengths (self, finding, chosen);
  else if (!is_trouble (self, MW_TROUBLE_CRASH, finding, MW_VERDICT_WRONG)
           && chosen->shape == MW_SHAPE_UNFINISHED)
    is_trouble (self, MW_TROUBLE_REPEATS, finding, MW_VERDICT_WRONG);
}

MwFinding
mw_judge (MwKey *key, MwEvidence *evidence)
{
  g_autoptr (GError) error = NULL;
  MwCandidate *candidates = (MwCandidate *) evidence->candidates->data;
  Case self = { key, evidence, candidates, candidates != NULL ? candidates + evidence->candidates->len : NULL,
                mw_key_get_best (key, key->maze.rule, &error) };
  MwFinding finding = { .moves = MW_NO_COUNT };

  if (self.best == NULL)
    mw_finding_abort (&finding, error);
  if (self.best == NULL || is_trouble (&self, MW_TROUBLE_INEXACT, &finding, MW_VERDICT_UNREADABLE))
    return finding;

  MwCandidate *chosen = choose (&self);
  gboolean says_no_path = is_no_path_final (&self, chosen);
  gboolean is_mere_remark = chosen != NULL && chosen->shape == MW_SHAPE_REMARK
                            && chosen->standing != MW_STANDING_PATH
                            && (chosen->finding.moves == 0 || evidence->lengths->len > 0);

  if (chosen != NULL && !is_mere_remark)
    {
      finding = chosen->finding;
      chosen->finding = (MwFinding){ .kind = finding.kind, .verdict = finding.verdict, .cost = finding.cost };
    }
  else if (chosen != NULL)
    g_steal_pointer (&chosen)->is_counted = FALSE;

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
