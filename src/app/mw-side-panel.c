#include "app/mw-side-panel.h"

#include "app/mw-entry-list.h"
#include "app/mw-legend.h"
#include "app/mw-reading.h"
#include "core/mw-error.h"
#include "model/mw-narration.h"

enum
{
  STEPS,
  VISITED,
  PEAK,
  MOVES,
  ROOMS,
  COST,
  N_COUNTERS
};

struct _MwSidePanel
{
  GtkBox parent_instance;
  MwWorkspace *workspace;
  GtkWidget *title;
  GtkWidget *about;
  GtkWidget *order_box;
  GtkEditable *order;
  GtkWidget *order_fault;
  GtkWidget *step;
  GtkWidget *outcome;
  GtkWidget *offer;
  GtkWidget *rule_offer;
  GtkScrolledWindow *scroller;
  MwEntryList *entries;
  GtkGrid *counters;
  MwLegend *legend;
  MwReading *reading;
  GtkWidget *names[N_COUNTERS];
  GtkWidget *values[N_COUNTERS];
};

G_DEFINE_FINAL_TYPE (MwSidePanel, mw_side_panel, GTK_TYPE_BOX)

static void
on_order (MwSidePanel *self)
{
  g_autoptr (GError) error = NULL;
  const char *text = gtk_editable_get_text (self->order);
  MwOrder order = MW_ORDER_CLOCKWISE;

  if (*text == '\0' || mw_order_parse (&order, text, &error))
    mw_workspace_set_order (self->workspace, order);
  else
    mw_label_take (self->order_fault, mw_narrate_message (error->message));
}

static void
on_offer (MwSidePanel *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.solver", "s", mw_solver_bfs.id);
  mw_player_play (self->workspace->player);
}

static void
show_counter (MwSidePanel *self, int counter, char *text)
{
  gtk_widget_set_visible (self->names[counter], text != NULL);
  mw_label_take (self->values[counter], text);
}

static void
show_count (MwSidePanel *self, int counter, gboolean is_known, MwCount count)
{
  show_counter (self, counter, is_known ? g_strdup_printf ("%llu", count) : NULL);
}

static void
show_counters (MwSidePanel *self, const MwRun *run)
{
  const MwTally *tally = &run->tally;
  gboolean is_found = tally->result == MW_RESULT_FOUND && self->workspace->findings == NULL;

  show_count (self, STEPS, TRUE, tally->steps);
  show_count (self, VISITED, TRUE, tally->visited);
  show_count (self, PEAK, run->options.solver->structure != MW_STRUCTURE_PATH, tally->peak_frontier);
  show_count (self, MOVES, is_found, tally->moves);
  show_count (self, ROOMS, is_found && self->workspace->document->file->format == &mw_format_lines,
              tally->moves / 2);
  show_counter (self, COST,
                is_found && run->maze.rule == MW_RULE_OCTILE
                    ? g_strdup_printf ("%.2f", mw_cost_to_double (tally->cost))
                    : NULL);
}

static void
on_stepped (MwSidePanel *self)
{
  const MwWorkspace *workspace = self->workspace;
  const MwRun *run = mw_workspace_get_run (workspace, 0);
  const MwTimeline *lane = workspace->player->n_lanes > 0 ? workspace->player->lanes[0] : NULL;
  gboolean has_ended =
      lane != NULL && run != NULL && mw_run_is_over (run) && lane->is_surveyed && workspace->findings == NULL;

  if (lane != NULL && lane->error != NULL)
    mw_label_take (self->step, mw_narrate_message (lane->error->message));
  else if (run != NULL && (run->tally.steps > 0 || !mw_run_is_over (run)))
    mw_label_take (self->step, mw_narrate_step (run));
  else
    mw_label_set (self->step,
                  lane != NULL && run == NULL ? _ ("Working…") : _ ("There are no steps to show."));
  mw_label_take (self->outcome, has_ended ? mw_narrate_outcome (run, &lane->outcome) : NULL);
  gtk_widget_set_visible (self->offer, has_ended && run->tally.result == MW_RESULT_GAVE_UP);
  gtk_widget_set_visible (self->rule_offer,
                          lane != NULL && g_error_matches (lane->error, MW_ERROR, MW_ERROR_INVALID));
  gtk_widget_set_visible (GTK_WIDGET (self->counters), run != NULL);
  if (run != NULL)
    show_counters (self, run);
}

