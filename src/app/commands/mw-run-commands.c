#include "app/commands/mw-run-commands.h"

#include "app/commands/mw-command.h"
#include "app/commands/mw-file-watch.h"
#include "app/commands/mw-save-commands.h"
#include "app/dialogs/mw-answer-dialog.h"
#include "app/panels/mw-job-bar.h"
#include "app/results/mw-results-view.h"
#include "app/results/mw-source-dialog.h"
#include "model/results/mw-results-edits.h"
#include "model/results/mw-sheet-work.h"

typedef struct
{
  MwSheet *sheet;
  MwSheetRun run;
  guint edition; /* of the editor, when the user was asked about unsaved edits */
  MwDocument *document;
  MwReview *review;
} Loading;

/* It has no input if there is no table. */
static MwSheetRun
get_run (MwWindow *self)
{
  const MwSheet *sheet = mw_results_get_sheet (self->results);
  MwPosition cursor = mw_results_get_cursor (self->results);

  return mw_sheet_has_cell (sheet, cursor) ? sheet->kind->find_run (sheet, cursor) : (MwSheetRun){ 0 };
}

gboolean
mw_window_is_at_results (MwWindow *self)
{
  const MwReview *review = mw_workspace_get_review (self->workspace);

  return self->shows_results || (review != NULL && review->is_from_table);
}

/* Playing a run */

static gboolean
load_run (gpointer data, const MwProgress *progress, GError **error)
{
  Loading *loading = data;

  loading->review = mw_sheet_load_run (loading->sheet, loading->run, &loading->document, progress, error);
  return loading->review != NULL;
}

/* An answer's replay ends at its first fault. A right one is played from its start. */
static void
show_run (gpointer owner, gpointer data, const GError *error)
{
  MwWindow *self = owner;
  Loading *loading = data;

  if (error != NULL)
    {
      mw_dialog_complain (self, _ ("Cannot Play This Run"), error->message);
      mw_results_refresh (self->results, MW_RERUN_PROGRAM);
      return;
    }
  if (loading->edition != mw_editor_get_edition (self->editor) || loading->run.slot != get_run (self).slot)
    return;

  gboolean plays =
      !loading->review->is_mouse && mw_review_get_result (loading->review, loading->run.maze)->is_good;
  mw_file_watch_stop (self);
  gtk_widget_set_visible (GTK_WIDGET (self->reload_bar), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->warning_bar), FALSE);
  mw_editor_open (self->editor, loading->document, FALSE);
  mw_editor_show_maze (self->editor, loading->run.maze);
  g_object_set (self, "wants-answer-panel", TRUE, NULL);
  mw_workspace_review (self->workspace, g_steal_pointer (&loading->review), plays ? 0 : MW_END_OF_RUN);
  mw_window_focus_canvas (self);
  if (plays)
    mw_player_play (self->player);
}

static void
free_loading (gpointer data)
{
  Loading *loading = data;

  mw_sheet_unref (loading->sheet);
  g_clear_pointer (&loading->document, mw_document_unref);
  g_clear_pointer (&loading->review, mw_review_free);
  g_free (loading);
}

static const MwJobClass playing = { load_run, show_run, free_loading };

static void
start_loading (MwWindow *self)
{
  MwSheet *sheet = mw_results_get_sheet (self->results);
  MwSheetRun run = get_run (self);

  if (!mw_sheet_has_run (sheet, run))
    return;

  g_autofree char *title = g_strdup_printf (_ ("Opening “%s”"), run.name);
  mw_results_set_cursor (self->results, run.cell);
  mw_job_bar_cancel_all (self->jobs, &playing);
  mw_job_bar_start (self->jobs, title, &playing, self,
                    g_memdup2 (&(Loading){ mw_sheet_ref (sheet), run, mw_editor_get_edition (self->editor) },
                               sizeof (Loading)));
}

static void
play_run (MwWindow *self)
{
  self->awaits_run = FALSE;
  mw_window_secure_edits (self, start_loading);
}

/* The run on screen is being made again, and is to be shown when it has been. */
static void
await_run (MwWindow *self)
{
  self->awaits_run = !self->shows_results;
}

static void
on_results_changed (MwWindow *self)
{
  const MwSheet *sheet = mw_results_get_sheet (self->results);

  if (!self->awaits_run || mw_results_is_reading (self->results))
    return;
  if (sheet == NULL)
    g_object_set (self, "shows-results", TRUE, NULL);
  else if (mw_sheet_has_run (sheet, get_run (self)) && mw_window_is_at_results (self))
    play_run (self);
}

