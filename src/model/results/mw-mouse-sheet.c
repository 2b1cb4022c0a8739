#include "model/results/mw-mouse-sheet.h"

#include <glib/gi18n.h>

#include "core/mw-text.h"
#include "mice/mw-race-tables.h"
#include "model/mw-mouse-review.h"
#include "model/results/mw-packing.h"
#include "model/results/mw-store.h"

/* The figures, the runs, the trouble and the garbled line; and the log, the script and the line at each step.
 */
#define SUMMARY_TYPE "(ayay" MW_TEXT_TYPE MW_TEXT_TYPE ")"
#define DETAILS_TYPE "(" MW_LISTING_TYPE "ayay)"

/* In sorting, a mouse that never arrives comes after any score. */
#define NEVER 1e12

/* More lines than this would crowd out the table. */
#define MOST_TOTALS 4

/* The columns after those of the mice, counted from the last. */
typedef enum
{
  RATIO_COLUMN,
  BEST_POSSIBLE_COLUMN,
  BEST_RUN_COLUMN,
  CHANGE_COLUMN, /* of the first mouse from the second, if there is one */
} LastColumn;

typedef struct
{
  const MwKeeper *keeper;
  guint n_mazes;
} Running;

/* Two versions of one mouse usually have the same main file, and differ in a folder. */
static void
add_titles (MwSheet *sheet)
{
  const MwRace *race = sheet->race;
  g_autoptr (GPtrArray) paths = g_ptr_array_new ();

  sheet->maze_names = g_ptr_array_new ();
  for (guint i = 0; i < race->mazes->len; i++)
    g_ptr_array_add (sheet->maze_names, mw_race_get_maze (race, i)->name);
  for (guint i = 0; i < race->racers->len; i++)
    g_ptr_array_add (paths, mw_race_get_racer (race, i)->path);
  mw_sheet_add_short_titles (sheet->rows, sheet->maze_names);
  g_ptr_array_add (sheet->columns, g_strdup (_ ("Maze")));
  mw_sheet_add_short_titles (sheet->columns, paths);
  if (race->racers->len > 1)
    g_ptr_array_add (sheet->columns, g_strdup (_ ("Change")));
  g_ptr_array_add (sheet->columns, g_strdup (_ ("Best run")));
  g_ptr_array_add (sheet->columns, g_strdup (_ ("Best possible")));
  g_ptr_array_add (sheet->columns, g_strdup (_ ("Ratio")));
}

static gboolean
plan (MwSheet *sheet, const MwReporter *reporter, GError **error)
{
  const MwRace *race = sheet->race = mw_race_new (sheet->typed, sheet->assignment, reporter, error);

  if (race == NULL)
    return FALSE;
  sheet->options = &race->options;
  sheet->inputs = race->inputs;
  sheet->n_programs = race->racers->len;
  add_titles (sheet);
  for (guint i = 0; i < race->racers->len; i++)
    {
      const MwRacer *racer = mw_race_get_racer (race, i);
      g_auto (MwProject) project = mw_project_find (racer->path, FALSE);
      g_autofree char *fingerprint = mw_project_dup_fingerprint (&project);
      g_autofree char *program = mw_sheet_identify_program (sheet, racer->path, fingerprint, racer->typed);

      for (guint j = 0; j < race->mazes->len; j++)
        g_ptr_array_add (
            sheet->keys,
            mw_store_make_key ((const char *[]){
                program, mw_race_get_maze (race, j)->name,
                mw_sheet_identify_file (sheet, mw_race_get_maze (race, j)->input->name), NULL }));
    }
  return TRUE;
}

static GVariant *
pack_array (GArray *array)
{
  return mw_pack_bytes (array->data, (gsize) array->len * g_array_get_element_size (array));
}

static gboolean
keep_result (guint racer, guint maze, MwMouseResult *taken, gpointer data, GError **error)
{
  const Running *running = data;
  g_autoptr (MwMouseResult) result = taken;
  g_autoptr (GVariant) summary = g_variant_ref_sink (g_variant_new (
      "(****)", mw_pack_bytes (&result->figures, sizeof result->figures), pack_array (result->runs),
      mw_pack_text (result->trouble), mw_pack_text (result->garbled)));
  g_autoptr (GVariant) details = g_variant_ref_sink (
      g_variant_new ("(***)", mw_pack_listing (result->log),
                     g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, result->script, TRUE),
                     pack_array (result->lines)));

  return running->keeper->keep (racer * running->n_mazes + maze, summary, details, running->keeper->data,
                                error);
}

