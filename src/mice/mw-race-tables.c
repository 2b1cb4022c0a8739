#include "mice/mw-race-tables.h"

#include "reports/mw-report-table.h"

#define FIGURES "reached ended moved turns collisions seen shortest score"
#define YARDSTICK "runs best_run best_possible ratio"

static void
add_figure (MwReportTable *table, const char *format, double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  mw_report_table_add (table,
                       value != MW_NO_FIGURE ? g_ascii_formatd (text, sizeof text, format, value) : NULL);
}

/* The columns of FIGURES and YARDSTICK. */
static void
add_result (MwReportTable *table, const MwMouseResult *result)
{
  const MwMouseFigures *figures = &result->figures;

  mw_report_table_add (table, figures->has_reached ? "yes" : figures->is_misled ? "centre" : "no");
  mw_report_table_add (table, mw_mouse_ending_get_id (figures->ending));
  mw_report_table_add_count (table, TRUE, figures->rooms_moved);
  mw_report_table_add_count (table, TRUE, figures->turns);
  mw_report_table_add_count (table, TRUE, figures->collisions);
  mw_report_table_add_count (table, TRUE, figures->rooms_seen);
  mw_report_table_add_count (table, figures->shortest != MW_NO_COUNT, figures->shortest);
  add_figure (table, "%.2f", figures->score);
  mw_report_table_add_count (table, TRUE, result->runs->len);
  add_figure (table, "%.1f", figures->best_run);
  add_figure (table, "%.1f", figures->best_possible);
  add_figure (table, "%.2f", mw_mouse_figures_get_ratio (figures));
}

static int
compare_worst_first (gconstpointer a, gconstpointer b, gpointer race)
{
  return mw_mouse_figures_compare (&mw_race_get_result (race, 0, *(const guint *) b)->figures,
                                   &mw_race_get_result (race, 0, *(const guint *) a)->figures);
}

static double
get_change (const MwRace *race, guint maze)
{
  return mw_race_get_result (race, 0, maze)->figures.score
         - mw_race_get_result (race, 1, maze)->figures.score;
}

static int
compare_changes (gconstpointer a, gconstpointer b, gpointer race)
{
  double difference = get_change (race, *(const guint *) b) - get_change (race, *(const guint *) a);

  return (difference > 0) - (difference < 0);
}

static GArray *
list_finished (const MwRace *race)
{
  GArray *mazes = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint maze = 0; maze < race->mazes->len; maze++)
    if (mw_race_has_finished (race, maze))
      g_array_append_val (mazes, maze);
  return mazes;
}

static void
write_mazes (const MwRace *race, FILE *stream)
{
  g_autoptr (MwReportTable) table = mw_report_table_new ("lllrrrrrrrrrr", "file " FIGURES " " YARDSTICK);
  g_autoptr (GArray) mazes = list_finished (race);

  g_array_sort_with_data (mazes, compare_worst_first, (gpointer) race);
  for (guint i = 0; i < mazes->len; i++)
    {
      mw_report_table_add (table, mw_race_get_maze (race, g_array_index (mazes, guint, i))->name);
      add_result (table, mw_race_get_result (race, 0, g_array_index (mazes, guint, i)));
    }
  mw_report_table_write (table, stream);
}

static void
write_totals (const MwRace *race, FILE *stream)
{
  g_autoptr (MwReportTable) table =
      mw_report_table_new ("lrrrrrrr", "mouse reached moved turns collisions score mean_score mean_ratio");

  for (guint racer = 0; racer < race->racers->len; racer++)
    {
      MwRaceTotal total = mw_race_add_up (race, racer);

      mw_report_table_add (table, mw_race_get_racer (race, racer)->path);
      mw_report_table_add_count (table, TRUE, total.n_reached);
      mw_report_table_add_count (table, TRUE, total.rooms_moved);
      mw_report_table_add_count (table, TRUE, total.turns);
      mw_report_table_add_count (table, TRUE, total.collisions);
      add_figure (table, "%.2f", total.score);
      add_figure (table, "%.2f", total.mean_score);
      add_figure (table, "%.2f", total.mean_ratio);
    }
  fputc ('\n', stream);
  mw_report_table_write (table, stream);
}

static void
write_worse (const MwRace *race, FILE *stream)
{
  g_autoptr (MwReportTable) table = mw_report_table_new ("lrrr", "worse before now change");
  g_autoptr (GArray) mazes = list_finished (race);

  g_array_sort_with_data (mazes, compare_changes, (gpointer) race);
  for (guint i = 0; i < mazes->len; i++)
    {
      guint maze = g_array_index (mazes, guint, i);
      char change[G_ASCII_DTOSTR_BUF_SIZE];

      if (mw_race_compare (race, maze) <= 0)
        continue;
      mw_report_table_add (table, mw_race_get_maze (race, maze)->name);
      add_figure (table, "%.2f", mw_race_get_result (race, 1, maze)->figures.score);
      add_figure (table, "%.2f", mw_race_get_result (race, 0, maze)->figures.score);
      mw_report_table_add (table, g_ascii_formatd (change, sizeof change, "%+.2f", get_change (race, maze)));
    }
  fputc ('\n', stream);
  mw_report_table_write (table, stream);
}

void
mw_race_write_text (const MwRace *race, FILE *stream)
{
  g_return_if_fail (race != NULL && race->racers->len > 0);

  MwRaceTotal total = mw_race_add_up (race, 0);

  write_mazes (race, stream);
  if (total.n_mazes > 1 || race->racers->len > 1)
    write_totals (race, stream);
  if (total.n_worse > 0)
    write_worse (race, stream);
  if (race->racers->len > 1)
    fprintf (stream, "\n%u better, %u worse, %u the same", total.n_better, total.n_worse,
             total.n_mazes - total.n_better - total.n_worse);
  fprintf (stream, "\n%u of %u reached\n", total.n_reached, total.n_mazes);
}

void
mw_race_write_csv (const MwRace *race, FILE *stream)
{
  g_return_if_fail (race != NULL);

  g_autoptr (MwReportTable) table =
      mw_report_table_new ("llllrrrrrrrrrrl", "mouse file " FIGURES " " YARDSTICK " change");
  g_autoptr (GArray) mazes = list_finished (race);

  for (guint i = 0; i < mazes->len; i++)
    for (guint racer = 0; racer < race->racers->len; racer++)
      {
        guint maze = g_array_index (mazes, guint, i);
        int change = mw_race_compare (race, maze);

        mw_report_table_add (table, mw_race_get_racer (race, racer)->path);
        mw_report_table_add (table, mw_race_get_maze (race, maze)->name);
        add_result (table, mw_race_get_result (race, racer, maze));
        mw_report_table_add (table, racer > 0 || race->racers->len == 1 ? NULL
                                    : change > 0                        ? "worse"
                                    : change < 0                        ? "better"
                                                                        : "same");
      }
  mw_report_table_write_csv (table, stream);
}
