#include "model/mw-answer-review.h"

#include <glib/gi18n.h>

#include "answers/mw-replay.h"
#include "core/mw-measure.h"
#include "core/mw-text.h"
#include "formats/mw-loading.h"
#include "programs/mw-entrant.h"

/* A maze that is taken for an answer to another may by chance begin with this many good moves. */
#define MOVES_BY_CHANCE 2

static const MwMaze *
get_maze (const MwReview *review, guint index)
{
  return &g_array_index (review->mazes, MwMaze, index);
}

char *
mw_answer_review_describe (const MwMaze *maze, const MwFinding *finding)
{
  g_return_val_if_fail (maze != NULL && finding != NULL, NULL);

  MwFinding measured = *finding;

  if (finding->verdict == MW_VERDICT_VALID && finding->moves != MW_NO_COUNT)
    {
      measured.moves = mw_measure_whole_moves (maze, finding->moves);
      measured.shortest = mw_measure_whole_moves (maze, finding->shortest);
    }
  return mw_finding_describe (&measured);
}

static char *
describe_reading (const MwFinding *finding, GStrv notes)
{
  GString *text = g_string_new (NULL);

  for (char **note = notes; note != NULL && *note != NULL; note++)
    g_string_append_printf (text, "%s ", *note);
  if (finding->assumed != NULL)
    g_string_append_printf (text, _ ("Assumed: %s."), finding->assumed);

  g_autofree char *whole = g_strchomp (g_string_free (text, FALSE));
  return *whole != '\0' ? mw_text_make_safe (whole, -1) : NULL;
}

static void
add_result (MwReview *review, const MwMaze *maze, const MwFinding *finding, GStrv notes)
{
  MwReviewedMaze result = { mw_maze_copy (maze),
                            finding->verdict == MW_VERDICT_VALID,
                            mw_answer_review_describe (maze, finding),
                            describe_reading (finding, notes),
                            finding->fault.cell,
                            finding->fault.line,
                            MW_RUN_OPTIONS (&mw_replay),
                            g_array_new (FALSE, FALSE, sizeof (guint32)) };
  gsize size;

  /* With no moves, it stays on the start. */
  result.replay.script = finding->script != NULL
                             ? g_bytes_ref (finding->script)
                             : g_bytes_new (&(MwScriptStep){ maze->start }, sizeof (MwScriptStep));

  const MwScriptStep *steps = g_bytes_get_data (result.replay.script, &size);
  for (gsize i = 0; i < size / sizeof *steps; i++)
    g_array_append_vals (result.lines, &steps[i].line, 1);
  g_array_append_val (review->results, result);
}

void
mw_answer_review_fill (MwReview *review, const GArray *findings, GStrv notes)
{
  g_return_if_fail (findings->len == review->mazes->len);

  for (guint i = 0; i < findings->len; i++)
    {
      const MwFinding *finding = &g_array_index (findings, MwFinding, i);
      MwCount moves = finding->moves != MW_NO_COUNT ? finding->moves : 0;
      gboolean is_false_claim = finding->kind == MW_KIND_UNKNOWN && mw_finding_has_fault (finding)
                                && finding->verdict != MW_VERDICT_UNREADABLE
                                && finding->verdict != MW_VERDICT_UNANSWERED;

      add_result (review, get_maze (review, i), finding, notes);
      review->is_plainly_answer |= finding->verdict == MW_VERDICT_VALID || moves > MOVES_BY_CHANCE;
      review->could_be_answer |= review->is_plainly_answer || is_false_claim || moves > 0;
    }
}

void
mw_answer_review_check (MwReview *review, const MwProgress *progress)
{
  g_return_if_fail (review->listing == NULL);

  const MwSubmission *submission = &review->submission;
  g_autoptr (MwChecker) checker =
      mw_checker_new (get_maze (review, 0), review->mazes->len, &submission->judging, progress);
  g_autoptr (GInputStream) text =
      submission->text != NULL ? g_memory_input_stream_new_from_bytes (submission->text) : NULL;
  g_autoptr (GArray) findings = text != NULL
                                    ? mw_checker_check (checker, text, &review->listing)
                                    : mw_checker_check_file (checker, submission->file, &review->listing);

  mw_answer_review_fill (review, findings, NULL);
}

/* The file as it is or, if that is not what is on screen, the mazes as Save As would write them. */
static GBytes *
dup_maze_text (const MwReview *review, const MwProgress *progress, GError **error)
{
  if (review->source != NULL)
    return g_file_load_bytes (review->source, NULL, NULL, error);

  const MwFormat *format =
      review->format->write != NULL
              && mw_format_check (review->format, get_maze (review, 0), review->mazes->len, NULL)
          ? review->format
          : &mw_format_grid;

  return mw_format_check (format, get_maze (review, 0), review->mazes->len, error)
             ? mw_format_dup_bytes (format, get_maze (review, 0), review->mazes->len, progress, error)
             : NULL;
}

gboolean
mw_answer_review_run (MwReview *review, const char *path, const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (review->listing == NULL, FALSE);

  const MwSubmission *submission = &review->submission;
  g_autoptr (GBytes) text = dup_maze_text (review, progress, error);
  g_autofree char *name = review->source != NULL ? g_file_get_basename (review->source) : g_strdup ("");

  if (text == NULL)
    return FALSE;

  g_autoptr (MwExercise) exercise =
      mw_exercise_new (name, text, get_maze (review, 0), review->mazes->len, &submission->judging, progress);
  g_autoptr (MwOutcome) outcome = NULL;
  g_autoptr (MwEntrant) entrant =
      mw_entrant_new (path, &(MwEntrantOptions){ &submission->running, .wants_listing = TRUE }, exercise,
                      &outcome, progress, error);
  if (entrant == NULL)
    return FALSE;
  review->listing = g_steal_pointer (&outcome->listing);
  mw_answer_review_fill (review, outcome->findings, entrant->notes);
  return TRUE;
}
