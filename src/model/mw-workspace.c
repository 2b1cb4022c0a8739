#include "model/mw-workspace.h"

#include "model/mw-narration.h"
#include "solvers/mw-replay.h"

G_DEFINE_FINAL_TYPE (MwWorkspace, mw_workspace, G_TYPE_OBJECT)

static void
on_player (gpointer data, gboolean has_stepped)
{
  if (has_stepped)
    g_signal_emit_by_name (data, "stepped");
  mw_workspace_moved (data);
}

static void
mw_workspace_init (MwWorkspace *self)
{
  self->solvers[self->n_solvers++] = mw_solver_get (0);
  self->order = MW_ORDER_CLOCKWISE;
  self->player = mw_player_new (on_player, self);
  self->view.follows = TRUE;
}

static void
finalize (GObject *object)
{
  MwWorkspace *self = MW_WORKSPACE (object);

  mw_player_free (self->player);
  g_clear_pointer (&self->findings, g_array_unref);
  g_clear_pointer (&self->document, mw_document_unref);
  g_free (self->answer_name);
  G_OBJECT_CLASS (mw_workspace_parent_class)->finalize (object);
}

static void
mw_workspace_class_init (MwWorkspaceClass *class)
{
  static const char *const names[] = { "opened", "changed", "stepped", "moved" };

  G_OBJECT_CLASS (class)->finalize = finalize;
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_signal_new (names[i], MW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("failed", MW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
}

MwWorkspace *
mw_workspace_new (void)
{
  return g_object_new (MW_TYPE_WORKSPACE, NULL);
}

void
mw_workspace_changed (MwWorkspace *self)
{
  g_signal_emit_by_name (self, "changed");
  on_player (self, TRUE);
}

void
mw_workspace_moved (MwWorkspace *self)
{
  g_signal_emit_by_name (self, "moved");
}

const MwMaze *
mw_workspace_get_maze (const MwWorkspace *self)
{
  return self->document != NULL ? mw_maze_file_get (self->document->file, self->index) : NULL;
}

const MwRun *
mw_workspace_get_run (const MwWorkspace *self, guint lane)
{
  return lane < self->player->n_lanes ? self->player->lanes[lane]->run : NULL;
}

const MwFinding *
mw_workspace_get_finding (const MwWorkspace *self)
{
  return self->findings != NULL ? &g_array_index (self->findings, MwFinding, self->index) : NULL;
}

const MwSolver *
mw_workspace_get_shown_solver (const MwWorkspace *self)
{
  return self->findings != NULL ? &mw_solver_replay : self->solvers[0];
}

MwRunOptions
mw_workspace_get_run_options (const MwWorkspace *self)
{
  return (MwRunOptions){ .solver = self->solvers[0], .order = self->order };
}

MwScene
mw_workspace_get_scene (const MwWorkspace *self, guint lane, const MwPalette *palette)
{
  const MwRun *run = mw_workspace_get_run (self, lane);
  const MwFinding *finding = mw_workspace_get_finding (self);
  MwScene scene = { mw_workspace_get_maze (self), palette, run,
                    .thin_walls = self->wants_thin_walls && self->has_rooms };

  if (run != NULL && run->heading != MW_N_DIRECTIONS && run->tally.steps == self->player->step
      && run->tally.steps > 0)
    scene.lag = self->player->lag;
  if (finding != NULL)
    scene.fault = run == NULL || mw_run_is_over (run) ? finding->fault.cell : MW_NO_CELL;
  else if (run != NULL && run->tally.result == MW_RESULT_GAVE_UP)
    scene.shade = run;
  else if (run != NULL && run->tally.result == MW_RESULT_NO_PATH)
    scene.shade = self->player->lanes[lane]->outcome.reach;
  return scene;
}

char *
mw_workspace_narrate_result (const MwWorkspace *self)
{
  const MwRun *run = mw_workspace_get_run (self, 0);

  if (self->findings != NULL)
    return mw_narrate_finding (mw_workspace_get_finding (self));
  if (self->player->n_lanes > 0 && self->player->lanes[0]->error != NULL)
    return mw_narrate_message (self->player->lanes[0]->error->message);
  return run != NULL && mw_run_is_over (run) ? mw_narrate_result (run) : NULL;
}

/* Sets the player up again, after anything that it depends on has changed. */
static void
restart (MwWorkspace *self, MwCount step)
{
  const MwMaze *maze = mw_workspace_get_maze (self);
  const MwFinding *finding = mw_workspace_get_finding (self);
  MwRunOptions options[MW_MAX_LANES];
  guint count = mw_maze_has_ends (maze) ? self->n_solvers : 0;

  for (guint i = 0; i < count; i++)
    options[i] = (MwRunOptions){ .solver = self->solvers[i], .order = self->order };
  if (finding != NULL)
    {
      options[0] = (MwRunOptions){ .solver = &mw_solver_replay, .script = finding->script };
      count = finding->script != NULL;
    }

  self->generation++;
  self->has_rooms = mw_grid_has_rooms (maze->grid);
  self->view.pointed = MW_NO_CELL;
  self->view.lane = 0;
  self->view.cursor = (MwPosition){ MIN (self->view.cursor.row, maze->grid->rows - 1),
                                    MIN (self->view.cursor.column, maze->grid->columns - 1) };
  mw_player_load (self->player, maze, options, count, step);
  mw_workspace_changed (self);
}

static void
restart_solvers (MwWorkspace *self, MwCount step)
{
  g_clear_pointer (&self->findings, g_array_unref);
  if (self->document != NULL)
    restart (self, step);
  else
    mw_workspace_changed (self);
}

/* Where the next run begins, if it replaces this one on the same maze. */
static MwCount
get_resuming_step (const MwWorkspace *self)
{
  const MwRun *run = mw_workspace_get_run (self, 0);

  return self->findings == NULL && mw_player_is_at_end (self->player)
                 && (self->player->step > 0 || (run != NULL && mw_run_is_over (run)))
             ? MW_END_OF_RUN
             : 0;
}

static void
reset_view (MwWorkspace *self)
{
  const MwMaze *maze = mw_workspace_get_maze (self);

  self->view.viewport = (MwViewport){ 0 };
  self->view.cursor =
      maze->start != MW_NO_CELL ? mw_grid_position (maze->grid, maze->start) : (MwPosition){ 0, 0 };
  self->view.shows_cursor = FALSE;
}

void
mw_workspace_open (MwWorkspace *self, MwDocument *document, gboolean read_again)
{
  G_GNUC_UNUSED g_autoptr (MwDocument) old = self->document;
  MwCount step = read_again ? get_resuming_step (self) : 0;

  self->document = mw_document_ref (document);
  self->index = read_again ? MIN (self->index, document->file->mazes->len - 1) : 0;
  if (!read_again)
    {
      self->solvers[0] = document->file->format->solver;
      self->is_editing = FALSE;
      self->wants_thin_walls = self->prefers_thin_walls || document->file->format == &mw_format_lines;
      reset_view (self);
    }
  self->edition++;
  g_signal_emit_by_name (self, "opened");
  restart_solvers (self, step);
}

void
mw_workspace_show_maze (MwWorkspace *self, guint index)
{
  mw_history_end (self->document->history);
  self->index = index;
  reset_view (self);
  restart (self, self->findings != NULL ? MW_END_OF_RUN : 0);
}

void
mw_workspace_set_rule (MwWorkspace *self, MwRule rule)
{
  for (guint i = 0; i < self->document->file->mazes->len; i++)
    mw_maze_file_get (self->document->file, i)->rule = rule;
  self->document->options.has_rule = TRUE;
  self->document->options.rule = rule;
  self->edition++;
  restart_solvers (self, 0);
}

void
mw_workspace_set_solver (MwWorkspace *self, guint lane, const MwSolver *solver)
{
  self->solvers[lane] = solver;
  restart_solvers (self, 0);
}

void
mw_workspace_set_order (MwWorkspace *self, MwOrder order)
{
  self->order = order;
  restart_solvers (self, get_resuming_step (self));
}

void
mw_workspace_set_editing (MwWorkspace *self, gboolean is_editing)
{
  self->is_editing = is_editing;
  mw_workspace_changed (self);
}

void
mw_workspace_set_thin_walls (MwWorkspace *self, gboolean wants_thin_walls)
{
  self->wants_thin_walls = wants_thin_walls;
  if (self->document->file->format != &mw_format_lines)
    self->prefers_thin_walls = wants_thin_walls;
  mw_workspace_changed (self);
}

static const MwSolver *
find_spare_solver (const MwWorkspace *self)
{
  static const MwSolver *const favourites[] = { &mw_solver_bfs, &mw_solver_astar, &mw_solver_backtrack,
                                                &mw_solver_right_hand };

  for (const MwSolver *const *solver = favourites;; solver++)
    {
      guint lane = 0;

      while (lane < self->n_solvers && self->solvers[lane] != *solver)
        lane++;
      if (lane == self->n_solvers)
        return *solver;
    }
}

void
mw_workspace_set_lanes (MwWorkspace *self, guint count)
{
  MwCount step = MAX (get_resuming_step (self), self->findings == NULL ? self->player->step : 0);

  for (; self->n_solvers < count; self->n_solvers++)
    self->solvers[self->n_solvers] = find_spare_solver (self);
  self->n_solvers = count;
  restart_solvers (self, step);
}

void
mw_workspace_remove_lane (MwWorkspace *self, guint lane)
{
  for (guint i = lane + 1; i < self->n_solvers; i++)
    self->solvers[i - 1] = self->solvers[i];
  mw_workspace_set_lanes (self, self->n_solvers - 1);
}

void
mw_workspace_show_answer (MwWorkspace *self, GArray *findings, const char *name)
{
  g_free (self->answer_name);
  self->answer_name = g_strdup (name);
  g_clear_pointer (&self->findings, g_array_unref);
  if (findings != NULL)
    {
      self->findings = g_array_ref (findings);
      self->n_solvers = 1;
    }
  restart (self, 0);
}

MwCount
mw_workspace_begin_change (MwWorkspace *self)
{
  MwCount step = get_resuming_step (self);

  mw_player_unload (self->player);
  return step;
}

void
mw_workspace_end_change (MwWorkspace *self, MwCount step, const GError *error)
{
  self->edition++;
  restart_solvers (self, step);
  if (error != NULL)
    g_signal_emit_by_name (self, "failed", error->message);
}
