#include "app/panels/mw-solver-options.h"

#include "model/mw-narration.h"

struct _MwSolverOptions
{
  GtkBox parent_instance;
  MwLineup *lineup;
  MwPlayer *player;
  guint lane;
  gboolean is_showing; /* the controls are being set, and the user has changed nothing */
  GtkWidget *distance;
  GtkWidget *weight;
  GtkWidget *order;
  GtkWidget *fault;
};

G_DEFINE_FINAL_TYPE (MwSolverOptions, mw_solver_options, GTK_TYPE_BOX)

static void
on_heuristic (MwSolverOptions *self)
{
  MwHeuristic heuristic = { gtk_drop_down_get_selected (GTK_DROP_DOWN (self->distance)),
                            gtk_spin_button_get_value (GTK_SPIN_BUTTON (self->weight)) };

  if (!self->is_showing && self->lane < mw_lineup_get_count (self->lineup))
    mw_lineup_set_heuristic (self->lineup, self->lane, heuristic);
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
show_row (GtkWidget *control, gboolean is_shown)
{
  gtk_widget_set_visible (gtk_widget_get_parent (control), is_shown);
}

static void
on_loaded (MwSolverOptions *self)
{
  const MwRunOptions *options = self->lane < mw_player_count_lanes (self->player)
                                    ? &mw_player_get_lane (self->player, self->lane)->options
                                    : NULL;
  MwTraits traits =
      options != NULL ? options->algorithm->traits & (MW_TRAIT_TAKES_HEURISTIC | MW_TRAIT_TAKES_ORDER) : 0;

  gtk_widget_set_visible (GTK_WIDGET (self), traits != 0);
  if (traits == 0)
    return;

  g_autofree char *order = mw_order_to_string (options->order, mw_player_get_maze (self->player)->rule);
  self->is_showing = TRUE;
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->distance), options->heuristic.distance);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->weight), options->heuristic.weight);
  if (!g_str_equal (order, gtk_editable_get_text (GTK_EDITABLE (self->order))))
    gtk_editable_set_text (GTK_EDITABLE (self->order), order);
  self->is_showing = FALSE;
  show_row (self->distance, (traits & MW_TRAIT_TAKES_HEURISTIC) != 0);
  show_row (self->weight, (traits & MW_TRAIT_TAKES_HEURISTIC) != 0);
  show_row (self->order, (traits & MW_TRAIT_TAKES_ORDER) != 0);
  mw_label_set (self->fault, NULL);
}

static GtkWidget *
add_row (MwSolverOptions *self, const char *name, const char *tooltip, GtkWidget *control)
{
  GtkWidget *row = mw_box_add (self, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));

  gtk_widget_set_hexpand (mw_box_add (row, mw_label_new (name, "secondary")), TRUE);
  gtk_widget_set_size_request (control, 170, -1);
  mw_widget_describe (control, name, tooltip);
  return mw_box_add (row, control);
}

static void
mw_solver_options_init (MwSolverOptions *self)
{
  GtkStringList *distances = gtk_string_list_new (NULL);

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, "visible", FALSE, NULL);
  for (MwDistance distance = 0; distance < MW_N_DISTANCES; distance++)
    gtk_string_list_append (distances, mw_distance_get_title (distance));
  self->distance = add_row (self, _ ("Heuristic"), _ ("How the rest of the way is estimated"),
                            gtk_drop_down_new (G_LIST_MODEL (distances), NULL));
  self->weight = add_row (self, _ ("Weight"), _ ("The estimate is multiplied by this"),
                          gtk_spin_button_new (gtk_adjustment_new (1, 0, MW_MAX_WEIGHT, 0.25, 1, 0), 1, 2));
  gtk_spin_button_set_numeric (GTK_SPIN_BUTTON (self->weight), TRUE);
  self->order = add_row (self, _ ("Order"),
                         _ ("The order in which to try directions, such as E,SE,S. Press Enter to use it."),
                         g_object_new (GTK_TYPE_ENTRY, "width-chars", 8, "max-width-chars", 22, NULL));
  self->fault = mw_box_add (self, mw_paragraph_new ("", "error"));
  mw_listen (self->distance, "notify::selected", on_heuristic, self);
  mw_listen (self->weight, "value-changed", on_heuristic, self);
  mw_listen (self->order, "activate", on_order, self);
}

static void
mw_solver_options_class_init (MwSolverOptionsClass *class)
{
}

GtkWidget *
mw_solver_options_new (MwLineup *lineup, MwPlayer *player, guint lane)
{
  g_return_val_if_fail (MW_IS_LINEUP (lineup) && MW_IS_PLAYER (player) && lane < MW_MAX_LANES, NULL);

  MwSolverOptions *self = g_object_new (MW_TYPE_SOLVER_OPTIONS, NULL);

  self->lineup = lineup;
  self->player = player;
  self->lane = lane;
  mw_listen (player, "loaded", on_loaded, self);
  return GTK_WIDGET (self);
}
