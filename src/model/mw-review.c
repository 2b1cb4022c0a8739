#include "model/mw-review.h"

#include <glib/gi18n.h>

#include "answers/mw-replay.h"
#include "core/mw-error.h"
#include "core/mw-text.h"
#include "formats/mw-loading.h"
#include "programs/mw-entrant.h"

MwReview *
mw_review_new (const MwSubmission *submission, const MwDocument *document, guint index)
{
  g_return_val_if_fail (submission->type != MW_SUBMISSION_NONE && document->file != NULL, NULL);

  MwReview *review = g_new (MwReview, 1);
  gboolean is_as_saved = document->location != NULL && !mw_document_is_modified (document)
                         && !mw_document_is_outdated (document);

  *review =
      (MwReview){ mw_submission_copy (submission),  mw_submission_dup_name (submission),
                  mw_document_dup_mazes (document), index,
                  document->file->format,           is_as_saved ? g_object_ref (document->location) : NULL };
  review->submission.judging.keeps_script = TRUE;
  return review;
}

void
mw_review_free (MwReview *review)
{
  g_return_if_fail (review != NULL);

  mw_submission_clear (&review->submission);
  mw_mouse_clear (&review->mouse);
  g_array_unref (review->mazes);
  g_clear_object (&review->source);
  g_clear_pointer (&review->listing, mw_listing_free);
  g_clear_pointer (&review->findings, g_array_unref);
  g_clear_pointer (&review->deeds, g_bytes_unref);
  g_strfreev (review->notes);
  g_free (review->name);
  g_free (review);
}

static const MwMaze *
get_maze (const MwReview *review, guint index)
{
  return &g_array_index (review->mazes, MwMaze, index);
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
  g_autofree char *bytes = NULL;
  gsize size = 0;
  FILE *stream = mw_format_check (format, get_maze (review, 0), review->mazes->len, error)
                     ? open_memstream (&bytes, &size)
                     : NULL;
  gboolean is_written =
      stream != NULL
      && mw_format_write (format, stream, get_maze (review, 0), review->mazes->len, progress, error);

  if (stream != NULL)
    fclose (stream);
  return is_written ? g_bytes_new_take (g_steal_pointer (&bytes), size) : NULL;
}

static gboolean
run_solver (MwReview *review, const char *path, const MwProgress *progress, GError **error)
{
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
  review->findings = g_steal_pointer (&outcome->findings);
  review->listing = g_steal_pointer (&outcome->listing);
  review->notes = g_steal_pointer (&entrant->notes);
  return TRUE;
}

/* A mouse that has not been built is shown as any such program is. */
static void
refuse_mouse (MwReview *review, const MwProgram *program)
{
  review->findings = mw_findings_new (review->mazes->len);
  review->listing = mw_listing_new ();
  mw_findings_fail (review->findings, program->is_ours ? MW_VERDICT_NOT_RUN : MW_VERDICT_NOT_BUILT, 0,
                    program->failure);
  mw_listing_add_errors (review->listing, program->words != NULL ? program->words : "");
}

static gboolean
run_mouse (MwReview *review, const char *path, const MwProgress *progress, GError **error)
{
  g_autoptr (MwProgram) program =
      mw_program_build_likeliest (path, &review->submission.running, progress, error);
  g_auto (MwMaze) contest = { 0 };
  MwMouse *mouse = &review->mouse;

  if (program == NULL)
    return FALSE;
  if (program->failure != NULL)
    {
      refuse_mouse (review, program);
      return TRUE;
    }
  *mouse = (MwMouse){ review->submission.stops_at_goal, .is_recorded = TRUE };
  if (!mw_mms_adapt_maze (&contest, get_maze (review, review->index), error)
      || !mw_mouse_run (mouse, program, &contest, progress, error))
    return FALSE;

  gsize count = 0;
  gpointer deeds = g_array_steal (mouse->mms.deeds, &count);
  review->deeds = g_bytes_new_take (deeds, count * sizeof (MwDeed));
  review->listing = g_steal_pointer (&mouse->log);
  return TRUE;
}

static gboolean
run_program (MwReview *review, const MwProgress *progress, GError **error)
{
  MwSubmission *submission = &review->submission;
  const char *path = g_file_peek_path (submission->file);

  if (path == NULL)
    return mw_fail (error, MW_ERROR_INVALID, _ ("only a program on this computer can be run"));

  return mw_program_options_check (&submission->running, error)
         && (submission->type == MW_SUBMISSION_MOUSE ? run_mouse : run_solver) (review, path, progress,
                                                                                error);
}

gboolean
mw_review_carry_out (MwReview *review, const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (review->listing == NULL, FALSE);

  const MwSubmission *submission = &review->submission;

  if (submission->type >= MW_SUBMISSION_PROGRAM)
    return run_program (review, progress, error);

  g_autoptr (MwChecker) checker =
      mw_checker_new (get_maze (review, 0), review->mazes->len, &submission->judging, progress);
  g_autoptr (GInputStream) text =
      submission->text != NULL ? g_memory_input_stream_new_from_bytes (submission->text) : NULL;
  review->findings = text != NULL ? mw_checker_check (checker, text, &review->listing)
                                  : mw_checker_check_file (checker, submission->file, &review->listing);
  return TRUE;
}

