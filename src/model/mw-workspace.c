#include "model/mw-workspace.h"

#include <glib/gi18n.h>

#include "answers/mw-parting.h"

G_DEFINE_FINAL_TYPE (MwWorkspace, mw_workspace, G_TYPE_OBJECT)

typedef struct
{
  MwMaze maze;
  GBytes *script;
  MwRunOptions solver;
  MwFault fault;
} Parting;

static gboolean
find_parting (gpointer data, const MwProgress *progress, GError **error)
{
  Parting *parting = data;

  parting->fault = mw_parting_find (&parting->maze, parting->script, &parting->solver, progress);
  return TRUE;
}

static void
show_parting (gpointer owner, gpointer data, const GError *error)
{
  MwWorkspace *self = owner;
  const MwFault *fault = &((Parting *) data)->fault;

  self->parting_job = NULL;
  self->parting = fault->message != NULL ? g_strdup_printf (_ ("They part at the ring: %s."), fault->message)
                                         : g_strdup (_ ("As far as it goes, it does what the solver does."));
  g_object_set (self->view, "parting", fault->cell, NULL);
  g_signal_emit_by_name (self->player, "stepped");
  g_signal_emit_by_name (self, "changed");
}

static void
free_parting (gpointer data)
{
  Parting *parting = data;

  mw_maze_clear (&parting->maze);
  g_bytes_unref (parting->script);
  g_free (parting->fault.message);
  g_free (parting);
}

static void
play_review (MwWorkspace *self, MwCount step)
{
  static const MwJobClass class = { find_parting, show_parting, free_parting };
  const MwReviewedMaze *result = mw_workspace_get_result (self);
  const MwMaze *maze = &result->maze;
  MwRunOptions lanes[] = { mw_lineup_get_lanes (self->lineup)[0], result->replay };
  guint count = 1 + self->compares_review;

  g_object_set (self->view, "fault", result->fault, NULL);
  mw_player_load (self->player, &(MwPlaylist){ maze, maze, lanes + 2 - count, count }, step);
  if (self->compares_review && !self->review->is_mouse
      && mw_algorithm_check_maze (lanes[0].algorithm, maze, NULL))
    self->parting_job =
        mw_job_start (&class, self,
                      g_memdup2 (&(Parting){ mw_maze_copy (maze), g_bytes_ref (lanes[1].script), lanes[0] },
                                 sizeof (Parting)));
}

static gboolean
play_generator (MwWorkspace *self, const MwMaze *maze, GError **error)
{
  const MwDocument *document = mw_editor_get_document (self->editor);
  g_auto (MwMaze) solid = { 0 };
  MwRunOptions options;

  if (!mw_recipe_prepare (&document->recipe, (MwRandom){ document->seed }, &solid, &options, error))
    return FALSE;
  mw_player_load (self->player, &(MwPlaylist){ maze, &solid, &options, 1 }, 0);
  return TRUE;
}

/* Sets the player up for @mode, in which MW_MODE_SOLVING stands for a comparison too. */
static void
enter (MwWorkspace *self, MwMode mode, MwCount step)
{
  const MwMaze *maze = mw_editor_get_maze (self->editor);
  g_autoptr (GError) error = NULL;

  self->mode = mode == MW_MODE_SOLVING && mw_lineup_get_count (self->lineup) > 1 ? MW_MODE_COMPARING : mode;
  self->compares_review &= mode == MW_MODE_REVIEWING;
  g_clear_pointer (&self->parting_job, mw_job_abandon);
  g_clear_pointer (&self->parting, g_free);
  if (mode != MW_MODE_REVIEWING)
    g_clear_pointer (&self->review, mw_review_free);
  g_object_freeze_notify (G_OBJECT (self->view));
  mw_view_adapt (self->view, maze, mw_editor_get_document (self->editor)->file->original);
  if (self->mode != MW_MODE_SOLVING)
    g_object_set (self->view, "is-puzzle", FALSE, NULL);

  if (mode == MW_MODE_REVIEWING)
    play_review (self, step);
  else if (mode == MW_MODE_SOLVING || !play_generator (self, maze, &error))
    mw_player_load (
        self->player,
        &(MwPlaylist){ maze, maze, mw_lineup_get_lanes (self->lineup), mw_lineup_get_count (self->lineup) },
        step);
  g_object_thaw_notify (G_OBJECT (self->view));
  if (self->mode != MW_MODE_SOLVING)
    g_object_set (self->quiz, "is-on", FALSE, NULL);
  g_signal_emit_by_name (self, "changed");
  if (error != NULL)
    g_signal_emit_by_name (self->editor, "failed", error->message);
}

