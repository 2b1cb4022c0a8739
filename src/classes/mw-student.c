#include "classes/mw-student.h"

#include <glib/gi18n.h>

#include "programs/mw-project.h"

void
mw_student_begin (MwStudent *student)
{
  g_return_if_fail (student != NULL && student->papers == NULL);

  const MwTask *task = student->task;

  student->said = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) mw_set_verdict_free);
  student->notes = g_new0 (char *, 1);
  student->papers = g_new0 (MwPaper, task->exercises->len);
  for (guint i = 0; i < task->columns->len; i++)
    {
      const MwColumn *column = task->columns->pdata[i];

      if (column->finding == 0)
        student->papers[column->exercise] = mw_paper_new (column->input->first, column->input->end);
    }
}

void
mw_student_clear (MwStudent *student)
{
  g_return_if_fail (student != NULL);

  for (guint i = 0; student->papers != NULL && i < student->task->exercises->len; i++)
    mw_paper_clear (&student->papers[i]);
  g_clear_pointer (&student->said, g_hash_table_unref);
  g_strfreev (student->notes);
  g_free (student->fingerprint);
  g_free (student->papers);
  g_free (student->name);
  g_free (student->path);
}

const char *
mw_student_get_fingerprint (MwStudent *student)
{
  g_return_val_if_fail (student != NULL, NULL);

  if (student->fingerprint == NULL)
    {
      g_auto (MwProject) project = mw_project_find (student->path, TRUE);

      student->fingerprint = mw_project_dup_fingerprint (&project);
    }
  return student->fingerprint;
}

static char *
dup_checksum (MwStudent *student, const MwColumn *column)
{
  const MwExercise *exercise = student->task->exercises->pdata[column->exercise];

  return mw_set_verdict_dup_checksum (mw_student_get_fingerprint (student), exercise->text);
}

gboolean
mw_student_read_said (MwStudent *student, const MwColumn *column, const MwAssignment *assignment,
                      GError **error)
{
  g_return_val_if_fail (student != NULL && column != NULL && assignment != NULL, FALSE);

  g_autofree char *group = mw_set_verdict_name_group (student->name, column->name);

  g_hash_table_remove (student->said, column);
  if (!g_key_file_has_group (assignment->file, group))
    return TRUE;

  g_autofree char *checksum = dup_checksum (student, column);
  MwSetVerdict *said = mw_set_verdict_read (assignment, group, checksum, error);
  if (said != NULL)
    g_hash_table_insert (student->said, (gpointer) column, said);
  return said != NULL;
}

void
mw_student_write_said (MwStudent *student, const MwColumn *column, const MwSetVerdict *said,
                       MwAssignment *assignment)
{
  g_return_if_fail (student != NULL && column != NULL);

  g_autofree char *group = mw_set_verdict_name_group (student->name, column->name);
  g_autofree char *checksum = dup_checksum (student, column);

  mw_set_verdict_write (said, assignment, group, checksum);
}

const MwColumn *
mw_student_find_column (const MwStudent *student, const char *name)
{
  g_return_val_if_fail (student != NULL && name != NULL, NULL);

  return g_hash_table_lookup (student->task->columns_by_name, name);
}

const MwSetVerdict *
mw_student_get_said (const MwStudent *student, const MwColumn *column)
{
  g_return_val_if_fail (student != NULL, NULL);

  return g_hash_table_lookup (student->said, column);
}

MwVerdict
mw_student_get_verdict (const MwStudent *student, const MwColumn *column)
{
  const MwSetVerdict *said = mw_student_get_said (student, column);

  return mw_set_verdict_holds (said) ? said->verdict : mw_student_get_finding (student, column)->verdict;
}

char *
mw_student_explain (const MwStudent *student, const MwColumn *column)
{
  const MwSetVerdict *said = mw_student_get_said (student, column);
  const char *reason = mw_set_verdict_holds (said) ? _ ("set by the teacher")
                                                   : mw_student_get_finding (student, column)->fault.message;
  const char *comment = mw_set_verdict_get_comment (said);

  if (reason != NULL && comment != NULL)
    return g_strconcat (reason, ": ", comment, NULL);
  return g_strdup (reason != NULL ? reason : comment);
}

MwTotal
mw_student_get_total (const MwStudent *student)
{
  MwTotal total = { .all = student->task->columns->len };

  for (guint i = 0; i < total.all; i++)
    {
      MwVerdict verdict = mw_student_get_verdict (student, student->task->columns->pdata[i]);

      total.valid += verdict == MW_VERDICT_VALID;
      total.to_look_at += mw_verdict_needs_look (verdict);
    }
  return total;
}

char *
mw_total_to_string (MwTotal total)
{
  return total.to_look_at > 0 ? g_strdup_printf ("%u to %u", total.valid, total.valid + total.to_look_at)
                              : g_strdup_printf ("%u", total.valid);
}
