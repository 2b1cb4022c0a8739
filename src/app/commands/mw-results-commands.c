#include "app/commands/mw-results-commands.h"

#include "app/commands/mw-command.h"
#include "app/commands/mw-file-watch.h"
#include "app/commands/mw-save-commands.h"
#include "app/dialogs/mw-answer-dialog.h"
#include "app/mw-recent.h"
#include "app/panels/mw-job-bar.h"
#include "app/results/mw-results-view.h"
#include "app/results/mw-source-dialog.h"
#include "core/mw-error.h"
#include "core/mw-text.h"
#include "model/mw-narration.h"
#include "model/results/mw-results-edits.h"
#include "model/results/mw-results-files.h"
#include "model/results/mw-sheet-work.h"

typedef struct
{
  MwSheet *sheet;
  MwSheetRun run;
  guint edition; /* of the editor, when the user was asked about unsaved edits */
  MwDocument *document;
  MwReview *review;
} Loading;

static MwResultsTable *
get_table (MwWindow *self)
{
  return mw_results_view_get_table (MW_RESULTS_VIEW (self->results_view));
}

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
  if (mw_results_table_step (get_table (self), direction))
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

static void
stop_runs (MwWindow *self)
{
  mw_results_stop (self->results);
}

/* Opening and closing */

static void
give_up (MwWindow *self)
{
  self->after_results (self);
}

void
mw_window_secure_results (MwWindow *self, MwNextAction next_action)
{
  g_autoptr (GError) error = NULL;

  self->after_results = next_action;
  if (mw_results_save (self->results, &error))
    {
      next_action (self);
      return;
    }

  g_autofree char *safe = mw_text_make_safe (error->message, -1);
  g_autofree char *cause = mw_narrate_message (safe);
  AdwMessageDialog *dialog = mw_dialog_new (
      self, _ ("Cannot Save"), _ ("Your changes to the assignment cannot be saved"), cause, NULL);
  mw_dialog_add_reply (dialog, "discard", _ ("Discard"), ADW_RESPONSE_DESTRUCTIVE, G_CALLBACK (give_up));
  gtk_window_present (GTK_WINDOW (dialog));
}

/* A run must not stay on screen when the cursor may come to mean another. */
static void
leave_run (MwWindow *self)
{
  const MwReview *review = mw_workspace_get_review (self->workspace);

  self->awaits_run = FALSE;
  mw_job_bar_cancel_all (self->jobs, &playing);
  if (review != NULL && review->is_from_table)
    mw_workspace_solve (self->workspace);
}

static void
show_table (MwWindow *self)
{
  g_object_set (self, "shows-results", TRUE, NULL);
}

static void
on_page_changed (MwWindow *self)
{
  if (!self->shows_results)
    return;
  leave_run (self);
  if (mw_player_is_playing (self->player))
    mw_player_pause (self->player);
  mw_results_table_focus (get_table (self));
}

static void
hide_table (MwWindow *self)
{
  g_object_set (self, "shows-results", FALSE, NULL);
}

static void
open_chosen (MwWindow *self)
{
  g_autoptr (GFile) file = g_steal_pointer (&self->results_file);

  if (file != NULL)
    {
      mw_recent_add (file);
      g_clear_object (&self->folder);
      self->folder = g_file_get_parent (file);
      mw_results_open_path (self->results, g_file_peek_path (file));
    }
  else
    mw_results_open_mice (self->results);
  show_table (self);
}

void
mw_window_open_results (MwWindow *self, const char *path)
{
  g_return_if_fail (self != NULL);

  g_clear_object (&self->results_file);
  self->results_file = path != NULL ? g_file_new_for_path (path) : NULL;
  mw_window_secure_results (self, open_chosen);
}

static void
open_class (gpointer self, const char *const *paths)
{
  mw_window_open_results (self, *paths);
}

static void
mark_class (MwWindow *self)
{
  mw_compatibility_choose_file (GTK_WINDOW (self),
                                &(MwChooser){ _ ("Choose the Submissions"), self->folder,
                                              .wants_folder = TRUE, .chosen_paths = open_class });
}

static void
test_mice (MwWindow *self)
{
  mw_window_open_results (self, NULL);
}

static void
close_now (MwWindow *self)
{
  leave_run (self);
  mw_results_close (self->results);
  hide_table (self);
}

static void
close_results (MwWindow *self)
{
  mw_window_secure_results (self, close_now);
}

static void
on_failed (MwWindow *self, const char *message)
{
  mw_dialog_complain (self, _ ("Cannot Go On"), message);
}

void
mw_window_attach_results (MwWindow *self)
{
  g_return_if_fail (self != NULL);

  g_signal_connect (self, "notify::shows-results", G_CALLBACK (on_page_changed), NULL);
  mw_listen (self->results, "changed", on_results_changed, self);
  mw_listen (self->results, "failed", on_failed, self);
  mw_listen (self->editor, "opened", hide_table, self);
  mw_listen (self->editor, "paged", follow_page, self);
}

const MwWindowCommand mw_window_results_commands[] = {
  { "mark-class", 0, mark_class },
  { "test-mice", 0, test_mice },
  { "results", MW_NEEDS_RESULTS, show_table },
  { "close-results", MW_NEEDS_RESULTS, close_results },
  { "play-run", MW_NEEDS_TABLE, play_run },
  { "next-fault", MW_NEEDS_TABLE, go_to_next },
  { "previous-fault", MW_NEEDS_TABLE, go_to_previous },
  { "show-source", MW_NEEDS_TABLE, show_source },
  { "stop-runs", MW_NEEDS_RESULTS, stop_runs },
  { NULL },
};
