#include "programs/mw-exercise.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "core/mw-error.h"
#include "programs/mw-words.h"

#define USUAL_MAZE_NAME "maze.txt"
#define TYPED_NAME ".input"

/* The exit status of a shell. */
#define COMMAND_NOT_FOUND 127

struct MwExercise
{
  GBytes *text;
  MwChecker *checker;
  GMutex lock; /* of the checker */
};

MwExercise *
mw_exercise_new (GBytes *text, const MwMaze *mazes, guint count, const MwAnswerOptions *options,
                 const MwProgress *progress)
{
  MwExercise *exercise = g_new0 (MwExercise, 1);

  exercise->text = g_bytes_ref (text);
  exercise->checker = mw_checker_new (mazes, count, options, progress);
  g_mutex_init (&exercise->lock);
  return exercise;
}

void
mw_exercise_free (MwExercise *exercise)
{
  g_bytes_unref (exercise->text);
  mw_checker_free (exercise->checker);
  g_mutex_clear (&exercise->lock);
  g_free (exercise);
}

static const char *
get_maze_name (const MwProgramOptions *options)
{
  return options->maze_name != NULL ? options->maze_name : USUAL_MAZE_NAME;
}

/* Returns the path of the file, or NULL. */
static char *
put_file (const MwLaunch *launch, const char *name, const char *bytes, gsize size, GError **error)
{
  g_autofree char *path = g_build_filename (launch->folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);

  g_mkdir_with_parents (parent, 0700);
  g_remove (path);
  return g_file_set_contents_full (path, bytes, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600, error)
             ? g_steal_pointer (&path)
             : NULL;
}

/* Puts the maze in the program's folder, and returns the path of what it is to read as its input. */
static char *
hand_out (const MwExercise *exercise, const MwProgramOptions *options, const MwLaunch *launch, GError **error)
{
  g_autofree char *stale = g_build_filename (launch->folder, options->answer_name, NULL);

  /* An answer that was handed in with the program is not its work. */
  if (options->answer_name != NULL)
    g_unlink (stale);

  g_autofree char *maze = put_file (launch, get_maze_name (options), g_bytes_get_data (exercise->text, NULL),
                                    g_bytes_get_size (exercise->text), error);
  if (maze == NULL || options->input == NULL)
    return g_steal_pointer (&maze);

  g_autofree char *lines = g_strjoinv ("\n", options->input);
  g_autoptr (GString) typed = g_string_append_c (g_string_new (lines), '\n');
  g_string_replace (typed, "{maze}", get_maze_name (options), 0);
  return put_file (launch, TYPED_NAME, typed->str, typed->len, error);
}

/* Puts the file that the program wrote in place of its output. A link must not lead us to someone else's. */
static gboolean
collect_answer (MwLaunch *launch, const char *name)
{
  g_autofree char *path = g_build_filename (launch->folder, name, NULL);
  g_autofree char *real = realpath (path, NULL);
  g_autofree char *folder = realpath (launch->folder, NULL);
  g_autofree char *text = NULL;
  MwProcess *process = &launch->process;
  gsize size;

  if (real == NULL || folder == NULL || !g_str_has_prefix (real, folder)
      || !g_file_test (real, G_FILE_TEST_IS_REGULAR) || !g_file_get_contents (real, &text, &size, NULL))
    return FALSE;
  g_string_append_len (g_string_truncate (process->output, 0), text, (gssize) size);
  process->ending = size >= process->limits->output ? MW_ENDING_FLOOD : process->ending;
  return TRUE;
}

static GArray *
check (MwExercise *exercise, const char *bytes, gsize size, MwListing **listing)
{
  /* A program may print in any encoding, and only its moves matter. */
  g_autofree char *text = g_utf8_make_valid (bytes, (gssize) size);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);

  g_mutex_lock (&exercise->lock);

  GArray *findings = mw_checker_check (exercise->checker, stream, listing);
  g_mutex_unlock (&exercise->lock);
  return findings;
}

