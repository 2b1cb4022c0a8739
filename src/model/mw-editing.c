#include "model/mw-editing.h"

#include "core/mw-geometry.h"

/* A pointer that is nearer to a side than this, where a corridor is 1 wide, is on its wall. */
#define NEAR_WALL 0.2

typedef struct
{
  MwEditor *editor;
  MwHistory *history;
  guint index; /* of the maze that changes */
  GError *error;
} Change;

static MwCell
get_cell (MwEditor *editor, MwPosition at)
{
  return mw_grid_cell (mw_editor_get_maze (editor)->grid, at.row, at.column);
}

static Change
begin_change (MwEditor *editor)
{
  mw_editor_begin_change (editor);
  return (Change){ editor, mw_editor_get_document (editor)->history, mw_editor_get_index (editor) };
}

static void
end_change (Change *change)
{
  mw_editor_end_change (change->editor, change->index, change->error);
  g_clear_error (&change->error);
}

static Change
begin_edit (MwEditor *editor, gboolean only_moves_ends)
{
  mw_history_begin (mw_editor_get_document (editor)->history, mw_editor_get_index (editor),
                    only_moves_ends && !mw_editor_is_editing (editor));
  return begin_change (editor);
}

static void
end_edit (Change *change)
{
  mw_history_end (change->history);
  end_change (change);
}

/* Nobody can hit a corridor of a picture to the pixel. */
static MwPosition
aim_end (MwEditor *editor, MwPosition at)
{
  const MwOriginal *original = mw_editor_get_document (editor)->file->original;

  return original != NULL && !original->is_lattice
             ? mw_grid_find_nearest_open (mw_editor_get_maze (editor)->grid, at)
             : at;
}

static gboolean
is_inner_side (const MwMaze *maze, MwCell cell, MwDirection side)
{
  return side < MW_N_DIRECTIONS && mw_moves_has (mw_maze_get_exits (maze, cell), side)
         && !mw_maze_leads_out (maze, cell, side);
}

static MwStrokeKind
choose_stroke (MwEditor *editor, MwCell cell, MwSpot spot)
{
  const MwMaze *maze = mw_editor_get_maze (editor);
  gboolean is_editing = mw_editor_is_editing (editor);
  MwTool tool = mw_editor_get_tool (editor);
  gboolean is_end = cell == maze->start || mw_maze_is_goal (maze, cell);

  if (is_editing && tool == MW_TOOL_COST)
    return MW_STROKE_GROUND;
  if (is_editing && tool != MW_TOOL_WALL)
    return tool == MW_TOOL_START ? MW_STROKE_START : MW_STROKE_GOAL;
  if (!is_editing && !mw_maze_has_ends (maze))
    return maze->start == MW_NO_CELL ? MW_STROKE_START : MW_STROKE_GOAL;
  /* An end has walls too, and is picked up only by its middle. */
  if (is_editing && maze->shape != NULL && (!is_end || spot.distance < NEAR_WALL))
    return is_inner_side (maze, cell, spot.side) ? MW_STROKE_SIDES : MW_STROKE_NONE;
  if (is_end)
    return cell == maze->start ? MW_STROKE_START : MW_STROKE_GOAL;
  return is_editing ? MW_STROKE_GROUND : MW_STROKE_NONE;
}

/* A drag that begins on what the tool draws erases that. */
static guint
choose_ground (MwEditor *editor, MwCell cell, MwDirection side)
{
  const MwMaze *maze = mw_editor_get_maze (editor);
  guint drawn = mw_editor_get_tool (editor) == MW_TOOL_COST ? mw_editor_get_brush (editor) : MW_WALL;

  if (maze->shape != NULL && drawn == MW_WALL)
    return mw_moves_has (mw_maze_get_moves (maze, cell), side) ? MW_WALL : 1;
  return mw_grid_get_ground (maze->grid, cell) == drawn ? 1 : drawn;
}

