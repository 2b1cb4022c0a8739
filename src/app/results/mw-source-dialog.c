#include "app/results/mw-source-dialog.h"

#include "core/mw-text.h"
#include "model/results/mw-results-edits.h"
#include "programs/mw-language.h"
#include "programs/mw-program.h"

#define MOST_FILES 500
#define MOST_BYTES (256 << 10)
#define LONGEST_LINE 1000

struct _MwSourceDialog
{
  AdwWindow parent_instance;

  MwResults *results;
  MwProject project;   /* its paths are those in the drop-down */
  gboolean has_choice; /* of a main file */

  GtkWidget *use;
  GtkDropDown *files;
  GtkTextView *text;
};

G_DEFINE_FINAL_TYPE (MwSourceDialog, mw_source_dialog, ADW_TYPE_WINDOW)

static const char *
get_selected (MwSourceDialog *self)
{
  return self->project.paths->pdata[gtk_drop_down_get_selected (self->files)];
}

/* With the numbers of its lines, since messages name those. */
static char *
read_numbered (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (MwDiagnostics) diagnostics = mw_diagnostics_new ();
  g_autoptr (MwSource) source = mw_source_open (file, diagnostics, NULL);
  GString *text = g_string_new (NULL);
  MwLine line;

  if (source != NULL)
    mw_source_refuse_if_foreign (source);
  while (source != NULL && text->len < MOST_BYTES && mw_source_next (source, &line))
    {
      g_autoptr (GString) spaced = g_string_new_len (line.text, (gssize) MIN (line.length, LONGEST_LINE));

      g_string_replace (spaced, "\t", "    ", 0);

      g_autofree char *safe = mw_text_make_safe (spaced->str, (gssize) spaced->len);
      g_string_append_printf (text, "%4" G_GUINT64_FORMAT "  %s\n", line.number, safe);
    }
  if (text->len >= MOST_BYTES)
    g_string_append (text, _ ("The rest is too long to show."));
  if (text->len == 0)
    g_string_append (text, _ ("There is no text in this file."));
  return g_string_free (text, FALSE);
}

static void
show_file (MwSourceDialog *self)
{
  if (gtk_drop_down_get_selected (self->files) == GTK_INVALID_LIST_POSITION)
    return;

  g_autofree char *path = g_build_filename (self->project.folder, get_selected (self), NULL);
  g_autofree char *text = read_numbered (path);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->text), text, -1);
  gtk_widget_set_visible (self->use, self->has_choice);
  gtk_widget_set_sensitive (self->use, mw_language_find (path) != MW_LANGUAGE_NONE);
}

static void
use_as_main (MwSourceDialog *self)
{
  mw_results_set_option (self->results, "main", get_selected (self), MW_FOR_THIS);
  g_signal_emit_by_name (self, "applied");
  gtk_window_close (GTK_WINDOW (self));
}

/* The likely main files come first, then the other sources, and then the rest. */
static int
rank (const char *path, const MwSources *sources)
{
  for (guint i = 0; sources != NULL && i < sources->mains->len; i++)
    if (g_strcmp0 (mw_sources_get_main (sources, i)->path, path) == 0)
      return (int) i - (int) sources->mains->len;
  return mw_language_find (path) == MW_LANGUAGE_NONE && !mw_is_header (path);
}

static int
compare_paths (gconstpointer a, gconstpointer b, gpointer sources)
{
  return rank (*(char *const *) a, sources) - rank (*(char *const *) b, sources);
}

static void
list_files (MwSourceDialog *self, MwSheetRun run, gboolean is_alone)
{
  g_autoptr (MwSources) sources = mw_program_find_sources (run.path, is_alone, &run.options->running, NULL);
  GPtrArray *paths = (self->project = mw_project_find (run.path, is_alone)).paths;

  self->has_choice = g_file_test (run.path, G_FILE_TEST_IS_DIR);
  for (guint i = paths->len; i-- > 0;)
    {
      g_autofree char *path = g_build_filename (self->project.folder, paths->pdata[i], NULL);

      if (g_file_test (path, G_FILE_TEST_IS_DIR))
        g_ptr_array_remove_index (paths, i);
    }
  g_ptr_array_sort_with_data (paths, compare_paths, sources);
  for (guint i = 0; i < MIN (paths->len, MOST_FILES); i++)
    {
      g_autofree char *name = mw_text_make_safe (paths->pdata[i], -1);

      mw_drop_down_add (self->files, name);
    }
}

GtkWindow *
mw_source_dialog_new (GtkWindow *parent, MwResults *results)
{
  const MwSheet *sheet = mw_results_get_sheet (results);

  g_return_val_if_fail (mw_sheet_has_cell (sheet, mw_results_get_cursor (results)), NULL);

  MwSourceDialog *self =
      g_object_new (MW_TYPE_SOURCE_DIALOG, "transient-for", parent, "results", results, NULL);

  gtk_widget_set_visible (self->use, FALSE);
  list_files (self, sheet->kind->find_run (sheet, mw_results_get_cursor (results)), sheet->class != NULL);
  return GTK_WINDOW (self);
}

static void
finalize (GObject *object)
{
  mw_project_clear (&MW_SOURCE_DIALOG (object)->project);
  G_OBJECT_CLASS (mw_source_dialog_parent_class)->finalize (object);
}

static void
mw_source_dialog_init (MwSourceDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->text));
  gtk_widget_set_direction (GTK_WIDGET (self->text), GTK_TEXT_DIR_LTR);
  mw_widget_describe (GTK_WIDGET (self->files), _ ("File"), _ ("The file to read"));
}

static void
mw_source_dialog_class_init (MwSourceDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  mw_class_add_property (class, MwSourceDialog, results, "results", MW_TYPE_RESULTS);
  mw_class_add_signal (class, "applied");
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-source-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwSourceDialog, use);
  gtk_widget_class_bind_template_child (widget_class, MwSourceDialog, files);
  gtk_widget_class_bind_template_child (widget_class, MwSourceDialog, text);
  gtk_widget_class_bind_template_callback (widget_class, show_file);
  gtk_widget_class_bind_template_callback (widget_class, use_as_main);
}