/* In a file of several mazes, the cursor goes with the one on screen. */
static void
follow_page (MwWindow *self)
{
  const MwSheet *sheet = mw_results_get_sheet (self->results);
  MwSheetRun run = get_run (self);
  MwPosition at = { run.cell.row,
                    run.cell.column + (int) mw_editor_get_index (self->editor) - (int) run.maze };

  if (self->shows_results || !mw_window_is_at_results (self) || run.input == NULL)
    return;
  if (mw_sheet_has_cell (sheet, at) && sheet->kind->get_cell (sheet, at).tone != MW_TONE_PLAIN
      && sheet->kind->find_run (sheet, at).input == run.input)
    mw_results_set_cursor (self->results, at);
  else
    mw_workspace_solve (self->workspace);
}

static void
step (MwWindow *self, int direction)
{
  if (mw_results_table_step (mw_results_view_get_table (MW_RESULTS_VIEW (self->results_view)), direction))
    play_run (self);
  else
    mw_window_toast (self, direction > 0 ? _ ("There are no more") : _ ("There are none before this"));
}

static void
go_to_next (MwWindow *self)
{
  step (self, 1);
}

static void
go_to_previous (MwWindow *self)
{
  step (self, -1);
}

void
mw_window_leave_run (MwWindow *self)
{
  const MwReview *review = mw_workspace_get_review (self->workspace);

  self->awaits_run = FALSE;
  mw_job_bar_cancel_all (self->jobs, &playing);
  if (review != NULL && review->is_from_table)
    mw_workspace_solve (self->workspace);
}

/* Settling */

void
mw_window_run_results_again (MwWindow *self)
{
  mw_results_refresh (self->results, self->shows_results ? MW_RERUN_CHANGED_OR_ALL : MW_RERUN_PROGRAM);
  await_run (self);
}

static void
apply_options (MwWindow *self, MwAnswerDialog *dialog)
{
  g_auto (GStrv) names = mw_answer_dialog_list_changes (dialog);

  if (*names == NULL)
    return;
  mw_results_set_options (self->results, mw_answer_dialog_get_typed (dialog), (const char *const *) names,
                          self->shows_results                    ? MW_FOR_ALL
                          : mw_answer_dialog_is_for_all (dialog) ? MW_FOR_THIS_AND_ALL
                                                                 : MW_FOR_THIS);
  await_run (self);
}

/* From the table the options are those of all. From a run they are that program's, unless the user says
 * otherwise. */
void
mw_window_settle (MwWindow *self)
{
  const MwSheet *sheet = mw_results_get_sheet (self->results);
  MwSheetRun run = get_run (self);
  gboolean is_for_one = !self->shows_results && run.input != NULL;
  g_auto (MwSubmission) submission = MW_SUBMISSION;

  if (sheet != NULL)
    mw_submission_set_options (&submission, is_for_one ? run.options : sheet->options);

  GtkWindow *dialog =
      mw_answer_dialog_new (GTK_WINDOW (self), &submission, mw_results_is_for_mice (self->results));
  const MwReviewedMaze *result = mw_workspace_get_result (self->workspace);
  if (is_for_one)
    mw_answer_dialog_ask_scope (MW_ANSWER_DIALOG (dialog), run.name,
                                result->is_good ? NULL : result->verdict);
  mw_listen (dialog, "applied", apply_options, self);
  gtk_window_present (dialog);
}

static void
show_source (MwWindow *self)
{
  GtkWindow *dialog = mw_source_dialog_new (GTK_WINDOW (self), self->results);

  mw_listen (dialog, "applied", await_run, self);
  gtk_window_present (dialog);
}

void
mw_window_attach_runs (MwWindow *self)
{
  g_return_if_fail (self != NULL);

  mw_listen (self->results, "changed", on_results_changed, self);
  mw_listen (self->editor, "paged", follow_page, self);
}

const MwWindowCommand mw_window_run_commands[] = {
  { "play-run", MW_NEEDS_TABLE, play_run },
  { "next-fault", MW_NEEDS_TABLE, go_to_next },
  { "previous-fault", MW_NEEDS_TABLE, go_to_previous },
  { "show-source", MW_NEEDS_TABLE, show_source },
  { NULL },
};
