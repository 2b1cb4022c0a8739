/* Handouts: on paper, or as a PDF. */
#include "app/commands/mw-writing.h"
#include "app/dialogs/mw-printing.h"

static MwExport *
read_form (MwWindow *self, AdwMessageDialog *dialog)
{
  MwPrintChoice choice = mw_print_form_read (MW_PRINT_FORM (adw_message_dialog_get_extra_child (dialog)));
  MwExport *export = mw_window_new_picture (self, MW_IMAGE_PDF, choice.show, choice.title);

  export->picture.per_page = choice.per_page;
  return export;
}

static void
print (MwWindow *self, const char *reply, AdwMessageDialog *dialog)
{
  g_autoptr (MwExport) export = read_form (self, dialog);
  g_autoptr (GError) error = NULL;
  g_autoptr (GtkPrintOperation) operation = mw_print_operation_new (export, &error);
  /* The operation runs the main loop, in which the window may be closed. */
  g_autoptr (GtkWindow) held = g_object_ref (GTK_WINDOW (self));

  if (operation != NULL)
    gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, held, &error);
  if (error != NULL && gtk_widget_get_realized (GTK_WIDGET (held)))
    mw_dialog_complain (self, _ ("Cannot Print"), error->message);
}

static void
write_pdf (gpointer window, GFile *target, const char *choice)
{
  MwWindow *self = window;
  MwExport *export = g_steal_pointer (&self->handout);
  g_autofree char *name = g_file_get_basename (target);
  MwImageType type;

  export->target = g_object_ref (target);
  if (!mw_image_type_find (&type, name, NULL) || type == MW_IMAGE_PDF)
    mw_window_run_export (self, export, mw_window_report_export);
  else
    {
      mw_dialog_complain (self, _ ("Cannot Export"), _ ("the name of a handout must end in .pdf"));
      mw_export_unref (export);
    }
}

static void
save_as_pdf (MwWindow *self, const char *reply, AdwMessageDialog *dialog)
{
  g_clear_pointer (&self->handout, mw_export_unref);
  self->handout = read_form (self, dialog);
  mw_window_choose_target (self, (MwChooser){ _ ("Save as PDF"), .chosen = write_pdf }, ".pdf");
}

static void
ask_for_handout (MwWindow *self)
{
  MwShow show = mw_player_get_step (self->player) == 0 ? MW_SHOW_BARE
                : mw_view_is_puzzle (self->view)       ? MW_SHOW_SOLVED
                                                       : MW_SHOW_THIS_STEP;
  GtkWidget *form = mw_print_form_new (show, mw_editor_get_document (self->editor)->file->mazes->len,
                                       mw_player_has_lines (self->player));
  AdwMessageDialog *dialog = mw_dialog_new (self, _ ("Print"), _ ("Print"), NULL, form);

  /* "This step" must still be this one when the dialog has been answered. */
  mw_player_pause (self->player);
  mw_dialog_add_reply (dialog, "pdf", _ ("Save as PDF…"), ADW_RESPONSE_DEFAULT, G_CALLBACK (save_as_pdf));
  mw_dialog_add_reply (dialog, "print", _ ("Print…"), ADW_RESPONSE_SUGGESTED, G_CALLBACK (print));
  gtk_window_present (GTK_WINDOW (dialog));
}

const MwWindowCommand mw_window_print_commands[] = {
  { "print", MW_NEEDS_MAZE, ask_for_handout },
  { NULL },
};
