#include "model/results/mw-class-sheet.h"

#include <glib/gi18n.h>

#include "classes/mw-grading.h"
#include "classes/mw-marks.h"
#include "core/mw-error.h"
#include "core/mw-text.h"
#include "model/mw-answer-review.h"
#include "model/results/mw-packing.h"
#include "model/results/mw-store.h"

/* The paper and the notes; and all the findings, with the output. */
#define SUMMARY_TYPE "(" MW_FINDINGS_TYPE MW_TEXT_TYPE "aay)"
#define DETAILS_TYPE "(" MW_FINDINGS_TYPE MW_LISTING_TYPE ")"

enum
{
  NAME_COLUMN,
  TOTAL_COLUMN,
  FIRST_MAZE_COLUMN
};

typedef struct
{
  const MwKeeper *keeper;
  guint n_exercises;
} Running;

const char *
mw_verdict_get_title (MwVerdict verdict)
{
  static const char *const titles[MW_N_VERDICTS] = {
    N_ ("Unanswered"), N_ ("Valid"),     N_ ("Unreadable"),      N_ ("Wrong"),  N_ ("Not built"),
    N_ ("Crashed"),    N_ ("Timed out"), N_ ("Too much output"), N_ ("Not run")
  };

  g_return_val_if_fail (verdict < MW_N_VERDICTS, NULL);

  return _ (titles[verdict]);
}

static guint
count_slots (const MwSheet *sheet)
{
  return sheet->keys->len / sheet->n_programs;
}

static void
make_keys (MwSheet *sheet, guint index)
{
  MwStudent *student = mw_class_get (sheet->class, index);
  const MwTask *task = student->task;
  g_autofree char *program =
      mw_sheet_identify_program (sheet, student->path, mw_student_get_fingerprint (student), task->typed);

  for (guint i = 0; i < task->columns->len; i++)
    {
      const MwColumn *column = task->columns->pdata[i];
      const MwExercise *exercise = task->exercises->pdata[column->exercise];

      if (column->finding == 0)
        sheet->keys->pdata[index * count_slots (sheet) + column->exercise] =
            mw_store_make_key ((const char *[]){ program, mw_sheet_identify_file (sheet, column->input->name),
                                                 mw_sheet_identify_file (sheet, exercise->name), NULL });
    }
}

