#include "app/panels/mw-algorithm-panel.h"

#include "app/panels/mw-entry-list.h"
#include "app/panels/mw-pseudocode.h"
#include "app/panels/mw-solver-options.h"
#include "core/mw-measure.h"
#include "model/mw-lineup.h"
#include "model/mw-player.h"
#include "model/mw-view.h"
#include "search/mw-reason.h"
#include "solvers/mw-solvers.h"

struct _MwAlgorithmPanel
{
  AdwBin parent_instance;

  MwLineup *lineup;
  MwPlayer *player;
  MwView *view;
  gboolean is_presenting;
  gboolean hides_order;
  GtkWidget *title;
  GtkWidget *idea;
  GtkWidget *promise;
  GtkWidget *step;
  GtkWidget *names;
  GtkWidget *values;
};

G_DEFINE_FINAL_TYPE (MwAlgorithmPanel, mw_algorithm_panel, ADW_TYPE_BIN)

static void
on_loaded (MwAlgorithmPanel *self)
{
  const MwRunOptions *options = &mw_player_get_lane (self->player, 0)->options;
  const MwMaze *maze = mw_player_get_maze (self->player);

  mw_label_take (self->title, mw_run_options_describe (options, maze));
  mw_label_set (self->idea, _ (options->algorithm->idea));
  mw_label_take (self->promise, mw_solver_describe_promise (options, maze));
}

/* Adds a line to each of the two @columns, and takes over @value. */
static void
add_counter (GString *columns[2], const char *name, char *value)
{
  const char *separator = columns[0]->len > 0 ? "\n" : "";

  g_string_append_printf (columns[0], "%s%s", separator, name);
  g_string_append_printf (columns[1], "%s%s", separator, value);
  g_free (value);
}

static void
list_counters (GString *columns[2], const MwRun *run)
{
  const MwAlgorithm *algorithm = run->options.algorithm;
  const MwTally *tally = &run->tally;

  if (!(algorithm->traits & MW_TRAIT_CARVES))
    add_counter (columns, run->maze.has_rooms ? _ ("Rooms visited") : _ ("Cells visited"),
                 g_strdup_printf ("%llu", tally->visited));
  /* It counts doorways too, so it does not belong among figures in rooms. */
  if (algorithm->structure > MW_STRUCTURE_PATH && !run->maze.has_rooms)
    add_counter (columns, _ ("Peak frontier"), g_strdup_printf ("%llu", tally->peak_frontier));
  if (tally->result != MW_RESULT_FOUND || algorithm->traits & MW_TRAIT_REPLAYS)
    return;
  add_counter (columns, _ ("Moves"), mw_measure_moves_to_string (&run->maze, tally->moves));
  if (run->maze.turning.counts)
    add_counter (columns, _ ("Turns"), mw_measure_turns_to_string (tally->degrees));
  if (mw_maze_has_unequal_moves (&run->maze))
    add_counter (columns, _ ("Cost"), mw_measure_cost_to_string (&run->maze, tally->cost));
}

static void
on_stepped (MwAlgorithmPanel *self)
{
  const MwRun *run = mw_player_get_run (self->player, 0);
  GString *columns[] = { g_string_new (NULL), g_string_new (NULL) };
  g_autofree char *step = mw_player_describe_step (self->player);

  if (run != NULL)
    list_counters (columns, run);
  gtk_label_set_label (GTK_LABEL (self->step), step);
  mw_label_take (self->names, g_string_free (columns[0], FALSE));
  mw_label_take (self->values, g_string_free (columns[1], FALSE));
}

static void
mw_algorithm_panel_init (MwAlgorithmPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
mw_algorithm_panel_class_init (MwAlgorithmPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (MW_TYPE_SOLVER_OPTIONS);
  g_type_ensure (MW_TYPE_PSEUDOCODE);
  g_type_ensure (MW_TYPE_ENTRY_LIST);
  mw_class_add_property (class, MwAlgorithmPanel, lineup, "lineup", MW_TYPE_LINEUP);
  mw_class_add_property (class, MwAlgorithmPanel, player, "player", MW_TYPE_PLAYER);
  mw_class_add_property (class, MwAlgorithmPanel, is_presenting, "is-presenting", G_TYPE_BOOLEAN);
  mw_class_add_property (class, MwAlgorithmPanel, view, "view", MW_TYPE_VIEW);
  mw_class_add_property (class, MwAlgorithmPanel, hides_order, "hides-order", G_TYPE_BOOLEAN);
  mw_class_listen (class, "player", "loaded", on_loaded);
  mw_class_listen (class, "player", "stepped", on_stepped);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-algorithm-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MwAlgorithmPanel, title);
  gtk_widget_class_bind_template_child (widget_class, MwAlgorithmPanel, idea);
  gtk_widget_class_bind_template_child (widget_class, MwAlgorithmPanel, promise);
  gtk_widget_class_bind_template_child (widget_class, MwAlgorithmPanel, step);
  gtk_widget_class_bind_template_child (widget_class, MwAlgorithmPanel, names);
  gtk_widget_class_bind_template_child (widget_class, MwAlgorithmPanel, values);
}
