#include "app/commands/mw-actions.h"

#include "app/commands/mw-command.h"

static const MwWindowCommand *const tables[] = { mw_window_open_commands,   mw_window_save_commands,
                                                 mw_window_export_commands, mw_window_print_commands,
                                                 mw_window_answer_commands, mw_window_edit_commands,
                                                 mw_window_view_commands,   mw_window_solve_commands,
                                                 mw_window_help_commands };

static MwNeeds
provide (MwNeeds needs, gboolean is_there)
{
  return is_there ? needs : 0;
}

static MwNeeds
find_available (MwWorkspace *workspace)
{
  const MwDocument *document = mw_editor_get_document (workspace->editor);
  MwPlayer *player = workspace->player;

  if (workspace->mode == MW_MODE_EMPTY)
    return 0;

  const MwMaze *maze = mw_editor_get_maze (workspace->editor);
  gboolean has_solvers = workspace->mode == MW_MODE_SOLVING || workspace->mode == MW_MODE_COMPARING;
  return MW_NEEDS_MAZE | provide (MW_NEEDS_FILE, document->location != NULL)
         | provide (MW_NEEDS_ENDS, mw_maze_has_ends (maze))
         | provide (MW_NEEDS_SOLVER, has_solvers
                                         && mw_algorithm_check_maze (
                                             mw_lineup_get_lanes (workspace->lineup)->algorithm, maze, NULL))
         | provide (MW_NEEDS_STEPS, mw_player_get_length (player) > 0 || !mw_player_is_surveyed (player))
         | provide (MW_NEEDS_PAST, mw_player_get_step (player) > 0)
         | provide (MW_NEEDS_FUTURE, !mw_player_is_at_end (player))
         | provide (MW_NEEDS_PREVIOUS, mw_editor_get_index (workspace->editor) > 0)
         | provide (MW_NEEDS_NEXT, mw_editor_get_index (workspace->editor) + 1 < document->file->mazes->len)
         | provide (MW_NEEDS_UNDO, mw_history_can_undo (document->history))
         | provide (MW_NEEDS_REDO, mw_history_can_redo (document->history))
         | provide (MW_NEEDS_EDITING, mw_editor_is_editing (workspace->editor))
         | provide (MW_NEEDS_ORIGINAL, mw_view_has_original (workspace->view))
         | provide (MW_NEEDS_ROOMS, mw_view_fits_rooms (workspace->view))
         | provide (MW_NEEDS_UNSAVED, mw_document_is_modified (document)
                                          || mw_document_get_path (document) == NULL
                                          || mw_history_can_undo (document->history))
         | provide (MW_NEEDS_ANSWER, workspace->mode == MW_MODE_REVIEWING)
         | provide (MW_NEEDS_ZOOM, !mw_viewport_fits (mw_view_get_viewport (workspace->view)))
         | provide (MW_NEEDS_ONE_LANE, workspace->mode != MW_MODE_COMPARING)
         | provide (MW_NEEDS_GENERATOR, mw_workspace_can_carve (workspace));
}

void
mw_actions_update (MwWindow *self)
{
  g_return_if_fail (self != NULL);

  MwNeeds available = find_available (self->workspace);

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const MwWindowCommand *command = tables[i]; command->name != NULL; command++)
      {
        GSimpleAction *action =
            G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), command->name));

        g_simple_action_set_enabled (action, (command->needs & ~available) == 0);
        if (command->get_state != NULL)
          g_simple_action_set_state (action, command->get_state (self));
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
  g_object_set_data_full (G_OBJECT (action), "mw-property", property, g_object_unref);
  return action;
}

void
mw_actions_add (MwWindow *self)
{
  g_return_if_fail (self != NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const MwWindowCommand *command = tables[i]; command->name != NULL; command++)
      {
        const GVariantType *type = (const GVariantType *) command->parameter_type;
        g_autoptr (GSimpleAction) action =
            command->property != NULL ? make_property_action (self, command)
            : command->get_state != NULL
                ? g_simple_action_new_stateful (command->name, type, command->get_state (self))
                : g_simple_action_new (command->name, type);

        g_object_set_data (G_OBJECT (action), "mw-command", (gpointer) command);
        g_signal_connect (action, "activate", G_CALLBACK (activate), self);
        g_signal_connect (action, "change-state", G_CALLBACK (change_state), self);
        g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
      }
}