static gboolean
plan (MwSheet *sheet, const MwReporter *reporter, GError **error)
{
  if (!mw_typed_has (sheet->typed, "class"))
    return mw_fail (error, MW_ERROR_INVALID, _ ("this assignment does not say where the submissions are"));
  if ((sheet->class =
           mw_class_open (sheet->typed, sheet->assignment, (const char *[]){ NULL }, reporter, error))
      == NULL)
    return FALSE;

  const MwTask *common = sheet->class->tasks->pdata[0];
  mw_class_keep_details (sheet->class);
  sheet->options = &common->options;
  sheet->inputs = common->inputs;
  sheet->n_programs = sheet->class->students->len;
  sheet->maze_names = mw_class_list_columns (sheet->class);
  g_ptr_array_add (sheet->columns, g_strdup (_ ("Student")));
  g_ptr_array_add (sheet->columns, g_strdup (_ ("Total")));
  mw_sheet_add_short_titles (sheet->columns, sheet->maze_names);
  g_ptr_array_set_size (sheet->keys, (int) (sheet->n_programs * mw_class_count_exercises (sheet->class)));
  for (guint i = 0; i < sheet->n_programs; i++)
    {
      g_ptr_array_add (sheet->rows,
                       mw_text_escape (mw_class_get (sheet->class, i)->name, MW_TEXT_FOR_SCREEN));
      make_keys (sheet, i);
      if (!mw_progress_report (reporter->progress, MW_PROGRESS_UNKNOWN, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
keep_outcome (guint student, guint exercise, MwOutcome *outcome, GStrv notes, gpointer data, GError **error)
{
  const Running *running = data;
  g_autoptr (GVariant) details = g_variant_ref_sink (
      g_variant_new ("(**)", mw_pack_findings (outcome->findings), mw_pack_listing (outcome->listing)));
  MwPaper paper = { 0 };

  mw_paper_fill_in (&paper, g_steal_pointer (&outcome->findings), outcome->listing);

  g_autoptr (GVariant) summary = g_variant_ref_sink (
      g_variant_new ("(**^aay)", mw_pack_findings (paper.findings), mw_pack_text (paper.excerpt), notes));
  mw_paper_clear (&paper);
  return running->keeper->keep (student * running->n_exercises + exercise, summary, details,
                                running->keeper->data, error);
}

static gboolean
run (const MwSheet *sheet, MwBatchPart part, const MwKeeper *keeper, const MwProgress *progress,
     GError **error)
{
  return mw_class_run (sheet->class, part, keep_outcome, &(Running){ keeper, count_slots (sheet) }, progress,
                       error);
}

static void
take (MwSheet *sheet, guint slot, GVariant *summary)
{
  MwStudent *student = mw_class_get (sheet->class, slot / count_slots (sheet));
  MwPaper *paper = &student->papers[slot % count_slots (sheet)];
  guint first = g_array_index (paper->findings, MwFinding, 0).maze, count = paper->findings->len;

  mw_paper_clear (paper);
  if (summary == NULL)
    {
      *paper = mw_paper_new (first, first + count);
      return;
    }
  *paper = (MwPaper){ mw_unpack_findings (summary, 0), mw_unpack_text (summary, 1), .is_done = TRUE };
  g_strfreev (student->notes);
  g_variant_get_child (summary, 2, "^aay", &student->notes);
}

static MwTone
get_tone (const MwStudent *student, const MwColumn *column)
{
  MwVerdict verdict = mw_student_get_verdict (student, column);

  if (!student->papers[column->exercise].is_done)
    return MW_TONE_WAITING;
  return verdict == MW_VERDICT_VALID       ? MW_TONE_GOOD
         : mw_verdict_needs_look (verdict) ? MW_TONE_LOOK
                                           : MW_TONE_BAD;
}

const MwColumn *
mw_class_sheet_find_column (const MwSheet *sheet, MwPosition at)
{
  g_return_val_if_fail (mw_sheet_has_cell (sheet, at) && sheet->class != NULL, NULL);

  const MwStudent *student = mw_class_get (sheet->class, at.row);
  const MwColumn *worst = NULL;

  if (at.column >= FIRST_MAZE_COLUMN)
    return mw_student_find_column (student, sheet->maze_names->pdata[at.column - FIRST_MAZE_COLUMN]);
  for (guint i = 0; i < student->task->columns->len; i++)
    if (worst == NULL || get_tone (student, student->task->columns->pdata[i]) > get_tone (student, worst))
      worst = student->task->columns->pdata[i];
  return worst;
}

static MwSheetCell
get_total (const MwStudent *student)
{
  MwTotal total = mw_student_get_total (student);
  MwSheetCell cell = { "", MW_TONE_PLAIN, total.valid + total.to_look_at / (total.all + 1.0) };

  for (guint i = 0; i < student->task->exercises->len; i++)
    if (!student->papers[i].is_done)
      return (MwSheetCell){ "…", MW_TONE_WAITING, -1 };
  g_snprintf (cell.text, sizeof cell.text, total.to_look_at > 0 ? _ ("%u to %u") : "%u", total.valid,
              total.valid + total.to_look_at);
  return cell;
}

static MwSheetCell
get_cell (const MwSheet *sheet, MwPosition at)
{
  const MwStudent *student = mw_class_get (sheet->class, at.row);
  const MwColumn *column = at.column >= FIRST_MAZE_COLUMN ? mw_class_sheet_find_column (sheet, at) : NULL;

  if (column == NULL)
    return at.column == TOTAL_COLUMN ? get_total (student) : (MwSheetCell){ "" };

  MwTone tone = get_tone (student, column);
  MwVerdict verdict = mw_student_get_verdict (student, column);
  const MwSetVerdict *said = mw_student_get_said (student, column);
  gboolean has_lapsed = said != NULL && said->has_lapsed;
  MwSheetCell cell = { "", tone, tone * MW_N_VERDICTS + verdict,
                       .is_stop = tone >= MW_TONE_BAD || has_lapsed };
  g_snprintf (cell.text, sizeof cell.text,
              has_lapsed                    ? _ ("%s (lapsed)")
              : mw_set_verdict_holds (said) ? _ ("%s (set)")
                                            : "%s",
              tone == MW_TONE_WAITING ? "…" : mw_verdict_get_title (verdict));
  if (mw_set_verdict_get_comment (said) != NULL)
    g_strlcat (cell.text, " ✎", sizeof cell.text);
  return cell;
}

static MwSheetRun
find_run (const MwSheet *sheet, MwPosition at)
{
  const MwStudent *student = mw_class_get (sheet->class, at.row);
  const MwColumn *column = mw_class_sheet_find_column (sheet, at);
  MwSheetRun found = { at.row,        at.row * count_slots (sheet), sheet->rows->pdata[at.row],
                       student->path, &student->task->options,      sheet->columns->pdata[at.column] };

  if (column == NULL)
    return found;

  guint place = 0;
  g_ptr_array_find_with_equal_func (sheet->maze_names, column->name, g_str_equal, &place);
  found.cell = (MwPosition){ at.row, FIRST_MAZE_COLUMN + (int) place };
  found.slot += column->exercise;
  found.maze_name = sheet->columns->pdata[found.cell.column];
  found.input = column->input;
  found.maze = column->input->first + column->finding;
  return found;
}

static char *
describe_run (const MwSheet *sheet, MwPosition at)
{
  const MwStudent *student = mw_class_get (sheet->class, at.row);
  const MwColumn *column = mw_class_sheet_find_column (sheet, at);
  const MwSetVerdict *said = mw_student_get_said (student, column);
  g_autofree char *found = mw_answer_review_describe (column->maze, mw_student_get_finding (student, column));
  g_autoptr (GString) text = g_string_new (NULL);

  if (mw_set_verdict_holds (said))
    g_string_printf (text, _ ("You have set this to “%s”."), mw_verdict_get_title (said->verdict));
  else
    g_string_assign (text, found);
  if (said != NULL && said->has_lapsed)
    g_string_append_printf (text, " %s", _ ("What you said of an earlier version has lapsed."));
  else if (said != NULL && said->comment != NULL)
    g_string_append_printf (text, " %s", said->comment);
  return mw_text_make_safe (text->str, -1);
}

static char *
sum_up (const MwSheet *sheet)
{
  guint counts[MW_TONE_LOOK + 1] = { 0 };

  for (guint row = 0; row < sheet->n_programs; row++)
    {
      const MwStudent *student = mw_class_get (sheet->class, row);

      for (guint i = 0; i < student->task->columns->len; i++)
        counts[get_tone (student, student->task->columns->pdata[i])]++;
    }
  return g_strdup_printf (_ ("Students: %u. Valid: %u. Not valid: %u. In need of a look: %u."),
                          sheet->n_programs, counts[MW_TONE_GOOD], counts[MW_TONE_BAD], counts[MW_TONE_LOOK]);
}

/* With --maze, the other mazes of the file have not been judged. */
static gboolean
fill_review (MwReview *review, GVariant *summary, GVariant *details, GError **error)
{
  g_autoptr (GArray) judged = mw_unpack_findings (details, 0);
  g_autoptr (GArray) findings = mw_findings_new (review->mazes->len);
  g_auto (GStrv) notes = NULL;

  for (guint i = 0; i < judged->len; i++)
    {
      MwFinding *finding = &g_array_index (judged, MwFinding, i);

      g_array_index (findings, MwFinding, finding->maze) = *finding;
      *finding = (MwFinding){ 0 };
    }
  g_variant_get_child (summary, 2, "^aay", &notes);
  review->listing = mw_unpack_listing (details, 1);
  mw_answer_review_fill (review, findings, notes);
  return TRUE;
}

static void
write_csv (const MwSheet *sheet, FILE *stream)
{
  mw_marks_write_csv (sheet->class, stream);
}

const MwSheetKind mw_class_sheet = {
  .takes = MW_GRADE_TAKES,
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
