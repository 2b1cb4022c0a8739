#include "programs/mw-outcome.h"

#include <glib/gstdio.h>

#include "core/mw-error.h"
#include "programs/mw-words.h"

/* Of a program that had to be stopped, the beginning is enough to show where it went. */
#define SHOWN_OF_ENDLESS (256 << 10)

/* An answer is looked for in this many of the files that it has written. */
#define MOST_WRITTEN 4

/* It parts one file from the next. It is not translated, since the judge reads it too. */
#define WRITTEN_HEADING "It wrote this to a file:"

typedef struct
{
  MwOutcome *outcome;
  MwExercise *exercise;
  gboolean wants_listing;
} Reading;

static gboolean
have_answer (const GArray *findings)
{
  for (guint i = 0; i < findings->len; i++)
    if (mw_finding_has_answer (&g_array_index (findings, MwFinding, i)))
      return TRUE;
  return FALSE;
}

gboolean
mw_outcome_has_answer (const MwOutcome *outcome)
{
  g_return_val_if_fail (outcome != NULL, FALSE);

  return have_answer (outcome->findings);
}

gboolean
mw_outcome_is_silent (const MwOutcome *outcome)
{
  g_return_val_if_fail (outcome != NULL, FALSE);

  return !have_answer (outcome->findings) && !g_array_index (outcome->findings, MwFinding, 0).speaks_of_maze;
}

/* 2 for an answer, 1 for text that might be one, and else 0. */
static int
weigh (const GArray *findings)
{
  return have_answer (findings) ? 2 : g_array_index (findings, MwFinding, 0).is_mere_text;
}

/* Judges @text, and keeps the result if it is the first, or says more. Returns whether it has an answer. */
static gboolean
try_text (const Reading *reading, const char *text, gsize size)
{
  MwOutcome *outcome = reading->outcome;
  g_autoptr (MwListing) listing = NULL;
  g_autoptr (GArray) findings =
      mw_exercise_check (reading->exercise, text, size, reading->wants_listing ? &listing : NULL);

  if (outcome->findings != NULL && weigh (findings) <= weigh (outcome->findings))
    return FALSE;
  g_clear_pointer (&outcome->findings, g_array_unref);
  g_clear_pointer (&outcome->listing, mw_listing_free);
  outcome->findings = g_steal_pointer (&findings);
  outcome->listing = g_steal_pointer (&listing);
  return have_answer (outcome->findings);
}

static void
try_file (const Reading *reading, const MwProcess *process, const char *name)
{
  g_autoptr (GString) text = mw_scratch_read (process->scratch, name, process->command.limits->output);

  try_text (reading, text != NULL ? text->str : "", text != NULL ? text->len : 0);
}

/* What the program has written to a file, or NULL. One that was handed in may begin with an old answer. */
static GString *
read_news (const MwProcess *process, const MwProgram *program, const MwFileUse *use)
{
  GString *text = mw_scratch_read (process->scratch, use->name, process->command.limits->output);
  g_autofree char *old = g_build_filename (program->folder, use->name, NULL);
  GStatBuf facts;

  if (text != NULL && !use->is_emptied
      && g_ptr_array_find_with_equal_func (program->paths, use->name, g_str_equal, NULL)
      && g_stat (old, &facts) == 0)
    g_string_erase (text, 0, MIN (facts.st_size, (gssize) text->len));
  return text;
}

/* All the files with an answer are judged, together with the output, which may give their lengths. */
static gboolean
try_written_files (const Reading *reading, const MwProcess *process, const MwProgram *program)
{
  const GArray *files = process->activity.files;
  g_autoptr (GString) whole = g_string_new_len (process->output->str, (gssize) process->output->len);

  for (guint i = 0, n_tried = 0; files != NULL && i < files->len && n_tried < MOST_WRITTEN; i++)
    {
      const MwFileUse *use = &g_array_index (files, MwFileUse, i);
      g_autoptr (GString) text = use->is_written ? read_news (process, program, use) : NULL;
      g_autoptr (GArray) findings =
          text != NULL ? mw_exercise_check (reading->exercise, text->str, text->len, NULL) : NULL;

      n_tried += use->is_written;
      if (findings == NULL || weigh (findings) == 0)
        continue;
      g_string_append_printf (whole, "\n%s\n", WRITTEN_HEADING);
      g_string_append_len (whole, text->str, (gssize) text->len);
      if (reading->outcome->answer_name == NULL)
        reading->outcome->answer_name = g_strdup (use->name);
    }
  return reading->outcome->answer_name != NULL && try_text (reading, whole->str, whole->len);
}

