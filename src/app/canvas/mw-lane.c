#include "app/canvas/mw-lane.h"

#include "model/mw-narration.h"
#include "search/mw-reason.h"

struct _MwLane
{
  GtkBox parent_instance;

  MwPlayer *player;
  MwView *view;
  guint lane;
  GtkWidget *title;
  GtkWidget *summary;
  MwCanvas *canvas;
};

G_DEFINE_FINAL_TYPE (MwLane, mw_lane, GTK_TYPE_BOX)

static void
on_stepped (MwLane *self)
{
  guint count = mw_player_count_lanes (self->player);

  gtk_widget_set_visible (GTK_WIDGET (self), self->lane < count);
  if (self->lane >= count)
    return;

  const MwTimeline *lane = mw_player_get_lane (self->player, self->lane);
  g_autofree char *name = mw_run_options_describe (&lane->options, mw_player_get_maze (self->player));
  g_autofree char *summary = lane->run != NULL ? mw_run_summarise (lane->run) : mw_narrate_step (lane);

  mw_label_take (self->title, count > 1 ? g_strdup_printf ("%u · %s", self->lane + 1, name) : NULL);
  mw_label_set (self->summary, count > 1 ? summary : NULL);
  gtk_widget_set_tooltip_text (self->summary, lane->error != NULL ? summary : NULL);
}

MwCanvas *
mw_lane_get_canvas (MwLane *self)
{
  g_return_val_if_fail (MW_IS_LANE (self), NULL);

  return self->canvas;
}

static void
mw_lane_init (MwLane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
mw_lane_class_init (MwLaneClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (MW_TYPE_CANVAS);
  mw_class_add_property (class, MwLane, player, "player", MW_TYPE_PLAYER);
  mw_class_add_property (class, MwLane, view, "view", MW_TYPE_VIEW);
  mw_class_add_property (class, MwLane, lane, "lane", G_TYPE_UINT);
  mw_class_listen (class, "player", "stepped", on_stepped);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-lane.ui");
  gtk_widget_class_bind_template_child (widget_class, MwLane, title);
  gtk_widget_class_bind_template_child (widget_class, MwLane, summary);
  gtk_widget_class_bind_template_child (widget_class, MwLane, canvas);
}