/* The cost brush passes over walls, and the eraser over costs. */
static void
paint (Change *change, const MwStroke *stroke, MwCell cell, MwDirection side)
{
  gboolean is_open = mw_grid_is_open (mw_editor_get_maze (change->editor)->grid, cell);

  if (stroke->kind == MW_STROKE_SIDES)
    mw_history_set_passage (change->history, cell, side, stroke->ground != MW_WALL, &change->error);
  else if (stroke->paints_costs ? is_open : is_open == (stroke->ground == MW_WALL))
    mw_history_set_ground (change->history, cell, stroke->ground, &change->error);
}

MwStroke
mw_stroke_begin (MwEditor *editor, MwSpot spot)
{
  g_return_val_if_fail (editor != NULL, (MwStroke){ 0 });

  const MwMaze *maze = mw_editor_get_maze (editor);
  MwPosition at = spot.at;
  MwCell cell = mw_maze_find_cell (maze, at);
  MwStroke stroke = { cell != MW_NO_CELL ? choose_stroke (editor, cell, spot) : MW_STROKE_NONE, at };
  gboolean is_goal = cell != MW_NO_CELL && mw_maze_is_goal (maze, cell);

  if (stroke.kind == MW_STROKE_NONE)
    return stroke;

  stroke.ground = choose_ground (editor, cell, spot.side);
  stroke.paints_costs = mw_editor_get_tool (editor) == MW_TOOL_COST;
  /* To pick up an end changes nothing yet, and the run stays where it is. */
  mw_history_begin (mw_editor_get_document (editor)->history, mw_editor_get_index (editor),
                    !mw_editor_is_editing (editor));
  if ((stroke.kind == MW_STROKE_START && cell == maze->start)
      || (stroke.kind == MW_STROKE_GOAL && is_goal
          && !(mw_editor_is_editing (editor) && mw_editor_get_tool (editor) == MW_TOOL_GOAL)))
    return stroke;

  if (stroke.kind >= MW_STROKE_START && !is_goal)
    {
      stroke.last = aim_end (editor, at);
      cell = get_cell (editor, stroke.last);
    }

  Change change = begin_change (editor);
  if (stroke.kind == MW_STROKE_START)
    mw_history_set_start (change.history, cell);
  else if (stroke.kind == MW_STROKE_GOAL)
    mw_history_move_goal (change.history, cell, is_goal ? MW_NO_CELL : cell);
  else
    paint (&change, &stroke, cell, spot.side);
  end_change (&change);
  return stroke;
}

/* One cell at a time along the longer side, so that a wall has no diagonal gaps. */
static void
draw_line (Change *change, const MwStroke *stroke, MwPosition to)
{
  MwPosition from = stroke->last;
  gint64 rows = ABS (to.row - from.row), columns = ABS (to.column - from.column);

  for (gint64 down = 0, across = 0; down + across < rows + columns && change->error == NULL;)
    {
      if ((2 * down + 1) * columns < (2 * across + 1) * rows)
        down++;
      else
        across++;

      MwPosition at = { from.row + (int) (to.row > from.row ? down : -down),
                        from.column + (int) (to.column > from.column ? across : -across) };
      paint (change, stroke, get_cell (change->editor, at), MW_N_DIRECTIONS);
    }
}

/* Whether there is anything to do now that the pointer has come to @spot, in @cell. */
static gboolean
has_effect (const MwStroke *stroke, const MwMaze *maze, MwCell cell, MwSpot spot)
{
  if (cell == MW_NO_CELL)
    return FALSE;
  if (stroke->kind == MW_STROKE_SIDES)
    return spot.distance < NEAR_WALL && is_inner_side (maze, cell, spot.side)
           && mw_moves_has (mw_maze_get_moves (maze, cell), spot.side) == (stroke->ground == MW_WALL);
  /* A goal that passed over another would swallow it. */
  return cell != mw_maze_find_cell (maze, stroke->last)
         && !(stroke->kind == MW_STROKE_GOAL && mw_maze_is_goal (maze, cell));
}