/* "No path" is often said as an error, or even thrown as an exception. */
static gboolean
try_errors (const Reading *reading, const MwProcess *process, const char *errors)
{
  MwOutcome *outcome = reading->outcome;
  g_autofree char *thrown = mw_words_find_thrown_message (errors);
  const char *words = outcome->has_thrown ? thrown : errors;

  if (process->ending != MW_ENDING_EXIT || outcome->remedy != NULL || words == NULL || *words == '\0')
    return FALSE;

  g_autoptr (GString) both = g_string_new_len (process->output->str, (gssize) process->output->len);
  g_string_append_printf (both, "\n%s", words);
  if (!try_text (reading, both->str, both->len))
    return FALSE;
  outcome->has_thrown = FALSE;
  return TRUE;
}

/* The answer is in the file that the user names. Else it is in the first of these that has one: the output,
 * a file that the program has written, and its standard error. */
static void
find_answer (const Reading *reading, const MwProcess *process, const MwProgram *program, const char *errors)
{
  const char *answer_name = program->options->answer_name;
  gboolean is_endless = process->ending == MW_ENDING_PROCESSOR || process->ending == MW_ENDING_OUTPUT;
  gsize size = is_endless ? MIN (process->output->len, SHOWN_OF_ENDLESS) : process->output->len;

  if (answer_name != NULL)
    try_file (reading, process, answer_name);
  else if (!try_text (reading, process->output->str, size) && !try_written_files (reading, process, program)
           && try_errors (reading, process, errors))
    return;
  if (reading->outcome->listing != NULL)
    mw_listing_add_errors (reading->outcome->listing, errors);
}

static void
note_process (MwOutcome *outcome, const MwProcess *process, const MwHandover *handover, const char *errors)
{
  for (guint i = 0; i < handover->places->len; i++)
    {
      const MwFileUse *use = mw_activity_find (&process->activity, handover->places->pdata[i]);

      outcome->has_opened_maze |= use != NULL && use->is_read;
    }
  outcome->has_prompted = process->keyboard != NULL && process->keyboard->was_prompted;
  outcome->has_run_out = process->keyboard != NULL && process->keyboard->has_run_out;
  outcome->question_line = mw_words_find_yes_or_no (process->output->str, process->output->len);
  outcome->ending = process->ending;
  if (mw_process_has_succeeded (process))
    return;
  outcome->failure = mw_words_describe_failure (process, errors);
  outcome->remedy = mw_words_find_remedy (process, errors);
  outcome->has_thrown = process->ending == MW_ENDING_EXIT && mw_words_tell_of_crash (errors);
  outcome->has_misread = mw_words_tell_of_format (errors);
  outcome->has_asked = outcome->has_thrown && mw_words_tell_of_question (errors);
}

MwOutcome *
mw_outcome_new (const MwProgram *program, const MwHandover *handover, MwExercise *exercise,
                gboolean wants_listing, const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (program != NULL && handover != NULL && exercise != NULL, NULL);

  g_autoptr (MwOutcome) outcome = g_new0 (MwOutcome, 1);
  Reading reading = { outcome, exercise, wants_listing };
  g_auto (MwProcess) process = { 0 };
  g_autoptr (GError) failure = NULL;

  if (program->failure == NULL && mw_handover_prepare (handover, program, exercise->text, &process, &failure)
      && mw_process_run (&process, progress, &failure))
    {
      g_autofree char *errors = g_utf8_make_valid (process.errors->str, (gssize) process.errors->len);

      note_process (outcome, &process, handover, errors);
      find_answer (&reading, &process, program, errors);
      outcome->activity = process.activity;
      process.activity.files = NULL;
      return g_steal_pointer (&outcome);
    }
  if (g_error_matches (failure, MW_ERROR, MW_ERROR_CANCELLED))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }

  try_text (&reading, "", 0);
  outcome->ending = MW_ENDING_UNSTARTED;
  outcome->failure = g_strdup (failure != NULL ? failure->message : program->failure);
  outcome->remedy = failure != NULL || program->is_ours ? g_strdup (outcome->failure) : NULL;
  if (outcome->listing != NULL && program->words != NULL)
    mw_listing_add_errors (outcome->listing, program->words);
  return g_steal_pointer (&outcome);
}

void
mw_outcome_free (MwOutcome *outcome)
{
  g_return_if_fail (outcome != NULL);

  g_clear_pointer (&outcome->findings, g_array_unref);
  g_clear_pointer (&outcome->listing, mw_listing_free);
  mw_activity_clear (&outcome->activity);
  g_free (outcome->answer_name);
  g_free (outcome->failure);
  g_free (outcome->remedy);
  g_free (outcome);
}
