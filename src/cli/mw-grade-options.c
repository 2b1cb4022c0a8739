#include "cli/mw-grade-options.h"

#include "cli/mw-judging.h"

static gboolean
add_exercise (MwGradeOptions *options, const MwInput *input, GError **error)
{
  MwCall *call = options->call;
  g_autofree char *given = call->assignment != NULL ? mw_assignment_find_given (call->assignment, input->name)
                                                    : g_strdup (input->name);
  g_autoptr (GFile) file = g_file_new_for_path (given);

  if (!g_file_test (given, G_FILE_TEST_IS_REGULAR))
    return mw_fail (error, MW_ERROR_INVALID, _ ("programs are given the file of a maze, and “%s” is not one"),
                    given);

  g_autoptr (GBytes) text = g_file_load_bytes (file, NULL, NULL, error);
  if (text == NULL
      || !mw_input_check_solvable (call, input, mw_answer_options_get_solver (&options->judging)))
    return FALSE;
  mw_task_add (options->task,
               mw_exercise_new (given, text, mw_maze_file_get (input->file, 0), input->file->mazes->len,
                                &options->judging, NULL),
               input->name, input->first, input->end);
  return TRUE;
}

static gboolean
read_options (MwGradeOptions *options, GError **error)
{
  MwProgramOptions *running = &options->running.options;
  GOptionEntry entries[] = {
    [MW_N_RUNNING_ENTRIES] = { "maze-as", 0, 0, G_OPTION_ARG_FILENAME, &running->maze_name,
                               _ ("Give the maze this name, not maze.txt"), _ ("NAME") },
    { "input", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &running->input,
      _ ("Type this line, not the maze; {maze} is its name"), _ ("TEXT") },
    { "answer-file", 0, 0, G_OPTION_ARG_FILENAME, &running->answer_name,
      _ ("Judge this file, which the program writes"), _ ("NAME") },
    { "feedback", 0, 0, G_OPTION_ARG_FILENAME, &options->feedback, _ ("Write a page for each student here"),
      _ ("FOLDER") },
    G_OPTION_ENTRY_NULL,
  };

  mw_running_describe (&options->running, entries);
  if (!mw_judging_parse (options->call, entries, &options->judging, &options->as_csv, error)
      || !mw_running_complete (&options->running, options->call, error)
      || (options->inputs = mw_running_load_mazes (options->call, error)) == NULL)
    return FALSE;
  options->judging.keeps_script = options->feedback != NULL;
  options->task = mw_task_new (running);
  for (guint i = 0; i < options->inputs->len; i++)
    if (!add_exercise (options, options->inputs->pdata[i], error))
      return FALSE;
  return TRUE;
}

MwGradeOptions *
mw_grade_options_new (MwCall *call, GError **error)
{
  g_return_val_if_fail (call != NULL, NULL);

  g_autoptr (MwGradeOptions) options = g_new0 (MwGradeOptions, 1);

  options->call = call;
  return read_options (options, error) ? g_steal_pointer (&options) : NULL;
}

MwGradeOptions *
mw_grade_options_new_for_student (const MwGradeOptions *class, GStrv arguments, const char *student,
                                  GError **error)
{
  g_return_val_if_fail (class != NULL && student != NULL, NULL);

  g_autoptr (MwGradeOptions) options = g_new0 (MwGradeOptions, 1);

  options->own_call = (MwCall){ class->call->command, g_strdupv (arguments), .student = student,
                                .run = MW_RUN_OPTIONS (NULL), .progress = class->call->progress };
  options->call = &options->own_call;
  if (read_options (options, error))
    return g_steal_pointer (&options);
  if (error != NULL && *error == NULL)
    mw_fail (error, MW_ERROR_INVALID, _ ("the mazes of “%s” cannot be used"), student);
  else if (error != NULL && !g_str_has_prefix ((*error)->message, class->call->assignment_path))
    g_prefix_error (error, "%s, [student %s]: ", class->call->assignment_path, student);
  return NULL;
}

void
mw_grade_options_free (MwGradeOptions *options)
{
  g_return_if_fail (options != NULL);

  g_clear_pointer (&options->task, mw_task_free);
  g_clear_pointer (&options->inputs, g_ptr_array_unref);
  mw_answer_options_clear (&options->judging);
  mw_running_clear (&options->running);
  mw_call_clear (&options->own_call);
  g_free (options->feedback);
  g_free (options);
}

void
mw_grade_options_list_paths (const MwGradeOptions *options, GStrvBuilder *paths)
{
  g_return_if_fail (options != NULL);

  GStrv libraries = options->running.options.limits.libraries;

  g_strv_builder_addv (paths, (const char **) options->call->files + 1);
  g_strv_builder_add_many (paths, options->call->assignment_path, NULL);
  if (libraries != NULL)
    g_strv_builder_addv (paths, (const char **) libraries);
  for (guint i = 0; i < options->inputs->len; i++)
    g_strv_builder_add (paths, ((const MwInput *) options->inputs->pdata[i])->name);
  for (guint i = 0; i < options->task->exercises->len; i++)
    g_strv_builder_add (paths, ((const MwExercise *) options->task->exercises->pdata[i])->name);
}