void
mw_stroke_continue (MwStroke *stroke, MwEditor *editor, MwSpot spot)
{
  g_return_if_fail (stroke != NULL && editor != NULL);

  const MwMaze *maze = mw_editor_get_maze (editor);
  MwPosition at = spot.at;

  /* A key may have changed the maze, or replaced it, in the middle of the drag. */
  if (stroke->kind == MW_STROKE_NONE || !mw_history_is_open (mw_editor_get_document (editor)->history))
    return;
  if (maze->shape == NULL)
    at = (MwPosition){ CLAMP (at.row, 0, maze->grid->rows - 1),
                       CLAMP (at.column, 0, maze->grid->columns - 1) };
  at = stroke->kind >= MW_STROKE_START ? aim_end (editor, at) : at;

  MwCell cell = mw_maze_find_cell (maze, at);

  if (!has_effect (stroke, maze, cell, spot))
    return;

  Change change = begin_change (editor);

  if (stroke->kind == MW_STROKE_START)
    mw_history_set_start (change.history, cell);
  else if (stroke->kind == MW_STROKE_GOAL)
    mw_history_move_goal (change.history, get_cell (editor, stroke->last), cell);
  else if (maze->shape != NULL)
    paint (&change, stroke, cell, spot.side);
  else
    draw_line (&change, stroke, at);
  stroke->last = at;
  end_change (&change);
}

void
mw_stroke_end (MwStroke *stroke, MwEditor *editor)
{
  g_return_if_fail (stroke != NULL && editor != NULL);

  if (stroke->kind == MW_STROKE_NONE)
    return;
  stroke->kind = MW_STROKE_NONE;
  mw_history_end (mw_editor_get_document (editor)->history);
  mw_editor_changed (editor);
}

void
mw_edit_flip_wall (MwEditor *editor, MwPosition at)
{
  g_return_if_fail (mw_editor_get_maze (editor)->shape == NULL);

  Change change = begin_edit (editor, FALSE);
  MwCell cell = get_cell (editor, at);

  mw_history_set_ground (change.history, cell,
                         mw_grid_is_open (mw_editor_get_maze (editor)->grid, cell) ? MW_WALL : 1,
                         &change.error);
  end_edit (&change);
}

void
mw_edit_flip_side (MwEditor *editor, MwPosition at, MwDirection side)
{
  const MwMaze *maze = mw_editor_get_maze (editor);

  g_return_if_fail (maze->shape != NULL);

  MwCell cell = get_cell (editor, at);

  if (!is_inner_side (maze, cell, side))
    return;

  Change change = begin_edit (editor, FALSE);

  mw_history_set_passage (change.history, cell, side, !mw_moves_has (mw_maze_get_moves (maze, cell), side),
                          &change.error);
  end_edit (&change);
}

void
mw_edit_place_start (MwEditor *editor, MwPosition at)
{
  g_return_if_fail (editor != NULL);

  Change change = begin_edit (editor, TRUE);

  mw_history_set_start (change.history, get_cell (editor, at));
  end_edit (&change);
}

void
mw_edit_place_goal (MwEditor *editor, MwPosition at)
{
  g_return_if_fail (editor != NULL);

  Change change = begin_edit (editor, TRUE);

  mw_history_set_only_goal (change.history, get_cell (editor, at));
  end_edit (&change);
}

void
mw_edit_flip_goal (MwEditor *editor, MwPosition at)
{
  g_return_if_fail (editor != NULL);

  Change change = begin_edit (editor, TRUE);
  MwCell cell = get_cell (editor, at);

  mw_history_move_goal (change.history, cell,
                        mw_maze_is_goal (mw_editor_get_maze (editor), cell) ? MW_NO_CELL : cell);
  end_edit (&change);
}

void
mw_edit_resize (MwEditor *editor, int rows, int columns)
{
  g_return_if_fail (editor != NULL);

  Change change = begin_edit (editor, FALSE);

  mw_history_resize (change.history, rows, columns, &change.error);
  end_edit (&change);
}

void
mw_edit_undo (MwEditor *editor)
{
  g_return_if_fail (editor != NULL);

  Change change = begin_change (editor);

  mw_history_undo (change.history, &change.index, &change.error);
  end_change (&change);
}

void
mw_edit_redo (MwEditor *editor)
{
  g_return_if_fail (editor != NULL);

  Change change = begin_change (editor);

  mw_history_redo (change.history, &change.index, &change.error);
  end_change (&change);
}
