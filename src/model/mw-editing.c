#include "model/mw-editing.h"

typedef struct
{
  MwWorkspace *workspace;
  MwHistory *history;
  MwCount step;
  GError *error;
} Change;

static MwCell
get_cell (const MwWorkspace *workspace, MwPosition at)
{
  return mw_grid_cell (mw_workspace_get_maze (workspace)->grid, at.row, at.column);
}

static Change
begin_change (MwWorkspace *workspace)
{
  return (Change){ workspace, workspace->document->history, mw_workspace_begin_change (workspace) };
}

static void
end_change (Change *change)
{
  mw_workspace_end_change (change->workspace, change->step, change->error);
  g_clear_error (&change->error);
}

static Change
begin_edit (MwWorkspace *workspace, gboolean only_moves_ends)
{
  mw_history_begin (workspace->document->history, workspace->index,
                    only_moves_ends && !workspace->is_editing);
  return begin_change (workspace);
}

static void
end_edit (Change *change)
{
  mw_history_end (change->history);
  end_change (change);
}

static MwStrokeKind
choose_stroke (const MwWorkspace *workspace, MwCell cell)
{
  const MwMaze *maze = mw_workspace_get_maze (workspace);

  if (workspace->is_editing && workspace->view.tool != MW_TOOL_WALL)
    return workspace->view.tool == MW_TOOL_START ? MW_STROKE_START : MW_STROKE_GOAL;
  if (!workspace->is_editing && !mw_maze_has_ends (maze))
    return maze->start == MW_NO_CELL ? MW_STROKE_START : MW_STROKE_GOAL;
  if (cell == maze->start)
    return MW_STROKE_START;
  if (mw_maze_is_goal (maze, cell))
    return MW_STROKE_GOAL;
  if (!workspace->is_editing)
    return MW_STROKE_NONE;
  return mw_grid_is_open (maze->grid, cell) ? MW_STROKE_DRAW : MW_STROKE_ERASE;
}

MwStroke
mw_stroke_begin (MwWorkspace *workspace, MwPosition at)
{
  const MwMaze *maze = mw_workspace_get_maze (workspace);
  MwCell cell = mw_grid_contains (maze->grid, at.row, at.column) ? get_cell (workspace, at) : MW_NO_CELL;
  MwStroke stroke = { cell != MW_NO_CELL ? choose_stroke (workspace, cell) : MW_STROKE_NONE, at };
  gboolean is_goal = cell != MW_NO_CELL && mw_maze_is_goal (maze, cell);

  if (stroke.kind == MW_STROKE_NONE)
    return stroke;

  /* To pick up an end changes nothing yet, and the run stays where it is. */
  mw_history_begin (workspace->document->history, workspace->index, !workspace->is_editing);
  if ((stroke.kind == MW_STROKE_START && cell == maze->start)
      || (stroke.kind == MW_STROKE_GOAL && is_goal
          && !(workspace->is_editing && workspace->view.tool == MW_TOOL_GOAL)))
    return stroke;

  Change change = begin_change (workspace);
  if (stroke.kind == MW_STROKE_START)
    mw_history_set_start (change.history, cell);
  else if (stroke.kind == MW_STROKE_GOAL)
    mw_history_move_goal (change.history, cell, is_goal ? MW_NO_CELL : cell);
  else
    mw_history_set_open (change.history, cell, stroke.kind == MW_STROKE_ERASE, &change.error);
  end_change (&change);
  return stroke;
}

/* One cell at a time along the longer side, so that a wall has no diagonal gaps. */
static void
draw_line (Change *change, MwPosition from, MwPosition to, gboolean open)
{
  gint64 rows = ABS (to.row - from.row), columns = ABS (to.column - from.column);

  for (gint64 down = 0, across = 0; down + across < rows + columns && change->error == NULL;)
    {
      if ((2 * down + 1) * columns < (2 * across + 1) * rows)
        down++;
      else
        across++;

      MwPosition at = { from.row + (int) (to.row > from.row ? down : -down),
                        from.column + (int) (to.column > from.column ? across : -across) };
      mw_history_set_open (change->history, get_cell (change->workspace, at), open, &change->error);
    }
}

void
mw_stroke_continue (MwStroke *stroke, MwWorkspace *workspace, MwPosition at)
{
  const MwMaze *maze = mw_workspace_get_maze (workspace);

  /* A key may have changed the maze, or replaced it, in the middle of the drag. */
  if (stroke->kind == MW_STROKE_NONE || !mw_history_is_open (workspace->document->history))
    return;
  at = (MwPosition){ CLAMP (at.row, 0, maze->grid->rows - 1), CLAMP (at.column, 0, maze->grid->columns - 1) };
  /* A goal that passed over another would swallow it. */
  if ((at.row == stroke->last.row && at.column == stroke->last.column)
      || (stroke->kind == MW_STROKE_GOAL && mw_maze_is_goal (maze, get_cell (workspace, at))))
    return;

  Change change = begin_change (workspace);
  if (stroke->kind == MW_STROKE_START)
    mw_history_set_start (change.history, get_cell (workspace, at));
  else if (stroke->kind == MW_STROKE_GOAL)
    mw_history_move_goal (change.history, get_cell (workspace, stroke->last), get_cell (workspace, at));
  else
    draw_line (&change, stroke->last, at, stroke->kind == MW_STROKE_ERASE);
  stroke->last = at;
  end_change (&change);
}

void
mw_stroke_end (MwStroke *stroke, MwWorkspace *workspace)
{
  if (stroke->kind == MW_STROKE_NONE)
    return;
  stroke->kind = MW_STROKE_NONE;
  mw_history_end (workspace->document->history);
  mw_workspace_changed (workspace);
}

void
mw_edit_flip_wall (MwWorkspace *workspace, MwPosition at)
{
  Change change = begin_edit (workspace, FALSE);
  MwCell cell = get_cell (workspace, at);

  mw_history_set_open (change.history, cell, !mw_grid_is_open (mw_workspace_get_maze (workspace)->grid, cell),
                       &change.error);
  end_edit (&change);
}

void
mw_edit_place_start (MwWorkspace *workspace, MwPosition at)
{
  Change change = begin_edit (workspace, TRUE);

  mw_history_set_start (change.history, get_cell (workspace, at));
  end_edit (&change);
}

void
mw_edit_place_goal (MwWorkspace *workspace, MwPosition at)
{
  Change change = begin_edit (workspace, TRUE);

  mw_history_set_only_goal (change.history, get_cell (workspace, at));
  end_edit (&change);
}

void
mw_edit_flip_goal (MwWorkspace *workspace, MwPosition at)
{
  Change change = begin_edit (workspace, TRUE);
  MwCell cell = get_cell (workspace, at);

  mw_history_move_goal (change.history, cell,
                        mw_maze_is_goal (mw_workspace_get_maze (workspace), cell) ? MW_NO_CELL : cell);
  end_edit (&change);
}

void
mw_edit_resize (MwWorkspace *workspace, int rows, int columns)
{
  Change change = begin_edit (workspace, FALSE);

  mw_history_resize (change.history, rows, columns, &change.error);
  workspace->view.viewport = (MwViewport){ 0 };
  end_edit (&change);
}

void
mw_edit_undo (MwWorkspace *workspace)
{
  Change change = begin_change (workspace);

  mw_history_undo (change.history, &workspace->index, &change.error);
  end_change (&change);
}

void
mw_edit_redo (MwWorkspace *workspace)
{
  Change change = begin_change (workspace);

  mw_history_redo (change.history, &workspace->index, &change.error);
  end_change (&change);
}
