/* The commands that change the maze. */
#include "app/commands/mw-command.h"
#include "model/mw-editing.h"

static void
undo (MwWindow *self)
{
  mw_edit_undo (self->editor);
}

static void
redo (MwWindow *self)
{
  mw_edit_redo (self->editor);
}

/* Shows the cursor, where the pointer is unless it showed already, and returns it. */
static MwPosition
place_cursor (MwWindow *self)
{
  MwPointing pointing = mw_view_get_pointing (self->view);

  if (!pointing.shows_cursor && pointing.pointed != MW_NO_CELL)
    pointing.cursor = mw_grid_position (mw_editor_get_maze (self->editor)->grid, pointing.pointed);
  pointing.shows_cursor = TRUE;
  mw_view_set_pointing (self->view, pointing);
  return pointing.cursor;
}

static void
flip_wall (MwWindow *self)
{
  MwPosition at = place_cursor (self);

  if (mw_editor_get_maze (self->editor)->shape != NULL)
    mw_edit_flip_side (self->editor, at, mw_view_get_pointing (self->view).side);
  else
    mw_edit_flip_wall (self->editor, at);
}

static void
place_start (MwWindow *self)
{
  mw_edit_place_start (self->editor, place_cursor (self));
}

static void
place_goal (MwWindow *self)
{
  mw_edit_place_goal (self->editor, place_cursor (self));
}

static void
flip_goal (MwWindow *self)
{
  mw_edit_flip_goal (self->editor, place_cursor (self));
}

static void
resize (MwWindow *self, const char *reply, GObject *dialog)
{
  mw_edit_resize (self->editor, (int) mw_form_read_number (g_object_get_data (dialog, "mw-rows")),
                  (int) mw_form_read_number (g_object_get_data (dialog, "mw-columns")));
}

static void
ask_for_size (MwWindow *self)
{
  const MwGrid *grid = mw_editor_get_maze (self->editor)->grid;
  GtkWidget *form = mw_form_new ();
  GtkSpinButton *rows =
      mw_form_add_number (form, _ ("Rows"), _ ("The height in cells"), 1, MW_MAX_SIDE, grid->rows);
  GtkSpinButton *columns =
      mw_form_add_number (form, _ ("Columns"), _ ("The width in cells"), 1, MW_MAX_SIDE, grid->columns);
  AdwMessageDialog *dialog = mw_dialog_new (self, _ ("Resize Maze"), _ ("Resize Maze"),
                                            _ ("The top left corner stays, and new cells are wall."), form);

  g_object_set_data (G_OBJECT (dialog), "mw-rows", rows);
  g_object_set_data (G_OBJECT (dialog), "mw-columns", columns);
  mw_dialog_add_reply (dialog, "resize", _ ("Resize"), ADW_RESPONSE_SUGGESTED, G_CALLBACK (resize));
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (GTK_WIDGET (rows));
}

const MwWindowCommand mw_window_edit_commands[] = {
  { "undo", MW_NEEDS_UNDO, undo },
  { "redo", MW_NEEDS_REDO, redo },
  { "edit", MW_NEEDS_MAZE, mw_window_focus_canvas, MW_PROPERTY_OF (editor, "is-editing") },
  { "tool", MW_NEEDS_EDITING, MW_PROPERTY_OF (editor, "tool") },
  { "resize", MW_NEEDS_SQUARES | MW_NEEDS_EDITING, ask_for_size },
  { "flip-wall", MW_NEEDS_EDITING, flip_wall },
  { "place-start", MW_NEEDS_MAZE, place_start },
  { "place-goal", MW_NEEDS_MAZE, place_goal },
  { "flip-goal", MW_NEEDS_MAZE, flip_goal },
  { NULL },
};
