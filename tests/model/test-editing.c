#include "model/mw-editing.h"
#include "model/mw-workspace.h"
#include "mw-testing.h"

static MwWorkspace *
open_text (const char *text)
{
  MwWorkspace *workspace = mw_workspace_new ();
  g_autoptr (MwDocument) document = mw_document_new_for_text (text);

  g_assert_true (mw_document_load (document, NULL));
  mw_editor_open (mw_workspace_get_editor (workspace), document, FALSE);
  return workspace;
}

static void
assert_maze (MwWorkspace *workspace, const char *expected)
{
  g_autofree char *picture = mw_test_draw (mw_editor_get_maze (mw_workspace_get_editor (workspace)));

  g_assert_cmpstr (picture, ==, expected);
}

static void
drag (MwWorkspace *workspace, MwPosition from, MwPosition to)
{
  MwStroke stroke = mw_stroke_begin (mw_workspace_get_editor (workspace), (MwSpot){ from });

  mw_stroke_continue (&stroke, mw_workspace_get_editor (workspace), (MwSpot){ to });
  mw_stroke_end (&stroke, mw_workspace_get_editor (workspace));
}

static MwPosition
pick (GRand *random, MwWorkspace *workspace)
{
  const MwGrid *grid = mw_editor_get_maze (mw_workspace_get_editor (workspace))->grid;
  int row = g_rand_int_range (random, 0, grid->rows);

  return (MwPosition){ row, g_rand_int_range (random, 0, grid->columns) };
}

static void
edit_at_random (MwWorkspace *workspace, GRand *random)
{
  void (*const edits[]) (MwEditor *, MwPosition) = { mw_edit_flip_wall, mw_edit_place_start,
                                                     mw_edit_place_goal, mw_edit_flip_goal };
  guint kind = g_rand_int_range (random, 0, 9);
  MwPosition at = pick (random, workspace);

  g_object_set (mw_workspace_get_editor (workspace), "tool", g_rand_int_range (random, 0, MW_N_TOOLS), NULL);
  g_object_set (mw_workspace_get_editor (workspace), "brush", g_rand_int_range (random, 1, 10), NULL);
  if (kind < G_N_ELEMENTS (edits))
    edits[kind](mw_workspace_get_editor (workspace), at);
  else if (kind == G_N_ELEMENTS (edits))
    mw_edit_resize (mw_workspace_get_editor (workspace), at.row + 3, g_rand_int_range (random, 1, 80));
  else
    drag (workspace, at, pick (random, workspace));
}

static void
test_undo_and_redo (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (12);
  g_autoptr (MwWorkspace) workspace = open_text ("#####\nS...#\n###G#\n");
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func (g_free);
  const MwHistory *history = mw_editor_get_document (mw_workspace_get_editor (workspace))->history;

  g_object_set (mw_workspace_get_editor (workspace), "is-editing", TRUE, NULL);
  g_ptr_array_add (pictures, mw_test_draw (mw_editor_get_maze (mw_workspace_get_editor (workspace))));
  while (pictures->len < 500)
    {
      guint revision = mw_history_get_revision (history);

      edit_at_random (workspace, random);
      if (mw_history_get_revision (history) != revision)
        g_ptr_array_add (pictures, mw_test_draw (mw_editor_get_maze (mw_workspace_get_editor (workspace))));
      assert_maze (workspace, pictures->pdata[pictures->len - 1]);
    }
  for (guint i = pictures->len - 1; i > 0; i--)
    {
      mw_edit_undo (mw_workspace_get_editor (workspace));
      assert_maze (workspace, pictures->pdata[i - 1]);
    }
  g_assert_false (mw_history_can_undo (history)
                  || mw_document_is_modified (mw_editor_get_document (mw_workspace_get_editor (workspace))));
  for (guint i = 1; i < pictures->len; i++)
    {
      mw_edit_redo (mw_workspace_get_editor (workspace));
      assert_maze (workspace, pictures->pdata[i]);
    }
}

static void
test_path_follows_edit (void)
{
  g_autoptr (MwWorkspace) workspace = open_text ("#####\nS...G\n#...#\n#...#\n#####\n");

  mw_player_seek (mw_workspace_get_player (workspace), MW_END_OF_RUN);
  g_object_set (mw_workspace_get_editor (workspace), "is-editing", TRUE, NULL);
  drag (workspace, (MwPosition){ 1, 2 }, (MwPosition){ 2, 2 });
  assert_maze (workspace, "#####/S.#.G/#.#.#/#...#/#####");
  g_assert_cmpuint (mw_player_get_run (mw_workspace_get_player (workspace), 0)->tally.moves, ==, 8);
  g_assert_true (mw_document_is_modified (mw_editor_get_document (mw_workspace_get_editor (workspace))));
}

static void
test_ends_without_editing (void)
{
  g_autoptr (MwWorkspace) workspace = open_text ("#####\n#...#\n#####\n");

  drag (workspace, (MwPosition){ 1, 1 }, (MwPosition){ 1, 1 });
  drag (workspace, (MwPosition){ 1, 2 }, (MwPosition){ 1, 2 });
  assert_maze (workspace, "#####/#SG.#/#####");
  drag (workspace, (MwPosition){ 1, 2 }, (MwPosition){ 1, 3 });
  drag (workspace, (MwPosition){ 1, 2 }, (MwPosition){ 0, 0 });
  assert_maze (workspace, "#####/#S.G#/#####");
  g_assert_false (mw_document_is_modified (mw_editor_get_document (mw_workspace_get_editor (workspace))));
}

static void
test_cost_brush (void)
{
  g_autoptr (MwWorkspace) workspace = open_text ("#####\nS...G\n#...#\n#####\n");

  mw_lineup_set_solver (mw_workspace_get_lineup (workspace), 0, &mw_solver_dijkstra);
  mw_player_seek (mw_workspace_get_player (workspace), MW_END_OF_RUN);
  g_object_set (mw_workspace_get_editor (workspace), "is-editing", TRUE, NULL);
  g_object_set (mw_workspace_get_editor (workspace), "tool", MW_TOOL_COST, NULL);
  drag (workspace, (MwPosition){ 1, 2 }, (MwPosition){ 0, 2 });
  assert_maze (workspace, "#####/S..(5).G/#...#/#####");
  g_assert_cmpuint (mw_player_get_run (mw_workspace_get_player (workspace), 0)->tally.moves, ==, 6);
  drag (workspace, (MwPosition){ 1, 2 }, (MwPosition){ 1, 2 });
  g_assert_false (mw_grid_has_costs (mw_editor_get_maze (mw_workspace_get_editor (workspace))->grid));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/editing/undo-and-redo", test_undo_and_redo);
  g_test_add_func ("/editing/path-follows-edit", test_path_follows_edit);
  g_test_add_func ("/editing/ends-without-editing", test_ends_without_editing);
  g_test_add_func ("/editing/cost-brush", test_cost_brush);
  return g_test_run ();
}
