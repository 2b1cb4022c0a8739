#include "programs/mw-ruling.h"

#include <glib/gi18n.h>

typedef struct
{
  const MwOutcome *outcome;
  const MwProgram *program;
  const MwHandover *handover;
} Run;

static gboolean
has_read_maze_as_input (const Run *run)
{
  return run->handover->lines == NULL && !run->handover->ignores_input
         && run->outcome->activity.has_read_input;
}

static gboolean
has_read_maze (const Run *run)
{
  gboolean was_watched = run->outcome->activity.files != NULL;

  return !was_watched || run->outcome->has_opened_maze || has_read_maze_as_input (run);
}

/* Many programs exit with some status when there is no path, or by accident, so that alone is no crash. */
static gboolean
has_ended_by_itself (const MwOutcome *outcome)
{
  return outcome->ending == MW_ENDING_EXIT && !outcome->has_thrown;
}

static MwVerdict
get_verdict_of_ending (MwEnding ending)
{
  if (ending == MW_ENDING_PROCESSOR || ending == MW_ENDING_CLOCK)
    return MW_VERDICT_TIMED_OUT;
  if (ending == MW_ENDING_OUTPUT || ending == MW_ENDING_SCRATCH)
    return MW_VERDICT_TOO_MUCH_OUTPUT;
  return ending == MW_ENDING_UNSTARTED ? MW_VERDICT_NOT_BUILT : MW_VERDICT_CRASHED;
}

/* If it may be our doing that there is no answer: why, with the remedy. Else NULL. */
static const char *
excuse_silence (const Run *run, const MwFinding *finding)
{
  const MwOutcome *outcome = run->outcome;
  gboolean has_said_all =
      has_ended_by_itself (outcome) && finding->speaks_of_maze && !run->handover->is_guess;
  gboolean has_crashed = outcome->ending == MW_ENDING_SIGNAL || outcome->has_thrown;
  int n_given = run->program->options->run != NULL ? G_MAXINT : MAX (run->handover->n_arguments, 1);

  if (outcome->ending == MW_ENDING_UNSTARTED)
    return NULL;
  if (((outcome->has_run_out || run->handover->is_guess) && !has_said_all)
      || (outcome->activity.has_read_input && !has_read_maze (run)))
    return _ ("it asks questions; give the lines to type with --input, where {maze} is the name of the maze");
  if ((run->program->n_arguments > n_given && !has_said_all)
      || (!has_read_maze (run) && has_crashed && run->program->n_arguments > 0))
    return _ ("it seems to want other arguments; give them as in --run '{program} -i {maze}'");
  if (!has_read_maze (run) && has_ended_by_itself (outcome))
    return _ ("it ended without reading the maze; give a flag as in --run '{program} -i {maze}', or the "
              "file's name with --maze-as");
  if (has_read_maze (run) && has_crashed && outcome->has_misread)
    return _ ("it may need the maze in another format or size, which an assignment can give");
  return NULL;
}

static void
rule_on_silence (const Run *run, MwFinding *finding)
{
  const MwOutcome *outcome = run->outcome;
  const char *excuse = excuse_silence (run, finding);
  const char *answer_name = run->program->options->answer_name;

  if (outcome->remedy != NULL)
    mw_finding_overrule (finding, MW_VERDICT_NOT_RUN, (MwFault){ 0 }, "%s", outcome->remedy);
  else if (excuse != NULL && outcome->failure != NULL && outcome->ending == MW_ENDING_EXIT)
    mw_finding_overrule (finding, MW_VERDICT_NOT_RUN, (MwFault){ 0 }, "%s; %s", outcome->failure, excuse);
  else if (excuse != NULL)
    mw_finding_overrule (finding, MW_VERDICT_NOT_RUN, (MwFault){ 0 }, "%s", excuse);
  else if (outcome->failure != NULL && !(has_ended_by_itself (outcome) && mw_finding_has_fault (finding)))
    mw_finding_overrule (finding, get_verdict_of_ending (outcome->ending), finding->fault, "%s",
                         outcome->failure);
  else if (answer_name != NULL && mw_activity_find (&outcome->activity, answer_name) == NULL)
    mw_finding_fail (finding, MW_VERDICT_UNANSWERED, (MwFault){ 0 }, _ ("it did not write “%s”"),
                     answer_name);
  else
    mw_finding_fail (finding, MW_VERDICT_UNANSWERED, (MwFault){ 0 },
                     _ ("it printed no route, and no “no path”"));
}

