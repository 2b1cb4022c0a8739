#include "app/mw-comparison.h"

enum
{
  RESULT,
  MOVES,
  STEPS,
  VISITED,
  FRONTIER,
  N_FIGURES
};

typedef struct
{
  GtkWidget *solver;
  GtkWidget *figures[N_FIGURES];
  GtkWidget *remove;
} Row;

struct _MwComparison
{
  GtkBox parent_instance;
  MwWorkspace *workspace;
  GtkWidget *add;
  Row rows[MW_MAX_LANES];
};

G_DEFINE_FINAL_TYPE (MwComparison, mw_comparison, GTK_TYPE_BOX)

static void
mw_comparison_init (MwComparison *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "comparison");
}

static void
mw_comparison_class_init (MwComparisonClass *class)
{
}

static const char *
name_result (const MwTimeline *lane)
{
  static const char *const names[] = { [MW_RESULT_RUNNING] = N_ ("Working…"),
                                       [MW_RESULT_FOUND] = N_ ("Found"),
                                       [MW_RESULT_NO_PATH] = N_ ("No path"),
                                       [MW_RESULT_GAVE_UP] = N_ ("Gave up") };

  if (lane == NULL)
    return "–";
  return lane->error != NULL ? _ ("Cannot run") : _ (names[lane->outcome.tally.result]);
}

/* The figures are those of the whole run, wherever the timeline stands. */
static void
fill_row (const Row *row, const MwTimeline *lane)
{
  const MwTally *tally = lane != NULL && lane->is_surveyed ? &lane->outcome.tally : &(MwTally){ 0 };
  const MwCount figures[N_FIGURES] = { 0, tally->moves, tally->steps, tally->visited, tally->peak_frontier };

  mw_label_set (row->figures[RESULT], name_result (lane));
  gtk_widget_set_tooltip_text (row->figures[RESULT],
                               lane != NULL && lane->error != NULL ? lane->error->message : NULL);
  for (int i = MOVES; i < N_FIGURES; i++)
    mw_label_take (row->figures[i],
                   tally->result == MW_RESULT_RUNNING || (i == MOVES && tally->result != MW_RESULT_FOUND)
                       ? g_strdup ("–")
                       : g_strdup_printf ("%llu", figures[i]));
}

static void
on_stepped (MwComparison *self)
{
  const MwPlayer *player = self->workspace->player;

  for (guint i = 0; self->workspace->n_solvers > 1 && i < self->workspace->n_solvers; i++)
    fill_row (&self->rows[i], i < player->n_lanes ? player->lanes[i] : NULL);
}

static void
on_changed (MwComparison *self)
{
  guint count = self->workspace->n_solvers;

  gtk_widget_set_visible (GTK_WIDGET (self), count > 1);
  gtk_widget_set_sensitive (self->add, count < MW_MAX_LANES);
  for (guint i = 0; i < MW_MAX_LANES; i++)
    {
      const Row *row = &self->rows[i];

      gtk_widget_set_visible (row->solver, i < count);
      gtk_widget_set_visible (row->remove, i < count);
      for (int j = 0; j < N_FIGURES; j++)
        gtk_widget_set_visible (row->figures[j], i < count);
      if (i < count)
        mw_drop_down_select_solver (row->solver, self->workspace->solvers[i]);
    }
}

static void
on_solver (MwComparison *self, GParamSpec *property, GtkWidget *drop_down)
{
  for (guint i = 0; i < self->workspace->n_solvers; i++)
    if (self->rows[i].solver == drop_down
        && mw_drop_down_get_solver (drop_down) != self->workspace->solvers[i])
      mw_workspace_set_solver (self->workspace, i, mw_drop_down_get_solver (drop_down));
}

static void
on_add (MwComparison *self)
{
  mw_workspace_set_lanes (self->workspace, MIN (self->workspace->n_solvers + 1, MW_MAX_LANES));
}

static void
on_remove (MwComparison *self, GtkWidget *button)
{
  for (guint i = 0; i < self->workspace->n_solvers && self->workspace->n_solvers > 1; i++)
    if (self->rows[i].remove == button)
      mw_workspace_remove_lane (self->workspace, i);
}

static GtkWidget *
add_button (GtkGrid *grid, int line, const char *icon, const char *name, const char *tooltip)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  mw_widget_describe (button, name, tooltip);
  gtk_grid_attach (grid, button, N_FIGURES + 1, line, 1, 1);
  return button;
}

static GtkWidget *
add_label (GtkGrid *grid, int figure, int line, const char *text, const char *style)
{
  GtkWidget *label = mw_label_new (text, style);

  g_object_set (label, "xalign", figure >= MOVES ? 1.0 : 0.0, "hexpand", figure >= RESULT, NULL);
  gtk_grid_attach (grid, label, figure + 1, line, 1, 1);
  return label;
}

static void
add_row (MwComparison *self, GtkGrid *grid, int lane)
{
  Row *row = &self->rows[lane];
  g_autofree char *name = g_strdup_printf (_ ("Compared solver %d"), lane + 1);
  g_autofree char *removal = g_strdup_printf (_ ("Remove Solver %d"), lane + 1);

  row->solver = gtk_drop_down_new (NULL, NULL);
  mw_drop_down_list_solvers (row->solver);
  mw_widget_describe (row->solver, name, _ ("The solver to watch"));
  mw_listen (row->solver, "notify::selected", on_solver, self);
  gtk_grid_attach (grid, row->solver, 0, lane + 1, 1, 1);
  for (int i = 0; i < N_FIGURES; i++)
    row->figures[i] = add_label (grid, i, lane + 1, "", "numeric");
  row->remove = add_button (grid, lane + 1, "list-remove-symbolic", removal,
                            _ ("Take this solver out of the comparison"));
  mw_listen (row->remove, "clicked", on_remove, self);
}

GtkWidget *
mw_comparison_new (MwWorkspace *workspace)
{
  static const char *const headings[] = { N_ ("Result"), N_ ("Moves"), N_ ("Steps"), N_ ("Cells visited"),
                                          N_ ("Peak frontier") };
  MwComparison *self = g_object_new (MW_TYPE_COMPARISON, "visible", FALSE, NULL);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 14, "row-spacing", 3, NULL);

  self->workspace = workspace;
  add_label (grid, -1, 0, _ ("Solver"), "heading");
  for (int i = 0; i < N_FIGURES; i++)
    gtk_label_set_ellipsize (GTK_LABEL (add_label (grid, i, 0, _ (headings[i]), "heading")),
                             PANGO_ELLIPSIZE_END);
  self->add = add_button (grid, 0, "list-add-symbolic", _ ("Add Solver"), _ ("Compare one more solver"));
  mw_listen (self->add, "clicked", on_add, self);
  for (int i = 0; i < MW_MAX_LANES; i++)
    add_row (self, grid, i);
  gtk_box_append (GTK_BOX (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "propagate-natural-height", TRUE,
                                                "hexpand", TRUE, "child", grid, NULL));
  mw_listen (workspace, "changed", on_changed, self);
  mw_listen (workspace, "stepped", on_stepped, self);
  return GTK_WIDGET (self);
}
