#include "app/commands/mw-writing.h"

#include "app/panels/mw-job-bar.h"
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

/* They do the same, and are two so that their jobs can be told apart. */
static const MwJobClass exporting = { write_export, finish_writing, free_writing };
static const MwJobClass saving = { write_export, finish_writing, free_writing };

void
mw_window_run_export (MwWindow *self, MwExport *export, MwExportDone done)
{
  g_return_if_fail (export != NULL && done != NULL);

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

gboolean
mw_window_is_saving (MwWindow *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return mw_job_bar_is_running (self->jobs, &saving);
}

void
mw_window_report_export (MwWindow *self, MwExport *export, const GError *error)
{
  g_return_if_fail (export != NULL);

  if (error != NULL)
    {
      mw_dialog_complain (self, _ ("Cannot Export"), error->message);
      return;
    }

  g_autofree char *name = mw_file_dup_name (export->target);
  g_autofree char *text = g_strdup_printf (_ ("Exported “%s”"), name);
  mw_window_toast (self, text);
}

MwExport *
mw_window_new_export (MwWindow *self, MwExportKind kind, GFile *target)
{
  g_return_val_if_fail (mw_workspace_get_mode (self->workspace) != MW_MODE_EMPTY, NULL);

  MwEditor *editor = self->editor;
  MwExport *export = mw_export_new (kind, mw_editor_get_document (editor),
                                    &(MwPicture){ .runs = { mw_lineup_get_lanes (self->lineup)[0] } });

  g_set_object (&export->target, target);
  export->shown = mw_editor_get_index (editor);
  return export;
}

/* The lanes on screen. The first solver stands in for a generator, which plays on a maze of its own, and in a
 * key for an answer or the user's walk. */
static void
choose_runs (MwWindow *self, MwPicture *picture)
{
  const MwReviewedMaze *result = mw_workspace_get_result (self->workspace);
  gboolean is_stood_in_for =
      mw_workspace_get_mode (self->workspace) == MW_MODE_CARVING
      || (picture->is_key && (result != NULL || mw_workspace_get_mode (self->workspace) == MW_MODE_WALKING));

  picture->n_runs = is_stood_in_for ? 1 : mw_player_count_lanes (self->player);
  picture->fault = result != NULL && !is_stood_in_for ? result->fault : MW_NO_CELL;
  for (guint i = 0; i < picture->n_runs; i++)
    picture->runs[i] = is_stood_in_for ? mw_lineup_get_lanes (self->lineup)[0]
                                       : mw_player_get_lane (self->player, i)->options;
}

MwExport *
mw_window_new_picture (MwWindow *self, MwImageType type, MwShow show, const char *title)
{
  g_return_val_if_fail (mw_workspace_get_mode (self->workspace) != MW_MODE_EMPTY, NULL);

  MwPlayer *player = self->player;
  gboolean has_step = mw_player_get_step (player) > 0 && mw_player_get_run (player, 0) != NULL
                      && mw_workspace_get_mode (self->workspace) != MW_MODE_CARVING;

  MwPicture picture = MW_PICTURE;

  picture.type = type;
  picture.title = title;
  picture.each_line = show == MW_SHOW_EACH_LINE;
  picture.each_step = show == MW_SHOW_EACH_STEP || picture.each_line;
  picture.is_key = show == MW_SHOW_KEY;
  /* Paper may have room for numbers that the window is too small for. */
  picture.look = type == MW_IMAGE_PDF && mw_paper_has_room_for_numbers (mw_player_get_maze (player))
                     ? mw_view_get_scene (self->view, 0, NULL).look
                     : mw_canvas_get_look (mw_window_get_canvas (self));
  if (show != MW_SHOW_BARE && (show != MW_SHOW_THIS_STEP || has_step))
    choose_runs (self, &picture);
  else if (mw_look_shows_search (picture.look))
    picture.look = (MwLook){ picture.look.thin_walls,
                             picture.look.labels == MW_LABELS_COST ? MW_LABELS_COST : MW_LABELS_NONE };
  if (show == MW_SHOW_THIS_STEP && has_step && !mw_player_is_at_end (player))
    {
      picture.step = mw_player_get_step (player);
      picture.line = mw_player_is_seeking (player) ? 0 : mw_player_get_run (player, 0)->line.number;
    }

  if (picture.n_runs <= 1 && !picture.each_step && type != MW_IMAGE_GIF && picture.step == G_MAXUINT64
      && (picture.n_runs == 1 || mw_view_is_puzzle (self->view)))
    picture.original = mw_view_get_original (self->view);
  /* Nobody wants to print the table that the page lay on. */
  if (picture.original != NULL && picture.original->flat != NULL)
    picture.original = picture.original->flat;

  /* A PDF has every maze of the file, unless it is about this one's steps or answer. */
  MwExport *export = mw_export_new (MW_EXPORT_PICTURE, mw_editor_get_document (self->editor), &picture);
  if (type != MW_IMAGE_PDF || picture.step != G_MAXUINT64 || picture.each_step
      || picture.runs[0].script != NULL || picture.runs[1].script != NULL)
    {
      export->first = mw_editor_get_index (self->editor);
      export->count = 1;
    }
  return export;
}

void
mw_window_choose_target (MwWindow *self, MwChooser chooser, const char *ending)
{
  g_return_if_fail (ending != NULL);

  g_autofree char *name = mw_document_suggest_name (mw_editor_get_document (self->editor), ending);

  chooser.folder = self->folder;
  chooser.name = name;
  mw_compatibility_choose_file (GTK_WINDOW (self), &chooser);
}

AdwMessageDialog *
mw_window_offer_again (MwWindow *self, const char *title, const char *heading, MwExport *export,
                       const GError *error)
{
  g_return_val_if_fail (export != NULL && error != NULL, NULL);

  g_autofree char *text = mw_narrate_message (error->message);
  AdwMessageDialog *dialog = mw_dialog_new (self, title, heading, text, NULL);

  g_object_set_data_full (G_OBJECT (dialog), "mw-export", mw_export_ref (export),
                          (GDestroyNotify) mw_export_unref);
  return dialog;
}

MwExport *
mw_dialog_dup_export (AdwMessageDialog *dialog)
{
  g_return_val_if_fail (dialog != NULL, NULL);

  return mw_export_ref (g_object_get_data (G_OBJECT (dialog), "mw-export"));
}
