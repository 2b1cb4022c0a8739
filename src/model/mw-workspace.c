#include "model/mw-workspace.h"

#include <glib/gi18n.h>

#include "answers/mw-divergence.h"
#include "answers/mw-replay.h"
#include "model/mw-own-walk.h"

struct _MwWorkspace
{
  GObject parent_instance;
  MwMode mode;
  MwEditor *editor;
  MwLineup *lineup;
  MwPlayer *player;
  MwView *view;
  MwQuiz *quiz;
  MwReview *review;         /* NULL but in MW_MODE_REVIEWING */
  gboolean compares_review; /* with the first solver, in the lane before it */
  char *divergence;         /* where the two part, translated; NULL until that is known */

  MwJob *divergence_job;
  GArray *walk;          /* NULL but in MW_MODE_WALKING */
  MwCount resuming_step; /* for the run that follows an edit */
};

enum
{
  PROP_SOLVER = 1,
  PROP_RULE,
  PROP_IS_COMPARING,
  PROP_IS_CARVING,
  PROP_IS_WALKING,
  PROP_IS_PUZZLE,
  PROP_SHOWS_ORIGINAL,
  N_PROPS
};

static const char *const property_names[N_PROPS] = {
  NULL, "solver", "rule", "is-comparing", "is-carving", "is-walking", "is-puzzle", "shows-original"
};

G_DEFINE_FINAL_TYPE (MwWorkspace, mw_workspace, G_TYPE_OBJECT)

typedef struct
{
  MwMaze maze;
  GBytes *script;
  MwRunOptions solver;
  MwFault fault;
} Divergence;

static void
announce (MwWorkspace *self)
{
  for (guint id = PROP_SOLVER; id < N_PROPS; id++)
    g_object_notify (G_OBJECT (self), property_names[id]);
  g_signal_emit_by_name (self, "changed");
}

static gboolean
find_divergence (gpointer data, const MwProgress *progress, GError **error)
{
  Divergence *divergence = data;

  divergence->fault =
      mw_divergence_find (&divergence->maze, divergence->script, &divergence->solver, progress);
  return TRUE;
}

static void
show_divergence (gpointer owner, gpointer data, const GError *error)
{
  MwWorkspace *self = owner;
  const MwFault *fault = &((Divergence *) data)->fault;

  self->divergence_job = NULL;
  self->divergence = fault->message != NULL
                         ? g_strdup_printf (_ ("They part at the ring: %s."), fault->message)
                         : g_strdup (_ ("As far as it goes, it does what the solver does."));
  g_object_set (self->view, "divergence", fault->cell, NULL);
  announce (self);
}

static void
free_divergence (gpointer data)
{
  Divergence *divergence = data;

  mw_maze_clear (&divergence->maze);
  g_bytes_unref (divergence->script);
  g_free (divergence->fault.message);
  g_free (divergence);
}

