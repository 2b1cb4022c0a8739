#include "model/mw-editing.h"
#include "mw-testing.h"

static MwWorkspace *
open_text (const char *text)
{
  MwWorkspace *workspace = mw_workspace_new ();
  g_autoptr (MwDocument) document = mw_document_new_for_text (text);

  g_assert_true (mw_document_load (document, NULL));
  mw_workspace_open (workspace, document, FALSE);
  return workspace;
}

static void
assert_maze (const MwWorkspace *workspace, const char *expected)
{
  g_autofree char *picture = mw_test_draw (mw_workspace_get_maze (workspace));

  g_assert_cmpstr (picture, ==, expected);
}

static void
drag (MwWorkspace *workspace, MwPosition from, MwPosition to)
{
  MwStroke stroke = mw_stroke_begin (workspace, from);

  mw_stroke_continue (&stroke, workspace, to);
  mw_stroke_end (&stroke, workspace);
}

static MwPosition
pick (GRand *random, const MwWorkspace *workspace)
{
  const MwGrid *grid = mw_workspace_get_maze (workspace)->grid;
  int row = g_rand_int_range (random, 0, grid->rows);

  return (MwPosition){ row, g_rand_int_range (random, 0, grid->columns) };
}

static void
edit_at_random (MwWorkspace *workspace, GRand *random)
{
  void (*const edits[]) (MwWorkspace *, MwPosition) = { mw_edit_flip_wall, mw_edit_place_start,
                                                        mw_edit_place_goal, mw_edit_flip_goal };
  guint kind = g_rand_int_range (random, 0, 9);
  MwPosition at = pick (random, workspace);

  workspace->view.tool = g_rand_int_range (random, 0, 3);
  if (kind < G_N_ELEMENTS (edits))
    edits[kind](workspace, at);
  else if (kind == G_N_ELEMENTS (edits))
    mw_edit_resize (workspace, at.row + 3, g_rand_int_range (random, 1, 80));
  else
    drag (workspace, at, pick (random, workspace));
}

static void
test_undo_and_redo (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (12);
  g_autoptr (MwWorkspace) workspace = open_text ("#####\nS...#\n###G#\n");
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func (g_free);
  const MwHistory *history = workspace->document->history;

  mw_workspace_set_editing (workspace, TRUE);
  g_ptr_array_add (pictures, mw_test_draw (mw_workspace_get_maze (workspace)));
  while (pictures->len < 500)
    {
      guint revision = mw_history_get_revision (history);

      edit_at_random (workspace, random);
      if (mw_history_get_revision (history) != revision)
        g_ptr_array_add (pictures, mw_test_draw (mw_workspace_get_maze (workspace)));
      assert_maze (workspace, pictures->pdata[pictures->len - 1]);
    }
  for (guint i = pictures->len - 1; i > 0; i--)
    {
      mw_edit_undo (workspace);
      assert_maze (workspace, pictures->pdata[i - 1]);
    }
  g_assert_false (mw_history_can_undo (history) || mw_document_is_modified (workspace->document));
  for (guint i = 1; i < pictures->len; i++)
    {
      mw_edit_redo (workspace);
      assert_maze (workspace, pictures->pdata[i]);
    }
}

static void
test_path_follows_edit (void)
{
  g_autoptr (MwWorkspace) workspace = open_text ("#####\nS...G\n#...#\n#...#\n#####\n");

  mw_player_seek (workspace->player, MW_END_OF_RUN);
  mw_workspace_set_editing (workspace, TRUE);
  drag (workspace, (MwPosition){ 1, 2 }, (MwPosition){ 2, 2 });
  assert_maze (workspace, "#####/S.#.G/#.#.#/#...#/#####");
  g_assert_cmpuint (mw_workspace_get_run (workspace, 0)->tally.moves, ==, 8);
  g_assert_true (mw_document_is_modified (workspace->document));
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
  g_assert_false (mw_document_is_modified (workspace->document));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/editing/undo-and-redo", test_undo_and_redo);
  g_test_add_func ("/editing/path-follows-edit", test_path_follows_edit);
  g_test_add_func ("/editing/ends-without-editing", test_ends_without_editing);
  return g_test_run ();
}
