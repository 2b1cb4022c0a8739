#include "app/commands/mw-answer-commands.h"

#include "app/commands/mw-command.h"
#include "app/commands/mw-run-commands.h"
#include "app/dialogs/mw-answer-dialog.h"
#include "app/mw-layout.h"
#include "app/panels/mw-job-bar.h"
#include "core/mw-error.h"
#include "model/mw-answer-review.h"
#include "model/mw-mouse-review.h"

/* A larger file that is opened as a maze is not also tried as an answer, which would double the wait. */
#define LARGEST_SUSPECT (4 << 20)

typedef struct
{
  MwReview *review;
  guint edition; /* of the editor, when the mazes were copied */
  gboolean is_repeat;
  GApplication *application; /* which must not end while a program's files are still to be removed */
} Check;

static gboolean
have_ends (const MwMazeFile *file)
{
  for (guint i = 0; i < file->mazes->len; i++)
    if (!mw_maze_has_ends (mw_maze_file_get (file, i)))
      return FALSE;
  return TRUE;
}

static void
on_file_changed (MwWindow *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT && mw_workspace_get_review (self->workspace) != NULL)
    mw_window_review_again (self);
}

/* What has been seen before is shown at its end, so that the effect of a change is seen at once. */
static void
show (MwWindow *self, MwReview *review, gboolean is_repeat)
{
  const MwSubmission *submission = &review->submission;

  if (!review->is_from_table)
    mw_submission_set (&self->submission, submission->type, submission->file, submission->text);
  g_clear_object (&self->answer_monitor);
  if (submission->type == MW_SUBMISSION_FILE)
    self->answer_monitor = g_file_monitor_file (submission->file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->answer_monitor != NULL)
    mw_listen (self->answer_monitor, "changed", on_file_changed, self);
  if (!is_repeat)
    g_object_set (self, "wants-answer-panel", TRUE, NULL);

  /* After Reset, the mouse goes on from where it was. */
  guint n_resets = review->resets->len;
  MwCount step = n_resets > 0 ? g_array_index (review->resets, guint, n_resets - 1)
                 : is_repeat  ? MW_END_OF_RUN
                              : 0;
  mw_workspace_review (self->workspace, review, step);
  if (!is_repeat || (n_resets > 0 && !mw_player_is_at_end (self->player)))
    mw_player_play (self->player);
}

void
mw_window_show_review (MwWindow *self, MwReview *review)
{
  g_return_if_fail (review != NULL);

  show (self, review, FALSE);
}

MwReview *
mw_window_suspect_answer (MwWindow *self, const MwDocument *document)
{
  g_return_val_if_fail (document != NULL, NULL);

  MwEditor *editor = self->editor;
  g_autoptr (GFileInfo) facts =
      mw_document_get_path (document) != NULL
          ? g_file_query_info (document->location, G_FILE_ATTRIBUTE_STANDARD_SIZE, 0, NULL, NULL)
          : NULL;
  gsize size = facts != NULL            ? (gsize) g_file_info_get_size (facts)
               : document->text != NULL ? g_bytes_get_size (document->text)
                                        : 0;

  if (self->shows_results || mw_editor_get_document (editor) == NULL
      || !have_ends (mw_editor_get_document (editor)->file) || mw_editor_get_maze (editor)->shape != NULL
      || size == 0 || size > LARGEST_SUSPECT
      || (facts != NULL && mw_editor_get_document (editor)->location != NULL
          && g_file_equal (document->location, mw_editor_get_document (editor)->location))
      || mw_grid_get_span (mw_editor_get_maze (editor)->grid) > LARGEST_SUSPECT)
    return NULL;

  g_auto (MwSubmission) submission = mw_submission_copy (&self->submission);
  mw_submission_set (&submission, facts != NULL ? MW_SUBMISSION_FILE : MW_SUBMISSION_TEXT, document->location,
                     document->text);
  return mw_review_new (&submission, mw_editor_get_document (editor), mw_editor_get_index (editor));
}

