#include "classes/mw-grading.h"
#include "classes/mw-marks.h"
#include "cli/mw-console.h"
#include "cli/mw-judging.h"
#include "core/mw-text.h"
#include "programs/mw-process.h"
#include "render/mw-feedback.h"

static void
write_line (const MwStudent *student, const MwColumn *column, FILE *stream)
{
  const MwSetVerdict *said = mw_student_get_said (student, column);
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *notes = json_array_new ();

  mw_json_set_text (object, "student", student->name);
  mw_json_set_text (object, "file", column->input->name);
  mw_judging_set_json (object, student->path, column->maze, mw_student_get_finding (student, column));
  if (mw_set_verdict_holds (said))
    {
      mw_json_set_text (object, "found",
                        mw_verdict_get_id (mw_student_get_finding (student, column)->verdict));
      mw_json_set_text (object, "verdict", mw_verdict_get_id (said->verdict));
    }
  json_object_set_boolean_member (object, "set", mw_set_verdict_holds (said));
  mw_json_set_text (object, "comment", mw_set_verdict_get_comment (said));
  for (char **note = student->notes; *note != NULL; note++)
    {
      g_autofree char *text = mw_text_escape (*note, MW_TEXT_FOR_FILE);

      json_array_add_string_element (notes, text);
    }
  json_object_set_array_member (object, "setup", notes);
  mw_json_write (stream, object);
}

static void
write_json (const MwClass *class, FILE *stream)
{
  for (guint i = 0; i < class->students->len; i++)
    {
      const MwStudent *student = mw_class_get (class, i);

      for (guint j = 0; j < student->task->columns->len; j++)
        write_line (student, student->task->columns->pdata[j], stream);
    }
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

static MwClass *
open_class (MwCall *call, const char *feedback, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  MwReporter reporter = mw_input_get_reporter (call);

  if (is_earlier_result (call->output_path))
    g_strv_builder_add (builder, call->output_path);
  if (feedback != NULL && mw_feedback_is_only_content (feedback))
    g_strv_builder_add (builder, feedback);

  g_auto (GStrv) others = g_strv_builder_end (builder);
  return mw_class_open (call->typed, call->assignment, (const char *const *) others, &reporter, error);
}

static gboolean
check_class (const MwCall *call, const MwClass *class, const char *feedback, GError **error)
{
  for (guint i = 0; i < class->tasks->len; i++)
    if (((const MwTask *) class->tasks->pdata[i])->columns->len == 0)
      return mw_fail (error, MW_ERROR_INVALID, _ ("there are no mazes to run on"));
  for (char **input = class->inputs; *input != NULL; input++)
    if (!mw_output_check_spares (call->output_path, *input, error))
      return FALSE;
  return mw_class_check_spares (class, call->output_path, error)
         && mw_class_check_spares (class, feedback, error)
         && mw_limits_check_sandbox (&call->options.running.limits, error)
         && (feedback == NULL || mw_feedback_prepare (feedback, class, error));
}

static gboolean
run_command (MwCall *call, GError **error)
{
  if (!mw_call_parse (call, NULL, error))
    return FALSE;
  mw_judging_warn_of_idle_options (call);

  const char *feedback = mw_typed_get (call->typed, "feedback");
  g_autoptr (MwClass) class = open_class (call, feedback, error);
  if (class == NULL || !check_class (call, class, feedback, error))
    return FALSE;
  mw_console_catch_signals (call);

  FILE *stream = mw_console_open_output (call, error);
  if (stream == NULL)
    return FALSE;
  if (feedback != NULL)
    mw_class_keep_details (class);

  gboolean is_done = mw_class_grade (class, &call->progress, error);
  mw_console_clear (call);
  for (guint i = 0; i < class->students->len; i++)
    {
      MwTotal total = mw_student_get_total (mw_class_get (class, i));

      if (total.valid < total.all)
        mw_call_raise_status (call, MW_EXIT_NEGATIVE);
    }
  (call->json  ? write_json
   : call->csv ? mw_marks_write_csv
               : mw_marks_write_text) (class, is_done ? stream : mw_console_get_rescue (call));
  return is_done && (feedback == NULL || mw_feedback_write (feedback, class, &call->progress, error));
}

const MwCommand mw_command_grade = {
  .name = "grade",
  .operands = N_ ("CLASS MAZE…"),
  .summary = N_ ("Build and run each student's program, and mark what it prints"),
  .min_files = 2,
  .max_files = G_MAXUINT,
  .takes = MW_GRADE_TAKES,
  .run = run_command,
};
