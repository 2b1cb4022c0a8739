#include "app/panels/mw-compared-solver.h"

#include "app/panels/mw-solver-options.h"
#include "model/mw-lineup.h"
#include "model/mw-player.h"
#include "solvers/mw-solvers.h"

struct _MwComparedSolver
{
  GtkBox parent_instance;

  MwLineup *lineup;
  MwPlayer *player;
  guint lane;
  GtkWidget *number;
  GtkWidget *solver;
  GtkWidget *remove;
  GtkWidget *promise;
};

G_DEFINE_FINAL_TYPE (MwComparedSolver, mw_compared_solver, GTK_TYPE_BOX)

static void
on_solver (MwComparedSolver *self)
{
  const MwAlgorithm *solver = mw_solver_get (gtk_drop_down_get_selected (GTK_DROP_DOWN (self->solver)));

  if (self->lineup != NULL && solver != mw_lineup_get_lanes (self->lineup)[self->lane].algorithm)
    mw_lineup_set_solver (self->lineup, self->lane, solver);
}

static void
on_remove (MwComparedSolver *self)
{
  mw_lineup_remove (self->lineup, self->lane);
}

static void
on_loaded (MwComparedSolver *self)
{
  guint count = mw_player_count_lanes (self->player);
  /* An answer stands in the last lane, beside just one solver. */
  gboolean has_replay =
      (mw_player_get_lane (self->player, count - 1)->options.algorithm->traits & MW_TRAIT_REPLAYS) != 0;

  gtk_widget_set_visible (GTK_WIDGET (self), count > 1 && self->lane < count - has_replay);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  const MwRunOptions *options = &mw_lineup_get_lanes (self->lineup)[self->lane];
  const MwMaze *maze = mw_player_get_maze (self->player);
  gboolean has_lost_promise =
      options->algorithm->traits & MW_TRAIT_LEAST_COST && !mw_run_options_give_least_cost (options, maze);
  g_autofree char *name = g_strdup_printf (_ ("Compared solver %d"), self->lane + 1);
  g_autofree char *removal = g_strdup_printf (_ ("Remove Solver %d"), self->lane + 1);

  mw_label_take (self->number, g_strdup_printf ("%u", self->lane + 1));
  mw_widget_describe (self->solver, name, _ ("The solver to watch"));
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->solver), mw_solver_get_index (options->algorithm));
  mw_widget_set_name_for_reader (self->remove, removal);
  gtk_widget_set_visible (self->remove, !has_replay);
  mw_label_take (self->promise, has_lost_promise ? mw_solver_describe_promise (options, maze) : NULL);
}

static void
mw_compared_solver_init (MwComparedSolver *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mw_drop_down_add_solvers (GTK_DROP_DOWN (self->solver));
}

static void
mw_compared_solver_class_init (MwComparedSolverClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (MW_TYPE_SOLVER_OPTIONS);
  mw_class_add_property (class, MwComparedSolver, lineup, "lineup", MW_TYPE_LINEUP);
  mw_class_add_property (class, MwComparedSolver, player, "player", MW_TYPE_PLAYER);
  mw_class_add_property (class, MwComparedSolver, lane, "lane", G_TYPE_UINT);
  mw_class_listen (class, "player", "loaded", on_loaded);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-compared-solver.ui");
  gtk_widget_class_bind_template_child (widget_class, MwComparedSolver, number);
  gtk_widget_class_bind_template_child (widget_class, MwComparedSolver, solver);
  gtk_widget_class_bind_template_child (widget_class, MwComparedSolver, remove);
  gtk_widget_class_bind_template_child (widget_class, MwComparedSolver, promise);
  gtk_widget_class_bind_template_callback (widget_class, on_solver);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}
