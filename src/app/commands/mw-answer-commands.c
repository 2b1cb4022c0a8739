/* Checking an answer, and playing it in place of a solver. */
#include "app/commands/mw-command.h"
#include "app/panels/mw-job-bar.h"

typedef struct
{
  GFile *file;
  char *name;
  GArray *mazes;
  guint edition; /* of the editor, when the mazes were copied */
  MwReview review;
} Check;

static gboolean
check_answer (gpointer data, const MwProgress *progress, GError **error)
{
  Check *check = data;

  check->review = mw_review_check (check->file, check->name, check->mazes, progress);
  return TRUE;
}

static void
finish_check (gpointer owner, gpointer data, const GError *error)
{
  MwWindow *self = owner;
  Check *check = data;

  if (check->edition != self->workspace->editor->edition)
    {
      mw_dialog_complain (self, _ ("Cannot Check Answer"),
                          _ ("the maze changed while the answer was being checked"));
      return;
    }
  mw_workspace_review (self->workspace, &check->review);
  mw_player_play (self->workspace->player);
}

static void
free_check (gpointer data)
{
  Check *check = data;

  g_object_unref (check->file);
  g_free (check->name);
  g_array_unref (check->mazes);
  mw_review_clear (&check->review);
  g_free (check);
}

static gboolean
have_ends (const MwMazeFile *file)
{
  for (guint i = 0; i < file->mazes->len; i++)
    if (!mw_maze_has_ends (mw_maze_file_get (file, i)))
      return FALSE;
  return TRUE;
}

static void
start_check (gpointer window, GFile *file, const char *choice)
{
  static const MwJobClass class = { check_answer, finish_check, free_check };
  MwWindow *self = window;
  const MwDocument *document = self->workspace->editor->document;
  g_autofree char *name = mw_file_dup_name (file);
  g_autofree char *title = g_strdup_printf (_ ("Checking “%s”"), name);

  if (!have_ends (document->file))
    {
      mw_dialog_complain (self, _ ("Cannot Check Answer"),
                          _ ("every maze of the file needs a start and a goal"));
      return;
    }

  Check *check = g_new (Check, 1);
  *check = (Check){ g_object_ref (file), g_steal_pointer (&name), mw_document_dup_mazes (document),
                    self->workspace->editor->edition };
  mw_job_bar_cancel_all (self->jobs, &class);
  mw_job_bar_start (self->jobs, title, &class, self, check);
}

static void
choose_answer (MwWindow *self)
{
  mw_compatibility_choose_file (GTK_WINDOW (self),
                                &(MwChooser){ _ ("Check Answer"), self->folder, .chosen = start_check });
}

static void
close_answer (MwWindow *self)
{
  mw_workspace_solve (self->workspace);
}

const MwWindowCommand mw_window_answer_commands[] = {
  { "check-answer", MW_NEEDS_ENDS, choose_answer },
  { "close-answer", MW_NEEDS_ANSWER, close_answer },
  { NULL },
};
