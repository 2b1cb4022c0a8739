/* Whether what an output says in words is true: that there is no path, or that it has found one. */

#include "answers/judge/mw-case.h"

/* With at least this many lines that we cannot read, one of them for each move, they may be a route. */
#define LEAST_UNREAD_STEPS 8

/* Another method's result may stand this far above a route. */
#define NEAR_LINES 2

/* Gives @finding the @verdict, with the fault at @line, if that is worse than the one that it has. */
static void
worsen (MwFinding *finding, MwVerdict verdict, guint64 line, const char *message)
{
  if (verdict > finding->verdict || !mw_finding_has_fault (finding))
    mw_finding_overrule (finding, verdict, (MwFault){ .line = line }, "%s", message);
}

static gboolean
note_trouble (const MwCase *self, MwTrouble trouble, MwFinding *finding, MwVerdict verdict)
{
  const char *const messages[MW_N_TROUBLES] = {
    [MW_TROUBLE_BUILD] = _ ("the program did not compile"),
    [MW_TROUBLE_INPUT] = _ ("the program could not read its maze"),
    [MW_TROUBLE_CRASH] = _ ("the program crashed"),
    [MW_TROUBLE_REPEATS] = _ ("it prints one line over and over, as in an endless loop"),
    [MW_TROUBLE_PICTURE] = _ (
        "this looks like a picture, but not of this maze; if it does not count, say what does with --kind"),
    [MW_TROUBLE_LIST] = _ ("this list may be a route, but not of cells or English directions; if it is none, "
                           "pass over it with --ignore"),
  };
  guint64 line = self->facts->troubles[trouble];

  if (line != 0 && mw_finding_has_fault (finding))
    mw_finding_add_hint (finding, messages[trouble]);
  else if (line != 0)
    mw_finding_fail (finding, verdict, (MwFault){ .line = line }, "%s", messages[trouble]);
  return line != 0;
}

/* Whether the program failed, or never had its maze, so that its words are worth nothing. */
static gboolean
note_failure (const MwCase *self, MwFinding *finding)
{
  return note_trouble (self, MW_TROUBLE_BUILD, finding, MW_VERDICT_UNANSWERED)
         || note_trouble (self, MW_TROUBLE_INPUT, finding, MW_VERDICT_UNANSWERED)
         || note_trouble (self, MW_TROUBLE_CRASH, finding, MW_VERDICT_UNANSWERED);
}

/* The claim, sure or not, that there is a path; or NULL. A length that no path could have stands for
 * infinity. */
static const MwClaim *
find_path_claim (const MwCase *self, guint64 after)
{
  const MwOutputFacts *facts = self->facts;
  const MwGrid *grid = self->key->maze.grid;

  if (facts->found.line > after || facts->found.sureness == MW_SURELY)
    return &facts->found;
  for (guint i = 0; i < facts->lengths->len; i++)
    {
      const MwClaim *length = &g_array_index (facts->lengths, MwClaim, i);

      if (length->line > after && length->sureness == MW_SURELY && length->value > 1
          && length->value <= (double) grid->rows * grid->columns)
        return length;
    }
  return NULL;
}

static void
judge_without_path (const MwCase *self, MwFinding *finding)
{
  const MwOutputFacts *facts = self->facts;
  const MwClaim *no_path = &facts->no_path, *path = find_path_claim (self, no_path->line);
  gboolean is_last_word = path != NULL && path->sureness == MW_SURELY && path->line > no_path->line
                          && (no_path->line == 0 || path == &facts->found);

  if (is_last_word && !self->key->maze.is_read_by_guess)
    worsen (finding, MW_VERDICT_WRONG, path->line, _ ("it says that there is a path, but there is none"));
  else if (path != NULL && no_path->line != 0)
    worsen (finding, MW_VERDICT_UNREADABLE, path->line,
            _ ("it says that there is no path, and also that it found one; if this line means "
               "something else, pass over it with --ignore"));
  else if (is_last_word)
    worsen (finding, MW_VERDICT_UNREADABLE, path->line,
            _ ("it says that there is a path, and there is none in the maze as it was read, with a warning; "
               "look at that with “check”, and settle it with --wall or --open"));
  else if (no_path->line != 0)
    finding->verdict = MAX (finding->verdict, MW_VERDICT_VALID);
  else if (facts->prose_line != 0 && finding->verdict == MW_VERDICT_UNANSWERED)
    worsen (finding, MW_VERDICT_UNREADABLE, facts->prose_line,
            _ ("there is no path; if this line says so, give its words with --no-path"));
}