static const MwFinding *
get_finding (const MwReview *review, guint index)
{
  return review->findings != NULL ? &g_array_index (review->findings, MwFinding, index) : NULL;
}

gboolean
mw_review_has_answer (const MwReview *review, gboolean is_also_maze)
{
  g_return_val_if_fail (review->findings != NULL, FALSE);

  for (guint i = 0; i < review->findings->len; i++)
    {
      const MwFinding *finding = get_finding (review, i);
      gboolean is_claim = finding->kind == MW_KIND_UNKNOWN && finding->verdict != MW_VERDICT_UNREADABLE
                          && mw_finding_has_fault (finding) && finding->verdict != MW_VERDICT_UNANSWERED;

      if (finding->verdict == MW_VERDICT_VALID || (is_claim && !is_also_maze)
          || (finding->moves != MW_NO_COUNT && finding->moves > (is_also_maze ? 2 : 0)))
        return TRUE;
    }
  return FALSE;
}

gboolean
mw_review_is_good (const MwReview *review, guint index)
{
  g_return_val_if_fail (index < review->mazes->len, FALSE);

  return review->findings != NULL ? get_finding (review, index)->verdict == MW_VERDICT_VALID
                                  : review->mouse.mms.has_reached;
}

MwFault
mw_review_get_fault (const MwReview *review, guint index)
{
  g_return_val_if_fail (index < review->mazes->len, (MwFault){ 0 });

  return review->findings != NULL ? get_finding (review, index)->fault : (MwFault){ 0 };
}

char *
mw_review_describe (const MwReview *review, guint index)
{
  g_return_val_if_fail (index < review->mazes->len, NULL);

  return review->findings != NULL ? mw_finding_describe (get_finding (review, index))
                                  : mw_mouse_describe (&review->mouse);
}

char *
mw_review_describe_reading (const MwReview *review, guint index)
{
  g_return_val_if_fail (index < review->mazes->len, NULL);

  if (review->findings == NULL)
    return g_strdup (review->listing->lines->len > 0
                         ? _ ("Its log. Walls that it has not met are faint.")
                         : _ ("It logged nothing. Walls that it has not met are faint."));

  GString *text = g_string_new (NULL);
  for (char **note = review->notes; note != NULL && *note != NULL; note++)
    g_string_append_printf (text, "%s ", *note);
  if (get_finding (review, index)->assumed != NULL)
    g_string_append_printf (text, _ ("Assumed: %s."), get_finding (review, index)->assumed);

  g_autofree char *whole = g_strchomp (g_string_free (text, FALSE));
  return *whole != '\0' ? mw_text_make_safe (whole, -1) : NULL;
}

MwRunOptions
mw_review_dup_replay (const MwReview *review, guint index)
{
  g_return_val_if_fail (index < review->mazes->len, MW_RUN_OPTIONS (NULL));

  MwRunOptions options = MW_RUN_OPTIONS (review->findings != NULL ? &mw_replay : &mw_mouse_replay);
  GBytes *script = review->findings != NULL ? get_finding (review, index)->script : review->deeds;

  /* With no moves, it stays on the start. */
  options.script = script != NULL ? g_bytes_ref (script)
                                  : g_bytes_new (&(MwScriptStep){ get_maze (review, index)->start },
                                                 sizeof (MwScriptStep));
  return options;
}

static MwCount
count_steps (const MwReview *review, guint index)
{
  if (review->findings == NULL)
    return review->mouse.lines->len;
  return get_finding (review, index)->script != NULL
             ? g_bytes_get_size (get_finding (review, index)->script) / sizeof (MwScriptStep)
             : 0;
}

guint64
mw_review_get_line (const MwReview *review, guint index, MwCount step)
{
  g_return_val_if_fail (index < review->mazes->len, 0);

  if (count_steps (review, index) == 0)
    return 0;
  step = MIN (step, count_steps (review, index) - 1);
  return review->findings == NULL
             ? g_array_index (review->mouse.lines, guint32, step)
             : ((const MwScriptStep *) g_bytes_get_data (get_finding (review, index)->script, NULL))[step]
                   .line;
}

MwCount
mw_review_find_step (const MwReview *review, guint index, guint64 line)
{
  g_return_val_if_fail (index < review->mazes->len, 0);

  MwCount before = 0;

  for (MwCount step = 0; step < count_steps (review, index); step++)
    {
      guint64 own = mw_review_get_line (review, index, step);

      /* An answer's first line often has the start and the first move, and it is the move that is wanted. */
      if (own == line
          && !(step == 0 && review->findings != NULL && mw_review_get_line (review, index, 1) == line))
        return step;
      if (own > line && review->findings == NULL)
        return step;
      before = own < line ? step : before;
    }
  return before;
}
