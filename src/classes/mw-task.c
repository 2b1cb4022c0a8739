#include "classes/mw-task.h"

static void
free_column (gpointer column)
{
  g_free (((MwColumn *) column)->name);
  g_free (((MwColumn *) column)->file);
  g_free (column);
}

MwTask *
mw_task_new (const MwProgramOptions *options)
{
  g_return_val_if_fail (options != NULL, NULL);

  MwTask *task = g_new (MwTask, 1);

  *task =
      (MwTask){ options, g_ptr_array_new_with_free_func ((GDestroyNotify) mw_exercise_free),
                g_ptr_array_new_with_free_func (free_column), g_hash_table_new (g_str_hash, g_str_equal) };
  return task;
}

void
mw_task_free (MwTask *task)
{
  g_return_if_fail (task != NULL);

  g_hash_table_unref (task->columns_by_name);
  g_ptr_array_unref (task->columns);
  g_ptr_array_unref (task->exercises);
  g_free (task);
}

char *
mw_name_maze_of_file (const char *file, guint index, guint count)
{
  return count > 1 ? g_strdup_printf ("%s#%u", file, index + 1) : g_strdup (file);
}

void
mw_task_add (MwTask *task, MwExercise *exercise, const char *file, guint first, guint end)
{
  g_return_if_fail (task != NULL && first < end);

  g_autofree char *first_name = mw_name_maze_of_file (file, first, exercise->count);

  if (g_hash_table_contains (task->columns_by_name, first_name))
    {
      mw_exercise_free (exercise);
      return;
    }
  for (guint index = first; index < end; index++)
    {
      MwColumn *column = g_new (MwColumn, 1);

      *column = (MwColumn){ mw_name_maze_of_file (file, index, exercise->count), g_strdup (file),
                            &exercise->mazes[index], task->exercises->len, index - first };
      g_ptr_array_add (task->columns, column);
      g_hash_table_insert (task->columns_by_name, column->name, column);
    }
  g_ptr_array_add (task->exercises, exercise);
}
