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
find_available (const MwWorkspace *workspace)
{
  const MwDocument *document = workspace->editor->document;
  const MwPlayer *player = workspace->player;

  if (workspace->mode == MW_MODE_EMPTY)
    return 0;

  const MwMaze *maze = mw_editor_get_maze (workspace->editor);
  gboolean has_solvers = workspace->mode == MW_MODE_SOLVING || workspace->mode == MW_MODE_COMPARING;
  return MW_NEEDS_MAZE | provide (MW_NEEDS_FILE, document->location != NULL)
         | provide (MW_NEEDS_ENDS, mw_maze_has_ends (maze))
         | provide (MW_NEEDS_SOLVER,
                    has_solvers
                        && mw_algorithm_check_maze (workspace->lineup->lanes[0].algorithm, maze, NULL))
         | provide (MW_NEEDS_STEPS, mw_player_get_length (player) > 0 || !mw_player_is_surveyed (player))
         | provide (MW_NEEDS_PAST, player->step > 0)
         | provide (MW_NEEDS_FUTURE, !mw_player_is_at_end (player))
         | provide (MW_NEEDS_PREVIOUS, workspace->editor->index > 0)
         | provide (MW_NEEDS_NEXT, workspace->editor->index + 1 < document->file->mazes->len)
         | provide (MW_NEEDS_UNDO, mw_history_can_undo (document->history))
         | provide (MW_NEEDS_REDO, mw_history_can_redo (document->history))
         | provide (MW_NEEDS_EDITING, workspace->editor->is_editing)
         | provide (MW_NEEDS_ORIGINAL, workspace->view->original != NULL)
         | provide (MW_NEEDS_ROOMS, workspace->view->fits_rooms)
         | provide (MW_NEEDS_UNSAVED, mw_document_is_modified (document)
                                          || mw_document_get_path (document) == NULL
                                          || mw_history_can_undo (document->history))
         | provide (MW_NEEDS_ANSWER, workspace->mode == MW_MODE_REVIEWING)
         | provide (MW_NEEDS_ZOOM, !mw_viewport_fits (&workspace->view->viewport))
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
  else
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

void
mw_actions_add (MwWindow *self)
{
  g_return_if_fail (self != NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const MwWindowCommand *command = tables[i]; command->name != NULL; command++)
      {
        const GVariantType *type = (const GVariantType *) command->parameter_type;
        g_autoptr (GSimpleAction) action =
            command->get_state != NULL
                ? g_simple_action_new_stateful (command->name, type, command->get_state (self))
                : g_simple_action_new (command->name, type);

        g_object_set_data (G_OBJECT (action), "mw-command", (gpointer) command);
        g_signal_connect (action, "activate", G_CALLBACK (activate), self);
        g_signal_connect (action, "change-state", G_CALLBACK (change_state), self);
        g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
      }
}