static gboolean
run (const MwSheet *sheet, MwBatchPart part, const MwKeeper *keeper, const MwProgress *progress,
     GError **error)
{
  return mw_race_run (sheet->race, part, MW_KEEP_REPLAY, keep_result,
                      &(Running){ keeper, sheet->race->mazes->len }, progress, error);
}

static MwMouseResult *
unpack_result (GVariant *summary)
{
  MwMouseResult *result = mw_mouse_result_new ();

  mw_unpack_struct (summary, 0, &result->figures, sizeof result->figures);
  mw_unpack_array (summary, 1, result->runs);
  result->trouble = mw_unpack_text (summary, 2);
  result->garbled = mw_unpack_text (summary, 3);
  return result;
}

static void
take (MwSheet *sheet, guint slot, GVariant *summary)
{
  guint n_mazes = sheet->race->mazes->len;
  gpointer *result = &mw_race_get_racer (sheet->race, slot / n_mazes)->results->pdata[slot % n_mazes];

  g_clear_pointer (result, mw_mouse_result_free);
  *result = summary != NULL ? unpack_result (summary) : NULL;
}

/* The columns that are of no one mouse are about the first. */
static guint
get_racer (const MwSheet *sheet, MwPosition at)
{
  return at.column >= 1 && (guint) at.column <= sheet->n_programs ? at.column - 1 : 0;
}

static MwSheetCell
make_figure (const char *format, double figure)
{
  MwSheetCell cell = { "", .order = figure };

  if (figure != MW_NO_FIGURE)
    g_snprintf (cell.text, sizeof cell.text, format, figure);
  return cell;
}

static MwSheetCell
make_word (const char *word, double order)
{
  MwSheetCell cell = { "", .order = order };

  g_strlcpy (cell.text, word, sizeof cell.text);
  return cell;
}

static MwSheetCell
get_score (const MwMouseFigures *figures)
{
  gboolean has_failed = figures->ending >= MW_MOUSE_TIMED_OUT;
  const char *failure = figures->ending == MW_MOUSE_NOT_BUILT ? _ ("Not built")
                        : figures->ending == MW_MOUSE_CRASHED ? _ ("Crashed")
                                                              : _ ("Timed out");
  MwSheetCell cell = { "", figures->has_reached && !has_failed ? MW_TONE_PLAIN : MW_TONE_LOOK,
                       figures->has_reached ? figures->score : NEVER, .is_stop = TRUE };

  if (figures->has_reached)
    g_snprintf (cell.text, sizeof cell.text, has_failed ? "%.1f · %s" : "%.1f", figures->score, failure);
  else
    g_strlcpy (cell.text,
               figures->is_misled ? _ ("In the centre")
               : has_failed       ? failure
                                  : _ ("No goal"),
               sizeof cell.text);
  return cell;
}

static MwSheetCell
get_change (const MwRace *race, guint maze)
{
  if (!mw_race_has_finished (race, maze))
    return (MwSheetCell){ "…", MW_TONE_WAITING };

  const MwMouseFigures *now = &mw_race_get_result (race, 0, maze)->figures,
                       *before = &mw_race_get_result (race, 1, maze)->figures;
  int change = mw_race_compare (race, maze);
  MwSheetCell cell = { "",
                       change > 0   ? MW_TONE_LOOK
                       : change < 0 ? MW_TONE_GOOD
                                    : MW_TONE_PLAIN,
                       now->has_reached == before->has_reached ? now->score - before->score
                                                               : change * NEVER };
  if (now->has_reached != before->has_reached)
    g_strlcpy (cell.text, change > 0 ? _ ("Worse") : _ ("Better"), sizeof cell.text);
  else
    g_snprintf (cell.text, sizeof cell.text, change != 0 ? "%+.1f" : "%.0f", cell.order);
  return cell;
}

