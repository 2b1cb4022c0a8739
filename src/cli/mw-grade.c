#include <glib/gstdio.h>

#include "cli/mw-console.h"
#include "cli/mw-judging.h"
#include "cli/mw-running.h"
#include "render/mw-feedback.h"
#include "reports/mw-report-table.h"

typedef struct
{
  MwCall *call;
  MwAnswerOptions *judging;
  const MwProgramOptions *running;
  gboolean as_csv;
  char *feedback; /* the folder, or NULL */

  GPtrArray *inputs;    /* of MwInput */
  GPtrArray *exercises; /* one for each */
  GArray *columns;
  MwClass *class;
} Grade;

static void
clear_column (gpointer column)
{
  g_free (((MwColumn *) column)->name);
}

static gboolean
make_exercises (Grade *grade, GError **error)
{
  for (guint i = 0; i < grade->inputs->len; i++)
    {
      const MwInput *input = grade->inputs->pdata[i];
      g_autoptr (GFile) file = g_file_new_for_path (input->name);

      if (!g_file_test (input->name, G_FILE_TEST_IS_REGULAR))
        return mw_fail (error, MW_ERROR_INVALID,
                        _ ("programs are given the file of a maze, and “%s” is not one"), input->name);

      g_autoptr (GBytes) text = g_file_load_bytes (file, NULL, NULL, error);
      if (text == NULL || !mw_input_check_solvable (grade->call, input, grade->judging->as.algorithm))
        return FALSE;
      g_ptr_array_add (grade->exercises, mw_exercise_new (text, mw_maze_file_get (input->file, 0),
                                                          input->file->mazes->len, grade->judging, NULL));
      for (guint maze = input->first; maze < input->end; maze++)
        g_array_append_vals (grade->columns,
                             &(MwColumn){ mw_running_name_maze (input, maze),
                                          mw_maze_file_get (input->file, maze), i, maze - input->first },
                             1);
    }
  return TRUE;
}

static gboolean
open_class (Grade *grade, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_addv (builder, (const char **) grade->call->files + 1);
  g_strv_builder_add_many (builder, grade->feedback, NULL);
  g_strv_builder_add_many (builder, grade->call->output_path, NULL);

  g_auto (GStrv) others = g_strv_builder_end (builder);
  if ((grade->class = mw_class_open (grade->call->files[0], (const char *const *) others, error)) == NULL)
    return FALSE;
  for (guint i = 0; i < grade->class->skipped->len; i++)
    mw_console_say (grade->call, _ ("%s: warning: this is no program, and has no row"),
                    (const char *) grade->class->skipped->pdata[i]);
  return grade->feedback == NULL || g_mkdir_with_parents (grade->feedback, 0777) == 0
         || mw_fail (error, MW_ERROR_INVALID, _ ("cannot make the folder “%s”: %s"), grade->feedback,
                     g_strerror (errno));
}

static void
write_json (const Grade *grade, const MwStudent *student, FILE *stream)
{
  for (guint i = 0; i < grade->columns->len; i++)
    {
      const MwColumn *column = &g_array_index (grade->columns, MwColumn, i);
      g_autoptr (JsonObject) object = json_object_new ();

      mw_json_set_text (object, "student", student->name);
      mw_json_set_text (object, "file", ((const MwInput *) grade->inputs->pdata[column->exercise])->name);
      mw_judging_set_json (object, student->path, column->maze, mw_column_get_finding (column, student));
      mw_json_write (stream, object);
    }
}

static void
write_table (const Grade *grade, FILE *stream)
{
  guint count = grade->columns->len;
  g_autofree char *alignments = g_strnfill (count + 2, 'l');

  alignments[count + 1] = 'r';

  g_autoptr (MwReportTable) table = mw_report_table_new (alignments, "student");
  for (guint i = 0; i < count; i++)
    mw_report_table_add (table, g_array_index (grade->columns, MwColumn, i).name);
  mw_report_table_add (table, "total");
  for (guint i = 0; i < grade->class->students->len; i++)
    {
      const MwStudent *student = mw_class_get (grade->class, i);

      mw_report_table_add (table, student->name);
      for (guint j = 0; j < count; j++)
        mw_report_table_add (
            table,
            mw_verdict_get_id (
                mw_column_get_finding (&g_array_index (grade->columns, MwColumn, j), student)->verdict));
      mw_report_table_add_count (table, TRUE, mw_class_count_valid (grade->class, student));
    }
  (grade->as_csv ? mw_report_table_write_csv : mw_report_table_write) (table, stream);
}

