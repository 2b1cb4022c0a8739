#include "app/panels/mw-transport.h"

static const guint speeds[] = { 1, 2, 4, 8, 15, 30, 60, 150, 400, 1000, 5000, 25000, 100000, MW_FULL_SPEED };

struct _MwTransport
{
  GtkBox parent_instance;
  MwPlayer *player;
  GtkWidget *play;
  GtkWidget *pause;
  GtkRange *timeline;
  GtkRange *speed;
  GtkWidget *speed_label;
};

G_DEFINE_FINAL_TYPE (MwTransport, mw_transport, GTK_TYPE_BOX)

static void
mw_transport_init (MwTransport *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "transport");
  mw_widget_set_name_for_reader (GTK_WIDGET (self), _ ("Playback"));
}

static void
mw_transport_class_init (MwTransportClass *class)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_TOOLBAR);
}

static void
on_speed (MwTransport *self)
{
  guint speed = speeds[lround (gtk_range_get_value (self->speed))];

  g_object_set (self->player, "speed", speed, NULL);
  mw_label_take (self->speed_label,
                 speed == MW_FULL_SPEED
                     ? g_strdup (_ ("Fastest"))
                     : g_strdup_printf (ngettext ("%u step/s", "%u steps/s", speed), speed));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->speed), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  gtk_label_get_text (GTK_LABEL (self->speed_label)), -1);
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

static void
add_buttons (MwTransport *self)
{
  GtkWidget *box = mw_box_add (self, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));

  gtk_widget_add_css_class (box, "linked");
  gtk_widget_add_css_class (box, "media");
  mw_box_add (box, mw_icon_button_new (GTK_TYPE_BUTTON, "mw-start-symbolic", "win.go-to-start",
                                       _ ("Go to Start"), _ ("Go to the start (Home)")));
  mw_box_add (box, mw_icon_button_new (GTK_TYPE_BUTTON, "mw-back-symbolic", "win.step-back", _ ("Step Back"),
                                       _ ("Step back (comma)")));
  self->play = mw_box_add (box, mw_icon_button_new (GTK_TYPE_TOGGLE_BUTTON, "mw-play-symbolic", "win.play",
                                                    _ ("Play"), _ ("Play (Space)")));
  self->pause = mw_box_add (box, mw_icon_button_new (GTK_TYPE_TOGGLE_BUTTON, "mw-pause-symbolic", "win.pause",
                                                     _ ("Pause"), _ ("Pause (Space)")));
  mw_box_add (box, mw_icon_button_new (GTK_TYPE_BUTTON, "mw-forward-symbolic", "win.step-forward",
                                       _ ("Step Forward"), _ ("Step forward (period)")));
  mw_box_add (box, mw_icon_button_new (GTK_TYPE_BUTTON, "mw-end-symbolic", "win.go-to-end", _ ("Go to End"),
                                       _ ("Go to the end (End)")));
  gtk_widget_add_css_class (self->play, "suggested-action");
}

static GtkRange *
add_slider (MwTransport *self, const char *name, const char *tooltip)
{
  GtkWidget *slider = g_object_new (GTK_TYPE_SCALE, "round-digits", 0, "focus-on-click", FALSE, NULL);

  mw_widget_describe (slider, name, tooltip);
  return GTK_RANGE (mw_box_add (self, slider));
}

GtkWidget *
mw_transport_new (MwPlayer *player)
{
  g_return_val_if_fail (MW_IS_PLAYER (player), NULL);

  MwTransport *self = g_object_new (MW_TYPE_TRANSPORT, NULL);
  guint last = G_N_ELEMENTS (speeds) - 1, speed, notch = 0;

  g_object_get (player, "speed", &speed, NULL);
  while (notch < last && (speed == MW_FULL_SPEED || speeds[notch] < speed))
    notch++;
  self->player = player;
  add_buttons (self);
  self->timeline = add_slider (self, _ ("Timeline"), _ ("Drag to any step"));
  gtk_widget_set_hexpand (GTK_WIDGET (self->timeline), TRUE);
  self->speed_label = mw_box_add (self, mw_label_new ("", "secondary"));
  g_object_set (self->speed_label, "width-chars", 10, "xalign", 1.0, NULL);
  self->speed = add_slider (self, _ ("Speed"), _ ("Steps a second"));
  gtk_widget_set_size_request (GTK_WIDGET (self->speed), 110, -1);
  gtk_range_set_adjustment (self->speed, gtk_adjustment_new (notch, 0, last, 1, 1, 0));
  on_speed (self);

  mw_listen (self->speed, "value-changed", on_speed, self);
  mw_listen (self->timeline, "change-value", on_scrub, self);
  mw_listen (player, "stepped", show_step, self);
  mw_listen (player, "surveying", show_step, self);
  return GTK_WIDGET (self);
}
