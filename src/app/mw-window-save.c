/* Saving the mazes, and never losing an edit without being told to. */
#include "app/mw-window-private.h"
#include "core/mw-error.h"
#include "model/mw-narration.h"

static void finish_save (MwWindow *self, MwExport *export, const GError *error);

static void
save_anyway (gpointer self, gpointer content)
{
  MwExport *export = mw_window_dup_offered (content);

  export->is_forced = TRUE;
  mw_window_run_export (self, export, finish_save);
}

/* The document's own format if that can hold it, else the first kind of text that can. */
static const MwFormat *
suggest_format (const MwMazeFile *file)
{
  const MwFormat *const candidates[] = { file->format, &mw_format_grid, &mw_format_entrance,
                                         &mw_format_digits };

  for (gsize i = 0; i < G_N_ELEMENTS (candidates); i++)
    if (mw_format_check (candidates[i], mw_maze_file_get (file, 0), file->mazes->len, NULL))
      return candidates[i];
  return file->format;
}

/* A name that ends in another format's extension speaks for that, unless a format was picked. */
static const MwFormat *
choose_format (const MwFormat *usual, const char *picked, GFile *target)
{
  const MwFormat *format = picked != NULL ? mw_format_find (picked, NULL) : NULL;
  g_autofree char *name = g_file_get_basename (target);
  const char *dot = strrchr (name, '.');

  if (format != NULL && format != usual)
    return format;
  format = usual;
  for (guint i = 0;
       dot != NULL && g_ascii_strcasecmp (dot + 1, usual->extension) != 0 && mw_format_get (i) != NULL; i++)
    if (g_ascii_strcasecmp (dot + 1, mw_format_get (i)->extension) == 0)
      format = mw_format_get (i);
  return format;
}

static void
save_to (gpointer window, GFile *target, const char *picked)
{
  MwWindow *self = window;
  MwExport *export = mw_window_new_export (self, MW_EXPORT_MAZES, target);

  if (picked != NULL)
    export->format = choose_format (suggest_format (export->document->file), picked, target);
  mw_window_run_export (self, export, finish_save);
}

static void
choose_target (gpointer window, gpointer content)
{
  MwWindow *self = window;
  const MwDocument *document = self->workspace->document;
  const MwFormat *suggested = suggest_format (document->file);
  g_autoptr (GPtrArray) ids = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *ending = g_strconcat (".", suggested->extension, NULL);
  g_autofree char *name = document->location != NULL && suggested == document->file->format
                              ? g_strdup (document->name)
                              : mw_document_suggest_name (document, ending);

  for (const MwFormat *format; (format = mw_format_get (ids->len)) != NULL;)
    {
      int place = format == suggested ? 0 : -1;

      g_ptr_array_insert (ids, place, (gpointer) format->id);
      g_ptr_array_insert (labels, place, g_strdup_printf ("%s (%s)", format->id, _ (format->title)));
    }

  MwChoice choice = { _ ("Format"), (const char **) ids->pdata, (const char **) labels->pdata };
  mw_compatibility_choose_file (GTK_WINDOW (self),
                                &(MwChooser){ _ ("Save Maze"), self->folder, name, &choice, save_to });
}

static void
ask_about_loss (MwWindow *self, MwExport *export, const GError *loss)
{
  g_autofree char *heading =
      g_strdup_printf (_ ("Something would be lost in the format “%s”"), export->format->id);

  mw_dialog_ask (
      self,
      &(MwQuestion){ _ ("Cannot Save"), heading, .content = mw_window_offer_again (export, loss),
                     .replies = { MW_REPLY_CANCEL,
                                  { _ ("Save Anyway"), save_anyway, _ ("Save what the format can hold") },
                                  { _ ("Save As…"), choose_target, _ ("Choose another format") } } });
}

/* Carries out what was waiting for the save. */
static void
go_on (gpointer window, gpointer content)
{
  MwWindow *self = window;
  MwSequel sequel = self->sequel;

  self->sequel = NULL;
  if (sequel != NULL)
    sequel (self);
}

static void
adopt_saved (MwWindow *self, const MwExport *export)
{
  g_autofree char *change = mw_format_describe_rule_change (
      export->format, &g_array_index (export->mazes, MwMaze, 0), export->count);
  g_autofree char *warning = change != NULL ? mw_narrate_message (change) : NULL;

  mw_document_mark_saved (export->document, export->target, export->format, export->revision);
  mw_window_adopt_file (self);
  mw_notice_show (self->warning_notice, &(MwMessage){ warning, .is_caution = TRUE });
  mw_workspace_changed (self->workspace);
}

static void
finish_save (MwWindow *self, MwExport *export, const GError *error)
{
  if (g_error_matches (error, MW_ERROR, MW_ERROR_LOSS))
    ask_about_loss (self, export, error);
  else if (error != NULL)
    mw_dialog_complain (self, _ ("Cannot Save"), error->message);
  if (error != NULL || export->document != self->workspace->document)
    return;

  /* A file that lacks something is only a copy, and the document is as unsaved as it was. */
  if (export->is_forced)
    mw_notice_show (
        self->warning_notice,
        &(MwMessage){ _ ("The file has what its format can hold. The rest is only in this window."),
                      .is_caution = TRUE });
  else
    adopt_saved (self, export);

  /* There may have been more edits while it was written. */
  if (mw_history_get_revision (export->document->history) == export->revision)
    go_on (self, NULL);
  else if (self->sequel != NULL)
    mw_window_secure_edits (self, self->sequel);
}

static void
overwrite (gpointer window, gpointer content)
{
  save_to (window, MW_WINDOW (window)->workspace->document->location, NULL);
}

static void
save_in_place (gpointer window, gpointer content)
{
  const MwDocument *document = MW_WINDOW (window)->workspace->document;
  g_autofree char *heading = g_strdup_printf (_ ("“%s” has changed on disk."), document->name);

  if (mw_document_get_path (document) == NULL)
    choose_target (window, NULL);
  else if (!mw_document_is_outdated (document))
    overwrite (window, NULL);
  else
    mw_dialog_ask (
        window, &(MwQuestion){ _ ("Save Maze"), heading,
                               _ ("Saving would replace those changes with what is on screen."),
                               .replies = { MW_REPLY_CANCEL,
                                            { _ ("Save Anyway"), overwrite, _ ("Replace the file") },
                                            { _ ("Save As…"), choose_target, _ ("Choose another file") } } });
}

void
mw_window_secure_edits (MwWindow *self, MwSequel sequel)
{
  const MwDocument *document = self->workspace->document;

  if (document == NULL || !mw_document_is_modified (document))
    {
      sequel (self);
      return;
    }

  g_autofree char *heading = g_strdup_printf (_ ("Save the changes to “%s”?"), document->name);
  self->sequel = sequel;
  mw_dialog_ask (
      self, &(MwQuestion){ _ ("Unsaved Changes"), heading, _ ("Changes that are not saved will be lost."),
                           .replies = { MW_REPLY_CANCEL,
                                        { _ ("Discard"), go_on, _ ("Go on without saving") },
                                        { _ ("Save"), save_in_place, _ ("Save, and then go on") } } });
}

static void
save (MwWindow *self)
{
  self->sequel = NULL;
  save_in_place (self, NULL);
}

static void
save_as (MwWindow *self)
{
  self->sequel = NULL;
  choose_target (self, NULL);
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