/* The table has no room for reasons, so each student's first follows it. */
static void
write_faults (const Grade *grade, FILE *stream)
{
  g_autoptr (MwReportTable) table = mw_report_table_new ("lll", "student maze fault");
  gboolean has_any = FALSE;

  for (guint i = 0; i < grade->class->students->len; i++)
    for (guint j = 0; j < grade->columns->len; j++)
      {
        const MwColumn *column = &g_array_index (grade->columns, MwColumn, j);
        const MwFinding *finding = mw_column_get_finding (column, mw_class_get (grade->class, i));

        if (!mw_finding_has_fault (finding))
          continue;
        mw_report_table_add (table, mw_class_get (grade->class, i)->name);
        mw_report_table_add (table, column->name);
        mw_report_table_add (table, finding->fault.message);
        has_any = TRUE;
        break;
      }
  if (has_any && fputc ('\n', stream) != EOF)
    mw_report_table_write (table, stream);
}

/* A program that does not find its maze says nothing, or crashes, on every one. */
static gboolean
may_have_missed_maze (const Grade *grade, const MwStudent *student)
{
  for (guint i = 0; i < grade->columns->len; i++)
    {
      MwVerdict verdict =
          mw_column_get_finding (&g_array_index (grade->columns, MwColumn, i), student)->verdict;

      if (verdict != MW_VERDICT_UNANSWERED && verdict != MW_VERDICT_CRASHED)
        return FALSE;
    }
  return TRUE;
}

static void
write_advice (const Grade *grade, FILE *stream)
{
  gboolean is_needed = FALSE;

  for (guint i = 0; i < grade->class->students->len; i++)
    is_needed |= may_have_missed_maze (grade, mw_class_get (grade->class, i));
  if (is_needed)
    fprintf (stream, "\n%s\n",
             _ ("If programs ask questions or use other files, see --input, --maze-as and --answer-file."));
}

static gboolean
grade_class (Grade *grade, GError **error)
{
  MwCall *call = grade->call;
  FILE *stream = make_exercises (grade, error) && open_class (grade, error)
                     ? mw_console_open_output (call, error)
                     : NULL;

  grade->judging->keeps_script = grade->feedback != NULL;
  if (stream == NULL
      || !mw_class_grade (grade->class, grade->exercises, grade->running, grade->feedback != NULL,
                          &call->progress, error))
    return FALSE;
  mw_console_clear (call);
  for (guint i = 0; i < grade->class->students->len; i++)
    {
      if (mw_class_count_valid (grade->class, mw_class_get (grade->class, i)) < grade->columns->len)
        mw_call_raise_status (call, MW_EXIT_NEGATIVE);
      if (call->json)
        write_json (grade, mw_class_get (grade->class, i), stream);
    }
  if (!call->json)
    write_table (grade, stream);
  if (!call->json && !grade->as_csv)
    {
      write_faults (grade, stream);
      write_advice (grade, stream);
    }
  return grade->feedback == NULL
         || mw_feedback_write (grade->feedback, grade->class, grade->columns, &call->progress, error);
}

static gboolean
run_command (MwCall *call, GError **error)
{
  g_auto (MwAnswerOptions) judging = MW_ANSWER_OPTIONS;
  g_auto (MwRunning) running = { 0 };
  g_autofree char *feedback = NULL;
  Grade grade = { call, &judging, &running.options };
  GOptionEntry entries[] = {
    [MW_N_RUNNING_ENTRIES] = { "maze-as", 0, 0, G_OPTION_ARG_FILENAME, &running.options.maze_name,
                               _ ("Give the maze this name, not maze.txt"), _ ("NAME") },
    { "input", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &running.options.input,
      _ ("Type this line, not the maze; {maze} is its name"), _ ("TEXT") },
    { "answer-file", 0, 0, G_OPTION_ARG_FILENAME, &running.options.answer_name,
      _ ("Judge this file, which the program writes"), _ ("NAME") },
    { "feedback", 0, 0, G_OPTION_ARG_FILENAME, &feedback, _ ("Write a page for each student here"),
      _ ("FOLDER") },
    G_OPTION_ENTRY_NULL,
  };

  mw_running_describe (&running, entries);
  if (!mw_judging_parse (call, entries, &judging, &grade.as_csv, error)
      || !mw_running_begin (&running, call, error))
    return FALSE;

  g_autoptr (GPtrArray) inputs = mw_running_load_mazes (call, error);
  g_autoptr (GPtrArray) exercises = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_exercise_free);
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (MwColumn));

  g_array_set_clear_func (columns, clear_column);
  grade.inputs = inputs;
  grade.exercises = exercises;
  grade.columns = columns;
  grade.feedback = feedback;

  gboolean is_done = inputs != NULL && grade_class (&grade, error);
  g_clear_pointer (&grade.class, mw_class_free);
  return is_done;
}

const MwCommand mw_command_grade = {
  .name = "grade",
  .operands = N_ ("CLASS MAZE…"),
  .summary = N_ ("Build and run each student's program, and mark what it prints"),
  .min_files = 2,
  .max_files = G_MAXUINT,
  .takes = MW_TAKES_READING | MW_TAKES_HEURISTIC | MW_TAKES_ORDER | MW_TAKES_JSON,
  .run = run_command,
};
