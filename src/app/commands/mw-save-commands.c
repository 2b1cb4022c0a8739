#include "app/commands/mw-save-commands.h"

#include "app/commands/mw-file-watch.h"
#include "app/commands/mw-remembered.h"
#include "app/commands/mw-writing.h"
#include "app/panels/mw-info-bar.h"
#include "core/mw-error.h"
#include "model/mw-narration.h"

static void finish_save (MwWindow *self, MwExport *export, const GError *error);

static void
save_anyway (MwWindow *self, const char *reply, AdwMessageDialog *dialog)
{
  MwExport *export = mw_dialog_dup_export (dialog);

  export->is_forced = TRUE;
  mw_window_run_export (self, export, finish_save);
}

/* The document's own format if that can hold it, else the first kind of text that can. */
static const MwFormat *
suggest_format (const MwMazeFile *file)
{
  const MwFormat *const candidates[] = { file->format,
                                         file->original != NULL && mw_maze_file_get (file, 0)->has_rooms
                                             ? &mw_format_lines
                                             : &mw_format_grid,
                                         &mw_format_grid,
                                         &mw_format_entrance,
                                         &mw_format_digits,
                                         &mw_format_costs };

  /* A shape has just one format, and a format that is only read can still have its cells changed. */
  if (file->format->holds_shapes || (file->format->write == NULL && !file->format->is_binary))
    return file->format;
  for (gsize i = 0; i < G_N_ELEMENTS (candidates); i++)
    if (mw_format_check (candidates[i], mw_maze_file_get (file, 0), file->mazes->len, NULL))
      return candidates[i];
  return file->format->write != NULL ? file->format : &mw_format_costs;
}

/* A name that ends in another format's extension speaks for that, unless a format was picked. */
static const MwFormat *
choose_format (const MwFormat *usual, const char *picked, const char *name)
{
  const MwFormat *format = picked != NULL ? mw_format_find (picked, NULL) : NULL;

  if (usual->holds_shapes)
    return usual;
  if (format != NULL && format != usual)
    return format;
  for (guint i = 0; !mw_format_suits_name (usual, name) && mw_format_get_written (i) != NULL; i++)
    if (mw_format_suits_name (mw_format_get_written (i), name))
      return mw_format_suits_name (&mw_format_grid, name) ? &mw_format_grid : mw_format_get_written (i);
  return usual;
}

static void
save_to (gpointer window, GFile *target, const char *picked)
{
  MwWindow *self = window;
  MwExport *export = mw_window_new_export (self, MW_EXPORT_MAZES, target);
  const char *dot = strrchr (export->document->name, '.');
  g_autofree char *name = g_file_get_basename (target);

  /* The document's own extension speaks for no other format. */
  export->format = choose_format (suggest_format (export->document->file), picked,
                                  dot != NULL && g_str_has_suffix (name, dot) ? NULL : name);
  /* The chooser has asked about the file as it is now. */
  export->target_version = mw_file_dup_version (target);
  mw_window_run_export (self, export, finish_save);
}

static void
choose_target (MwWindow *self)
{
  const MwDocument *document = mw_editor_get_document (self->editor);
  const MwFormat *suggested = suggest_format (document->file);
  g_autoptr (GPtrArray) ids = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *ending = g_strconcat (".", suggested->extension, NULL);
  g_autofree char *name = document->location != NULL && suggested == document->file->format
                              ? g_strdup (document->name)
                              : mw_document_suggest_name (document, ending);

  const MwFormat *format = suggested;
  for (guint i = 0; format != NULL; format = mw_format_get_written (i++))
    if (i == 0 || format != suggested)
      {
        g_ptr_array_add (ids, (gpointer) format->id);
        g_ptr_array_add (labels, mw_narrate_heading (_ (format->title)));
      }

  MwChoice choice = { _ ("Format"), (const char **) ids->pdata, (const char **) labels->pdata };
  mw_compatibility_choose_file (
      GTK_WINDOW (self),
      &(MwChooser){ _ ("Save Maze"), self->folder, name, suggested->holds_shapes ? NULL : &choice, save_to });
}

