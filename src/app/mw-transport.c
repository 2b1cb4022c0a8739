#include "app/mw-transport.h"

static const guint speeds[] = { 1, 2, 4, 8, 15, 30, 60, 150, 400, 1000, 5000, 25000, 100000, MW_FULL_SPEED };

struct _MwTransport
{
  GtkBox parent_instance;
  MwWorkspace *workspace;
  GtkToggleButton *play;
  GtkToggleButton *pause;
  GtkWidget *settings;
  GtkWidget *solver;
  GtkDropDown *rule;
  GtkRange *speed;
  GtkWidget *speed_label;
};

G_DEFINE_FINAL_TYPE (MwTransport, mw_transport, GTK_TYPE_BOX)

static void
on_solver (MwTransport *self)
{
  const MwSolver *solver = mw_drop_down_get_solver (self->solver);

  if (self->workspace != NULL && solver != self->workspace->solvers[0])
    gtk_widget_activate_action (GTK_WIDGET (self), "win.solver", "s", solver->id);
}

static void
on_rule (MwTransport *self)
{
  const MwMaze *maze = self->workspace != NULL ? mw_workspace_get_maze (self->workspace) : NULL;
  MwRule rule = gtk_drop_down_get_selected (self->rule);

  if (maze != NULL && rule != maze->rule)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.rule", "s", mw_rule_get_id (rule));
}

static void
on_speed (MwTransport *self)
{
  guint speed = speeds[lround (gtk_range_get_value (self->speed))];

  self->workspace->player->speed = speed;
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
  gtk_range_set_value (self->speed, round (gtk_range_get_value (self->speed)) + notches);
}

static void
on_stepped (MwTransport *self)
{
  const MwPlayer *player = self->workspace->player;

  gtk_toggle_button_set_active (self->play, player->is_playing);
  gtk_toggle_button_set_active (self->pause, !player->is_playing && player->n_lanes > 0);
}

static void
on_changed (MwTransport *self)
{
  const MwMaze *maze = mw_workspace_get_maze (self->workspace);

  gtk_widget_set_sensitive (self->settings, maze != NULL);
  mw_drop_down_select_solver (self->solver, self->workspace->solvers[0]);
  if (maze != NULL)
    gtk_drop_down_set_selected (self->rule, maze->rule);
}

static void
mw_transport_init (MwTransport *self)
{
  g_autoptr (GtkStringList) rules = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (MwRule rule = 0; rule < MW_N_RULES; rule++)
    gtk_string_list_append (rules, mw_rule_get_title (rule));
  gtk_drop_down_set_model (self->rule, G_LIST_MODEL (rules));
  mw_drop_down_list_solvers (self->solver);
  mw_widget_describe (self->solver, _ ("Solver"), _ ("The solver to watch"));
  mw_widget_describe (GTK_WIDGET (self->rule), _ ("Movement rule"), _ ("The moves that are allowed"));
}

static void
mw_transport_class_init (MwTransportClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-transport.ui");
  gtk_widget_class_bind_template_child (widget_class, MwTransport, play);
  gtk_widget_class_bind_template_child (widget_class, MwTransport, pause);
  gtk_widget_class_bind_template_child (widget_class, MwTransport, settings);
  gtk_widget_class_bind_template_child (widget_class, MwTransport, solver);
  gtk_widget_class_bind_template_child (widget_class, MwTransport, rule);
  gtk_widget_class_bind_template_child (widget_class, MwTransport, speed);
  gtk_widget_class_bind_template_child (widget_class, MwTransport, speed_label);
  gtk_widget_class_bind_template_callback (widget_class, on_solver);
  gtk_widget_class_bind_template_callback (widget_class, on_rule);
  gtk_widget_class_bind_template_callback (widget_class, on_speed);
}

void
mw_transport_bind (MwTransport *self, MwWorkspace *workspace)
{
  guint last = G_N_ELEMENTS (speeds) - 1;
  guint notch = workspace->player->speed == MW_FULL_SPEED ? last : 0;

  while (notch < last && speeds[notch] < workspace->player->speed)
    notch++;
  self->workspace = workspace;
  gtk_range_set_adjustment (self->speed, gtk_adjustment_new (notch, 0, last, 1, 1, 0));
  on_speed (self);
  mw_listen (workspace, "changed", on_changed, self);
  mw_listen (workspace, "stepped", on_stepped, self);
}