static gboolean
is_solving (MwWorkspace *self)
{
  return self->mode == MW_MODE_SOLVING || self->mode == MW_MODE_COMPARING;
}

/* A run that had ended is shown at its end again, so that the effect of a change is seen at once. */
static MwCount
get_resuming_step (MwWorkspace *self)
{
  const MwRun *run = mw_player_get_run (self->player, 0);
  gboolean has_begun = mw_player_get_step (self->player) > 0 || (run != NULL && mw_run_is_over (run));

  return is_solving (self) && has_begun && mw_player_is_at_end (self->player) ? MW_END_OF_RUN : 0;
}

void
mw_workspace_solve (MwWorkspace *self)
{
  g_return_if_fail (mw_editor_get_document (self->editor) != NULL);

  enter (self, MW_MODE_SOLVING, 0);
}

static void
resume (MwWorkspace *self)
{
  enter (self, MW_MODE_SOLVING, get_resuming_step (self));
}

static void
on_chosen (MwWorkspace *self)
{
  g_object_set (self->view, "is-puzzle", FALSE, NULL);
  enter (self, self->compares_review ? MW_MODE_REVIEWING : MW_MODE_SOLVING,
         self->compares_review ? MW_END_OF_RUN : 0);
}

static void
on_tuned (MwWorkspace *self)
{
  if (self->compares_review)
    on_chosen (self);
  else
    resume (self);
}

static void
on_counted (MwWorkspace *self)
{
  enter (self, MW_MODE_SOLVING,
         MAX (get_resuming_step (self), is_solving (self) ? mw_player_get_step (self->player) : 0));
}

static void
choose_usual_solver (MwWorkspace *self)
{
  mw_lineup_set_solver (self->lineup, 0,
                        mw_maze_file_get_solver (mw_editor_get_document (self->editor)->file,
                                                 mw_editor_get_index (self->editor)));
}

static void
on_opened (MwWorkspace *self)
{
  self->compares_review = FALSE;
  g_object_freeze_notify (G_OBJECT (self->view));
  mw_view_open (self->view, mw_editor_get_maze (self->editor),
                mw_editor_get_document (self->editor)->file->original);
  choose_usual_solver (self);
  g_object_thaw_notify (G_OBJECT (self->view));
  if (mw_view_has_original (self->view) && mw_lineup_get_count (self->lineup) == 1)
    mw_workspace_set_puzzle (self, TRUE);
}

/* A picture that is read in another way may need another solver. */
static void
on_reloaded (MwWorkspace *self)
{
  if (mw_view_is_puzzle (self->view))
    on_opened (self);
  else
    resume (self);
}

/* Whoever plays or steps wants to see the solver. */
static void
on_stepped (MwWorkspace *self)
{
  MwPlayer *player = self->player;

  if (mw_player_is_playing (player) || (mw_player_get_step (player) > 0 && !mw_player_is_at_end (player)))
    mw_workspace_set_puzzle (self, FALSE);
}

static void
on_paged (MwWorkspace *self)
{
  mw_view_reset (self->view, mw_editor_get_maze (self->editor));
  if (self->review != NULL && !self->review->is_mouse)
    enter (self, MW_MODE_REVIEWING, MW_END_OF_RUN);
  else
    mw_workspace_solve (self);
}

static void
on_editing (MwWorkspace *self)
{
  self->resuming_step = get_resuming_step (self);
  g_clear_pointer (&self->parting_job, mw_job_abandon);
  mw_player_unload (self->player);
}

static void
on_edited (MwWorkspace *self)
{
  MwCount step = self->resuming_step;

  self->resuming_step = 0;
  enter (self, MW_MODE_SOLVING, step);
}

/* What is edited must be what is seen, and a click must mean one thing. */
static void
on_editor_changed (MwWorkspace *self)
{
  if (mw_editor_is_editing (self->editor))
    mw_workspace_set_puzzle (self, FALSE);
  if (mw_editor_is_editing (self->editor) && self->mode == MW_MODE_CARVING)
    mw_workspace_solve (self);
  if (mw_editor_is_editing (self->editor))
    g_object_set (self->quiz, "is-on", FALSE, NULL);
}

static void
on_quiz_changed (MwWorkspace *self)
{
  if (mw_quiz_is_on (self->quiz))
    {
      mw_workspace_set_puzzle (self, FALSE);
      g_object_set (self->editor, "is-editing", FALSE, NULL);
    }
  g_object_set (self->view, "missed", mw_quiz_get_missed (self->quiz), NULL);
}

