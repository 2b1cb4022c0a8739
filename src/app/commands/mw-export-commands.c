/* Traces, reports and pictures, for files and for the clipboard. */
#include "app/commands/mw-writing.h"
#include "core/mw-error.h"

static MwExport *
export_this_maze (MwWindow *self, MwExportKind kind, GFile *target)
{
  MwExport *export = mw_window_new_export (self, kind, target);

  export->first = mw_editor_get_index (self->editor);
  export->count = 1;
  return export;
}

static void
thin_trace (MwWindow *self, const char *reply, AdwMessageDialog *dialog)
{
  mw_window_run_export (self, mw_dialog_dup_export (dialog), mw_window_report_export);
}

static void
finish_trace (MwWindow *self, MwExport *export, const GError *error)
{
  if (!g_error_matches (error, MW_ERROR, MW_ERROR_TOO_LARGE) || export->every == 0)
    {
      mw_window_report_export (self, export, error);
      return;
    }

  g_autofree char *label = g_strdup_printf (
      ngettext ("Export Every %llu Step", "Export Every %llu Steps", export->every), export->every);
  AdwMessageDialog *dialog =
      mw_window_offer_again (self, _ ("Trace Too Large"), _ ("The trace is too large"), export, error);
  mw_dialog_add_reply (dialog, "thin", label, ADW_RESPONSE_SUGGESTED, G_CALLBACK (thin_trace));
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
write_trace (gpointer self, GFile *target, const char *choice)
{
  mw_window_run_export (self, export_this_maze (self, MW_EXPORT_TRACE, target), finish_trace);
}

static void
write_solutions (gpointer self, GFile *target, const char *choice)
{
  mw_window_run_export (self, mw_window_new_export (self, MW_EXPORT_REPORT, target), mw_window_report_export);
}

static void
write_picture (gpointer self, GFile *target, const char *content)
{
  g_autofree char *name = g_file_get_basename (target);
  g_autoptr (GError) error = NULL;
  MwShow show = g_strcmp0 (content, "bare") == 0     ? MW_SHOW_BARE
                : g_strcmp0 (content, "solved") == 0 ? MW_SHOW_SOLVED
                                                     : MW_SHOW_THIS_STEP;
  MwImageType type;

  if (!mw_image_type_find (&type, name, &error))
    {
      mw_window_report_export (self, NULL, error);
      return;
    }

  /* An animation is always of the whole run. */
  MwExport *export = mw_window_new_picture (self, type, type == MW_IMAGE_GIF ? MW_SHOW_SOLVED : show, NULL);
  export->target = g_object_ref (target);
  mw_window_run_export (self, export, mw_window_report_export);
}

static void
export_trace (MwWindow *self)
{
  mw_window_choose_target (self, (MwChooser){ _ ("Export Trace"), .chosen = write_trace }, "-trace.txt");
}

static void
export_solutions (MwWindow *self)
{
  mw_window_choose_target (self, (MwChooser){ _ ("Export Solutions"), .chosen = write_solutions },
                           "-solutions.txt");
}

static void
export_picture (MwWindow *self)
{
  const char *ids[] = { "screen", "bare", "solved", NULL };
  const char *labels[] = { _ ("This step"), _ ("The bare maze"), _ ("The solved maze"), NULL };
  MwChoice content = { _ ("PNG, SVG, PDF or GIF"), ids, labels };

  /* "This step" must still be this one when the name has been typed. */
  mw_player_pause (self->player);

  mw_window_choose_target (
      self, (MwChooser){ _ ("Export Picture"), .choice = &content, .chosen = write_picture }, "-picture.png");
}

/* Text goes as bytes too. Given a string, GTK 4.8 waits for ever once another program pastes a long one. */
static GdkContentProvider *
offer_copy (const MwExport *export)
{
  if (export->kind == MW_EXPORT_PICTURE)
    return gdk_content_provider_new_for_bytes ("image/png", export->bytes);

  GdkContentProvider *texts[] = { gdk_content_provider_new_for_bytes ("text/plain;charset=utf-8",
                                                                      export->bytes),
                                  gdk_content_provider_new_for_bytes ("text/plain", export->bytes) };
  return gdk_content_provider_new_union (texts, G_N_ELEMENTS (texts));
}

static void
finish_copy (MwWindow *self, MwExport *export, const GError *error)
{
  if (error != NULL)
    {
      mw_dialog_complain (self, _ ("Cannot Copy"), error->message);
      return;
    }

  g_autoptr (GdkContentProvider) provider = offer_copy (export);
  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self)), provider);
  mw_window_toast (self, _ ("Copied to the clipboard"));
}

static void
copy_text (MwWindow *self)
{
  mw_window_run_export (self, export_this_maze (self, MW_EXPORT_MAZES, NULL), finish_copy);
}

static void
copy_image (MwWindow *self)
{
  mw_window_run_export (self, mw_window_new_picture (self, MW_IMAGE_PNG, MW_SHOW_THIS_STEP, NULL),
                        finish_copy);
}

const MwWindowCommand mw_window_export_commands[] = {
  { "export-trace", MW_NEEDS_SQUARES | MW_NEEDS_ENDS | MW_NEEDS_SOLVER, export_trace },
  { "export-solutions", MW_NEEDS_ENDS | MW_NEEDS_SOLVER, export_solutions },
  { "export-picture", MW_NEEDS_MAZE, export_picture },
  { "copy-text", MW_NEEDS_MAZE, copy_text },
  { "copy-image", MW_NEEDS_MAZE, copy_image },
  { NULL },
};