static gboolean
carry_out (gpointer check, const MwProgress *progress, GError **error)
{
  MwReview *review = ((Check *) check)->review;
  MwSubmission *submission = &review->submission;

  if (submission->type < MW_SUBMISSION_PROGRAM)
    {
      mw_answer_review_check (review, progress);
      return TRUE;
    }

  const char *path = g_file_peek_path (submission->file);
  if (path == NULL)
    return mw_fail (error, MW_ERROR_INVALID, _ ("only a program on this computer can be run"));
  return mw_program_options_check (&submission->running, error)
         && mw_limits_check_sandbox (&submission->running.limits, error)
         && (submission->type == MW_SUBMISSION_MOUSE ? mw_mouse_review_run (review, path, progress, error)
                                                     : mw_answer_review_run (review, path, progress, error));
}

static void
finish_check (gpointer owner, gpointer data, const GError *error)
{
  MwWindow *self = owner;
  Check *check = data;
  MwEditor *editor = self->editor;
  const char *title = check->review->submission.type >= MW_SUBMISSION_PROGRAM ? _ ("Cannot Run Program")
                                                                              : _ ("Cannot Check Answer");

  if (error != NULL)
    mw_dialog_complain (self, title, error->message);
  else if (check->edition != mw_editor_get_edition (editor)
           || (check->review->is_mouse && check->review->index != mw_editor_get_index (editor)))
    mw_dialog_complain (self, title, _ ("the maze changed while the answer was being checked"));
  else if (!self->shows_results)
    show (self, g_steal_pointer (&check->review), check->is_repeat);
}

static void
free_check (gpointer data)
{
  g_clear_pointer (&((Check *) data)->review, mw_review_free);
  g_application_release (((Check *) data)->application);
  g_free (data);
}

/* Takes over @review. */
static void
start_review (MwWindow *self, MwReview *review, gboolean is_repeat)
{
  static const MwJobClass class = { carry_out, finish_check, free_check, .keeps_priority = TRUE };
  g_autofree char *title = g_strdup_printf (
      review->submission.type >= MW_SUBMISSION_PROGRAM ? _ ("Running “%s”") : _ ("Checking “%s”"),
      review->name);
  Check *check = g_new (Check, 1);

  *check = (Check){ review, mw_editor_get_edition (self->editor), is_repeat,
                    G_APPLICATION (gtk_window_get_application (GTK_WINDOW (self))) };
  g_application_hold (check->application);
  mw_job_bar_cancel_all (self->jobs, &class);
  mw_job_bar_start (self->jobs, title, &class, self, check);
}

static void
start_check (MwWindow *self, gboolean is_repeat)
{
  const MwDocument *document = mw_editor_get_document (self->editor);
  g_autoptr (GError) error = NULL;

  if (!mw_maze_check_squares (mw_editor_get_maze (self->editor),
                              _ ("answers are marked only on square cells"), &error))
    mw_dialog_complain (self, _ ("Cannot Check Answer"), error->message);
  else if (have_ends (document->file))
    start_review (self, mw_review_new (&self->submission, document, mw_editor_get_index (self->editor)),
                  is_repeat);
  else
    mw_dialog_complain (self, _ ("Cannot Check Answer"),
                        _ ("every maze of the file needs a start and a goal"));
}

/* What is on screen is a recording. So the mouse is run again, and this time the button is pressed at this
 * step. */
static void
reset_mouse (MwWindow *self)
{
  const MwReview *shown = mw_workspace_get_review (self->workspace);
  MwReview *review = mw_review_new (&shown->submission, mw_editor_get_document (self->editor), shown->index);
  guint step = (guint) MIN (mw_player_get_step (self->player),
                            mw_review_get_result (shown, shown->index)->lines->len - 1);

  review->is_from_table = shown->is_from_table;
  mw_player_pause (self->player);
  for (guint i = 0; i < shown->resets->len && g_array_index (shown->resets, guint, i) < step; i++)
    g_array_append_val (review->resets, g_array_index (shown->resets, guint, i));
  g_array_append_val (review->resets, step);
  start_review (self, review, TRUE);
}

void
mw_window_review_again (MwWindow *self)
{
  g_return_if_fail (self->submission.type != MW_SUBMISSION_NONE);

  start_check (self, TRUE);
}

static void
submit (MwWindow *self, MwSubmissionType type, GFile *file, GBytes *text)
{
  g_clear_object (&self->answer_monitor);
  mw_submission_set (&self->submission, type, file, text);
  start_check (self, FALSE);
}

