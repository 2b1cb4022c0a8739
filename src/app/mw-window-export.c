/* Traces, reports and pictures, for files and for the clipboard. */
#include "app/mw-window-private.h"
#include "core/mw-error.h"
#include "model/mw-narration.h"

typedef struct
{
  MwExport *export;
  MwExportDone done;
  GApplication *application;
} Writing;

static gboolean
write_export (gpointer data, const MwProgress *progress, GError **error)
{
  return mw_export_run (((Writing *) data)->export, progress, error);
}

static void
finish_writing (gpointer self, gpointer data, const GError *error)
{
  const Writing *writing = data;

  writing->done (self, writing->export, error);
}

static void
free_writing (gpointer data)
{
  Writing *writing = data;

  mw_export_unref (writing->export);
  g_application_release (writing->application);
  g_free (writing);
}

void
mw_window_run_export (MwWindow *self, MwExport *export, MwExportDone done)
{
  static const MwJobClass exporting = { write_export, finish_writing, free_writing };
  static const MwJobClass saving = { write_export, finish_writing, free_writing };
  g_autofree char *name = export->target != NULL ? mw_file_dup_name (export->target) : NULL;
  g_autofree char *title =
      name != NULL ? g_strdup_printf (_ ("Writing “%s”"), name) : g_strdup (_ ("Copying"));
  gboolean is_save = export->kind == MW_EXPORT_MAZES && export->target != NULL;
  Writing *writing = g_new (Writing, 1);

  *writing = (Writing){ export, done, G_APPLICATION (gtk_window_get_application (GTK_WINDOW (self))) };
  /* A cancelled export still has a temporary file to remove. */
  g_application_hold (writing->application);
  /* An earlier save must not finish after this one. */
  if (is_save)
    mw_job_bar_cancel_all (self->jobs, &saving);
  mw_job_bar_start (self->jobs, title, is_save ? &saving : &exporting, self, writing);
}

MwExport *
mw_window_new_export (MwWindow *self, MwExportKind kind, GFile *target)
{
  MwRunOptions options = mw_workspace_get_run_options (self->workspace);
  MwExport *export = mw_export_new (kind, self->workspace->document, &options);

  g_set_object (&export->target, target);
  export->shown = self->workspace->index;
  return export;
}

GtkWidget *
mw_window_offer_again (MwExport *export, const GError *error)
{
  g_autofree char *text = mw_narrate_message (error->message);
  GtkWidget *content = mw_paragraph_new (text, NULL);

  g_object_set_data_full (G_OBJECT (content), "mw-export", mw_export_ref (export),
                          (GDestroyNotify) mw_export_unref);
  return content;
}

MwExport *
mw_window_dup_offered (gpointer content)
{
  return mw_export_ref (g_object_get_data (content, "mw-export"));
}

static MwExport *
export_this_maze (MwWindow *self, MwExportKind kind, GFile *target)
{
  MwExport *export = mw_window_new_export (self, kind, target);

  export->first = self->workspace->index;
  export->count = 1;
  return export;
}

static void
finish_export (MwWindow *self, MwExport *export, const GError *error)
{
  if (error != NULL)
    mw_dialog_complain (self, _ ("Cannot Export"), error->message);
}

static void
thin_trace (gpointer self, gpointer content)
{
  mw_window_run_export (self, mw_window_dup_offered (content), finish_export);
}

static void
finish_trace (MwWindow *self, MwExport *export, const GError *error)
{
  if (!g_error_matches (error, MW_ERROR, MW_ERROR_TOO_LARGE) || export->every == 0)
    {
      finish_export (self, export, error);
      return;
    }

  g_autofree char *label = g_strdup_printf (
      ngettext ("Export Every %llu Step", "Export Every %llu Steps", export->every), export->every);
  mw_dialog_ask (
      self, &(MwQuestion){ _ ("Trace Too Large"), _ ("The trace is too large"),
                           .content = mw_window_offer_again (export, error),
                           .replies = { MW_REPLY_CANCEL,
                                        { label, thin_trace, _ ("Leave out the frames in between") } } });
}

static void
write_trace (gpointer self, GFile *target, const char *choice)
{
  mw_window_run_export (self, export_this_maze (self, MW_EXPORT_TRACE, target), finish_trace);
}

static void
write_solutions (gpointer self, GFile *target, const char *choice)
{
  mw_window_run_export (self, mw_window_new_export (self, MW_EXPORT_REPORT, target), finish_export);
}