static void
mw_workspace_init (MwWorkspace *self)
{
  self->editor = g_object_new (MW_TYPE_EDITOR, NULL);
  self->lineup = g_object_new (MW_TYPE_LINEUP, NULL);
  self->player = g_object_new (MW_TYPE_PLAYER, NULL);
  self->view = g_object_new (MW_TYPE_VIEW, "player", self->player, NULL);
  self->quiz = g_object_new (MW_TYPE_QUIZ, "player", self->player, NULL);
  mw_listen (self->editor, "opened", on_opened, self);
  mw_listen (self->editor, "reloaded", on_reloaded, self);
  mw_listen (self->editor, "paged", on_paged, self);
  mw_listen (self->editor, "editing", on_editing, self);
  mw_listen (self->editor, "edited", on_edited, self);
  mw_listen (self->editor, "changed", on_editor_changed, self);
  mw_listen (self->lineup, "chosen", on_chosen, self);
  mw_listen (self->lineup, "tuned", on_tuned, self);
  mw_listen (self->lineup, "counted", on_counted, self);
  mw_listen (self->player, "stepped", on_stepped, self);
  mw_listen (self->quiz, "changed", on_quiz_changed, self);
}

static void
for_each_part (MwWorkspace *self, void (*act) (GObject *part))
{
  gpointer parts[] = { self->quiz, self->view, self->player, self->lineup, self->editor };

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    act (parts[i]);
}

static void
dispose (GObject *object)
{
  g_clear_pointer (&MW_WORKSPACE (object)->parting_job, mw_job_abandon);
  g_clear_pointer (&MW_WORKSPACE (object)->review, mw_review_free);
  for_each_part (MW_WORKSPACE (object), g_object_run_dispose);
  G_OBJECT_CLASS (mw_workspace_parent_class)->dispose (object);
}

static void
release (GObject *part)
{
  g_object_unref (part);
}

static void
finalize (GObject *object)
{
  for_each_part (MW_WORKSPACE (object), release);
  g_free (MW_WORKSPACE (object)->parting);
  G_OBJECT_CLASS (mw_workspace_parent_class)->finalize (object);
}

static void
mw_workspace_class_init (MwWorkspaceClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
  G_OBJECT_CLASS (class)->finalize = finalize;
  mw_class_add_signal (class, "changed");
}

MwWorkspace *
mw_workspace_new (void)
{
  return g_object_new (MW_TYPE_WORKSPACE, NULL);
}

void
mw_workspace_review (MwWorkspace *self, MwReview *review, MwCount step)
{
  g_return_if_fail (self->mode != MW_MODE_EMPTY
                    && review->mazes->len == mw_editor_get_document (self->editor)->file->mazes->len);

  g_clear_pointer (&self->review, mw_review_free);
  self->review = review;
  enter (self, MW_MODE_REVIEWING, step);
}

void
mw_workspace_compare_review (MwWorkspace *self, gboolean compares)
{
  g_return_if_fail (self->review != NULL);

  self->compares_review = compares;
  enter (self, MW_MODE_REVIEWING,
         mw_player_is_at_end (self->player) ? MW_END_OF_RUN : mw_player_get_step (self->player));
}

void
mw_workspace_set_puzzle (MwWorkspace *self, gboolean is_puzzle)
{
  g_return_if_fail (!is_puzzle || mw_view_has_original (self->view));

  if (is_puzzle == mw_view_is_puzzle (self->view))
    return;
  if (is_puzzle)
    {
      g_object_set (self->editor, "is-editing", FALSE, NULL);
      g_object_set (self->quiz, "is-on", FALSE, NULL);
      self->compares_review = FALSE;
      mw_lineup_set_count (self->lineup, 1);
      choose_usual_solver (self);
    }
  g_object_set (self->view, "is-puzzle", is_puzzle, NULL);
  g_signal_emit_by_name (self, "changed");
}

gboolean
mw_workspace_can_carve (MwWorkspace *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  const MwDocument *document = mw_editor_get_document (self->editor);

  return self->mode != MW_MODE_EMPTY && document->recipe.generator != NULL
         && mw_history_is_untouched (document->history);
}

void
mw_workspace_carve (MwWorkspace *self)
{
  g_return_if_fail (mw_workspace_can_carve (self));

  g_object_set (self->editor, "is-editing", FALSE, NULL);
  enter (self, MW_MODE_CARVING, 0);
}

const MwReviewedMaze *
mw_workspace_get_result (MwWorkspace *self)
{
  g_return_val_if_fail (MW_IS_WORKSPACE (self), NULL);

  return self->review != NULL ? mw_review_get_result (self->review, mw_editor_get_index (self->editor))
                              : NULL;
}
