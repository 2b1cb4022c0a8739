#include "app/panels/mw-caption.h"

#include "model/mw-narration.h"
#include "model/mw-player.h"
#include "model/mw-timeline.h"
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

/* A sum is not to be broken over two lines. @second may be NULL. */
static char *
join_sentences (const char *first, const char *second)
{
  GString *text = g_string_new (first);

  g_string_replace (text, " + ", "\u00a0+\u00a0", 0);
  g_string_replace (text, " = ", "\u00a0=\u00a0", 0);
  if (second != NULL)
    g_string_append_printf (text, " %s", second);
  return g_string_free (text, FALSE);
}

static void
on_stepped (MwCaption *self)
{
  const MwTimeline *lane = mw_player_get_lane (self->player, 0);
  const MwMaze *maze = mw_player_get_maze (self->player);
  MwTraits traits = lane->options.algorithm->traits;
  g_autofree char *result = mw_narrate_result (lane->run);
  g_autofree char *conclusion =
      result != NULL && lane->is_surveyed ? mw_narrate_conclusion (lane->run, &lane->conclusion) : NULL;
  /* Without a path, the explanation matters more than the last step. */
  gboolean has_failed =
      conclusion != NULL
      && (lane->run->tally.result == MW_RESULT_NO_PATH || lane->run->tally.result == MW_RESULT_GAVE_UP);
  g_autofree char *step = mw_narrate_step (lane);

  gtk_widget_set_visible (GTK_WIDGET (self), mw_player_count_lanes (self->player) == 1);
  mw_label_set (self->result, result);
  mw_label_take (self->reason, has_failed && lane->run->line.number == 0 ? g_strdup (conclusion)
                                                                         : join_sentences (step, conclusion));
  gtk_widget_set_visible (self->solver_offer, result != NULL && lane->run->tally.result == MW_RESULT_GAVE_UP);
  gtk_widget_set_visible (self->rule_offer, traits & MW_TRAIT_JUMPS && maze->shape == NULL
                                                && maze->rule != MW_RULE_OCTILE
                                                && !mw_grid_has_costs (maze->grid));
}

static void
mw_caption_init (MwCaption *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
mw_caption_class_init (MwCaptionClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  mw_class_add_property (class, MwCaption, player, "player", MW_TYPE_PLAYER);
  mw_class_listen (class, "player", "stepped", on_stepped);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-caption.ui");
  gtk_widget_class_bind_template_child (widget_class, MwCaption, result);
  gtk_widget_class_bind_template_child (widget_class, MwCaption, reason);
  gtk_widget_class_bind_template_child (widget_class, MwCaption, solver_offer);
  gtk_widget_class_bind_template_child (widget_class, MwCaption, rule_offer);
  gtk_widget_class_bind_template_callback (widget_class, on_solver_offer);
}