/* @content is "screen", "bare" or "solved". An animation is always of the whole run. */
static MwExport *
make_picture (MwWindow *self, GFile *target, MwImageType type, const char *content)
{
  const MwWorkspace *workspace = self->workspace;
  const MwRun *run = mw_workspace_get_run (workspace, 0);
  MwExport *export = export_this_maze (self, MW_EXPORT_PICTURE, target);
  gboolean is_whole = type == MW_IMAGE_GIF || g_str_equal (content, "solved");
  gboolean is_bare = !is_whole && (g_str_equal (content, "bare") || run == NULL || run->tally.steps == 0);

  export->image.type = type;
  export->image.thin_walls = workspace->wants_thin_walls && workspace->has_rooms;
  if (is_bare)
    export->image.run.solver = NULL;
  else if (run != NULL && !is_whole && !mw_run_is_over (run))
    export->image.step = run->tally.steps;
  if (!is_bare && run != NULL && run->options.script != NULL)
    {
      export->image.run = run->options;
      g_bytes_ref (run->options.script);
      if (export->image.step == G_MAXUINT64)
        export->image.fault = mw_workspace_get_finding (workspace)->fault.cell;
    }
  else if (type == MW_IMAGE_PDF && export->image.step == G_MAXUINT64)
    {
      export->first = 0;
      export->count = export->mazes->len;
    }
  return export;
}

static void
write_picture (gpointer self, GFile *target, const char *content)
{
  g_autofree char *name = g_file_get_basename (target);
  g_autoptr (GError) error = NULL;
  MwImageType type;

  if (mw_image_type_find (&type, name, &error))
    mw_window_run_export (self, make_picture (self, target, type, content != NULL ? content : "screen"),
                          finish_export);
  else
    finish_export (self, NULL, error);
}

static void
choose_target (MwWindow *self, MwChooser chooser, const char *ending)
{
  g_autofree char *name = mw_document_suggest_name (self->workspace->document, ending);

  chooser.folder = self->folder;
  chooser.name = name;
  mw_compatibility_choose_file (GTK_WINDOW (self), &chooser);
}

static void
export_trace (MwWindow *self)
{
  choose_target (self, (MwChooser){ _ ("Export Trace"), .chosen = write_trace }, "-trace.txt");
}

static void
export_solutions (MwWindow *self)
{
  choose_target (self, (MwChooser){ _ ("Export Solutions"), .chosen = write_solutions }, "-solutions.txt");
}

static void
export_picture (MwWindow *self)
{
  const char *ids[] = { "screen", "bare", "solved", NULL };
  const char *labels[] = { _ ("This step"), _ ("The bare maze"), _ ("The solved maze"), NULL };
  MwChoice content = { _ ("PNG, SVG, PDF or GIF"), ids, labels };

  /* "This step" must still be this one when the name has been typed. */
  mw_player_pause (self->workspace->player);

  choose_target (self, (MwChooser){ _ ("Export Picture"), .choice = &content, .chosen = write_picture },
                 "-picture.png");
}

static void
finish_copy (MwWindow *self, MwExport *export, const GError *error)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self));

  if (error != NULL)
    mw_dialog_complain (self, _ ("Cannot Copy"), error->message);
  else if (export->kind == MW_EXPORT_PICTURE)
    {
      g_autoptr (GdkContentProvider) provider =
          gdk_content_provider_new_for_bytes ("image/png", export->bytes);

      gdk_clipboard_set_content (clipboard, provider);
    }
  else
    {
      g_autofree char *text =
          g_strndup (g_bytes_get_data (export->bytes, NULL), g_bytes_get_size (export->bytes));

      gdk_clipboard_set_text (clipboard, text);
    }
}

static void
copy_text (MwWindow *self)
{
  mw_window_run_export (self, export_this_maze (self, MW_EXPORT_MAZES, NULL), finish_copy);
}

static void
copy_image (MwWindow *self)
{
  mw_window_run_export (self, make_picture (self, NULL, MW_IMAGE_PNG, "screen"), finish_copy);
}

const MwWindowCommand mw_window_export_commands[] = {
  { "export-trace", MW_NEEDS_ENDS | MW_NEEDS_SOLVER, export_trace },
  { "export-solutions", MW_NEEDS_ENDS | MW_NEEDS_SOLVER, export_solutions },
  { "export-picture", MW_NEEDS_MAZE, export_picture },
  { "copy-text", MW_NEEDS_MAZE, copy_text },
  { "copy-image", MW_NEEDS_MAZE, copy_image },
  { NULL },
};