static void
play_review (MwWorkspace *self, MwCount step)
{
  static const MwJobClass class = { find_divergence, show_divergence, free_divergence };
  const MwReviewedMaze *result = mw_workspace_get_result (self);
  const MwMaze *maze = &result->maze;
  MwRunOptions lanes[] = { mw_lineup_get_lanes (self->lineup)[0], result->replay };
  guint count = 1 + self->compares_review;

  g_object_set (self->view, "fault", result->fault, NULL);
  mw_player_load (self->player, &(MwPlaylist){ maze, maze, lanes + 2 - count, count }, step);
  if (self->compares_review && !self->review->is_mouse && mw_run_options_check (&lanes[0], maze, NULL))
    self->divergence_job = mw_job_start (
        &class, self,
        g_memdup2 (&(Divergence){ mw_maze_copy (maze), g_bytes_ref (lanes[1].script), lanes[0] },
                   sizeof (Divergence)));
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

static void
play_walk (MwWorkspace *self, const MwMaze *maze)
{
  if (self->walk == NULL)
    self->walk = mw_own_walk_new (maze);

  g_autoptr (GBytes) script = g_bytes_new (self->walk->data, self->walk->len * sizeof (MwScriptStep));
  MwRunOptions lanes[] = { mw_lineup_get_lanes (self->lineup)[0], MW_RUN_OPTIONS (&mw_replay_by_hand) };
  guint count = mw_own_walk_has_arrived (self->walk, maze) ? 2 : 1;

  lanes[1].script = script;
  mw_player_load (self->player, &(MwPlaylist){ maze, maze, lanes + 2 - count, count }, MW_END_OF_RUN);
}

/* Sets the player up for @mode, in which MW_MODE_SOLVING stands for a comparison too. */
static void
enter (MwWorkspace *self, MwMode mode, MwCount step)
{
  const MwMaze *maze = mw_editor_get_maze (self->editor);
  g_autoptr (GError) error = NULL;

  self->mode = mode == MW_MODE_SOLVING && mw_lineup_get_count (self->lineup) > 1 ? MW_MODE_COMPARING : mode;
  self->compares_review &= mode == MW_MODE_REVIEWING;
  g_clear_pointer (&self->divergence_job, mw_job_abandon);
  g_clear_pointer (&self->divergence, g_free);
  if (mode != MW_MODE_REVIEWING)
    g_clear_pointer (&self->review, mw_review_free);
  if (mode != MW_MODE_WALKING)
    g_clear_pointer (&self->walk, g_array_unref);
  g_object_freeze_notify (G_OBJECT (self->view));
  mw_view_adapt (self->view, maze, mw_editor_get_document (self->editor)->file->original);
  if (self->mode != MW_MODE_SOLVING)
    g_object_set (self->view, "is-puzzle", FALSE, NULL);

  if (mode == MW_MODE_REVIEWING)
    play_review (self, step);
  else if (mode == MW_MODE_WALKING)
    play_walk (self, maze);
  else if (mode == MW_MODE_SOLVING || !play_generator (self, maze, &error))
    mw_player_load (
        self->player,
        &(MwPlaylist){ maze, maze, mw_lineup_get_lanes (self->lineup), mw_lineup_get_count (self->lineup) },
        step);
  g_object_thaw_notify (G_OBJECT (self->view));
  if (self->mode != MW_MODE_SOLVING)
    g_object_set (self->quiz, "is-on", FALSE, NULL);
  announce (self);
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

static gboolean
has_walked_to_goal (MwWorkspace *self)
{
  return self->walk != NULL && mw_player_count_lanes (self->player) > 1;
}

static void
on_chosen (MwWorkspace *self)
{
  g_object_set (self->view, "is-puzzle", FALSE, NULL);
  if (has_walked_to_goal (self))
    enter (self, MW_MODE_WALKING, MW_END_OF_RUN);
  else
    enter (self, self->compares_review ? MW_MODE_REVIEWING : MW_MODE_SOLVING,
           self->compares_review ? MW_END_OF_RUN : 0);
}

static void
on_tuned (MwWorkspace *self)
{
  if (self->compares_review || has_walked_to_goal (self))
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
set_puzzle (MwWorkspace *self, gboolean is_puzzle)
{
  if (is_puzzle == mw_view_is_puzzle (self->view) || !mw_view_has_original (self->view))
    return;
  if (is_puzzle)
    {
      g_object_set (self->editor, "is-editing", FALSE, NULL);
      g_object_set (self->quiz, "is-on", FALSE, NULL);
      g_clear_pointer (&self->walk, g_array_unref);
      self->compares_review = FALSE;
      mw_lineup_set_count (self->lineup, 1);
      choose_usual_solver (self);
    }
  g_object_set (self->view, "is-puzzle", is_puzzle, NULL);
  announce (self);
}

static void
on_opened (MwWorkspace *self)
{
  g_clear_pointer (&self->walk, g_array_unref);
  self->compares_review = FALSE;
  g_object_freeze_notify (G_OBJECT (self->view));
  mw_view_open (self->view, mw_editor_get_maze (self->editor),
                mw_editor_get_document (self->editor)->file->original);
  choose_usual_solver (self);
  g_object_thaw_notify (G_OBJECT (self->view));
  if (mw_view_has_original (self->view) && mw_lineup_get_count (self->lineup) == 1)
    set_puzzle (self, TRUE);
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
    set_puzzle (self, FALSE);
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
  g_clear_pointer (&self->divergence_job, mw_job_abandon);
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
on_editing_mode (MwWorkspace *self)
{
  if (!mw_editor_is_editing (self->editor))
    return;
  set_puzzle (self, FALSE);
  g_object_set (self->quiz, "is-on", FALSE, NULL);
  if (self->mode == MW_MODE_CARVING || self->mode == MW_MODE_WALKING)
    mw_workspace_solve (self);
}

/* Predict asks for whole steps. */
static void
on_by_line (MwWorkspace *self)
{
  if (mw_player_goes_by_line (self->player))
    g_object_set (self->quiz, "is-on", FALSE, NULL);
}

static void
on_quiz_changed (MwWorkspace *self)
{
  if (mw_quiz_is_on (self->quiz))
    {
      set_puzzle (self, FALSE);
      g_object_set (self->player, "by-line", FALSE, NULL);
      g_object_set (self->editor, "is-editing", FALSE, NULL);
    }
  g_object_set (self->view, "missed", mw_quiz_get_missed (self->quiz), NULL);
}

static void
set_rule (MwWorkspace *self, const char *id)
{
  /* An answer may be waiting for just this. */
  gboolean has_answer = self->review != NULL && !self->review->is_mouse && !self->review->is_from_table;
  MwRule rule;

  if (!mw_rule_parse (&rule, id, NULL) || mw_editor_get_maze (self->editor)->shape != NULL)
    return;
  mw_editor_set_rule (self->editor, rule);
  if (has_answer)
    g_signal_emit_by_name (self, "review-outdated");
}

static void
set_comparing (MwWorkspace *self, gboolean compares)
{
  self->compares_review = compares && self->review != NULL;
  if (self->review != NULL)
    enter (self, MW_MODE_REVIEWING,
           mw_player_is_at_end (self->player) ? MW_END_OF_RUN : mw_player_get_step (self->player));
  else
    mw_lineup_set_comparing (self->lineup, compares);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  MwWorkspace *self = MW_WORKSPACE (object);
  const MwAlgorithm *solver;

  switch (id)
    {
    case PROP_SOLVER:
      if ((solver = mw_solver_find (g_value_get_string (value), NULL)) != NULL)
        mw_lineup_set_solver (self->lineup, 0, solver);
      break;
    case PROP_RULE:
      set_rule (self, g_value_get_string (value));
      break;
    case PROP_IS_COMPARING:
      set_comparing (self, g_value_get_boolean (value));
      break;
    case PROP_IS_CARVING:
      g_object_set (self->editor, "is-editing", FALSE, NULL);
      enter (self,
             g_value_get_boolean (value) && mw_workspace_can_carve (self) ? MW_MODE_CARVING : MW_MODE_SOLVING,
             0);
      break;
    case PROP_IS_WALKING:
      g_object_set (self->editor, "is-editing", FALSE, NULL);
      enter (self,
             g_value_get_boolean (value) && mw_workspace_can_walk (self) ? MW_MODE_WALKING : MW_MODE_SOLVING,
             0);
      break;
    case PROP_IS_PUZZLE:
      set_puzzle (self, g_value_get_boolean (value));
      break;
    case PROP_SHOWS_ORIGINAL:
      g_object_set (self->view, "shows-original", g_value_get_boolean (value), NULL);
      set_puzzle (self, FALSE);
      break;
    default:
      mw_object_set_field (object, id, value, property);
    }
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  MwWorkspace *self = MW_WORKSPACE (object);

  switch (id)
    {
    case PROP_SOLVER:
      g_value_set_string (value, mw_lineup_get_lanes (self->lineup)->algorithm->id);
      break;
    case PROP_RULE:
      g_value_set_string (value, mw_rule_get_id (mw_player_get_maze (self->player)->rule));
      break;
    case PROP_IS_COMPARING:
      g_value_set_boolean (value, mw_player_count_lanes (self->player) > 1);
      break;
    case PROP_IS_CARVING:
      g_value_set_boolean (value, self->mode == MW_MODE_CARVING);
      break;
    case PROP_IS_WALKING:
      g_value_set_boolean (value, self->mode == MW_MODE_WALKING);
      break;
    case PROP_IS_PUZZLE:
      g_value_set_boolean (value, mw_view_is_puzzle (self->view));
      break;
    case PROP_SHOWS_ORIGINAL:
      g_value_set_boolean (value, mw_view_get_original (self->view) != NULL);
      break;
    default:
      mw_object_get_field (object, id, value, property);
    }
}

static void
mw_workspace_init (MwWorkspace *self)
{
}

static void
dispose (GObject *object)
{
  MwWorkspace *self = MW_WORKSPACE (object);
  gpointer parts[] = { self->quiz, self->view, self->player, self->lineup, self->editor };

  g_clear_pointer (&self->divergence_job, mw_job_abandon);
  g_clear_pointer (&self->divergence, g_free);
  g_clear_pointer (&self->review, mw_review_free);
  g_clear_pointer (&self->walk, g_array_unref);
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    g_object_run_dispose (parts[i]);
  G_OBJECT_CLASS (mw_workspace_parent_class)->dispose (object);
}

static void
mw_workspace_class_init (MwWorkspaceClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->dispose = dispose;
  for (guint id = PROP_SOLVER; id < N_PROPS; id++)
    g_object_class_install_property (
        object_class, id,
        id <= PROP_RULE ? g_param_spec_string (property_names[id], NULL, NULL, "", G_PARAM_READWRITE)
                        : g_param_spec_boolean (property_names[id], NULL, NULL, FALSE, G_PARAM_READWRITE));
  mw_class_add_property (class, MwWorkspace, editor, "editor", MW_TYPE_EDITOR);
  mw_class_add_property (class, MwWorkspace, lineup, "lineup", MW_TYPE_LINEUP);
  mw_class_add_property (class, MwWorkspace, player, "player", MW_TYPE_PLAYER);
  mw_class_add_property (class, MwWorkspace, view, "view", MW_TYPE_VIEW);
  mw_class_add_property (class, MwWorkspace, quiz, "quiz", MW_TYPE_QUIZ);
  mw_class_listen (class, "editor", "opened", on_opened);
  mw_class_listen (class, "editor", "reloaded", on_reloaded);
  mw_class_listen (class, "editor", "paged", on_paged);
  mw_class_listen (class, "editor", "editing", on_editing);
  mw_class_listen (class, "editor", "edited", on_edited);
  mw_class_listen (class, "editor", "notify::is-editing", on_editing_mode);
  mw_class_listen (class, "lineup", "chosen", on_chosen);
  mw_class_listen (class, "lineup", "tuned", on_tuned);
  mw_class_listen (class, "lineup", "counted", on_counted);
  mw_class_listen (class, "player", "stepped", on_stepped);
  mw_class_listen (class, "player", "notify::by-line", on_by_line);
  mw_class_listen (class, "quiz", "changed", on_quiz_changed);
  mw_class_add_signal (class, "changed");
  mw_class_add_signal (class, "review-outdated");
}

MwWorkspace *
mw_workspace_new (void)
{
  g_autoptr (MwEditor) editor = g_object_new (MW_TYPE_EDITOR, NULL);
  g_autoptr (MwLineup) lineup = g_object_new (MW_TYPE_LINEUP, NULL);
  g_autoptr (MwPlayer) player = g_object_new (MW_TYPE_PLAYER, NULL);
  g_autoptr (MwView) view = g_object_new (MW_TYPE_VIEW, "player", player, NULL);
  g_autoptr (MwQuiz) quiz = g_object_new (MW_TYPE_QUIZ, "player", player, NULL);

  return g_object_new (MW_TYPE_WORKSPACE, "editor", editor, "lineup", lineup, "player", player, "view", view,
                       "quiz", quiz, NULL);
}

MwEditor *
mw_workspace_get_editor (MwWorkspace *self)
{
  g_return_val_if_fail (MW_IS_WORKSPACE (self), NULL);

  return self->editor;
}

MwLineup *
mw_workspace_get_lineup (MwWorkspace *self)
{
  g_return_val_if_fail (MW_IS_WORKSPACE (self), NULL);

  return self->lineup;
}

MwPlayer *
mw_workspace_get_player (MwWorkspace *self)
{
  g_return_val_if_fail (MW_IS_WORKSPACE (self), NULL);

  return self->player;
}

MwView *
mw_workspace_get_view (MwWorkspace *self)
{
  g_return_val_if_fail (MW_IS_WORKSPACE (self), NULL);

  return self->view;
}

MwQuiz *
mw_workspace_get_quiz (MwWorkspace *self)
{
  g_return_val_if_fail (MW_IS_WORKSPACE (self), NULL);

  return self->quiz;
}

MwMode
mw_workspace_get_mode (MwWorkspace *self)
{
  g_return_val_if_fail (MW_IS_WORKSPACE (self), MW_MODE_EMPTY);

  return self->mode;
}

const MwReview *
mw_workspace_get_review (MwWorkspace *self)
{
  g_return_val_if_fail (MW_IS_WORKSPACE (self), NULL);

  return self->review;
}

const char *
mw_workspace_get_divergence (MwWorkspace *self)
{
  g_return_val_if_fail (MW_IS_WORKSPACE (self), NULL);

  return self->divergence;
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

gboolean
mw_workspace_can_carve (MwWorkspace *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  const MwDocument *document = mw_editor_get_document (self->editor);

  return self->mode != MW_MODE_EMPTY && document->recipe.generator != NULL
         && mw_history_is_untouched (document->history);
}

const MwReviewedMaze *
mw_workspace_get_result (MwWorkspace *self)
{
  g_return_val_if_fail (MW_IS_WORKSPACE (self), NULL);

  return self->review != NULL ? mw_review_get_result (self->review, mw_editor_get_index (self->editor))
                              : NULL;
}

gboolean
mw_workspace_can_walk (MwWorkspace *self)
{
  g_return_val_if_fail (MW_IS_WORKSPACE (self), FALSE);

  const MwMaze *maze = self->mode != MW_MODE_EMPTY ? mw_editor_get_maze (self->editor) : NULL;

  return maze != NULL && mw_maze_has_ends (maze) && mw_maze_is_open (maze, maze->start);
}

/* The walk up to the step that is shown. Once it has arrived it is there to be compared, and stays whole. */
static GArray *
dup_walk_so_far (MwWorkspace *self)
{
  GArray *walk = g_array_copy (self->walk);

  return has_walked_to_goal (self)
             ? walk
             : g_array_set_size (walk, MIN (mw_player_get_step (self->player), walk->len - 1) + 1);
}

static void
adopt_walk (MwWorkspace *self, GArray *walk)
{
  g_array_unref (self->walk);
  self->walk = g_array_ref (walk);
  enter (self, MW_MODE_WALKING, MW_END_OF_RUN);
}

void
mw_workspace_walk (MwWorkspace *self, MwDirection direction)
{
  g_return_if_fail (self->mode == MW_MODE_WALKING);

  g_autoptr (GArray) walk = dup_walk_so_far (self);

  if (mw_own_walk_go (walk, mw_editor_get_maze (self->editor), direction))
    adopt_walk (self, walk);
}

void
mw_workspace_walk_towards (MwWorkspace *self, MwPoint point)
{
  g_return_if_fail (self->mode == MW_MODE_WALKING);

  g_autoptr (GArray) walk = dup_walk_so_far (self);

  if (mw_own_walk_approach (walk, mw_editor_get_maze (self->editor), point))
    adopt_walk (self, walk);
}
