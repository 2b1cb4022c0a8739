#include "app/panels/mw-transport.h"

#include "model/mw-workspace.h"

/* More marks than this could not be told apart. */
#define MOST_MARKS 100

static const guint speeds[] = { 1, 2, 4, 8, 15, 30, 60, 150, 400, 1000, 5000, 25000, 100000, MW_FULL_SPEED };

struct _MwTransport
{
  GtkBox parent_instance;

  MwWorkspace *workspace;
  MwPlayer *player;
  GtkWidget *play;
  GtkWidget *pause;
  GtkWidget *speed_label;
  GtkRange *timeline;
  GtkRange *speed;
};

G_DEFINE_FINAL_TYPE (MwTransport, mw_transport, GTK_TYPE_BOX)

static void
on_speed (MwTransport *self)
{
  g_object_set (self->player, "speed", speeds[lround (gtk_range_get_value (self->speed))], NULL);
}

static void
show_speed (MwTransport *self)
{
  guint last = G_N_ELEMENTS (speeds) - 1, notch = 0, speed;

  g_object_get (self->player, "speed", &speed, NULL);
  while (notch < last && (speed == MW_FULL_SPEED || speeds[notch] < speed))
    notch++;
  mw_label_take (self->speed_label, speed == MW_FULL_SPEED
                                        ? g_strdup (_ ("Fastest"))
                                        : g_strdup_printf (mw_player_goes_by_line (self->player)
                                                               ? ngettext ("%u line/s", "%u lines/s", speed)
                                                               : ngettext ("%u step/s", "%u steps/s", speed),
                                                           speed));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->speed), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  gtk_label_get_text (GTK_LABEL (self->speed_label)), -1);
  gtk_adjustment_configure (gtk_range_get_adjustment (self->speed), notch, 0, last, 1, 1, 0);
}

void
mw_transport_change_speed (MwTransport *self, int notches)
{
  g_return_if_fail (MW_IS_TRANSPORT (self));

  gtk_range_set_value (self->speed, round (gtk_range_get_value (self->speed)) + notches);
}

static gboolean
on_scrub (MwTransport *self, GtkScrollType type, double value)
{
  mw_player_seek (self->player,
                  (MwCount) round (CLAMP (value, 0, (double) mw_player_get_length (self->player))));
  return TRUE;
}

static void
show_step (MwTransport *self)
{
  MwPlayer *player = self->player;
  double length = (double) mw_player_get_length (player);

  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->play), mw_player_is_playing (player));
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->pause),
                                !mw_player_is_playing (player) && length > 0);
  gtk_adjustment_configure (gtk_range_get_adjustment (self->timeline),
                            MIN ((double) mw_player_get_step (player), length), 0, MAX (length, 1), 1,
                            ceil (length / 20), 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->timeline), length > 0);
}

/* Each run of a mouse has a mark where it begins. */
static void
mark_runs (MwTransport *self)
{
  const MwReview *review = mw_workspace_get_review (self->workspace);

  gtk_scale_clear_marks (GTK_SCALE (self->timeline));
  for (guint i = 0; review != NULL && i < MIN (review->runs->len, MOST_MARKS); i++)
    gtk_scale_add_mark (GTK_SCALE (self->timeline), g_array_index (review->runs, MwMouseRun, i).first_step,
                        GTK_POS_BOTTOM, NULL);
}

static void
mw_transport_init (MwTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
mw_transport_class_init (MwTransportClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  mw_class_add_property (class, MwTransport, player, "player", MW_TYPE_PLAYER);
  mw_class_add_property (class, MwTransport, workspace, "workspace", MW_TYPE_WORKSPACE);
  mw_class_listen (class, "workspace", "changed", mark_runs);
  mw_class_listen (class, "player", "notify", show_speed);
  mw_class_listen (class, "player", "loaded", show_speed);
  mw_class_listen (class, "player", "stepped", show_step);
  mw_class_listen (class, "player", "surveying", show_step);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TOOLBAR);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-transport.ui");
  gtk_widget_class_bind_template_child (widget_class, MwTransport, play);
  gtk_widget_class_bind_template_child (widget_class, MwTransport, pause);
  gtk_widget_class_bind_template_child (widget_class, MwTransport, timeline);
  gtk_widget_class_bind_template_child (widget_class, MwTransport, speed_label);
  gtk_widget_class_bind_template_child (widget_class, MwTransport, speed);
  gtk_widget_class_bind_template_callback (widget_class, on_scrub);
  gtk_widget_class_bind_template_callback (widget_class, on_speed);
}