static void
ask_about_loss (MwWindow *self, MwExport *export, const GError *loss)
{
  AdwMessageDialog *dialog = mw_window_offer_again (
      self, _ ("Cannot Save"), _ ("Something would be lost in this format"), export, loss);

  mw_dialog_add_reply (dialog, "anyway", _ ("Save Anyway"), ADW_RESPONSE_DESTRUCTIVE,
                       G_CALLBACK (save_anyway));
  mw_dialog_add_reply (dialog, "save-as", _ ("Save As…"), ADW_RESPONSE_SUGGESTED, G_CALLBACK (choose_target));
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
overwrite (MwWindow *self, const char *reply, AdwMessageDialog *dialog)
{
  mw_window_run_export (self, mw_dialog_dup_export (dialog), finish_save);
}

/* The answer holds only for the file as it is now. If it changes again meanwhile, the question is asked
 * again. */
static void
ask_about_overwriting (MwWindow *self, MwExport *export, const GError *change)
{
  g_autofree char *name = mw_file_dup_name (export->target);
  g_autofree char *heading = g_strdup_printf (_ ("“%s” has changed on disk."), name);
  AdwMessageDialog *dialog = mw_window_offer_again (self, _ ("Save Maze"), heading, export, change);

  g_free (export->target_version);
  export->target_version = mw_file_dup_version (export->target);
  export->is_forced = FALSE;
  mw_dialog_add_reply (dialog, "anyway", _ ("Save Anyway"), ADW_RESPONSE_DESTRUCTIVE, G_CALLBACK (overwrite));
  mw_dialog_add_reply (dialog, "save-as", _ ("Save As…"), ADW_RESPONSE_SUGGESTED, G_CALLBACK (choose_target));
  gtk_window_present (GTK_WINDOW (dialog));
}

/* Carries out what was waiting for the save. */
static void
go_on (MwWindow *self)
{
  MwNextAction next_action = self->next_action;

  self->next_action = NULL;
  if (next_action != NULL)
    next_action (self);
}

static void
adopt_saved (MwWindow *self, const MwExport *export)
{
  g_autofree char *change = mw_format_describe_rule_change (
      export->format, &g_array_index (export->mazes, MwMaze, 0), export->count, mw_rule_get_title);
  g_autofree char *warning = change != NULL && !export->is_patched ? mw_narrate_message (change) : NULL;

  mw_document_mark_saved (export->document, export->target, export->format,
                          export->is_patched ? &export->options : NULL, export->revision);
  mw_remembered_store (self->settings, export->document);
  mw_file_watch_start (self);
  mw_info_bar_show (self->warning_bar, GTK_MESSAGE_WARNING, warning, NULL, NULL);
  mw_editor_changed (self->editor);
}

static void
finish_save (MwWindow *self, MwExport *export, const GError *error)
{
  if (g_error_matches (error, MW_ERROR, MW_ERROR_LOSS))
    ask_about_loss (self, export, error);
  else if (g_error_matches (error, MW_ERROR, MW_ERROR_CHANGED))
    ask_about_overwriting (self, export, error);
  else if (error != NULL)
    mw_dialog_complain (self, _ ("Cannot Save"), error->message);
  if (error != NULL || export->document != mw_editor_get_document (self->editor))
    return;

  /* A file that lacks something is only a copy, and the document is as unsaved as it was. */
  if (export->is_partial)
    mw_info_bar_show (self->warning_bar, GTK_MESSAGE_WARNING,
                      _ ("The file has what its format can hold. The rest is only in this window."), NULL,
                      NULL);
  else
    adopt_saved (self, export);

  /* There may have been more edits while it was written. */
  if (mw_history_get_revision (export->document->history) == export->revision)
    go_on (self);
  else if (self->next_action != NULL)
    mw_window_secure_edits (self, self->next_action);
}

static void
save_in_place (MwWindow *self)
{
  const MwDocument *document = mw_editor_get_document (self->editor);

  /* A picture is never written over. */
  if (mw_document_get_path (document) == NULL
      || (document->file->format->is_binary && document->file->format->write == NULL))
    {
      choose_target (self);
      return;
    }

  MwExport *export = mw_window_new_export (self, MW_EXPORT_MAZES, document->location);
  export->target_version = g_strdup (document->version);
  mw_window_run_export (self, export, finish_save);
}

void
mw_window_secure_edits (MwWindow *self, MwNextAction next_action)
{
  g_return_if_fail (next_action != NULL);

  if (mw_workspace_get_mode (self->workspace) == MW_MODE_EMPTY
      || !mw_document_is_modified (mw_editor_get_document (self->editor)))
    {
      next_action (self);
      return;
    }

  /* A question that is open, or a save that is under way, will go on from here when it ends. */
  self->next_action = next_action;
  if ((self->unsaved_question != NULL && gtk_widget_get_visible (self->unsaved_question))
      || mw_window_is_saving (self))
    return;

  g_autofree char *heading =
      g_strdup_printf (_ ("Save the changes to “%s”?"), mw_editor_get_document (self->editor)->name);
  AdwMessageDialog *dialog = mw_dialog_new (self, _ ("Unsaved Changes"), heading,
                                            _ ("Changes that are not saved will be lost."), NULL);
  mw_dialog_add_reply (dialog, "discard", _ ("Discard"), ADW_RESPONSE_DESTRUCTIVE, G_CALLBACK (go_on));
  mw_dialog_add_reply (dialog, "save", _ ("Save"), ADW_RESPONSE_SUGGESTED, G_CALLBACK (save_in_place));
  g_set_weak_pointer (&self->unsaved_question, GTK_WIDGET (dialog));
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
save (MwWindow *self)
{
  self->next_action = NULL;
  save_in_place (self);
}

static void
save_as (MwWindow *self)
{
  self->next_action = NULL;
  choose_target (self);
}

static void
close_window (MwWindow *self)
{
  gtk_window_close (GTK_WINDOW (self));
}

const MwWindowCommand mw_window_save_commands[] = {
  { "save", MW_NEEDS_UNSAVED, save },
  { "save-as", MW_NEEDS_MAZE, save_as },
  { "close", 0, close_window },
  { NULL },
};
