#include "app/panels/mw-caption.h"

#include "model/mw-narration.h"
#include "solvers/mw-bfs.h"

struct _MwCaption
{
  GtkBox parent_instance;
  MwPlayer *player;
  GtkWidget *result;
  GtkWidget *reason;
  GtkWidget *solver_offer;
  GtkWidget *rule_offer;
};

G_DEFINE_FINAL_TYPE (MwCaption, mw_caption, GTK_TYPE_BOX)

static void
on_solver_offer (MwCaption *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.solver", "s", mw_solver_bfs.id);
  mw_player_play (self->player);
}

static GtkWidget *
add_offer (MwCaption *self, const char *label, const char *tooltip)
{
  return mw_box_add (self, g_object_new (GTK_TYPE_BUTTON, "label", label, "tooltip-text", tooltip, "valign",
                                         GTK_ALIGN_CENTER, "visible", FALSE, NULL));
}

static void
mw_caption_init (MwCaption *self)
{
  GtkWidget *words =
      mw_box_add (self, g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                      GTK_ALIGN_START, "accessible-role", GTK_ACCESSIBLE_ROLE_STATUS, NULL));

  gtk_box_set_spacing (GTK_BOX (self), 12);
  gtk_widget_add_css_class (GTK_WIDGET (self), "step-caption");
  mw_widget_set_name_for_reader (words, _ ("This step"));
  self->result = mw_box_add (words, mw_paragraph_new ("", "result"));
  self->reason = mw_box_add (words, mw_paragraph_new ("", NULL));
  g_object_set (self->result, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  g_object_set (self->reason, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  self->solver_offer = add_offer (self, _ ("Solve with Breadth-first"),
                                  _ ("Use a solver that finds a path whenever there is one"));
  mw_listen (self->solver_offer, "clicked", on_solver_offer, self);
  self->rule_offer = add_offer (self, _ ("Use the Rule Octile"), _ ("The moves that are allowed"));
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (self->rule_offer), "win.rule::octile");
}

static void
mw_caption_class_init (MwCaptionClass *class)
{
}

static void
on_stepped (MwCaption *self)
{
  const MwTimeline *lane = mw_player_get_lane (self->player, 0);
  const MwMaze *maze = mw_player_get_maze (self->player);
  MwTraits traits = lane->options.algorithm->traits;
  g_autofree char *result = mw_narrate_result (lane->run);
  g_autofree char *outcome =
      result != NULL && lane->is_surveyed ? mw_narrate_outcome (lane->run, &lane->outcome) : NULL;
  /* Without a path, the explanation matters more than the last step. */
  gboolean has_failed =
      outcome != NULL
      && (lane->run->tally.result == MW_RESULT_NO_PATH || lane->run->tally.result == MW_RESULT_GAVE_UP);
  g_autofree char *step = has_failed ? NULL : mw_narrate_step (lane);

  gtk_widget_set_visible (GTK_WIDGET (self), mw_player_count_lanes (self->player) == 1);
  mw_label_set (self->result, result);
  mw_label_take (self->reason, has_failed ? g_strdup (outcome) : g_strjoin (" ", step, outcome, NULL));
  gtk_widget_set_visible (self->solver_offer, result != NULL && lane->run->tally.result == MW_RESULT_GAVE_UP);
  gtk_widget_set_visible (self->rule_offer, traits & MW_TRAIT_JUMPS && maze->rule != MW_RULE_OCTILE
                                                && !mw_grid_has_costs (maze->grid));
}

GtkWidget *
mw_caption_new (MwPlayer *player)
{
  g_return_val_if_fail (MW_IS_PLAYER (player), NULL);

  MwCaption *self = g_object_new (MW_TYPE_CAPTION, NULL);

  self->player = player;
  mw_listen (player, "stepped", on_stepped, self);
  return GTK_WIDGET (self);
}
