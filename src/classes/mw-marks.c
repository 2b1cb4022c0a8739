#include "classes/mw-marks.h"

#include "reports/mw-report-table.h"

/* A spreadsheet counts the verdicts, so there it is only the column of the fault that says what has been set.
 */
static void
add_student (MwReportTable *table, const MwStudent *student, const GPtrArray *names, gboolean as_csv)
{
  g_autofree char *total = mw_total_to_string (mw_student_get_total (student));

  mw_report_table_add (table, student->name);
  for (guint i = 0; i < names->len; i++)
    {
      const MwColumn *column = mw_student_find_column (student, names->pdata[i]);
      gboolean is_marked = !as_csv && mw_set_verdict_holds (mw_student_get_said (student, column));
      g_autofree char *verdict =
          column != NULL ? g_strconcat (mw_verdict_get_id (mw_student_get_verdict (student, column)),
                                        is_marked ? " (set)" : "", NULL)
                         : NULL;

      mw_report_table_add (table, verdict);
    }
  mw_report_table_add (table, total);
  for (guint i = 0; as_csv && i < names->len; i++)
    {
      const MwColumn *column = mw_student_find_column (student, names->pdata[i]);
      g_autofree char *fault = column != NULL ? mw_student_explain (student, column) : NULL;

      mw_report_table_add (table, fault);
    }
}

static void
write_table (const MwClass *class, gboolean as_csv, FILE *stream)
{
  g_autoptr (GPtrArray) columns = mw_class_list_columns (class);
  guint n_faults = as_csv ? columns->len : 0;
  g_autofree char *alignments = g_strnfill (columns->len + 2 + n_faults, 'l');

  alignments[columns->len + 1] = 'r';

  g_autoptr (MwReportTable) table = mw_report_table_new (alignments, "student");
  for (guint i = 0; i < columns->len; i++)
    mw_report_table_add (table, columns->pdata[i]);
  mw_report_table_add (table, "total");
  for (guint i = 0; i < n_faults; i++)
    {
      g_autofree char *heading = g_strconcat ("fault in ", columns->pdata[i], NULL);

      mw_report_table_add (table, heading);
    }

  for (guint row = 0; row < class->students->len; row++)
    add_student (table, mw_class_get (class, row), columns, as_csv);
  (as_csv ? mw_report_table_write_csv : mw_report_table_write) (table, stream);
}

/* Lists each student's first finding that is a fault or, if @needs_look, that is no mark yet. */
static void
write_reasons (const MwClass *class, gboolean needs_look, FILE *stream)
{
  g_autoptr (MwReportTable) table = mw_report_table_new ("lll", "student maze");
  gboolean has_any = FALSE;

  mw_report_table_add (table, needs_look ? "needs a look" : "fault");
  for (guint i = 0; i < class->students->len; i++)
    {
      const MwStudent *student = mw_class_get (class, i);

      for (guint j = 0; j < student->task->columns->len; j++)
        {
          const MwColumn *column = student->task->columns->pdata[j];
          MwVerdict verdict = mw_student_get_verdict (student, column);
          g_autofree char *reason = mw_student_explain (student, column);

          if (verdict == MW_VERDICT_VALID || reason == NULL || mw_verdict_needs_look (verdict) != needs_look)
            continue;
          mw_report_table_add (table, student->name);
          mw_report_table_add (table, column->name);
          mw_report_table_add (table, reason);
          has_any = TRUE;
          break;
        }
    }
  if (has_any && fputc ('\n', stream) != EOF)
    mw_report_table_write (table, stream);
}

void
mw_marks_write_text (const MwClass *class, FILE *stream)
{
  g_return_if_fail (class != NULL);

  MwTotal sum = { 0 };

  write_table (class, FALSE, stream);
  write_reasons (class, FALSE, stream);
  write_reasons (class, TRUE, stream);
  for (guint i = 0; i < class->students->len; i++)
    {
      MwTotal total = mw_student_get_total (mw_class_get (class, i));

      sum = (MwTotal){ sum.valid + total.valid, sum.to_look_at + total.to_look_at, sum.all + total.all };
    }
  if (sum.to_look_at > 0)
    fprintf (stream, "\n%u valid, %u not valid, %u in need of a look\n", sum.valid,
             sum.all - sum.valid - sum.to_look_at, sum.to_look_at);
}

void
mw_marks_write_csv (const MwClass *class, FILE *stream)
{
  g_return_if_fail (class != NULL);

  write_table (class, TRUE, stream);
}
