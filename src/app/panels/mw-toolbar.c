#include "app/panels/mw-toolbar.h"

static const struct
{
  const char *action;
  gboolean toggles;
  const char *icon;
  const char *name;
  const char *tooltip;
} buttons[] = {
  { "win.predict", TRUE, "dialog-question-symbolic", N_ ("Predict"), N_ ("Predict the next cell (P)") },
  { "win.compare", TRUE, "view-dual-symbolic", N_ ("Compare"), N_ ("Compare solvers side by side (C)") },
  { "win.edit", TRUE, "document-edit-symbolic", N_ ("Edit"), N_ ("Edit the maze (E)") },
  { "win.check-answer", FALSE, "object-select-symbolic", N_ ("Check Answer"),
    N_ ("Check what a program printed (Ctrl+K)") },
};

struct _MwToolbar
{
  GtkBox parent_instance;
  MwEditor *editor;
  MwLineup *lineup;
  GtkDropDown *solver;
  GtkDropDown *rule;
  GtkWidget *labels[G_N_ELEMENTS (buttons) + 1];
  guint n_labels;
};

G_DEFINE_FINAL_TYPE (MwToolbar, mw_toolbar, GTK_TYPE_BOX)

static void
mw_toolbar_init (MwToolbar *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "toolbar");
  gtk_widget_add_css_class (GTK_WIDGET (self), "top-bar");
  mw_widget_set_name_for_reader (GTK_WIDGET (self), _ ("Tools"));
}

static void
mw_toolbar_class_init (MwToolbarClass *class)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_TOOLBAR);
}

static void
on_solver (MwToolbar *self)
{
  const MwAlgorithm *solver = mw_solver_get (gtk_drop_down_get_selected (self->solver));

  if (solver != mw_lineup_get_lanes (self->lineup)->algorithm)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.solver", "s", solver->id);
}

static void
on_rule (MwToolbar *self)
{
  MwRule rule = gtk_drop_down_get_selected (self->rule);

  if (rule != mw_editor_get_maze (self->editor)->rule)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.rule", "s", mw_rule_get_id (rule));
}

static void
show_solver (MwToolbar *self)
{
  gtk_drop_down_set_selected (self->solver,
                              mw_solver_get_index (mw_lineup_get_lanes (self->lineup)->algorithm));
}

static void
show_rule (MwToolbar *self)
{
  gtk_drop_down_set_selected (self->rule, mw_editor_get_maze (self->editor)->rule);
}

/* Gives @button an icon and a label. */
static GtkWidget *
add_button (MwToolbar *self, GtkWidget *button, const char *icon, const char *name, const char *tooltip)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  mw_box_add (content, g_object_new (GTK_TYPE_IMAGE, "icon-name", icon, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  /* The labels must not keep the window from becoming narrow, which is what hides them. */
  self->labels[self->n_labels++] =
      mw_box_add (content, g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                                         "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  g_object_set (button, "child", content, "focus-on-click", FALSE, NULL);
  mw_widget_describe (button, name, tooltip);
  return mw_box_add (self, button);
}

GtkWidget *
mw_toolbar_new (MwEditor *editor, MwLineup *lineup, GMenuModel *numbers)
{
  g_return_val_if_fail (MW_IS_EDITOR (editor) && MW_IS_LINEUP (lineup), NULL);

  MwToolbar *self = g_object_new (MW_TYPE_TOOLBAR, NULL);
  GtkStringList *rules = gtk_string_list_new (NULL);

  self->editor = editor;
  self->lineup = lineup;
  for (MwRule rule = 0; rule < MW_N_RULES; rule++)
    gtk_string_list_append (rules, mw_rule_get_title (rule));
  self->solver = GTK_DROP_DOWN (mw_box_add (self, mw_solver_drop_down_new (_ ("Solver"))));
  gtk_widget_set_size_request (GTK_WIDGET (self->solver), 170, -1);
  self->rule = GTK_DROP_DOWN (mw_box_add (self, gtk_drop_down_new (G_LIST_MODEL (rules), NULL)));
  mw_widget_describe (GTK_WIDGET (self->rule), _ ("Movement rule"), _ ("The moves that are allowed"));
  add_button (self,
              g_object_new (GTK_TYPE_MENU_BUTTON, "menu-model", numbers, "hexpand", TRUE, "halign",
                            GTK_ALIGN_START, NULL),
              "mw-numbers-symbolic", _ ("Numbers"), _ ("Show numbers and arrows in the cells"));
  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    add_button (self,
                g_object_new (buttons[i].toggles ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, "action-name",
                              buttons[i].action, NULL),
                buttons[i].icon, _ (buttons[i].name), _ (buttons[i].tooltip));

  mw_listen (self->solver, "notify::selected", on_solver, self);
  mw_listen (self->rule, "notify::selected", on_rule, self);
  mw_listen (lineup, "changed", show_solver, self);
  mw_listen (editor, "changed", show_rule, self);
  return GTK_WIDGET (self);
}

void
mw_toolbar_set_compact (MwToolbar *self, gboolean is_compact)
{
  g_return_if_fail (MW_IS_TOOLBAR (self));

  for (guint i = 0; i < self->n_labels; i++)
    gtk_widget_set_visible (self->labels[i], !is_compact);
}
