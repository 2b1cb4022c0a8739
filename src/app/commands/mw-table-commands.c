/* What goes into a table of results, and what comes out of it. */

#include <glib/gstdio.h>

#include "app/commands/mw-command.h"
#include "app/dialogs/mw-reading-dialog.h"
#include "app/panels/mw-job-bar.h"
#include "app/results/mw-list-dialog.h"
#include "io/mw-tree.h"
#include "model/results/mw-results-edits.h"
#include "model/results/mw-results-files.h"
#include "model/results/mw-sheet-work.h"

/* More than this would not fit in a dialog. */
#define MOST_NOTES 12

/* A job on a sheet. Each kind of job uses some of the fields. */
typedef struct
{
  MwSheet *sheet;
  char *path;
  gboolean are_alike;
  MwDocument *document;

  /* An export makes a sheet of its own from these, since the one on screen goes on changing. */
  const MwSheetKind *kind;
  char *assignment;
  MwTyped *typed;
  gboolean is_feedback;
} Work;

static void
free_work (gpointer data)
{
  Work *work = data;

  g_clear_pointer (&work->sheet, mw_sheet_unref);
  g_clear_pointer (&work->document, mw_document_unref);
  g_clear_pointer (&work->typed, mw_typed_free);
  g_free (work->assignment);
  g_free (work->path);
  g_free (work);
  g_application_release (g_application_get_default ());
}

static void
start (MwWindow *self, const char *title, const MwJobClass *class, Work work)
{
  /* Even a cancelled job may have files to remove. */
  g_application_hold (g_application_get_default ());
  work.assignment = g_strdup (mw_results_get_path (self->results));
  mw_job_bar_start (self->jobs, title, class, self, g_memdup2 (&work, sizeof work));
}

static gboolean
is_still_open (MwWindow *self, const Work *work)
{
  return g_strcmp0 (work->assignment, mw_results_get_path (self->results)) == 0;
}

/* Adding */

static void
take_mazes (gpointer self, const char *const *paths)
{
  mw_results_add_paths (((MwWindow *) self)->results, "mazes", paths);
}

static void
take_mice (gpointer self, const char *const *paths)
{
  mw_results_add_paths (((MwWindow *) self)->results, "mice", paths);
}

static void
take_class (gpointer self, const char *const *paths)
{
  MwResults *results = ((MwWindow *) self)->results;

  /* A folder that was opened by mistake gets no assignment. */
  if (mw_results_get_path (results) != NULL
      && g_file_test (mw_results_get_path (results), G_FILE_TEST_EXISTS))
    mw_results_set_option (results, "class", *paths, MW_FOR_ALL);
  else
    mw_results_open_path (results, *paths);
}

static void
add_mazes (MwWindow *self)
{
  mw_compatibility_choose_file (GTK_WINDOW (self),
                                &(MwChooser){ _ ("Add Mazes"), self->folder, .chosen_paths = take_mazes });
}

static void
add_maze_folder (MwWindow *self)
{
  mw_compatibility_choose_file (GTK_WINDOW (self),
                                &(MwChooser){ _ ("Add a Folder of Mazes"), self->folder, .wants_folder = TRUE,
                                              .chosen_paths = take_mazes });
}

static void
add_mouse (MwWindow *self)
{
  mw_compatibility_choose_file (GTK_WINDOW (self),
                                &(MwChooser){ _ ("Add a Mouse"), self->folder, .chosen_paths = take_mice });
}

static void
choose_class (MwWindow *self)
{
  mw_compatibility_choose_file (GTK_WINDOW (self),
                                &(MwChooser){ _ ("Choose the Submissions"), self->folder,
                                              .wants_folder = TRUE, .chosen_paths = take_class });
}

static void
edit_list (MwWindow *self)
{
  gtk_window_present (mw_list_dialog_new (GTK_WINDOW (self), self->results));
}

static gboolean
write_mazes (gpointer data, const MwProgress *progress, GError **error)
{
  Work *work = data;

  work->path = mw_sheet_generate_mazes (work->sheet, &work->are_alike, error);
  return work->path != NULL;
}

static void
add_written (gpointer self, gpointer data, const GError *error)
{
  const Work *work = data;

  if (error != NULL)
    mw_dialog_complain (self, _ ("Cannot Generate Mazes"), error->message);
  else if (is_still_open (self, work))
    take_mazes (self, (const char *[]){ work->path, NULL });
  if (error == NULL && !work->are_alike)
    mw_dialog_complain (
        self, _ ("Look at the New Mazes"),
        _ ("not all could be written just as the first maze is, so the programs may not read them"));
}

static void
generate_mazes (MwWindow *self)
{
  static const MwJobClass class = { write_mazes, add_written, free_work };

  start (self, _ ("Generating mazes"), &class, (Work){ mw_sheet_ref (mw_results_get_sheet (self->results)) });
}

/* Mazes that cannot be read */

static void
show_notes (MwWindow *self)
{
  const GArray *notes = mw_results_get_sheet (self->results)->notes;
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);

  for (guint i = 0; i < MIN (notes->len, MOST_NOTES); i++)
    mw_label_take (mw_box_add (list, mw_paragraph_new ("", NULL)),
                   mw_sheet_note_describe (&g_array_index (notes, MwSheetNote, i)));
  if (notes->len > MOST_NOTES)
    mw_label_take (mw_box_add (list, mw_paragraph_new ("", "secondary")),
                   g_strdup_printf (_ ("Not shown: %u more."), notes->len - MOST_NOTES));
  gtk_widget_set_size_request (list, 440, -1);
  mw_dialog_inform (self, _ ("Warnings"), _ ("Warnings"), NULL, list);
}