/* Many programs exit with some status when there is no path, or by accident, so that alone is no crash. */
static void
judge_ending (GArray *findings, const MwProcess *process, const char *errors)
{
  static const MwVerdict verdicts[] = { [MW_ENDING_EXIT] = MW_VERDICT_CRASHED,
                                        [MW_ENDING_SIGNAL] = MW_VERDICT_CRASHED,
                                        [MW_ENDING_TIMEOUT] = MW_VERDICT_TIMED_OUT,
                                        [MW_ENDING_FLOOD] = MW_VERDICT_TOO_MUCH_OUTPUT };
  gboolean has_thrown = process->ending == MW_ENDING_EXIT && mw_words_tell_of_crash (errors);
  gboolean has_asked = has_thrown && mw_words_tell_of_question (errors);
  g_autofree char *message = mw_words_describe_failure (process, errors);

  for (guint i = 0; i < findings->len; i++)
    {
      MwFinding *finding = &g_array_index (findings, MwFinding, i);
      /* "Press Enter to quit" is no fault. */
      gboolean was_done = finding->verdict == MW_VERDICT_VALID && has_asked;

      if (process->ending != MW_ENDING_EXIT || (has_thrown && !was_done)
          || (finding->verdict == MW_VERDICT_UNANSWERED && !mw_finding_has_fault (finding)))
        mw_finding_overrule (finding, verdicts[process->ending], finding->fault, "%s", message);
    }
}

static gboolean
is_silent (const GArray *findings)
{
  const MwFinding *first = (const MwFinding *) findings->data;

  return findings->len == 1 && first->verdict == MW_VERDICT_UNANSWERED && !mw_finding_has_fault (first);
}

/* Of a program that had to be stopped, the beginning is enough to show where it went. */
#define SHOWN_OF_ENDLESS (256 << 10)

static GArray *
judge_run (MwExercise *exercise, MwLaunch *launch, const char *answer_name, MwListing **listing)
{
  const MwProcess *process = &launch->process;
  gboolean has_answer = answer_name == NULL || collect_answer (launch, answer_name);
  gsize size = process->ending >= MW_ENDING_TIMEOUT ? MIN (process->output->len, SHOWN_OF_ENDLESS)
                                                    : process->output->len;
  GArray *findings = check (exercise, process->output->str, has_answer ? size : 0, listing);
  g_autofree char *errors = g_utf8_make_valid (process->errors->str, (gssize) process->errors->len);

  /* "No path" is often said as an error. */
  if (has_answer && is_silent (findings) && !mw_words_tell_of_crash (errors) && *errors != '\0'
      && process->ending == MW_ENDING_EXIT && process->code != COMMAND_NOT_FOUND)
    {
      g_autofree char *both = g_strconcat (process->output->str, "\n", errors, NULL);

      g_array_unref (findings);
      if (listing != NULL)
        mw_listing_free (*listing);
      findings = check (exercise, both, strlen (both), listing);
    }
  else if (listing != NULL)
    mw_listing_add_errors (*listing, errors);

  if (!mw_process_has_succeeded (process))
    judge_ending (findings, process, errors);

  g_autofree char *message = has_answer ? g_strdup (_ ("it printed no route, and no “no path”"))
                                        : g_strdup_printf (_ ("it did not write “%s”"), answer_name);
  for (guint i = 0; i < findings->len; i++)
    if (g_array_index (findings, MwFinding, i).verdict == MW_VERDICT_UNANSWERED)
      mw_finding_fail (&g_array_index (findings, MwFinding, i), MW_VERDICT_UNANSWERED, (MwFault){ 0 }, "%s",
                       message);
  return findings;
}

GArray *
mw_exercise_judge (MwExercise *exercise, const MwProgram *program, MwListing **listing,
                   const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (exercise != NULL && program != NULL, NULL);

  const MwProgramOptions *options = program->options;
  g_auto (MwLaunch) launch = { 0 };
  g_autofree char *input = NULL;
  g_autoptr (GError) failure = NULL;

  if (program->failure == NULL && mw_launch_prepare (&launch, program, get_maze_name (options), &failure))
    input = hand_out (exercise, options, &launch, &failure);
  launch.process.input_path = input;
  if (input != NULL && mw_process_run (&launch.process, progress, &failure))
    return judge_run (exercise, &launch, options->answer_name, listing);
  if (g_error_matches (failure, MW_ERROR, MW_ERROR_CANCELLED))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }

  GArray *findings = check (exercise, "", 0, listing);
  mw_findings_fail (findings, MW_VERDICT_NOT_BUILT, 0, failure != NULL ? failure->message : program->failure);
  if (listing != NULL && program->words != NULL)
    mw_listing_add_errors (*listing, program->words);
  return findings;
}
