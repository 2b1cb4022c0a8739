#include "app/panels/mw-solver-options.h"

#include "core/mw-measure.h"
#include "model/mw-lineup.h"
#include "model/mw-narration.h"
#include "model/mw-player.h"
#include "search/mw-reason.h"

struct _MwSolverOptions
{
  GtkGrid parent_instance;

  MwLineup *lineup;
  MwPlayer *player;
  guint lane;
  gboolean is_showing; /* the controls are being set, and the user has changed nothing */
  GtkWidget *distance;
  GtkWidget *weight;
  GtkWidget *order;
  GtkWidget *turn_cost;
  GtkWidget *facing;
  GtkWidget *fault;
};

G_DEFINE_FINAL_TYPE (MwSolverOptions, mw_solver_options, GTK_TYPE_GRID)

static gboolean
is_changed_by_user (MwSolverOptions *self)
{
  return !self->is_showing && self->lane < mw_lineup_get_count (self->lineup);
}

/* After a click on + or −, Space is to play, and not to be typed. */
static void
drop_focus (MwSolverOptions *self)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));

  if (!gtk_window_get_focus_visible (window))
    gtk_window_set_focus (window, NULL);
}

static void
on_heuristic (MwSolverOptions *self)
{
  MwHeuristic heuristic = { gtk_drop_down_get_selected (GTK_DROP_DOWN (self->distance)),
                            gtk_spin_button_get_value (GTK_SPIN_BUTTON (self->weight)) };

  if (!is_changed_by_user (self))
    return;
  mw_lineup_set_heuristic (self->lineup, self->lane, heuristic);
  drop_focus (self);
}

/* The first item of the list is the free heading, which is the last of the directions. */
static void
on_turning (MwSolverOptions *self)
{
  if (!is_changed_by_user (self))
    return;

  double moves = gtk_spin_button_get_value (GTK_SPIN_BUTTON (self->turn_cost))
                 / mw_measure_moves (mw_player_get_maze (self->player), 1);
  guint item = gtk_drop_down_get_selected (GTK_DROP_DOWN (self->facing));
  mw_lineup_set_turning (
      self->lineup, self->lane,
      (MwTurning){ TRUE, (guint) round (100 * moves), item > 0 ? item - 1 : MW_N_DIRECTIONS });
  drop_focus (self);
}

static void
show_turning (MwSolverOptions *self, MwTurning turning)
{
  const MwMaze *maze = mw_player_get_maze (self->player);

  gtk_spin_button_set_range (GTK_SPIN_BUTTON (self->turn_cost), 0, mw_measure_moves (maze, MW_MAX_TURN_COST));
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->turn_cost), mw_measure_turn_cost (maze, turning));
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->facing),
                              turning.facing != MW_N_DIRECTIONS ? turning.facing + 1 : 0);
}

static void
on_order (MwSolverOptions *self)
{
  g_autoptr (GError) error = NULL;
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->order));
  MwOrder order = MW_ORDER_CLOCKWISE;

  if (*text == '\0' || mw_order_parse (&order, text, &error))
    mw_lineup_set_order (self->lineup, self->lane, order);
  else
    mw_label_take (self->fault, mw_narrate_message (error->message));
}

static void
on_loaded (MwSolverOptions *self)
{
  const MwRunOptions *options = self->lane < mw_player_count_lanes (self->player)
                                    ? &mw_player_get_lane (self->player, self->lane)->options
                                    : NULL;
  MwTraits traits = options != NULL ? options->algorithm->traits
                                          & (MW_TRAIT_TAKES_HEURISTIC | MW_TRAIT_TAKES_ORDER | MW_TRAIT_TURNS)
                                    : 0;

  gtk_widget_set_visible (GTK_WIDGET (self), traits != 0);
  if (traits == 0)
    return;

  g_autofree char *order = mw_order_to_string (options->order, mw_player_get_maze (self->player));
  self->is_showing = TRUE;
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->distance), options->heuristic.distance);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->weight), options->heuristic.weight);
  if (!g_str_equal (order, gtk_editable_get_text (GTK_EDITABLE (self->order))))
    gtk_editable_set_text (GTK_EDITABLE (self->order), order);
  show_turning (self, options->turning);
  self->is_showing = FALSE;
  gtk_widget_set_visible (self->distance, (traits & MW_TRAIT_TAKES_HEURISTIC) != 0);
  /* Without a g beside it, any multiple of h gives the same order. */
  gtk_widget_set_visible (self->weight,
                          traits & MW_TRAIT_TAKES_HEURISTIC && options->algorithm->traits & MW_TRAIT_USES_G);
  gtk_widget_set_visible (self->order, (traits & MW_TRAIT_TAKES_ORDER) != 0);
  gtk_widget_set_visible (self->turn_cost, (traits & MW_TRAIT_TURNS) != 0);
  gtk_widget_set_visible (self->facing, (traits & MW_TRAIT_TURNS) != 0);
  mw_label_set (self->fault, NULL);
}

static void
mw_solver_options_init (MwSolverOptions *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->is_showing = TRUE;
  for (MwDistance distance = 0; distance < MW_N_DISTANCES; distance++)
    mw_drop_down_add (GTK_DROP_DOWN (self->distance), mw_distance_get_title (distance));
  gtk_spin_button_set_range (GTK_SPIN_BUTTON (self->weight), 0, MW_MAX_WEIGHT);
  mw_widget_describe (self->distance, _ ("Heuristic"), _ ("How the rest of the way is estimated"));
  mw_drop_down_add (GTK_DROP_DOWN (self->facing), _ ("Any way"));
  for (MwDirection facing = MW_NORTH; facing < MW_N_DIRECTIONS; facing++)
    {
      g_autofree char *name = mw_narrate_heading (mw_direction_get_name (facing));

      mw_drop_down_add (GTK_DROP_DOWN (self->facing), name);
    }
  mw_widget_describe (self->facing, _ ("Facing"), _ ("The heading before the first turn"));
}

static void
mw_solver_options_class_init (MwSolverOptionsClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  mw_class_add_property (class, MwSolverOptions, lineup, "lineup", MW_TYPE_LINEUP);
  mw_class_add_property (class, MwSolverOptions, player, "player", MW_TYPE_PLAYER);
  mw_class_add_property (class, MwSolverOptions, lane, "lane", G_TYPE_UINT);
  mw_class_listen (class, "player", "loaded", on_loaded);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-solver-options.ui");
  gtk_widget_class_bind_template_child (widget_class, MwSolverOptions, distance);
  gtk_widget_class_bind_template_child (widget_class, MwSolverOptions, weight);
  gtk_widget_class_bind_template_child (widget_class, MwSolverOptions, order);
  gtk_widget_class_bind_template_child (widget_class, MwSolverOptions, turn_cost);
  gtk_widget_class_bind_template_child (widget_class, MwSolverOptions, facing);
  gtk_widget_class_bind_template_child (widget_class, MwSolverOptions, fault);
  gtk_widget_class_bind_template_callback (widget_class, on_heuristic);
  gtk_widget_class_bind_template_callback (widget_class, on_order);
  gtk_widget_class_bind_template_callback (widget_class, on_turning);
}
