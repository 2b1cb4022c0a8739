#include "app/commands/mw-results-commands.h"

#include "app/commands/mw-command.h"
#include "app/commands/mw-run-commands.h"
#include "app/mw-recent.h"
#include "app/results/mw-results-view.h"
#include "core/mw-text.h"
#include "model/mw-narration.h"
#include "model/results/mw-results-files.h"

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
  mw_window_leave_run (self);
  if (mw_player_is_playing (self->player))
    mw_player_pause (self->player);
  mw_results_table_focus (mw_results_view_get_table (MW_RESULTS_VIEW (self->results_view)));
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
  mw_window_leave_run (self);
  mw_results_close (self->results);
  hide_table (self);
}

static void
close_results (MwWindow *self)
{
  mw_window_secure_results (self, close_now);
}

static void
stop_runs (MwWindow *self)
{
  mw_results_stop (self->results);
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
  mw_listen (self->results, "failed", on_failed, self);
  mw_listen (self->editor, "opened", hide_table, self);
  mw_window_attach_runs (self);
}

const MwWindowCommand mw_window_results_commands[] = {
  { "mark-class", 0, mark_class },
  { "test-mice", 0, test_mice },
  { "results", MW_NEEDS_RESULTS, show_table },
  { "close-results", MW_NEEDS_RESULTS, close_results },
  { "stop-runs", MW_NEEDS_RESULTS, stop_runs },
  { NULL },
};
