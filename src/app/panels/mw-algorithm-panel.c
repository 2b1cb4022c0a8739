#include "app/panels/mw-algorithm-panel.h"

#include "app/panels/mw-pseudocode.h"
#include "app/panels/mw-solver-options.h"
#include "search/mw-reason.h"

enum
{
  VISITED,
  PEAK,
  MOVES,
  ROOMS,
  COST,
  N_COUNTERS
};

struct _MwAlgorithmPanel
{
  AdwBin parent_instance;
  MwPlayer *player;
  GtkWidget *box;
  GtkWidget *title;
  GtkWidget *details; /* the idea and the options */
  GtkWidget *about;
  GtkWidget *step;
  GtkWidget *counters;
  GtkWidget *values[N_COUNTERS];
};

G_DEFINE_FINAL_TYPE (MwAlgorithmPanel, mw_algorithm_panel, ADW_TYPE_BIN)

static void
mw_algorithm_panel_init (MwAlgorithmPanel *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "panel");
  gtk_widget_add_css_class (GTK_WIDGET (self), "algorithm");
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
}

static void
mw_algorithm_panel_class_init (MwAlgorithmPanelClass *class)
{
}

static void
on_loaded (MwAlgorithmPanel *self)
{
  const MwRunOptions *options = &mw_player_get_lane (self->player, 0)->options;
  g_autofree char *promise = mw_solver_describe_promise (options, mw_player_get_maze (self->player));

  mw_label_take (self->title, mw_run_options_describe (options, mw_player_get_maze (self->player)->rule));
  mw_label_take (self->about, g_strjoin (" ", _ (options->algorithm->idea), promise, NULL));
}

/* Takes over @text, which is NULL to hide the counter. */
static void
show_counter (MwAlgorithmPanel *self, int counter, char *text)
{
  gtk_widget_set_visible (gtk_widget_get_parent (self->values[counter]), text != NULL);
  mw_label_take (self->values[counter], text);
}

static void
show_count (MwAlgorithmPanel *self, int counter, gboolean is_known, MwCount count)
{
  show_counter (self, counter, is_known ? g_strdup_printf ("%llu", count) : NULL);
}

static void
on_stepped (MwAlgorithmPanel *self)
{
  const MwRun *run = mw_player_get_run (self->player, 0);
  const MwAlgorithm *algorithm = mw_player_get_lane (self->player, 0)->options.algorithm;
  MwTally tally = run != NULL ? run->tally : (MwTally){ 0 };
  gboolean is_found = tally.result == MW_RESULT_FOUND && !(algorithm->traits & MW_TRAIT_REPLAYS);

  if (gtk_widget_get_visible (self->step))
    mw_label_take (self->step, mw_player_describe_step (self->player));
  show_count (self, VISITED, run != NULL && !(algorithm->traits & MW_TRAIT_CARVES), tally.visited);
  show_count (self, PEAK, run != NULL && algorithm->structure > MW_STRUCTURE_PATH, tally.peak_frontier);
  show_count (self, MOVES, is_found, tally.moves);
  show_count (self, ROOMS, is_found && run->maze.has_rooms, tally.moves / 2);
  show_counter (self, COST,
                is_found && mw_maze_has_unequal_moves (&run->maze)
                    ? mw_scale_to_short_string (run->scale, tally.cost)
                    : NULL);
}

static GtkWidget *
make_counters (MwAlgorithmPanel *self)
{
  static const char *const names[] = { N_ ("Cells visited"), N_ ("Peak frontier"), N_ ("Moves"),
                                       N_ ("Moves from room to room"), N_ ("Cost") };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);

  for (int i = 0; i < N_COUNTERS; i++)
    {
      GtkWidget *row = mw_box_add (box, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));

      mw_box_add (row, mw_paragraph_new (_ (names[i]), "secondary"));
      self->values[i] = mw_box_add (row, mw_label_new ("", "numeric"));
    }
  return box;
}

GtkWidget *
mw_algorithm_panel_new (MwLineup *lineup, MwPlayer *player)
{
  g_return_val_if_fail (MW_IS_LINEUP (lineup) && MW_IS_PLAYER (player), NULL);

  MwAlgorithmPanel *self = g_object_new (MW_TYPE_ALGORITHM_PANEL, NULL);

  self->player = player;
  self->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  gtk_widget_add_css_class (self->box, "padded");
  self->title = mw_box_add (self->box, mw_paragraph_new ("", "panel-title"));
  self->details = mw_box_add (self->box, gtk_box_new (GTK_ORIENTATION_VERTICAL, 10));
  self->about = mw_box_add (self->details, mw_paragraph_new ("", "secondary"));
  mw_box_add (self->details, mw_solver_options_new (lineup, player, 0));
  mw_box_add (self->box, mw_pseudocode_new (player));
  self->step = mw_box_add (self->box, mw_label_new ("", "secondary"));
  gtk_widget_set_visible (self->step, FALSE);
  self->counters = mw_box_add (self->box, make_counters (self));
  adw_bin_set_child (ADW_BIN (self), mw_scroller_new (self->box, _ ("Algorithm")));
  mw_listen (player, "loaded", on_loaded, self);
  mw_listen (player, "stepped", on_stepped, self);
  return GTK_WIDGET (self);
}

void
mw_algorithm_panel_set_presenting (MwAlgorithmPanel *self, gboolean is_presenting)
{
  g_return_if_fail (MW_IS_ALGORITHM_PANEL (self));

  gtk_widget_set_visible (self->details, !is_presenting);
  gtk_widget_set_visible (self->counters, !is_presenting);
  gtk_widget_set_valign (self->box, is_presenting ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
  mw_label_take (self->step, is_presenting ? mw_player_describe_step (self->player) : NULL);
}
