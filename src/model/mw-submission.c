#include "model/mw-submission.h"

#include <glib/gi18n.h>

#include "model/mw-document.h"

void
mw_submission_set (MwSubmission *submission, MwSubmissionType type, GFile *file, GBytes *text)
{
  g_return_if_fail (submission != NULL);

  G_GNUC_UNUSED g_autoptr (GBytes) old_text = submission->text;

  submission->type = type;
  submission->text = text != NULL ? g_bytes_ref (text) : NULL;
  g_set_object (&submission->file, file);
}

void
mw_submission_set_options (MwSubmission *submission, const MwOptions *options)
{
  g_return_if_fail (submission != NULL && options != NULL);

  mw_answer_options_clear (&submission->judging);
  mw_program_options_clear (&submission->running);
  submission->mouse = options->mouse;
  submission->judging = mw_answer_options_copy (&options->judging);
  submission->running = mw_program_options_copy (&options->running);
}

MwSubmission
mw_submission_copy (const MwSubmission *submission)
{
  g_return_val_if_fail (submission != NULL, MW_SUBMISSION);

  MwSubmission copy = { .mouse = submission->mouse,
                        mw_answer_options_copy (&submission->judging),
                        mw_program_options_copy (&submission->running) };

  mw_submission_set (&copy, submission->type, submission->file, submission->text);
  return copy;
}

void
mw_submission_clear (MwSubmission *submission)
{
  g_return_if_fail (submission != NULL);

  mw_submission_set (submission, MW_SUBMISSION_NONE, NULL, NULL);
  mw_answer_options_clear (&submission->judging);
  mw_program_options_clear (&submission->running);
}

char *
mw_submission_dup_name (const MwSubmission *submission)
{
  g_return_val_if_fail (submission != NULL, NULL);

  return submission->file != NULL ? mw_file_dup_name (submission->file) : g_strdup (_ ("Pasted answer"));
}