static void
rule_on_answer (const Run *run, MwFinding *finding)
{
  const MwOutcome *outcome = run->outcome;
  gboolean is_valid = finding->verdict == MW_VERDICT_VALID;
  /* What happens at "Press Enter to quit", or at a menu that comes again, is no fault. */
  gboolean is_ending_ours =
      outcome->has_run_out || outcome->remedy != NULL || (outcome->has_asked && is_valid);

  if (!has_ended_by_itself (outcome) && !is_ending_ours)
    {
      g_autofree char *own = finding->is_endless ? g_strdup (finding->fault.message) : NULL;

      mw_finding_overrule (finding, get_verdict_of_ending (outcome->ending), finding->fault, "%s",
                           outcome->failure);
      if (own != NULL || is_valid)
        mw_finding_add_hint (finding, is_valid ? _ ("its answer before that is right") : own);
    }
  if (finding->verdict == MW_VERDICT_VALID)
    return;
  if (outcome->remedy != NULL)
    mw_finding_overrule (finding, MW_VERDICT_NOT_RUN, (MwFault){ 0 }, "%s", outcome->remedy);
  else if (run->handover->is_guess && finding->verdict != MW_VERDICT_UNREADABLE)
    {
      finding->verdict = MW_VERDICT_NOT_RUN;
      mw_finding_add_hint (
          finding, _ ("but it asks questions, and what was typed was a guess; give the lines with --input"));
    }
  else if (finding->verdict == MW_VERDICT_WRONG && finding->shows_other_maze && has_read_maze (run))
    {
      finding->verdict = MW_VERDICT_NOT_RUN;
      mw_finding_add_hint (
          finding, _ ("it may need the maze in another format or size, which an assignment can give"));
    }
  else if (!has_read_maze (run))
    mw_finding_add_hint (finding, _ ("it never read the maze"));
}

/* A program whose input is the maze gets no reply to a question, and what it does then may not be its fault.
 */
static void
doubt_after_question (const Run *run, MwFinding *finding)
{
  const MwOutcome *outcome = run->outcome;
  gboolean has_only_maze =
      has_read_maze_as_input (run) && !outcome->has_opened_maze && run->program->options->run == NULL;
  gboolean has_failed = finding->verdict != MW_VERDICT_VALID && finding->verdict != MW_VERDICT_UNREADABLE
                        && finding->verdict != MW_VERDICT_NOT_RUN;

  if (!has_only_maze || !has_failed || outcome->question_line == 0
      || (finding->fault.line != 0 && finding->fault.line < outcome->question_line))
    return;
  finding->verdict = MW_VERDICT_NOT_RUN;
  mw_finding_add_hint (finding, _ ("but it asks a question after the maze; reply as in --run '(cat {maze}; "
                                   "echo; echo y) | {program}'"));
}

void
mw_ruling_apply (MwOutcome *outcome, const MwProgram *program, const MwHandover *handover)
{
  g_return_if_fail (outcome != NULL && program != NULL && handover != NULL);

  Run run = { outcome, program, handover };

  for (guint i = 0; i < outcome->findings->len; i++)
    {
      MwFinding *finding = &g_array_index (outcome->findings, MwFinding, i);

      (mw_finding_has_answer (finding) ? rule_on_answer : rule_on_silence) (&run, finding);
      doubt_after_question (&run, finding);
    }
}
