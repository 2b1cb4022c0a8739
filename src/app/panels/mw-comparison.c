#include "app/panels/mw-comparison.h"

#include "app/panels/mw-solver-options.h"

enum
{
  NUMBER,
  RESULT,
  MOVES,
  COST,
  STEPS,
  VISITED,
  FRONTIER,
  N_FIGURES
};

typedef struct
{
  GtkWidget *figures[N_FIGURES]; /* a column of the table */
  GtkWidget *controls;
  GtkWidget *solver;
  GtkWidget *remove;
  GtkWidget *promise;
} Lane;

struct _MwComparison
{
  GtkBox parent_instance;
  MwLineup *lineup;
  MwPlayer *player;
  GtkWidget *add;
  Lane lanes[MW_MAX_LANES];
};

G_DEFINE_FINAL_TYPE (MwComparison, mw_comparison, GTK_TYPE_BOX)

static void
mw_comparison_init (MwComparison *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, "visible", FALSE, "vexpand",
                TRUE, NULL);
}

static void
mw_comparison_class_init (MwComparisonClass *class)
{
}

static char *
format_count (gboolean is_known, MwCount count)
{
  return is_known ? g_strdup_printf ("%llu", count) : g_strdup ("–");
}

/* The figures are those of the whole run, wherever the timeline stands. */
static void
fill_column (const Lane *lane, const MwTimeline *timeline, MwScale scale)
{
  static const char *const results[] = { [MW_RESULT_RUNNING] = N_ ("Working…"),
                                         [MW_RESULT_FOUND] = N_ ("Found"),
                                         [MW_RESULT_NO_PATH] = N_ ("No path"),
                                         [MW_RESULT_GAVE_UP] = N_ ("Gave up") };
  const MwTally *tally = &timeline->outcome.tally;
  gboolean is_found = tally->result == MW_RESULT_FOUND;

  mw_label_set (lane->figures[RESULT],
                timeline->error != NULL ? "–"
                : tally->result == MW_RESULT_GAVE_UP && timeline->options.algorithm->traits & MW_TRAIT_REPLAYS
                    ? _ ("Stopped")
                    : _ (results[tally->result]));
  mw_label_take (lane->figures[MOVES], format_count (is_found, tally->moves));
  mw_label_take (lane->figures[COST],
                 is_found ? mw_scale_to_short_string (scale, tally->cost) : g_strdup ("–"));
  mw_label_take (lane->figures[STEPS], format_count (timeline->is_surveyed, tally->steps));
  mw_label_take (lane->figures[VISITED], format_count (timeline->is_surveyed, tally->visited));
  mw_label_take (lane->figures[FRONTIER], format_count (timeline->is_surveyed, tally->peak_frontier));
}

static void
on_stepped (MwComparison *self)
{
  MwPlayer *player = self->player;

  for (guint i = 0; mw_player_count_lanes (player) > 1 && i < mw_player_count_lanes (player); i++)
    fill_column (&self->lanes[i], mw_player_get_lane (player, i),
                 mw_scale_for_maze (mw_player_get_maze (player)));
}

static void
on_loaded (MwComparison *self)
{
  guint count = mw_player_count_lanes (self->player);
  /* An answer stands in the last lane, beside just one solver. */
  gboolean has_replay =
      (mw_player_get_lane (self->player, count - 1)->options.algorithm->traits & MW_TRAIT_REPLAYS) != 0;

  gtk_widget_set_visible (GTK_WIDGET (self), count > 1);
  gtk_widget_set_visible (self->add, count < MW_MAX_LANES && !has_replay);
  for (guint i = 0; count > 1 && i < MW_MAX_LANES; i++)
    {
      const Lane *lane = &self->lanes[i];
      const MwRunOptions *options = &mw_lineup_get_lanes (self->lineup)[i];

      gtk_widget_set_visible (lane->controls, i < count - has_replay);
      gtk_widget_set_visible (lane->remove, !has_replay);
      for (int j = 0; j < N_FIGURES; j++)
        gtk_widget_set_visible (lane->figures[j], i < count);
      if (i >= count - has_replay)
        continue;
      gtk_drop_down_set_selected (GTK_DROP_DOWN (lane->solver), mw_solver_get_index (options->algorithm));
      /* There is room only for a promise that no longer holds. */
      mw_label_take (lane->promise,
                     options->algorithm->traits & MW_TRAIT_LEAST_COST
                             && !mw_run_options_give_least_cost (options, mw_player_get_maze (self->player))
                         ? mw_solver_describe_promise (options, mw_player_get_maze (self->player))
                         : NULL);
    }
}

