#include "app/panels/mw-prompt.h"

#include "app/mw-compatibility.h"

static void
show_review (GtkWidget *bar, MwWorkspace *workspace)
{
  const MwReviewedMaze *result = mw_workspace_get_result (workspace);
  g_autofree char *text = g_strjoin (" ", result->verdict, mw_workspace_get_parting (workspace), NULL);

  mw_info_bar_show (bar, result->is_good ? GTK_MESSAGE_INFO : GTK_MESSAGE_WARNING, text, _ ("Close Answer"),
                    "win.close-answer");
}

static void
show_quiz (GtkWidget *bar, MwQuiz *quiz)
{
  g_autofree char *text = mw_quiz_describe (quiz);

  mw_info_bar_show (bar, mw_quiz_get_missed (quiz) != MW_NO_CELL ? GTK_MESSAGE_WARNING : GTK_MESSAGE_INFO,
                    text, NULL, NULL);
  mw_compatibility_announce (bar, text);
}

static void
on_changed (GtkWidget *bar)
{
  MwWorkspace *workspace = g_object_get_data (G_OBJECT (bar), "mw-workspace");
  const MwMaze *maze = mw_editor_get_maze (mw_workspace_get_editor (workspace));

  mw_widget_set_class (bar, "quiz", mw_quiz_is_on (mw_workspace_get_quiz (workspace)));
  if (mw_workspace_get_mode (workspace) == MW_MODE_REVIEWING)
    show_review (bar, workspace);
  else if (mw_workspace_get_mode (workspace) == MW_MODE_CARVING)
    mw_info_bar_show (bar, GTK_MESSAGE_INFO, _ ("This is how the maze was made."), _ ("Solve It"),
                      "win.watch-generator");
  else if (!mw_maze_has_ends (maze) && mw_view_is_puzzle (mw_workspace_get_view (workspace)))
    mw_info_bar_show (bar, GTK_MESSAGE_INFO,
                      maze->start == MW_NO_CELL ? _ ("Click where the path starts.")
                                                : _ ("Click where the path ends."),
                      NULL, NULL);
  else if (!mw_maze_has_ends (maze))
    mw_info_bar_show (bar, GTK_MESSAGE_INFO,
                      maze->start == MW_NO_CELL
                          ? _ ("Click a cell to place the start, or move the cursor there and press S.")
                          : _ ("Click a cell to place the goal, or move the cursor there and press G."),
                      NULL, NULL);
  else if (mw_quiz_is_on (mw_workspace_get_quiz (workspace)))
    show_quiz (bar, mw_workspace_get_quiz (workspace));
  else
    gtk_widget_set_visible (bar, FALSE);
}

GtkWidget *
mw_prompt_new (MwWorkspace *workspace)
{
  g_return_val_if_fail (MW_IS_WORKSPACE (workspace), NULL);

  GtkWidget *bar = mw_info_bar_new (FALSE);

  g_object_set_data (G_OBJECT (bar), "mw-workspace", workspace);
  mw_listen (workspace, "changed", on_changed, bar);
  mw_listen (mw_workspace_get_quiz (workspace), "changed", on_changed, bar);
  return bar;
}
