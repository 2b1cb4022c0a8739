#include "model/results/mw-sheet-work.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "classes/mw-test-mazes.h"
#include "core/mw-error.h"
#include "io/mw-output.h"
#include "io/mw-tree.h"
#include "model/results/mw-store.h"
#include "render/mw-feedback.h"

MwReview *
mw_sheet_load_run (const MwSheet *sheet, MwSheetRun run, MwDocument **document, const MwProgress *progress,
                   GError **error)
{
  g_return_val_if_fail (sheet != NULL && run.input != NULL && document != NULL, NULL);

  const char *key = sheet->keys->pdata[run.slot];
  g_autoptr (GVariant) summary = mw_store_load_summary (sheet->store, key, sheet->kind->summary_type);
  g_autoptr (GVariant) details = mw_store_load_details (sheet->store, key, sheet->kind->details_type);
  g_autoptr (GFile) maze = g_file_new_for_path (run.input->name);
  g_autoptr (GFile) program = g_file_new_for_path (run.path);
  g_auto (MwSubmission) submission = MW_SUBMISSION;

  *document = mw_document_new_for_file (maze);
  (*document)->options = run.options->read;
  if (!mw_document_load (*document, progress) || summary == NULL || details == NULL
      || mw_sheet_is_outdated (sheet, run.input->name))
    {
      mw_fail (error, MW_ERROR_CHANGED, _ ("the maze or the stored run has changed"));
      return NULL;
    }
  mw_submission_set (&submission, sheet->race != NULL ? MW_SUBMISSION_MOUSE : MW_SUBMISSION_PROGRAM, program,
                     NULL);
  mw_submission_set_options (&submission, run.options);

  g_autoptr (MwReview) review = mw_review_new (&submission, *document, run.maze);
  review->is_from_table = TRUE;
  return sheet->kind->fill_review (review, summary, details, error) ? g_steal_pointer (&review) : NULL;
}

gboolean
mw_sheet_export_csv (const MwSheet *sheet, const char *path, GError **error)
{
  g_return_val_if_fail (sheet != NULL && path != NULL, FALSE);

  g_autofree gpointer *inputs = g_hash_table_get_keys_as_array (sheet->checksums, NULL);

  for (gpointer *input = inputs; *input != NULL; input++)
    if (!mw_output_check_spares (path, *input, error))
      return FALSE;
  for (guint i = 0; sheet->race != NULL && i < sheet->n_programs; i++)
    if (!mw_output_check_spares (path, mw_race_get_racer (sheet->race, i)->path, error))
      return FALSE;
  if (!mw_output_check_spares (path, sheet->assignment->path, error)
      || (sheet->class != NULL && !mw_class_check_spares (sheet->class, path, error)))
    return FALSE;

  g_autoptr (MwOutput) output = mw_output_open (path, error);
  if (output != NULL)
    sheet->kind->write_csv (sheet, output->stream);
  return output != NULL && mw_output_commit (output, error);
}

gboolean
mw_sheet_export_feedback (const MwSheet *sheet, const char *folder, const MwProgress *progress,
                          GError **error)
{
  g_return_val_if_fail (sheet != NULL && sheet->class != NULL && folder != NULL, FALSE);

  return mw_class_check_spares (sheet->class, folder, error)
         && mw_feedback_prepare (folder, sheet->class, error)
         && mw_feedback_write (folder, sheet->class, progress, error);
}

/* "mazes", "mazes-2" and so on. In a class's folder, these are known to be no students. */
static char *
make_folder (const MwAssignment *assignment, GError **error)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *name = g_strdup_printf (number > 1 ? "mazes-%u" : "mazes", number);
      g_autofree char *path = mw_assignment_resolve (assignment, name);

      if (g_mkdir (path, 0777) == 0)
        return g_steal_pointer (&path);
      if (errno != EEXIST)
        {
          mw_fail (error, MW_ERROR_INVALID, _ ("cannot make the folder “%s”: %s"), path, g_strerror (errno));
          return NULL;
        }
    }
}

/* The first maze of the table, or NULL. */
static MwExample *
load_example (const MwSheet *sheet)
{
  g_autoptr (GFile) file =
      sheet->inputs->len > 0 ? g_file_new_for_path (((const MwInput *) sheet->inputs->pdata[0])->name) : NULL;
  g_autoptr (GBytes) text = file != NULL ? g_file_load_bytes (file, NULL, NULL, NULL) : NULL;

  return text != NULL ? mw_example_new (text, &sheet->options->read) : NULL;
}

char *
mw_sheet_generate_mazes (const MwSheet *sheet, gboolean *are_alike, GError **error)
{
  g_return_val_if_fail (sheet != NULL && are_alike != NULL, NULL);

  g_autofree char *folder = make_folder (sheet->assignment, error);
  g_autoptr (MwExample) example = sheet->class != NULL ? load_example (sheet) : NULL;
  MwRandom random = { g_random_int () };

  *are_alike = TRUE;
  if (folder == NULL)
    return NULL;
  if (sheet->class != NULL ? mw_test_mazes_write (folder, example, random, are_alike, error)
                           : mw_test_mazes_write_for_mice (folder, random, error))
    return g_steal_pointer (&folder);
  mw_tree_remove (folder);
  return NULL;
}