static void
submit_answer (gpointer self, GFile *file, const char *choice)
{
  submit (self, MW_SUBMISSION_FILE, file, NULL);
}

static void
submit_program (gpointer self, GFile *file, const char *choice)
{
  submit (self, MW_SUBMISSION_PROGRAM, file, NULL);
}

static void
submit_mouse (gpointer self, GFile *file, const char *choice)
{
  ((MwWindow *) self)->submission.mouse.stops_at_goal = g_strcmp0 (choice, "goal") == 0;
  submit (self, MW_SUBMISSION_MOUSE, file, NULL);
}

static void
choose_answer (MwWindow *self)
{
  mw_compatibility_choose_file (GTK_WINDOW (self),
                                &(MwChooser){ _ ("Check Answer"), self->folder, .chosen = submit_answer });
}

static void
choose_program (MwWindow *self)
{
  mw_compatibility_choose_file (GTK_WINDOW (self),
                                &(MwChooser){ _ ("Run Program"), self->folder, .chosen = submit_program });
}

static void
choose_mouse (MwWindow *self)
{
  MwChoice until = { _ ("Run until:"), (const char *[]){ "exit", "goal", NULL },
                     (const char *[]){ _ ("It exits, or has had all its moves"), _ ("It reaches the goal"),
                                       NULL } };

  mw_compatibility_choose_file (GTK_WINDOW (self), &(MwChooser){ _ ("Run Mouse"), self->folder,
                                                                 .choice = &until, .chosen = submit_mouse });
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  G_GNUC_UNUSED g_autoptr (GObject) held = data;
  MwWindow *self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new (text, strlen (text)) : NULL;

  if (!gtk_widget_get_realized (GTK_WIDGET (self)))
    return;
  if (bytes != NULL)
    submit (self, MW_SUBMISSION_TEXT, NULL, bytes);
  else
    mw_dialog_complain (self, _ ("Cannot Paste"), _ ("there is no text on the clipboard"));
}

static void
paste_answer (MwWindow *self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL, on_pasted,
                                 g_object_ref (self));
}

/* Until something has been handed in, the thing to do again is to read the maze. */
static void
run_again (MwWindow *self)
{
  if (mw_window_is_at_results (self))
    mw_window_run_results_again (self);
  else if (self->submission.type >= MW_SUBMISSION_PROGRAM
           || mw_workspace_get_review (self->workspace) != NULL)
    mw_window_review_again (self);
  else
    g_action_group_activate_action (G_ACTION_GROUP (self), "reload", NULL);
}

static void
on_options_applied (MwWindow *self, MwAnswerDialog *dialog)
{
  const MwOptions *options = mw_answer_dialog_get_options (dialog);

  mw_submission_set_options (&self->submission, options);
  if (mw_workspace_get_review (self->workspace) != NULL)
    mw_window_review_again (self);
}

static void
ask_for_options (MwWindow *self)
{
  if (mw_window_is_at_results (self))
    {
      mw_window_settle (self);
      return;
    }

  const MwReview *review = mw_workspace_get_review (self->workspace);
  GtkWindow *dialog =
      mw_answer_dialog_new (GTK_WINDOW (self), &self->submission, review != NULL && review->is_mouse);

  mw_listen (dialog, "applied", on_options_applied, self);
  gtk_window_present (dialog);
}

static void
close_answer (MwWindow *self)
{
  mw_workspace_solve (self->workspace);
}

const MwWindowCommand mw_window_answer_commands[] = {
  { "check-answer", MW_NEEDS_SQUARES | MW_NEEDS_ENDS, choose_answer },
  { "paste-answer", MW_NEEDS_SQUARES | MW_NEEDS_ENDS, paste_answer },
  { "run-program", MW_NEEDS_SQUARES | MW_NEEDS_ENDS, choose_program },
  { "run-mouse", MW_NEEDS_ENDS | MW_NEEDS_ROOMS, choose_mouse },
  { "run-again", MW_NEEDS_SOMETHING, run_again },
  { "reset-mouse", MW_NEEDS_MOUSE, reset_mouse },
  { "answer-options", MW_NEEDS_SOMETHING, ask_for_options },
  { "close-answer", MW_NEEDS_ANSWER, close_answer },
  { NULL },
};
