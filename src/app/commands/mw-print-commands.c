/* Handouts: on paper, or as a PDF. */
#include "app/commands/mw-writing.h"
#include "app/dialogs/mw-printing.h"

/* In the order of MwShow. */
static const char *const contents[] = { N_ ("This step"), N_ ("The bare maze"), N_ ("The solved maze"),
                                        N_ ("The bare maze, then an answer key"),
                                        N_ ("A page for each step") };

static MwExport *
read_form (MwWindow *self, GObject *dialog)
{
  const char *title = gtk_editable_get_text (g_object_get_data (dialog, "mw-title"));
  MwShow show = adw_combo_row_get_selected (g_object_get_data (dialog, "mw-show"));
  MwExport *export = mw_window_new_picture (self, MW_IMAGE_PDF, show, *title != '\0' ? title : NULL);

  export->picture.per_page = (guint) mw_form_read_number (g_object_get_data (dialog, "mw-per-page"));
  return export;
}

static void
print (MwWindow *self, const char *reply, GObject *dialog)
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
save_as_pdf (MwWindow *self, const char *reply, GObject *dialog)
{
  g_clear_pointer (&self->handout, mw_export_unref);
  self->handout = read_form (self, dialog);
  mw_window_choose_target (self, (MwChooser){ _ ("Save as PDF"), .chosen = write_pdf }, ".pdf");
}

static void
ask_for_handout (MwWindow *self)
{
  MwPlayer *player = self->player;
  guint n_mazes = mw_editor_get_document (self->editor)->file->mazes->len;
  GtkWidget *form = mw_form_new ();
  GtkWidget *title = g_object_new (ADW_TYPE_ENTRY_ROW, "title", _ ("Title"), "activates-default", TRUE, NULL);
  g_autoptr (GtkStringList) choices = gtk_string_list_new (NULL);
  AdwMessageDialog *dialog = mw_dialog_new (self, _ ("Print"), _ ("Print"), NULL, form);

  /* "This step" must still be this one when the dialog has been answered. */
  mw_player_pause (self->player);
  for (gsize i = 0; i < G_N_ELEMENTS (contents); i++)
    gtk_string_list_append (choices, _ (contents[i]));
  gtk_list_box_append (GTK_LIST_BOX (form), title);

  AdwComboRow *show = mw_form_add_choice (form, _ ("Show"), _ ("What the pages show"), choices);
  GtkSpinButton *per_page =
      mw_form_add_number (form, _ ("Mazes on a page"), _ ("How many mazes of the file share a page"), 1,
                          MIN (n_mazes, MW_MAX_PER_PAGE), 1);
  adw_combo_row_set_selected (show, mw_player_get_step (player) == 0 ? MW_SHOW_BARE
                                    : mw_view_is_puzzle (self->view) ? MW_SHOW_SOLVED
                                                                     : MW_SHOW_THIS_STEP);
  gtk_widget_set_visible (gtk_widget_get_ancestor (GTK_WIDGET (per_page), GTK_TYPE_LIST_BOX_ROW),
                          n_mazes > 1);
  g_object_set_data (G_OBJECT (dialog), "mw-title", title);
  g_object_set_data (G_OBJECT (dialog), "mw-show", show);
  g_object_set_data (G_OBJECT (dialog), "mw-per-page", per_page);
  mw_dialog_add_reply (dialog, "pdf", _ ("Save as PDF…"), ADW_RESPONSE_DEFAULT, G_CALLBACK (save_as_pdf));
  mw_dialog_add_reply (dialog, "print", _ ("Print…"), ADW_RESPONSE_SUGGESTED, G_CALLBACK (print));
  gtk_window_present (GTK_WINDOW (dialog));
}

const MwWindowCommand mw_window_print_commands[] = {
  { "print", MW_NEEDS_MAZE, ask_for_handout },
  { NULL },
};
