#include "app/commands/mw-actions.h"

#include "app/commands/mw-command.h"

static const MwWindowCommand *const tables[] = {
  mw_window_open_commands,   mw_window_save_commands,    mw_window_export_commands, mw_window_print_commands,
  mw_window_answer_commands, mw_window_edit_commands,    mw_window_view_commands,   mw_window_solve_commands,
  mw_window_help_commands,   mw_window_results_commands, mw_window_run_commands,    mw_window_table_commands
};

static MwNeeds
provide (MwNeeds needs, gboolean is_there)
{
  return is_there ? needs : 0;
}

static MwNeeds
find_results (MwWindow *self)
{
  const MwSheet *sheet = mw_results_get_sheet (self->results);

  if (mw_results_get_path (self->results) == NULL)
    return 0;
  return MW_NEEDS_RESULTS | (mw_results_is_for_mice (self->results) ? MW_NEEDS_MICE : MW_NEEDS_CLASS)
         | provide (MW_NEEDS_SHEET, sheet != NULL)
         | provide (MW_NEEDS_TABLE, mw_sheet_has_cell (sheet, (MwPosition){ 0 }))
         | provide (MW_NEEDS_SOMETHING, self->shows_results);
}

static MwNeeds
find_available (MwWindow *self)
{
  MwMode mode = mw_workspace_get_mode (self->workspace);

  if (mode == MW_MODE_EMPTY || self->shows_results)
    return 0;

  const MwDocument *document = mw_editor_get_document (self->editor);
  const MwMaze *maze = mw_editor_get_maze (self->editor);
  guint index = mw_editor_get_index (self->editor);
  gboolean has_solver = (mode == MW_MODE_SOLVING || mode == MW_MODE_COMPARING)
                        && mw_run_options_check (mw_lineup_get_lanes (self->lineup), maze, NULL);
  gboolean can_undo = mw_history_can_undo (document->history);

  return MW_NEEDS_MAZE | MW_NEEDS_SOMETHING | provide (MW_NEEDS_FILE, document->location != NULL)
         | provide (MW_NEEDS_ENDS, mw_maze_has_ends (maze)) | provide (MW_NEEDS_SOLVER, has_solver)
         | provide (MW_NEEDS_STEPS,
                    mw_player_get_length (self->player) > 0 || !mw_player_is_surveyed (self->player))
         | provide (MW_NEEDS_PAST, mw_player_get_step (self->player) > 0)
         | provide (MW_NEEDS_FUTURE, !mw_player_is_at_end (self->player))
         | provide (MW_NEEDS_PREVIOUS, index > 0)
         | provide (MW_NEEDS_NEXT, index + 1 < document->file->mazes->len) | provide (MW_NEEDS_UNDO, can_undo)
         | provide (MW_NEEDS_REDO, mw_history_can_redo (document->history))
         | provide (MW_NEEDS_EDITING, mw_editor_is_editing (self->editor))
         | provide (MW_NEEDS_ORIGINAL, mw_view_has_original (self->view))
         | provide (MW_NEEDS_ROOMS, mw_view_fits_rooms (self->view))
         | provide (MW_NEEDS_UNSAVED,
                    can_undo || mw_document_is_modified (document) || mw_document_get_path (document) == NULL)
         | provide (MW_NEEDS_ANSWER, mode == MW_MODE_REVIEWING)
         | provide (MW_NEEDS_MOUSE,
                    mode == MW_MODE_REVIEWING && mw_workspace_get_review (self->workspace)->is_mouse)
         | provide (MW_NEEDS_ZOOM, !mw_viewport_fits (mw_view_get_viewport (self->view)))
         | provide (MW_NEEDS_ONE_LANE, mw_player_count_lanes (self->player) == 1 || mode == MW_MODE_REVIEWING)
         | provide (MW_NEEDS_LINES, mw_player_has_lines (self->player))
         | provide (MW_NEEDS_SQUARES, maze->shape == NULL)
         | provide (MW_NEEDS_FOOTHOLD, mw_workspace_can_walk (self->workspace))
         | provide (MW_NEEDS_GENERATOR, mw_workspace_can_carve (self->workspace));
}

void
mw_actions_update (MwWindow *self)
{
  g_return_if_fail (self != NULL);

  MwNeeds available = find_available (self) | find_results (self);

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const MwWindowCommand *command = tables[i]; command->name != NULL; command++)
      {
        GSimpleAction *action =
            G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), command->name));

        g_simple_action_set_enabled (action, (command->needs & ~available) == 0);
      }
}

static void
activate (GAction *action, GVariant *parameter, MwWindow *self)
{
  const MwWindowCommand *command = g_object_get_data (G_OBJECT (action), "mw-command");
  /* A command may close the window. */
  g_autoptr (GObject) held = g_object_ref (G_OBJECT (self));

  if (command->run_with != NULL)
    command->run_with (self, parameter);
  else if (command->run != NULL)
    command->run (self);
  if (gtk_widget_get_realized (GTK_WIDGET (held)))
    mw_actions_update (self);
}

/* Another program may ask for a state outright. */
static void
change_state (GAction *action, GVariant *wanted, MwWindow *self)
{
  g_autoptr (GVariant) state = g_action_get_state (action);

  if (!g_variant_equal (state, wanted))
    g_action_activate (action, g_action_get_parameter_type (action) != NULL ? wanted : NULL);
}

/* A GPropertyAction cannot be disabled, so a plain action stands in front of it, and mirrors its state. */
static GSimpleAction *
make_property_action (MwWindow *self, const MwWindowCommand *command)
{
  gpointer owner = command->owner != 0 ? G_STRUCT_MEMBER (gpointer, self, command->owner) : self;
  GAction *property = G_ACTION (g_property_action_new (command->name, owner, command->property));
  g_autoptr (GVariant) state = g_action_get_state (property);
  GSimpleAction *action =
      g_simple_action_new_stateful (command->name, g_action_get_parameter_type (property), state);

  g_object_bind_property (property, "state", action, "state", G_BINDING_DEFAULT);
  mw_listen (action, "activate", g_action_activate, property);
  /* It may hold the window, which would then never be freed, so it goes when that is closed. */
  mw_listen (self, "unrealize", g_object_unref, property);
  return action;
}

void
mw_actions_add (MwWindow *self)
{
  g_return_if_fail (self != NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const MwWindowCommand *command = tables[i]; command->name != NULL; command++)
      {
        g_autoptr (GSimpleAction) action =
            command->property != NULL
                ? make_property_action (self, command)
                : g_simple_action_new (command->name, (const GVariantType *) command->parameter_type);

        g_object_set_data (G_OBJECT (action), "mw-command", (gpointer) command);
        g_signal_connect (action, "activate", G_CALLBACK (activate), self);
        g_signal_connect (action, "change-state", G_CALLBACK (change_state), self);
        g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
      }
}
