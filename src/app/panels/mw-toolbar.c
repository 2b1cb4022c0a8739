#include "app/panels/mw-toolbar.h"

#include "model/mw-editor.h"
#include "model/mw-lineup.h"
#include "model/mw-workspace.h"
#include "solvers/mw-solvers.h"

struct _MwToolbar
{
  GtkBox parent_instance;

  MwWorkspace *workspace;
  gboolean is_compact;
  gboolean is_showing; /* the controls are being set, and the user has changed nothing */
  GtkDropDown *solver;
  GtkDropDown *rule;
  GtkWidget *numbers;
  GtkWidget *check;
};

G_DEFINE_FINAL_TYPE (MwToolbar, mw_toolbar, GTK_TYPE_BOX)

static void
on_solver (MwToolbar *self)
{
  if (!self->is_showing)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.solver", "s",
                                mw_solver_get (gtk_drop_down_get_selected (self->solver))->id);
}

static void
on_rule (MwToolbar *self)
{
  if (!self->is_showing)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.rule", "s",
                                mw_rule_get_id (gtk_drop_down_get_selected (self->rule)));
}

static void
on_changed (MwToolbar *self)
{
  const MwAlgorithm *solver = mw_lineup_get_lanes (mw_workspace_get_lineup (self->workspace))->algorithm;
  const MwReview *review = mw_workspace_get_review (self->workspace);
  const MwMaze *maze = mw_editor_get_maze (mw_workspace_get_editor (self->workspace));
  gboolean has_solver =
      mw_workspace_get_mode (self->workspace) != MW_MODE_CARVING && (review == NULL || !review->is_mouse);

  self->is_showing = TRUE;
  gtk_drop_down_set_selected (self->solver, mw_solver_get_index (solver));
  gtk_drop_down_set_selected (self->rule, maze->rule);
  self->is_showing = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self->solver),
                          has_solver
                              || mw_player_count_lanes (mw_workspace_get_player (self->workspace)) > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->rule), has_solver && maze->shape == NULL);
  gtk_widget_set_visible (self->check, maze->shape == NULL);
}

static void
mw_toolbar_init (MwToolbar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->is_showing = TRUE;
  mw_drop_down_add_solvers (self->solver);
  for (MwRule rule = 0; rule < MW_N_RULES; rule++)
    mw_drop_down_add (self->rule, mw_rule_get_title (rule));
  g_object_set (self->numbers, "menu-model",
                gtk_application_get_menu_by_id (GTK_APPLICATION (g_application_get_default ()), "numbers"),
                NULL);
  mw_widget_describe (GTK_WIDGET (self->solver), _ ("Solver"), _ ("The solver to watch"));
  mw_widget_describe (GTK_WIDGET (self->rule), _ ("Movement rule"), _ ("The moves that are allowed"));
  mw_widget_describe (self->numbers, _ ("Numbers"), _ ("Show numbers and arrows in the cells"));
}

static void
mw_toolbar_class_init (MwToolbarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  mw_class_add_property (class, MwToolbar, workspace, "workspace", MW_TYPE_WORKSPACE);
  mw_class_add_property (class, MwToolbar, is_compact, "is-compact", G_TYPE_BOOLEAN);
  mw_class_listen (class, "workspace", "changed", on_changed);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TOOLBAR);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-toolbar.ui");
  gtk_widget_class_bind_template_child (widget_class, MwToolbar, solver);
  gtk_widget_class_bind_template_child (widget_class, MwToolbar, rule);
  gtk_widget_class_bind_template_child (widget_class, MwToolbar, numbers);
  gtk_widget_class_bind_template_child (widget_class, MwToolbar, check);
  gtk_widget_class_bind_template_callback (widget_class, on_solver);
  gtk_widget_class_bind_template_callback (widget_class, on_rule);
}