static gboolean
load_document (gpointer work, const MwProgress *progress, GError **error)
{
  return mw_document_load (((Work *) work)->document, progress);
}

static void
use_reading (MwWindow *self, const MwDocument *chosen)
{
  mw_results_set_reading (self->results, &chosen->options);
}

static void
ask_for_reading (gpointer self, gpointer data, const GError *error)
{
  const Work *work = data;

  if (!is_still_open (self, work))
    return;

  g_autoptr (MwInterpretation) interpretation = mw_interpretation_new (work->document);
  GtkWindow *dialog = mw_reading_dialog_new (self, interpretation, 0);
  mw_listen (dialog, "chosen", use_reading, self);
  gtk_window_present (dialog);
}

static void
read_mazes (MwWindow *self)
{
  static const MwJobClass class = { load_document, ask_for_reading, free_work };
  const MwSheet *sheet = mw_results_get_sheet (self->results);
  const MwSheetNote *note = mw_sheet_get_main_note (sheet);

  if (note == NULL || !note->is_question)
    return;

  g_autoptr (GFile) file = g_file_new_for_path (note->path);
  MwDocument *document = mw_document_new_for_file (file);
  g_autofree char *title = g_strdup_printf (_ ("Opening “%s”"), document->name);
  document->options = sheet->options->read;
  start (self, title, &class, (Work){ .document = document });
}

/* Exporting */

static gboolean
write_export (gpointer data, const MwProgress *progress, GError **error)
{
  Work *work = data;

  work->sheet = mw_sheet_new (work->kind, work->assignment, work->typed, progress, error);
  return work->sheet != NULL
         && (work->is_feedback ? mw_sheet_export_feedback (work->sheet, work->path, progress, error)
                               : mw_sheet_export_csv (work->sheet, work->path, error));
}

static void
report_export (gpointer self, gpointer data, const GError *error)
{
  const Work *work = data;
  guint n_missing = work->sheet != NULL ? work->sheet->n_missing : 0;
  g_autofree char *name = g_filename_display_basename (work->path);
  g_autofree char *done = g_strdup_printf (_ ("“%s” has been written"), name);
  g_autofree char *lack = g_strdup_printf (
      ngettext ("it lacks %u run, which was stopped or whose files have changed; press Run Again",
                "it lacks %u runs, which were stopped or whose files have changed; press Run Again",
                n_missing),
      n_missing);

  if (error != NULL)
    mw_dialog_complain (self, _ ("Cannot Export"), error->message);
  else if (n_missing > 0)
    mw_dialog_complain (self, done, lack);
  else
    mw_window_toast (self, done);
}

static void
start_export (MwWindow *self, const char *path, gboolean is_feedback)
{
  static const MwJobClass class = { write_export, report_export, free_work };
  g_autoptr (GError) error = NULL;

  if (path == NULL)
    mw_dialog_complain (self, _ ("Cannot Export"), _ ("only a file on this computer can be written"));
  else if (!mw_results_save (self->results, &error))
    mw_dialog_complain (self, _ ("Cannot Export"), error->message);
  else if (mw_results_get_path (self->results) != NULL)
    start (self, _ ("Exporting"), &class,
           (Work){ .path = g_strdup (path),
                   .kind = mw_results_get_kind (self->results),
                   .typed = mw_results_dup_typed (self->results),
                   .is_feedback = is_feedback });
}

static void
write_csv (gpointer self, GFile *target, const char *choice)
{
  start_export (self, g_file_peek_path (target), FALSE);
}

static void
write_feedback (gpointer self, GFile *folder, const char *choice)
{
  const MwSheet *sheet = mw_results_get_sheet (((MwWindow *) self)->results);
  const char *path = g_file_peek_path (folder);
  g_autofree char *class = sheet != NULL && sheet->class != NULL
                               ? g_canonicalize_filename (mw_typed_get (sheet->typed, "class"), NULL)
                               : NULL;

  /* A folder that has just been made among the submissions would be taken for one. If it is empty, it goes
   * until the class has been read. */
  if (path != NULL && class != NULL && mw_tree_holds (class, path)
      && mw_class_check_spares (sheet->class, path, NULL))
    g_rmdir (path);
  start_export (self, path, TRUE);
}

static void
export_results (MwWindow *self)
{
  mw_compatibility_choose_file (GTK_WINDOW (self), &(MwChooser){ _ ("Export Results"), self->folder,
                                                                 "results.csv", .chosen = write_csv });
}

static void
export_feedback (MwWindow *self)
{
  mw_compatibility_choose_file (GTK_WINDOW (self),
                                &(MwChooser){ _ ("Choose a Folder for the Feedback"), self->folder,
                                              .chosen = write_feedback, .wants_folder = TRUE });
}

const MwWindowCommand mw_window_table_commands[] = {
  { "add-mazes", MW_NEEDS_RESULTS, add_mazes },
  { "add-maze-folder", MW_NEEDS_RESULTS, add_maze_folder },
  { "add-mouse", MW_NEEDS_MICE, add_mouse },
  { "choose-class", MW_NEEDS_CLASS, choose_class },
  { "edit-list", MW_NEEDS_RESULTS, edit_list },
  { "generate-mazes", MW_NEEDS_SHEET, generate_mazes },
  { "result-notes", MW_NEEDS_SHEET, show_notes },
  { "read-mazes", MW_NEEDS_SHEET, read_mazes },
  { "export-results", MW_NEEDS_TABLE, export_results },
  { "export-feedback", MW_NEEDS_TABLE | MW_NEEDS_CLASS, export_feedback },
  { NULL },
};
