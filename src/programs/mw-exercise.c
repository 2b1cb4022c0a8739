#include "programs/mw-exercise.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "core/mw-error.h"
#include "programs/mw-words.h"

#define USUAL_MAZE_NAME "maze.txt"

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

/* What the program is to read as its input. */
static GBytes *
dup_input (const MwExercise *exercise, const MwProgramOptions *options)
{
  if (options->input == NULL)
    return g_bytes_ref (exercise->text);

  g_autofree char *lines = g_strjoinv ("\n", options->input);
  GString *typed = g_string_append_c (g_string_new (lines), '\n');
  g_string_replace (typed, "{maze}", get_maze_name (options), 0);
  return g_string_free_to_bytes (typed);
}

static gboolean
hand_out (const MwExercise *exercise, const MwProgramOptions *options, const MwScratch *scratch,
          GError **error)
{
  /* An answer that was handed in with the program is not its work. */
  return (options->answer_name == NULL || mw_scratch_put (scratch, options->answer_name, NULL, error))
         && mw_scratch_put (scratch, get_maze_name (options), exercise->text, error);
}

/* Puts the file that the program wrote in place of its output. */
static gboolean
collect_answer (MwLaunch *launch, const char *name)
{
  MwProcess *process = &launch->process;
  GString *text = mw_scratch_read (process->scratch, name, process->command.limits->output);

  if (text == NULL)
    return FALSE;
  g_string_free (process->output, TRUE);
  process->output = text;
  process->ending = text->len >= process->command.limits->output ? MW_ENDING_OUTPUT : process->ending;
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
                                        [MW_ENDING_UNSTARTED] = MW_VERDICT_NOT_BUILT,
                                        [MW_ENDING_MEMORY] = MW_VERDICT_CRASHED,
                                        [MW_ENDING_PROCESSOR] = MW_VERDICT_TIMED_OUT,
                                        [MW_ENDING_CLOCK] = MW_VERDICT_TIMED_OUT,
                                        [MW_ENDING_SCRATCH] = MW_VERDICT_TOO_MUCH_OUTPUT,
                                        [MW_ENDING_OUTPUT] = MW_VERDICT_TOO_MUCH_OUTPUT };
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
  gsize size = process->ending >= MW_ENDING_MEMORY ? MIN (process->output->len, SHOWN_OF_ENDLESS)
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
  g_autoptr (GBytes) input = dup_input (exercise, options);
  g_auto (MwLaunch)
      launch = { .process = { .input = input,
                              .typing = options->input != NULL ? MW_TYPING_LINES : MW_TYPING_NONE,
                              .is_watched = TRUE } };
  g_autoptr (GError) failure = NULL;

  if (program->failure == NULL && mw_launch_prepare (&launch, program, get_maze_name (options), &failure)
      && hand_out (exercise, options, launch.process.scratch, &failure)
      && mw_process_run (&launch.process, progress, &failure))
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