static MwSheetCell
get_cell (const MwSheet *sheet, MwPosition at)
{
  const MwMouseResult *result = mw_race_get_result (sheet->race, get_racer (sheet, at), at.row);
  LastColumn last = sheet->columns->len - 1 - at.column;

  if (at.column == 0)
    return (MwSheetCell){ "" };
  if (result == NULL)
    return (MwSheetCell){ "…", MW_TONE_WAITING, -1 };
  if ((guint) at.column <= sheet->n_programs)
    return get_score (&result->figures);
  if (last == CHANGE_COLUMN)
    return get_change (sheet->race, at.row);
  if (last == BEST_POSSIBLE_COLUMN && result->figures.shortest == MW_NO_COUNT
      && result->figures.ending != MW_MOUSE_NOT_BUILT)
    return make_word (_ ("No path"), NEVER);
  if (last == RATIO_COLUMN)
    return make_figure ("%.2f", mw_mouse_figures_get_ratio (&result->figures));
  return make_figure ("%.1f",
                      last == BEST_RUN_COLUMN ? result->figures.best_run : result->figures.best_possible);
}

static MwSheetRun
find_run (const MwSheet *sheet, MwPosition at)
{
  guint index = get_racer (sheet, at);
  const MwRacer *racer = mw_race_get_racer (sheet->race, index);
  const MwRaceMaze *maze = mw_race_get_maze (sheet->race, at.row);

  return (MwSheetRun){ index,
                       index * sheet->race->mazes->len + at.row,
                       sheet->columns->pdata[1 + index],
                       racer->path,
                       &racer->options,
                       sheet->rows->pdata[at.row],
                       maze->input,
                       maze->index,
                       { at.row, 1 + (int) index } };
}

static char *
describe_run (const MwSheet *sheet, MwPosition at)
{
  g_autofree char *text =
      mw_mouse_result_describe (mw_race_get_result (sheet->race, get_racer (sheet, at), at.row));

  return mw_text_make_safe (text, -1);
}

static char *
sum_up (const MwSheet *sheet)
{
  GString *text = g_string_new (NULL);
  MwRaceTotal first = mw_race_add_up (sheet->race, 0);

  for (guint i = 0; i < MIN (sheet->n_programs, MOST_TOTALS) && first.n_mazes > 0; i++)
    {
      MwRaceTotal total = mw_race_add_up (sheet->race, i);

      g_string_append_printf (i > 0 ? g_string_append_c (text, '\n') : text,
                              _ ("%s reached %u of %u. Mean score: %.1f. Total: %.1f. Collisions: %llu."),
                              (const char *) sheet->columns->pdata[1 + i], total.n_reached, total.n_mazes,
                              total.mean_score, total.score, total.collisions);
    }
  if (sheet->n_programs > 1 && first.n_mazes > 0)
    g_string_append_printf (
        g_string_append_c (text, '\n'),
        _ ("Mazes in which the first is better than the second: %u. Worse: %u. The same: %u."),
        first.n_better, first.n_worse, first.n_mazes - first.n_better - first.n_worse);
  return g_string_free (text, FALSE);
}

static gboolean
fill_review (MwReview *review, GVariant *summary, GVariant *details, GError **error)
{
  g_autoptr (MwMouseResult) result = unpack_result (summary);

  result->log = mw_unpack_listing (details, 0);
  result->script = mw_unpack_bytes (details, 1);
  result->lines = g_array_new (FALSE, FALSE, sizeof (guint32));
  mw_unpack_array (details, 2, result->lines);
  return mw_mouse_review_fill (review, result, error);
}

static void
write_csv (const MwSheet *sheet, FILE *stream)
{
  mw_race_write_csv (sheet->race, stream);
}

const MwSheetKind mw_mouse_sheet = {
  .takes = MW_MOUSE_TAKES,
  .summary_type = SUMMARY_TYPE,
  .details_type = DETAILS_TYPE,
  .plan = plan,
  .run = run,
  .take = take,
  .get_cell = get_cell,
  .find_run = find_run,
  .describe_run = describe_run,
  .sum_up = sum_up,
  .fill_review = fill_review,
  .write_csv = write_csv,
};