static void
show_order (MwSidePanel *self)
{
  const MwMaze *maze = mw_workspace_get_maze (self->workspace);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < MW_N_DIRECTIONS; i++)
    {
      MwDirection direction = self->workspace->order.directions[i];

      if (maze == NULL || mw_moves_has (mw_rule_filter (maze->rule, MW_MOVES_ALL), direction))
        g_string_append_printf (text, "%s%s", text->len > 0 ? "," : "", mw_direction_get_id (direction));
    }
  if (!g_str_equal (text->str, gtk_editable_get_text (self->order)))
    gtk_editable_set_text (self->order, text->str);
  mw_label_set (self->order_fault, NULL);
}

static void
on_changed (MwSidePanel *self)
{
  const MwSolver *solver = mw_workspace_get_shown_solver (self->workspace);
  MwSolverTraits traits = solver->traits;

  for (guint i = 1; i < self->workspace->n_solvers; i++)
    traits |= self->workspace->solvers[i]->traits;
  mw_label_set (self->title, _ (solver->title));
  mw_label_take (self->about, g_strjoin (" ", _ (solver->idea), _ (solver->promise), NULL));
  gtk_widget_set_visible (self->order_box, (traits & MW_SOLVER_TAKES_ORDER) != 0);
  show_order (self);
}

void
mw_side_panel_scroll_to_top (MwSidePanel *self)
{
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
mw_side_panel_init (MwSidePanel *self)
{
  static const char *const names[] = { N_ ("Steps"), N_ ("Cells visited"),           N_ ("Peak frontier"),
                                       N_ ("Moves"), N_ ("Moves from room to room"), N_ ("Cost") };

  g_type_ensure (MW_TYPE_ENTRY_LIST);
  g_type_ensure (MW_TYPE_LEGEND);
  g_type_ensure (MW_TYPE_READING);
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < N_COUNTERS; i++)
    {
      self->names[i] = mw_paragraph_new (_ (names[i]), "secondary");
      self->values[i] = mw_label_new ("", "numeric");
      gtk_label_set_xalign (GTK_LABEL (self->values[i]), 1);
      gtk_grid_attach (self->counters, self->names[i], 0, i, 1, 1);
      gtk_grid_attach (self->counters, self->values[i], 1, i, 1, 1);
    }
}

static void
mw_side_panel_class_init (MwSidePanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-side-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MwSidePanel, title);
  gtk_widget_class_bind_template_child (widget_class, MwSidePanel, about);
  gtk_widget_class_bind_template_child (widget_class, MwSidePanel, order_box);
  gtk_widget_class_bind_template_child (widget_class, MwSidePanel, order);
  gtk_widget_class_bind_template_child (widget_class, MwSidePanel, order_fault);
  gtk_widget_class_bind_template_child (widget_class, MwSidePanel, step);
  gtk_widget_class_bind_template_child (widget_class, MwSidePanel, outcome);
  gtk_widget_class_bind_template_child (widget_class, MwSidePanel, offer);
  gtk_widget_class_bind_template_child (widget_class, MwSidePanel, rule_offer);
  gtk_widget_class_bind_template_child (widget_class, MwSidePanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, MwSidePanel, entries);
  gtk_widget_class_bind_template_child (widget_class, MwSidePanel, counters);
  gtk_widget_class_bind_template_child (widget_class, MwSidePanel, legend);
  gtk_widget_class_bind_template_child (widget_class, MwSidePanel, reading);
  gtk_widget_class_bind_template_callback (widget_class, on_order);
  gtk_widget_class_bind_template_callback (widget_class, on_offer);
}

void
mw_side_panel_bind (MwSidePanel *self, MwWorkspace *workspace)
{
  self->workspace = workspace;
  mw_entry_list_bind (self->entries, workspace);
  mw_legend_bind (self->legend, workspace);
  mw_reading_bind (self->reading, workspace);
  mw_listen (workspace, "changed", on_changed, self);
  mw_listen (workspace, "stepped", on_stepped, self);
}