static void
judge_false_no_path (const MwCase *self, MwFinding *finding, const MwAnswer *chosen)
{
  const MwClaim *no_path = &self->facts->no_path;
  gboolean is_taken_back =
      chosen != NULL && chosen->last_line > no_path->line
      && (mw_answer_is_valid (chosen)
          || (chosen->shape == MW_ANSWER_IS_ROUTE && chosen->called != MW_CALLED_SEARCH));
  gboolean has_right_route = finding->verdict == MW_VERDICT_VALID;

  /* Early in a log, a word such as "stuck" is about one place. */
  if (chosen != NULL && no_path->sureness <= MW_PERHAPS
      && (no_path->sureness == MW_HARDLY || !has_right_route
          || no_path->line + NEAR_LINES < chosen->first_line))
    return;
  if (has_right_route && (no_path->sureness != MW_SURELY || is_taken_back))
    worsen (finding, MW_VERDICT_UNREADABLE, no_path->line,
            _ ("its route is right, but this line seems to say that there is none; if it means something "
               "else, pass over it with --ignore"));
  if (is_taken_back || (has_right_route && no_path->sureness != MW_SURELY)
      || (chosen != NULL
          && (chosen->departs || (!has_right_route && mw_case_doubt_maze (self, chosen) != NULL))))
    return;

  const MwTally *straight = mw_key_get_best (self->key, MW_RULE_4, NULL);
  mw_finding_overrule (finding, MW_VERDICT_WRONG, (MwFault){ .line = no_path->line },
                       ngettext ("it says that there is no path, but there is one of %llu move",
                                 "it says that there is no path, but there is one of %llu moves",
                                 self->best->moves),
                       self->best->moves);
  if (straight != NULL && straight->result != MW_RESULT_FOUND)
    mw_finding_add_hint (finding, _ ("it would be right under rule 4"));
}

/* There is a path, and we have found neither a route nor a "no path". */
static void
judge_mere_words (const MwCase *self, MwFinding *finding)
{
  const MwOutputFacts *facts = self->facts;
  const MwClaim *length = facts->lengths->len > 0
                              ? &g_array_index (facts->lengths, MwClaim, facts->lengths->len - 1)
                              : &facts->number;

  if (note_trouble (self, MW_TROUBLE_PICTURE, finding, MW_VERDICT_UNREADABLE)
      || note_trouble (self, MW_TROUBLE_LIST, finding, MW_VERDICT_UNREADABLE))
    return;
  if (facts->n_prose_lines >= MAX (LEAST_UNREAD_STEPS, self->best->moves))
    worsen (finding, MW_VERDICT_UNREADABLE, facts->prose_line,
            _ ("it has a line for each move, but no cells or English directions; if they are no route, pass "
               "over them with --ignore"));
  else if (length->line != 0 && mw_case_is_shortest (self, length->value))
    mw_finding_fail (finding, MW_VERDICT_UNANSWERED, (MwFault){ .line = length->line },
                     _ ("it gives the right length, %g, but no route"), length->value);
  else if (length->sureness == MW_SURELY)
    mw_finding_fail (finding, MW_VERDICT_UNANSWERED, (MwFault){ .line = length->line },
                     _ ("it gives the length %g, but no route; the shortest is %llu"), length->value,
                     self->best->moves);
  else if (facts->found.line != 0)
    worsen (finding, MW_VERDICT_UNANSWERED, facts->found.line,
            _ ("it says that it found the way, but gives no route"));
}

void
mw_case_hold_to_claims (const MwCase *self, MwFinding *finding, const MwAnswer *chosen)
{
  const MwOutputFacts *facts = self->facts;
  gboolean denies = facts->no_path.line != 0;

  finding->speaks_of_maze = facts->has_echo || facts->found.line != 0 || facts->lengths->len > 0
                            || mw_case_is_shortest (self, facts->number.value);
  if (chosen == NULL
      && (note_failure (self, finding)
          || (!denies && note_trouble (self, MW_TROUBLE_REPEATS, finding, MW_VERDICT_UNANSWERED))))
    return;
  /* A "no path" beside the picture of some other maze, or of this one with 0 and 1 swapped, is about that. */
  if (chosen == NULL && denies && (!facts->has_echo || self->key->maze.is_wall_assumed)
      && note_trouble (self, MW_TROUBLE_PICTURE, finding, MW_VERDICT_UNREADABLE))
    return;

  if (!mw_case_has_path (self))
    judge_without_path (self, finding);
  else if (denies)
    judge_false_no_path (self, finding, chosen);
  else if (chosen == NULL)
    judge_mere_words (self, finding);

  if (chosen == NULL)
    return;
  if (finding->verdict == MW_VERDICT_VALID
      && note_trouble (self, MW_TROUBLE_CRASH, finding, MW_VERDICT_UNREADABLE))
    mw_finding_add_hint (finding,
                         _ ("its route is right, and passes if that line is passed over with --ignore"));
  else if (finding->verdict == MW_VERDICT_WRONG
           && !note_trouble (self, MW_TROUBLE_CRASH, finding, MW_VERDICT_WRONG)
           && chosen->shape == MW_ANSWER_IS_UNFINISHED)
    note_trouble (self, MW_TROUBLE_REPEATS, finding, MW_VERDICT_WRONG);
}
