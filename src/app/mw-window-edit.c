/* The commands that change the maze. */
#include "app/mw-window-private.h"
#include "model/mw-editing.h"

static const char *const tools[] = {
  [MW_TOOL_WALL] = "wall", [MW_TOOL_START] = "start", [MW_TOOL_GOAL] = "goal"
};

static void
undo (MwWindow *self)
{
  mw_edit_undo (self->workspace);
}

static void
redo (MwWindow *self)
{
  mw_edit_redo (self->workspace);
}

static void
toggle_editing (MwWindow *self)
{
  mw_workspace_set_editing (self->workspace, !self->workspace->is_editing);
  mw_window_focus_canvas (self);
}

static GVariant *
is_editing (MwWindow *self)
{
  return g_variant_new_boolean (self->workspace->is_editing);
}

static void
set_tool (MwWindow *self, GVariant *id)
{
  for (MwTool tool = 0; tool < G_N_ELEMENTS (tools); tool++)
    if (g_str_equal (g_variant_get_string (id, NULL), tools[tool]))
      self->workspace->view.tool = tool;
  mw_workspace_moved (self->workspace);
}

static GVariant *
get_tool (MwWindow *self)
{
  return g_variant_new_string (tools[self->workspace->view.tool]);
}

static void
edit_at_cursor (MwWindow *self, void (*edit) (MwWorkspace *workspace, MwPosition at))
{
  MwView *view = &self->workspace->view;

  if (!view->shows_cursor && view->pointed != MW_NO_CELL)
    view->cursor = mw_grid_position (mw_workspace_get_maze (self->workspace)->grid, view->pointed);
  view->shows_cursor = TRUE;
  edit (self->workspace, view->cursor);
}

static void
flip_wall (MwWindow *self)
{
  edit_at_cursor (self, mw_edit_flip_wall);
}

static void
place_start (MwWindow *self)
{
  edit_at_cursor (self, mw_edit_place_start);
}

static void
place_goal (MwWindow *self)
{
  edit_at_cursor (self, mw_edit_place_goal);
}

static void
flip_goal (MwWindow *self)
{
  edit_at_cursor (self, mw_edit_flip_goal);
}

static void
resize (gpointer window, gpointer form)
{
  mw_edit_resize (MW_WINDOW (window)->workspace, (int) mw_number_form_get (form, 0),
                  (int) mw_number_form_get (form, 1));
}

static void
ask_for_size (MwWindow *self)
{
  const MwGrid *grid = mw_workspace_get_maze (self->workspace)->grid;
  GtkWidget *form = mw_number_form_new ();

  mw_number_form_add (form, _ ("Rows"), _ ("The height in cells"), 1, MW_MAX_SIDE, grid->rows);
  mw_number_form_add (form, _ ("Columns"), _ ("The width in cells"), 1, MW_MAX_SIDE, grid->columns);
  mw_dialog_ask (self, &(MwQuestion){ _ ("Resize Maze"),
                                      NULL,
                                      _ ("The top left corner stays, and new cells are wall."),
                                      form,
                                      { MW_REPLY_CANCEL, { _ ("Resize"), resize } },
                                      TRUE });
}

const MwWindowCommand mw_window_edit_commands[] = {
  { "undo", MW_NEEDS_UNDO, undo },
  { "redo", MW_NEEDS_REDO, redo },
  { "edit", MW_NEEDS_MAZE, toggle_editing, .get_state = is_editing },
  { "tool", MW_NEEDS_EDITING, NULL, set_tool, "s", get_tool },
  { "resize", MW_NEEDS_EDITING, ask_for_size },
  { "flip-wall", MW_NEEDS_EDITING, flip_wall },
  { "place-start", MW_NEEDS_MAZE, place_start },
  { "place-goal", MW_NEEDS_MAZE, place_goal },
  { "flip-goal", MW_NEEDS_MAZE, flip_goal },
  { NULL },
};
