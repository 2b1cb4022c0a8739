#include <glib/gstdio.h>

#include "classes/mw-grading.h"
#include "cli/mw-console.h"
#include "cli/mw-grade-options.h"
#include "cli/mw-marks.h"
#include "render/mw-feedback.h"

typedef struct
{
  MwCall *call;
  GPtrArray *options; /* of MwGradeOptions: those of the class, and then one for each of the names */
  GStrv names;        /* of the students who have a group in the assignment */
  MwClass *class;
} Grade;

static void
clear_grade (Grade *grade)
{
  g_clear_pointer (&grade->class, mw_class_free);
  g_ptr_array_unref (grade->options);
  g_strfreev (grade->names);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Grade, clear_grade)

static MwGradeOptions *
get_options (const Grade *grade, guint index)
{
  return grade->options->pdata[index];
}

static gboolean
read_options (Grade *grade, GError **error)
{
  g_auto (GStrv) arguments = g_strdupv (grade->call->arguments);
  MwGradeOptions *common = mw_grade_options_new (grade->call, error);

  if (common == NULL)
    return FALSE;
  g_ptr_array_add (grade->options, common);
  grade->names = grade->call->assignment != NULL ? mw_assignment_list_students (grade->call->assignment)
                                                 : g_new0 (char *, 1);
  for (char **name = grade->names; *name != NULL; name++)
    {
      MwGradeOptions *own = mw_grade_options_new_for_student (common, arguments, *name, error);

      if (own == NULL)
        return FALSE;
      g_ptr_array_add (grade->options, own);
    }
  return TRUE;
}

/* Whether @path holds what an earlier grading printed, and so is no student even if it lies among them. */
static gboolean
is_earlier_result (const char *path)
{
  g_autofree char *text = NULL;

  return path != NULL && g_file_test (path, G_FILE_TEST_IS_REGULAR)
         && g_file_get_contents (path, &text, NULL, NULL)
         && g_regex_match_simple ("^(student[ ,].*total|\\{\"student\":)", text, G_REGEX_RAW, 0);
}

static gboolean
open_class (Grade *grade, GError **error)
{
  MwCall *call = grade->call;
  const char *feedback = get_options (grade, 0)->feedback;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (guint i = 0; i < grade->options->len; i++)
    mw_grade_options_list_paths (get_options (grade, i), builder);

  g_auto (GStrv) inputs = g_strv_builder_end (builder);
  for (char **input = inputs; *input != NULL; input++)
    if (!mw_output_check_spares (call->output_path, *input, error))
      return FALSE;
  g_strv_builder_addv (builder, (const char **) inputs);
  if (is_earlier_result (call->output_path))
    g_strv_builder_add (builder, call->output_path);
  if (feedback != NULL && mw_feedback_is_only_content (feedback))
    g_strv_builder_add (builder, feedback);

  g_auto (GStrv) others = g_strv_builder_end (builder);
  if ((grade->class = mw_class_open (call->files[0], (const char *const *) others, error)) == NULL)
    return FALSE;
  for (guint i = 0; i < grade->class->skipped->len; i++)
    mw_console_say (call, _ ("%s: warning: this is no program, and has no row"),
                    (const char *) grade->class->skipped->pdata[i]);
  return mw_class_check_spares (grade->class, call->output_path, error)
         && mw_class_check_spares (grade->class, feedback, error)
         && (feedback == NULL || mw_feedback_prepare (feedback, grade->class, error));
}

/* A group may name its student with the file's extension, or without. */
static void
set_tasks (const Grade *grade)
{
  for (guint group = 0; group < grade->options->len; group++)
    {
      const char *name = group > 0 ? grade->names[group - 1] : NULL;
      gboolean is_used = FALSE;

      mw_class_hide (grade->class, &get_options (grade, group)->running.options.limits);
      for (guint i = 0; i < grade->class->students->len; i++)
        {
          MwStudent *student = mw_class_get (grade->class, i);
          g_autofree char *file = g_path_get_basename (student->path);

          if (name != NULL && !g_str_equal (name, student->name) && !g_str_equal (name, file))
            continue;
          student->task = get_options (grade, group)->task;
          is_used = TRUE;
        }
      if (!is_used)
        mw_console_say (grade->call, _ ("%s: warning: there is no student “%s”"),
                        grade->call->assignment_path, name);
    }
}

static gboolean
run_command (MwCall *call, GError **error)
{
  g_auto (Grade) grade = { call, g_ptr_array_new_with_free_func ((GDestroyNotify) mw_grade_options_free) };

  if (!read_options (&grade, error) || !open_class (&grade, error))
    return FALSE;
  set_tasks (&grade);
  mw_console_catch_signals (call);

  const MwGradeOptions *common = get_options (&grade, 0);
  FILE *stream = mw_console_open_output (call, error);
  if (stream == NULL || !mw_class_grade (grade.class, common->feedback != NULL, &call->progress, error))
    return FALSE;
  mw_console_clear (call);
  for (guint i = 0; i < grade.class->students->len; i++)
    {
      MwTotal total = mw_student_get_total (mw_class_get (grade.class, i));

      if (total.valid < total.all)
        mw_call_raise_status (call, MW_EXIT_NEGATIVE);
    }
  (call->json       ? mw_marks_write_json
   : common->as_csv ? mw_marks_write_csv
                    : mw_marks_write_text) (grade.class, stream);
  return common->feedback == NULL
         || mw_feedback_write (common->feedback, grade.class, &call->progress, error);
}

const MwCommand mw_command_grade = {
  .name = "grade",
  .operands = N_ ("CLASS MAZE…"),
  .summary = N_ ("Build and run each student's program, and mark what it prints"),
  .min_files = 2,
  .max_files = G_MAXUINT,
  .takes = MW_TAKES_READING | MW_TAKES_HEURISTIC | MW_TAKES_TURNING | MW_TAKES_ORDER | MW_TAKES_JSON
           | MW_TAKES_ASSIGNMENT,
  .run = run_command,
};
