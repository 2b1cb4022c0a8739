#include "app/canvas/mw-stage.h"

#include "model/mw-narration.h"
#include "render/mw-text-box.h"

/* About what a lane spends on its words and its rulers. */
#define LANE_MARGIN_ACROSS 45
#define LANE_MARGIN_DOWN 85

#define LEAST_WIDTH 240
#define LEAST_HEIGHT 70

typedef struct
{
  GtkWidget *box;
  GtkWidget *title;
  GtkWidget *summary;
  GtkWidget *canvas;
} Lane;

struct _MwStage
{
  GtkBox parent_instance;
  MwPlayer *player;
  Lane lanes[MW_MAX_LANES];
};

G_DEFINE_FINAL_TYPE (MwStage, mw_stage, GTK_TYPE_BOX)

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least, int *natural,
         int *least_baseline, int *natural_baseline)
{
  *least = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : LEAST_HEIGHT;
}

/* The lanes stand in as many columns as leave the maze largest. */
static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const MwStage *self = MW_STAGE (widget);
  const MwGrid *grid = mw_player_get_maze (self->player)->grid;
  int count = (int) mw_player_count_lanes (self->player);

  if (count == 0)
    return;

  int columns =
      (int) mw_box_choose_columns ((MwBox){ 0, 0, width, height }, count, (double) grid->columns / grid->rows,
                                   LANE_MARGIN_ACROSS, LANE_MARGIN_DOWN);
  int rows = (count + columns - 1) / columns;
  /* A lane that was higher than its maze needs would leave its title far above that. */
  int needed = (width / columns - LANE_MARGIN_ACROSS) * grid->rows / grid->columns + LANE_MARGIN_DOWN;
  int lane_height = count > 1 ? CLAMP (needed, height / rows / 2, height / rows) : height;
  int top = (height - rows * lane_height) / 2;

  for (int i = 0; i < count; i++)
    {
      int column =
          gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? columns - 1 - i % columns : i % columns;
      GtkRequisition least;

      gtk_widget_get_preferred_size (self->lanes[i].box, &least, NULL);
      gtk_widget_size_allocate (self->lanes[i].box,
                                &(GtkAllocation){ column * width / columns, top + i / columns * lane_height,
                                                  MAX (width / columns, least.width),
                                                  MAX (lane_height, least.height) },
                                -1);
    }
}

static void
mw_stage_init (MwStage *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), gtk_custom_layout_new (NULL, measure, allocate));
  g_object_set (self, "hexpand", TRUE, "vexpand", TRUE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "stage");
}

static void
mw_stage_class_init (MwStageClass *class)
{
}

static void
on_loaded (MwStage *self)
{
  MwPlayer *player = self->player;

  gtk_widget_queue_allocate (GTK_WIDGET (self));
  for (guint i = 0; i < MW_MAX_LANES; i++)
    {
      const Lane *lane = &self->lanes[i];
      g_autofree char *name = i < mw_player_count_lanes (player) && mw_player_count_lanes (player) > 1
                                  ? mw_run_options_describe (&mw_player_get_lane (player, i)->options,
                                                             mw_player_get_maze (player)->rule)
                                  : NULL;

      gtk_widget_set_visible (lane->box, i < mw_player_count_lanes (player));
      mw_label_take (lane->title, name != NULL ? g_strdup_printf ("%u · %s", i + 1, name) : NULL);
      mw_widget_set_name_for_reader (lane->canvas, name != NULL ? name : _ ("Maze"));
    }
}

static void
on_stepped (MwStage *self)
{
  MwPlayer *player = self->player;

  for (guint i = 0; i < mw_player_count_lanes (player); i++)
    {
      const MwTimeline *timeline = mw_player_get_lane (player, i);
      g_autofree char *summary = mw_player_count_lanes (player) == 1 ? NULL
                                 : timeline->run != NULL             ? mw_run_summarise (timeline->run)
                                                                     : mw_narrate_step (timeline);

      mw_label_set (self->lanes[i].summary, summary);
      gtk_widget_set_tooltip_text (self->lanes[i].summary, timeline->error != NULL ? summary : NULL);
    }
}

GtkWidget *
mw_stage_new (MwPlayer *player, MwView *view)
{
  g_return_val_if_fail (MW_IS_PLAYER (player) && MW_IS_VIEW (view), NULL);

  MwStage *self = g_object_new (MW_TYPE_STAGE, NULL);

  self->player = player;
  for (int i = 0; i < MW_MAX_LANES; i++)
    {
      Lane *lane = &self->lanes[i];

      lane->box = mw_box_add (
          self, g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "visible", FALSE, NULL));
      lane->title = mw_box_add (lane->box, mw_label_new ("", "lane-title"));
      lane->summary = mw_box_add (lane->box, mw_label_new ("", "secondary"));
      lane->canvas = mw_box_add (lane->box, mw_canvas_new (player, view, i));
      g_object_set (lane->title, "xalign", 0.5, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
      g_object_set (lane->summary, "xalign", 0.5, "ellipsize", PANGO_ELLIPSIZE_END, "margin-start", 6,
                    "margin-end", 6, NULL);
    }
  mw_listen (player, "loaded", on_loaded, self);
  mw_listen (player, "stepped", on_stepped, self);
  return GTK_WIDGET (self);
}

MwCanvas *
mw_stage_get_canvas (MwStage *self, guint lane)
{
  g_return_val_if_fail (MW_IS_STAGE (self) && lane < MW_MAX_LANES, NULL);

  return MW_CANVAS (self->lanes[lane].canvas);
}
