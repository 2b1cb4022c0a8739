#include "app/canvas/mw-stage.h"

#include "app/canvas/mw-lane.h"
#include "model/mw-narration.h"
#include "render/mw-text-box.h"

/* About what a lane spends on its words and its rulers. */
#define LANE_MARGIN_ACROSS 45
#define LANE_MARGIN_DOWN 85

#define LEAST_WIDTH 240
#define LEAST_HEIGHT 70

struct _MwStage
{
  GtkBox parent_instance;
  MwPlayer *player;
  MwView *view;
  GtkWidget *lanes[MW_MAX_LANES];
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

  int count = (int) mw_player_count_lanes (self->player);

  if (count == 0)
    return;

  MwPoint extent = mw_maze_get_extent (mw_player_get_maze (self->player));
  int columns = (int) mw_box_choose_columns ((MwBox){ 0, 0, width, height }, count, extent.x / extent.y,
                                             LANE_MARGIN_ACROSS, LANE_MARGIN_DOWN);
  int rows = (count + columns - 1) / columns;
  /* A lane that was higher than its maze needs would leave its title far above that. */
  int needed =
      (int) (((double) width / columns - LANE_MARGIN_ACROSS) * extent.y / extent.x) + LANE_MARGIN_DOWN;
  int lane_height = count > 1 ? CLAMP (needed, height / rows / 2, height / rows) : height;
  int top = (height - rows * lane_height) / 2;

  for (int i = 0; i < count; i++)
    {
      int column =
          gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? columns - 1 - i % columns : i % columns;
      GtkRequisition least;

      gtk_widget_get_preferred_size (self->lanes[i], &least, NULL);
      gtk_widget_size_allocate (self->lanes[i],
                                &(GtkAllocation){ column * width / columns, top + i / columns * lane_height,
                                                  MAX (width / columns, least.width),
                                                  MAX (lane_height, least.height) },
                                -1);
    }
}

static void
mw_stage_init (MwStage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self), gtk_custom_layout_new (NULL, measure, allocate));
  for (int i = 0; i < MW_MAX_LANES; i++)
    self->lanes[i] = i == 0 ? gtk_widget_get_first_child (GTK_WIDGET (self))
                            : gtk_widget_get_next_sibling (self->lanes[i - 1]);
}

static void
mw_stage_class_init (MwStageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (MW_TYPE_LANE);
  mw_class_add_property (class, MwStage, player, "player", MW_TYPE_PLAYER);
  mw_class_add_property (class, MwStage, view, "view", MW_TYPE_VIEW);
  mw_class_listen (class, "player", "loaded", gtk_widget_queue_allocate);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-stage.ui");
}

MwCanvas *
mw_stage_get_canvas (MwStage *self, guint lane)
{
  g_return_val_if_fail (MW_IS_STAGE (self) && lane < MW_MAX_LANES, NULL);

  return mw_lane_get_canvas (MW_LANE (self->lanes[lane]));
}
