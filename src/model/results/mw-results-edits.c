#include "model/results/mw-results-edits.h"

#include "model/results/mw-class-sheet.h"
#include "options/mw-assigning.h"

static void
put_paths (MwResults *self, MwAssignment *assignment, const char *key, GPtrArray *paths)
{
  g_autoptr (MwTyped) typed = mw_results_dup_typed (self);
  g_autoptr (GError) error = NULL;

  g_ptr_array_add (paths, NULL);
  mw_typed_set (typed, key, (const char *const *) paths->pdata);
  mw_assignment_put (assignment, MW_GROUP_WHOLE, typed, key, &error);
  mw_results_apply_edit (self, error);
}

/* Appends those of @paths that are not in @list yet, and are not @unwanted, which may be NULL. */
static void
append_new (GPtrArray *list, const char *const *paths, const char *unwanted)
{
  for (; *paths != NULL; paths++)
    {
      g_autofree char *whole = g_canonicalize_filename (*paths, NULL);

      if (g_strcmp0 (*paths, unwanted) != 0
          && !g_ptr_array_find_with_equal_func (list, whole, g_str_equal, NULL))
        g_ptr_array_add (list, g_steal_pointer (&whole));
    }
}

void
mw_results_add_paths (MwResults *self, const char *key, const char *const *paths)
{
  MwAssignment *assignment = mw_results_begin_edit (self);

  if (assignment == NULL)
    return;

  g_auto (GStrv) known = mw_assignment_list_paths (assignment, key);
  g_autoptr (GPtrArray) list = g_ptr_array_new_with_free_func (g_free);
  if (g_str_equal (key, "mice"))
    append_new (list, paths, NULL);
  append_new (list, (const char *const *) known, NULL);
  append_new (list, paths, NULL);
  put_paths (self, assignment, key, list);
}

void
mw_results_remove_path (MwResults *self, const char *key, const char *path)
{
  MwAssignment *assignment = mw_results_begin_edit (self);

  if (assignment == NULL)
    return;

  g_auto (GStrv) known = mw_assignment_list_paths (assignment, key);
  g_autoptr (GPtrArray) list = g_ptr_array_new_with_free_func (g_free);
  append_new (list, (const char *const *) known, path);
  put_paths (self, assignment, key, list);
}

GStrv
mw_results_list_paths (MwResults *self, const char *key)
{
  g_autoptr (MwAssignment) assignment = mw_assignment_open (mw_results_get_path (self), NULL);

  return assignment != NULL ? mw_assignment_list_paths (assignment, key) : g_new0 (char *, 1);
}

gboolean
mw_results_has_lost_mazes (MwResults *self)
{
  g_auto (GStrv) paths = mw_results_list_paths (self, "mazes");
  g_autoptr (GPtrArray) files = mw_inputs_list ((const char *const *) paths, NULL);

  for (guint i = 0; files != NULL && i < files->len; i++)
    if (!g_file_test (files->pdata[i], G_FILE_TEST_EXISTS))
      return TRUE;
  return files == NULL;
}

/* That of the program at the cursor. The assignment may already name a student by their file. */
static char *
name_own_group (MwResults *self, const MwAssignment *assignment)
{
  const MwSheet *sheet = mw_results_get_sheet (self);
  MwSheetRun run = sheet->kind->find_run (sheet, mw_results_get_cursor (self));

  if (sheet->race != NULL)
    return mw_assignment_name_mouse (assignment, run.path);

  g_autofree char *file = g_path_get_basename (run.path);
  g_autofree char *by_file = mw_assignment_name_group (MW_GROUP_STUDENT, file);
  return g_key_file_has_group (assignment->file, by_file)
             ? g_steal_pointer (&by_file)
             : mw_assignment_name_group (MW_GROUP_STUDENT, mw_class_get (sheet->class, run.program)->name);
}

void
mw_results_set_options (MwResults *self, const MwTyped *typed, const char *const *names, MwScope scope)
{
  MwAssignment *assignment = mw_results_begin_edit (self);
  g_autoptr (GError) error = NULL;

  if (assignment == NULL)
    return;

  g_autofree char *own = mw_sheet_has_cell (mw_results_get_sheet (self), mw_results_get_cursor (self))
                             ? name_own_group (self, assignment)
                             : NULL;
  for (; *names != NULL && error == NULL; names++)
    {
      /* All mice are in the same mazes, so they have the same goal. */
      gboolean is_common = scope != MW_FOR_THIS || own == NULL || g_str_equal (*names, "goal");

      if (scope == MW_FOR_THIS_AND_ALL && own != NULL)
        g_key_file_remove_key (assignment->file, own, *names, NULL);
      if (g_str_equal (*names, "no-sandbox"))
        g_object_set (self, "no-sandbox", mw_typed_has (typed, *names), NULL);
      else
        mw_assignment_put (assignment, is_common ? MW_GROUP_WHOLE : own, typed, *names, &error);
    }
  mw_results_apply_edit (self, error);
}

void
mw_results_set_option (MwResults *self, const char *name, const char *value, MwScope scope)
{
  g_autoptr (MwTyped) typed = mw_results_dup_typed (self);

  mw_typed_set (typed, name, (const char *[]){ value, NULL });
  mw_results_set_options (self, typed, (const char *[]){ name, NULL }, scope);
}

void
mw_results_set_reading (MwResults *self, const MwReadOptions *options)
{
  static const char *const names[] = { "format", "lines", "corners", "wall", "open", "start", "goal", NULL };
  g_autoptr (MwTyped) typed = mw_results_dup_typed (self);
  g_auto (GStrv) words = mw_read_options_list (options);

  for (const char *const *name = names; *name != NULL; name++)
    {
      g_autoptr (GPtrArray) values = g_ptr_array_new_null_terminated (1, NULL, TRUE);

      for (char **word = words; *word != NULL; word += 2)
        if (g_str_equal (*word + strlen ("--"), *name))
          g_ptr_array_add (values, word[1]);
      mw_typed_set (typed, *name, (const char *const *) values->pdata);
    }
  mw_results_set_options (self, typed, names, MW_FOR_ALL);
}

void
mw_results_say (MwResults *self, const MwSetVerdict *said, gboolean is_for_all_mazes, const char *outdated)
{
  const MwSheet *sheet = mw_results_get_sheet (self);
  MwPosition at = mw_results_get_cursor (self);

  g_return_if_fail (mw_sheet_has_cell (sheet, at) && sheet->class != NULL && said != NULL);

  MwStudent *student = mw_class_get (sheet->class, at.row);
  const MwColumn *current = mw_class_sheet_find_column (sheet, at);
  MwAssignment *assignment = mw_results_begin_edit (self);
  if (assignment == NULL)
    return;
  for (guint i = 0; i < student->task->columns->len; i++)
    {
      const MwColumn *column = student->task->columns->pdata[i];
      MwSetVerdict own = *said;
      const char *earlier = mw_set_verdict_get_comment (mw_student_get_said (student, column));

      if (column != current && !is_for_all_mazes)
        continue;
      if (column != current && earlier != NULL && g_strcmp0 (earlier, outdated) != 0)
        own.comment = (char *) earlier;
      mw_student_write_said (student, column, &own, assignment);
      mw_student_read_said (student, column, assignment, NULL);
    }
  mw_results_note_edit (self);
}