static void
on_solver (MwComparison *self, GParamSpec *property, GtkWidget *drop_down)
{
  const MwAlgorithm *solver = mw_solver_get (gtk_drop_down_get_selected (GTK_DROP_DOWN (drop_down)));

  for (guint i = 0; i < mw_lineup_get_count (self->lineup); i++)
    if (self->lanes[i].solver == drop_down && solver != mw_lineup_get_lanes (self->lineup)[i].algorithm)
      mw_lineup_set_solver (self->lineup, i, solver);
}

static void
on_add (MwComparison *self)
{
  mw_lineup_set_count (self->lineup, MIN (mw_lineup_get_count (self->lineup) + 1, MW_MAX_LANES));
}

static void
on_remove (MwComparison *self, GtkWidget *button)
{
  for (guint i = 0; i < mw_lineup_get_count (self->lineup) && mw_lineup_get_count (self->lineup) > 1; i++)
    if (self->lanes[i].remove == button)
      mw_lineup_remove (self->lineup, i);
}

static GtkWidget *
make_table (MwComparison *self)
{
  static const char *const headings[] = { N_ ("Solver"), N_ ("Result"),  N_ ("Moves"),        N_ ("Cost"),
                                          N_ ("Steps"),  N_ ("Visited"), N_ ("Peak frontier") };
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 3, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (grid), "figures");
  for (int figure = 0; figure < N_FIGURES; figure++)
    {
      GtkWidget *heading = mw_label_new (_ (headings[figure]), "secondary");

      g_object_set (heading, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 6, NULL);
      gtk_grid_attach (grid, heading, 0, figure, 1, 1);
      for (int i = 0; i < MW_MAX_LANES; i++)
        {
          g_autofree char *number = g_strdup_printf ("%d", i + 1);
          GtkWidget *label = self->lanes[i].figures[figure] =
              mw_label_new (number, figure == NUMBER ? "heading" : "numeric");

          g_object_set (label, "xalign", 1.0, "hexpand", TRUE, NULL);
          gtk_grid_attach (grid, label, i + 1, figure, 1, 1);
        }
    }

  GtkWidget *table =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy", GTK_POLICY_NEVER, "child", grid, NULL);
  gtk_widget_add_css_class (table, "card");
  mw_widget_set_name_for_reader (table, _ ("Comparison"));
  return table;
}

static GtkWidget *
make_controls (MwComparison *self, int index)
{
  Lane *lane = &self->lanes[index];
  g_autofree char *number = g_strdup_printf ("%d", index + 1);
  g_autofree char *name = g_strdup_printf (_ ("Compared solver %d"), index + 1);
  g_autofree char *removal = g_strdup_printf (_ ("Remove Solver %d"), index + 1);

  lane->controls = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

  GtkWidget *row = mw_box_add (lane->controls, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  mw_box_add (row, mw_label_new (number, "heading"));
  lane->solver = mw_box_add (row, mw_solver_drop_down_new (name));
  gtk_widget_set_hexpand (lane->solver, TRUE);
  lane->remove = mw_box_add (row, mw_icon_button_new (GTK_TYPE_BUTTON, "list-remove-symbolic", NULL, removal,
                                                      _ ("Take this solver out of the comparison")));
  gtk_button_set_has_frame (GTK_BUTTON (lane->remove), FALSE);
  gtk_widget_set_margin_start (
      mw_box_add (lane->controls, mw_solver_options_new (self->lineup, self->player, index)), 16);
  lane->promise = mw_box_add (lane->controls, mw_paragraph_new ("", "secondary"));
  gtk_widget_set_margin_start (lane->promise, 16);
  mw_listen (lane->solver, "notify::selected", on_solver, self);
  mw_listen (lane->remove, "clicked", on_remove, self);
  return lane->controls;
}

GtkWidget *
mw_comparison_new (MwLineup *lineup, MwPlayer *player)
{
  g_return_val_if_fail (MW_IS_LINEUP (lineup) && MW_IS_PLAYER (player), NULL);

  MwComparison *self = g_object_new (MW_TYPE_COMPARISON, NULL);

  self->lineup = lineup;
  self->player = player;
  mw_box_add (self, mw_label_new (_ ("Comparison"), "heading"));
  mw_box_add (self, make_table (self));
  for (int i = 0; i < MW_MAX_LANES; i++)
    mw_box_add (self, make_controls (self, i));
  self->add = mw_box_add (self, g_object_new (GTK_TYPE_BUTTON, "label", _ ("Add Solver"), "tooltip-text",
                                              _ ("Compare one more solver"), "focus-on-click", FALSE, NULL));
  mw_listen (self->add, "clicked", on_add, self);
  mw_listen (player, "loaded", on_loaded, self);
  mw_listen (player, "stepped", on_stepped, self);
  return GTK_WIDGET (self);
}
