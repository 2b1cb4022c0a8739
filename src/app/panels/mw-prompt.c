#include "app/panels/mw-prompt.h"

#include "app/mw-compatibility.h"
#include "app/panels/mw-info-bar.h"
#include "model/mw-editor.h"
#include "model/mw-quiz.h"
#include "model/mw-review.h"
#include "model/mw-view.h"
#include "model/mw-workspace.h"

struct _MwPrompt
{
  AdwBin parent_instance;

  MwWorkspace *workspace;
  MwQuiz *quiz;
  MwInfoBar *bar;
};

G_DEFINE_FINAL_TYPE (MwPrompt, mw_prompt, ADW_TYPE_BIN)

static void
show_review (MwPrompt *self, const MwReviewedMaze *result)
{
  g_autofree char *text =
      g_strjoin (" ", result->verdict, mw_workspace_get_divergence (self->workspace), NULL);

  mw_info_bar_show (self->bar, result->is_good ? GTK_MESSAGE_INFO : GTK_MESSAGE_WARNING, text,
                    _ ("Close Answer"), "win.close-answer");
}

static void
show_quiz (MwPrompt *self)
{
  g_autofree char *text = mw_quiz_describe (self->quiz);

  mw_info_bar_show (self->bar,
                    mw_quiz_get_missed (self->quiz) != MW_NO_CELL ? GTK_MESSAGE_WARNING : GTK_MESSAGE_INFO,
                    text, NULL, NULL);
  mw_compatibility_announce (GTK_WIDGET (self->bar), text);
}

static void
show_walk (MwPrompt *self)
{
  MwPlayer *player = mw_workspace_get_player (self->workspace);
  const MwMaze *maze = mw_player_get_maze (player);
  const char *text = maze->rule == MW_RULE_4
                         ? _ ("Walk to the flag with the arrow keys, or drag the pointer along the way.")
                         : _ ("Walk to the flag with the arrow keys, or drag the pointer along the way. With "
                              "Shift, an arrow points 45° further anticlockwise.");

  if (mw_player_count_lanes (player) > 1)
    text = _ ("You have arrived. Press Play to see your walk beside the solver.");
  mw_info_bar_show (self->bar, GTK_MESSAGE_INFO, text, _ ("Stop Walking"), "win.walk");
}

/* NULL if the maze has both. */
static const char *
ask_for_end (const MwMaze *maze, gboolean is_puzzle)
{
  if (mw_maze_has_ends (maze))
    return NULL;
  if (is_puzzle)
    return maze->start == MW_NO_CELL ? _ ("Click where the path starts.") : _ ("Click where the path ends.");
  return maze->start == MW_NO_CELL
             ? _ ("Click a cell to place the start, or move the cursor there and press S.")
             : _ ("Click a cell to place the goal, or move the cursor there and press G.");
}

static void
on_changed (MwPrompt *self)
{
  MwMode mode = mw_workspace_get_mode (self->workspace);
  const char *question = ask_for_end (mw_editor_get_maze (mw_workspace_get_editor (self->workspace)),
                                      mw_view_is_puzzle (mw_workspace_get_view (self->workspace)));

  mw_widget_set_class (GTK_WIDGET (self), "quiz", mw_quiz_is_on (self->quiz));
  if (mode == MW_MODE_REVIEWING)
    show_review (self, mw_workspace_get_result (self->workspace));
  else if (mode == MW_MODE_CARVING)
    mw_info_bar_show (self->bar, GTK_MESSAGE_INFO, _ ("This is how the maze was made."), _ ("Solve It"),
                      "win.watch-generator");
  else if (mode == MW_MODE_WALKING)
    show_walk (self);
  else if (question == NULL && mw_quiz_is_on (self->quiz))
    show_quiz (self);
  else
    mw_info_bar_show (self->bar, GTK_MESSAGE_INFO, question, NULL, NULL);
}

static void
mw_prompt_init (MwPrompt *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
mw_prompt_class_init (MwPromptClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (MW_TYPE_INFO_BAR);
  mw_class_add_property (class, MwPrompt, workspace, "workspace", MW_TYPE_WORKSPACE);
  mw_class_add_property (class, MwPrompt, quiz, "quiz", MW_TYPE_QUIZ);
  mw_class_listen (class, "workspace", "changed", on_changed);
  mw_class_listen (class, "quiz", "changed", on_changed);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-prompt.ui");
  gtk_widget_class_bind_template_child (widget_class, MwPrompt, bar);
}
