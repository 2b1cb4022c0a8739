#include "app/panels/mw-comparison.h"

#include "app/panels/mw-compared-solver.h"
#include "core/mw-measure.h"
#include "model/mw-lineup.h"
#include "model/mw-player.h"
#include "model/mw-timeline.h"
#include "render/mw-picture.h"

/* The rows of the table. */
#define N_FIGURES 7
#define TURNS_ROW 2
#define FRONTIER_ROW 6

struct _MwComparison
{
  GtkBox parent_instance;

  MwLineup *lineup;
  MwPlayer *player;
  GtkGrid *table;
  GtkWidget *add;
};

G_DEFINE_FINAL_TYPE (MwComparison, mw_comparison, GTK_TYPE_BOX)

static char *
format_count (gboolean is_known, MwCount count)
{
  return is_known ? g_strdup_printf ("%llu", count) : g_strdup ("–");
}

static const char *
describe_lack_of_path (const MwTimeline *lane)
{
  MwResult result = lane->conclusion.tally.result;

  if (result == MW_RESULT_RUNNING)
    return lane->error != NULL ? "–" : "…";
  if (result == MW_RESULT_NO_PATH)
    return _ ("No path");
  return lane->options.algorithm->traits & MW_TRAIT_REPLAYS ? _ ("Stopped") : _ ("Gave up");
}

static gboolean
has_row (MwComparison *self, int row)
{
  MwTraits traits = 0;

  for (guint lane = 0; lane < mw_player_count_lanes (self->player); lane++)
    traits |= mw_player_get_lane (self->player, lane)->options.algorithm->traits;
  if (row == TURNS_ROW)
    return (traits & MW_TRAIT_TURNS) != 0;
  /* The frontier has doorways too, so it does not belong among figures in rooms. */
  return row != FRONTIER_ROW || !mw_player_get_maze (self->player)->has_rooms;
}

/* The figures are those of the whole run, wherever the timeline stands. */
static void
fill_column (MwComparison *self, int column, const MwTimeline *lane)
{
  MwMaze own = mw_run_options_apply (&lane->options, mw_player_get_maze (self->player));
  const MwMaze *maze = &own;
  const MwTally *tally = &lane->conclusion.tally;
  gboolean is_found = tally->result == MW_RESULT_FOUND;
  char *figures[N_FIGURES] = { g_strdup_printf ("%d", column),
                               is_found ? mw_measure_moves_to_string (maze, tally->moves)
                                        : g_strdup (describe_lack_of_path (lane)),
                               is_found ? mw_measure_turns_to_string (tally->degrees) : g_strdup ("–"),
                               is_found ? mw_measure_cost_to_string (maze, tally->cost) : g_strdup ("–"),
                               format_count (lane->is_surveyed, tally->steps),
                               format_count (lane->is_surveyed, tally->visited),
                               format_count (lane->is_surveyed, tally->peak_frontier) };

  for (int row = 0; row < N_FIGURES; row++)
    {
      mw_label_set (gtk_grid_get_child_at (self->table, column, row),
                    has_row (self, row) ? figures[row] : NULL);
      g_free (figures[row]);
    }
}

static void
on_stepped (MwComparison *self)
{
  guint count = mw_player_count_lanes (self->player);

  for (guint lane = 0; count > 1 && lane < count; lane++)
    fill_column (self, (int) lane + 1, mw_player_get_lane (self->player, lane));
}

static void
on_loaded (MwComparison *self)
{
  guint count = mw_player_count_lanes (self->player);
  const MwAlgorithm *last = mw_player_get_lane (self->player, count - 1)->options.algorithm;

  gtk_widget_set_visible (GTK_WIDGET (self), count > 1);
  gtk_widget_set_visible (self->add, count < MW_MAX_LANES && !(last->traits & MW_TRAIT_REPLAYS));
  for (int row = 1; row < N_FIGURES; row++)
    gtk_widget_set_visible (gtk_grid_get_child_at (self->table, 0, row), has_row (self, row));
  for (int lane = 0; lane < MW_MAX_LANES; lane++)
    for (int row = 0; row < N_FIGURES; row++)
      {
        GtkWidget *label = gtk_grid_get_child_at (self->table, lane + 1, row);

        if (label == NULL)
          {
            label = mw_label_new ("", row == 0 ? "heading" : "numeric");
            g_object_set (label, "xalign", 1.0, "yalign", 0.0, "hexpand", TRUE, "wrap", TRUE, "justify",
                          GTK_JUSTIFY_RIGHT, NULL);
            gtk_grid_attach (self->table, label, lane + 1, row, 1, 1);
          }
        gtk_widget_set_visible (label, (guint) lane < count && has_row (self, row));
      }
}

static void
on_add (MwComparison *self)
{
  mw_lineup_set_count (self->lineup, MIN (mw_lineup_get_count (self->lineup) + 1, MW_MAX_LANES));
}

static void
mw_comparison_init (MwComparison *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
mw_comparison_class_init (MwComparisonClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (MW_TYPE_COMPARED_SOLVER);
  mw_class_add_property (class, MwComparison, lineup, "lineup", MW_TYPE_LINEUP);
  mw_class_add_property (class, MwComparison, player, "player", MW_TYPE_PLAYER);
  mw_class_listen (class, "player", "loaded", on_loaded);
  mw_class_listen (class, "player", "stepped", on_stepped);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-comparison.ui");
  gtk_widget_class_bind_template_child (widget_class, MwComparison, table);
  gtk_widget_class_bind_template_child (widget_class, MwComparison, add);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
}
