#include "classes/mw-task.h"

#include <glib/gi18n.h>

static void
free_column (gpointer column)
{
  g_free (((MwColumn *) column)->name);
  g_free (column);
}

/* NULL, with the reason in @diagnostics, if programs cannot be set the mazes of @input. */
static MwExercise *
make_exercise (const MwTask *task, const MwInput *input, const MwAssignment *assignment,
               MwDiagnostics *diagnostics)
{
  g_autofree char *given =
      assignment != NULL ? mw_assignment_find_given (assignment, input->name) : g_strdup (input->name);
  g_autoptr (GFile) file = g_file_new_for_path (given);
  g_autoptr (GBytes) text =
      g_file_test (given, G_FILE_TEST_IS_REGULAR) ? g_file_load_bytes (file, NULL, NULL, NULL) : NULL;
  MwRunOptions demanded = task->options.run;

  demanded.algorithm = mw_answer_options_get_solver (&task->options.judging);
  if (text == NULL)
    mw_diagnostics_error (diagnostics, NULL, 0,
                          _ ("programs are given the file of a maze, and “%s” is not one"), given);
  else if (mw_input_require_squares (input, _ ("answers are marked only on square cells"), diagnostics))
    mw_input_find_obstacles (input, &demanded, diagnostics);
  if (mw_diagnostics_have_errors (diagnostics))
    return NULL;
  return mw_exercise_new (given, text, mw_maze_file_get (input->file, 0), input->file->mazes->len,
                          &task->options.judging, NULL);
}

static char *
name_column (const MwInput *input, guint index, const MwAssignment *assignment)
{
  g_autofree char *name = mw_input_name_maze (input, index);

  return assignment != NULL ? mw_assignment_relate (assignment, name) : g_steal_pointer (&name);
}

/* A file that is there already is passed over. Returns FALSE if the reporter gives up. */
static gboolean
add_input (MwTask *task, const MwInput *input, const MwAssignment *assignment, const MwReporter *reporter)
{
  g_autofree char *first_name = name_column (input, input->first, assignment);
  g_autoptr (MwDiagnostics) diagnostics = mw_diagnostics_new ();

  if (g_hash_table_contains (task->columns_by_name, first_name))
    return TRUE;

  MwExercise *exercise = make_exercise (task, input, assignment, diagnostics);
  for (guint index = input->first; exercise != NULL && index < input->end; index++)
    {
      MwColumn *column = g_new (MwColumn, 1);

      *column = (MwColumn){ name_column (input, index, assignment), input, &exercise->mazes[index],
                            task->exercises->len, index - input->first };
      g_ptr_array_add (task->columns, column);
      g_hash_table_insert (task->columns_by_name, column->name, column);
    }
  if (exercise != NULL)
    g_ptr_array_add (task->exercises, exercise);
  return reporter->hear (input->name, diagnostics, TRUE, reporter->data);
}

MwTask *
mw_task_new (const MwTyped *typed, const MwAssignment *assignment, const MwReporter *reporter, GError **error)
{
  g_return_val_if_fail (typed != NULL && reporter != NULL, NULL);

  g_autoptr (MwTask) task = g_new0 (MwTask, 1);

  task->typed = mw_typed_copy (typed);
  task->exercises = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_exercise_free);
  task->columns = g_ptr_array_new_with_free_func (free_column);
  task->columns_by_name = g_hash_table_new (g_str_hash, g_str_equal);
  if (!mw_options_read (&task->options, typed, error)
      || (task->inputs = mw_inputs_load (mw_typed_get_list (typed, "mazes"), &task->options, reporter, error))
             == NULL)
    return NULL;
  for (guint i = 0; i < task->inputs->len; i++)
    if (!add_input (task, task->inputs->pdata[i], assignment, reporter))
      return NULL;
  return g_steal_pointer (&task);
}

void
mw_task_free (MwTask *task)
{
  g_return_if_fail (task != NULL);

  g_hash_table_unref (task->columns_by_name);
  g_ptr_array_unref (task->columns);
  g_ptr_array_unref (task->exercises);
  g_clear_pointer (&task->inputs, g_ptr_array_unref);
  mw_options_clear (&task->options);
  mw_typed_free (task->typed);
  g_free (task);
}

void
mw_task_list_paths (const MwTask *task, GStrvBuilder *paths)
{
  g_return_if_fail (task != NULL && paths != NULL);

  const char *const *lists[] = { mw_typed_get_list (task->typed, "mazes"),
                                 mw_typed_get_list (task->typed, "library") };

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    if (lists[i] != NULL)
      g_strv_builder_addv (paths, (const char **) lists[i]);
  for (guint i = 0; i < task->inputs->len; i++)
    g_strv_builder_add (paths, ((const MwInput *) task->inputs->pdata[i])->name);
  for (guint i = 0; i < task->exercises->len; i++)
    g_strv_builder_add (paths, ((const MwExercise *) task->exercises->pdata[i])->name);
}
