#include "programs/mw-trial.h"

#include "programs/mw-places.h"

/* A program may want one file after another, and miss only one in each run. */
#define MOST_ROUNDS 8
#define MOST_OWN_FILES 4

/* After this many runs that had to be stopped by a limit, more would take too long. */
#define MOST_SLOW_RUNS 3

#define LONGEST_DIALOGUE 3

/* What is typed for a program that asks. The first choice of a menu is nearly always "load" or "solve". */
static const char *const dialogues[][LONGEST_DIALOGUE + 1] = {
  { MW_MAZE_WORD },           { "1" }, { "1", MW_MAZE_WORD }, { MW_MAZE_WORD, "1" }, { "1", "1" },
  { "1", MW_MAZE_WORD, "2" }, { "y" }, { MW_MAZE_WORD, "n" }, { MW_MAZE_WORD, "y" }
};

typedef struct
{
  const MwProgram *program;
  MwExercise *exercise;
  gboolean wants_listing;
  const MwProgress *progress;
  GError *error;
  guint n_slow_runs;
} Search;

void
mw_trial_clear (MwTrial *trial)
{
  g_return_if_fail (trial != NULL);

  g_clear_pointer (&trial->handover, mw_handover_free);
  g_clear_pointer (&trial->outcome, mw_outcome_free);
}

MwStage
mw_trial_get_stage (const MwTrial *trial)
{
  const MwOutcome *outcome = trial->outcome;

  if (outcome == NULL)
    return MW_STAGE_NOTHING;
  /* Where the system does not let us watch, an answer is all that there is to go by. */
  if (outcome->has_opened_maze || (outcome->activity.files == NULL && mw_outcome_has_answer (outcome)))
    return mw_outcome_has_answer (outcome) ? MW_STAGE_ANSWERED_FILE : MW_STAGE_OPENED_MAZE;
  if (!outcome->activity.has_read_input || trial->handover->lines != NULL || trial->handover->ignores_input)
    return MW_STAGE_NOTHING;
  return mw_outcome_has_answer (outcome) ? MW_STAGE_ANSWERED_INPUT : MW_STAGE_READ_INPUT;
}

/* Within a stage, it is better to have ended well. */
static int
measure (const MwTrial *trial)
{
  if (trial->outcome == NULL)
    return -2;

  MwStage stage = mw_trial_get_stage (trial);

  /* What could not be set up is worse than anything that ran. */
  if (trial->outcome->ending == MW_ENDING_UNSTARTED)
    return -1;
  return 2 * (int) stage + (stage > MW_STAGE_READ_INPUT && trial->outcome->failure == NULL);
}

/* Takes @other, and keeps it in @best if it got further or, with @wins_ties, as far. */
static void
keep_better (MwTrial *best, MwTrial other, gboolean wins_ties)
{
  gboolean is_better = other.outcome != NULL && measure (&other) + wins_ties > measure (best);

  mw_trial_clear (is_better ? best : &other);
  *best = is_better ? other : *best;
}

/* For a change that is only a guess, unless an answer comes of it. */
static void
keep_if_successful (MwTrial *best, MwTrial other)
{
  if (other.outcome != NULL && mw_outcome_has_answer (other.outcome))
    keep_better (best, other, TRUE);
  else
    mw_trial_clear (&other);
}

/* Has no outcome once the search is to stop. */
static MwTrial
run_once (Search *search, const MwHandover *handover)
{
  MwTrial trial = { mw_handover_copy (handover) };

  if (search->error == NULL && search->n_slow_runs < MOST_SLOW_RUNS)
    trial.outcome = mw_outcome_new (search->program, handover, search->exercise, search->wants_listing,
                                    search->progress, &search->error);
  if (trial.outcome != NULL)
    search->n_slow_runs +=
        trial.outcome->ending == MW_ENDING_PROCESSOR || trial.outcome->ending == MW_ENDING_CLOCK;
  return trial;
}

/* A file of its own that does not look like the maze may still be one, or may be its settings. */
static void
try_own_files (Search *search, MwTrial *best)
{
  g_autoptr (GPtrArray) names = mw_places_list_own (best->outcome, search->program);

  for (guint i = 0; i < MIN (names->len, MOST_OWN_FILES); i++)
    {
      g_autoptr (MwHandover) handover = mw_handover_copy (best->handover);

      g_ptr_array_add (handover->places, g_strdup (names->pdata[i]));

      MwTrial trial = run_once (search, handover);
      gboolean has_answer = trial.outcome != NULL && mw_outcome_has_answer (trial.outcome);
      if (has_answer || (names->len == 1 && !mw_outcome_has_answer (best->outcome)))
        {
          keep_better (best, trial, FALSE);
          return;
        }
      mw_trial_clear (&trial);
    }
}

/* Runs the program, and again with the maze wherever it has wanted one. */
static MwTrial
try_files (Search *search, const MwHandover *first)
{
  g_autoptr (MwHandover) handover = mw_handover_copy (first);
  MwTrial best = { 0 };
  gboolean wants_more = TRUE;

  for (int round = 0; round < MOST_ROUNDS && wants_more; round++)
    {
      MwTrial trial = run_once (search, handover);

      wants_more = trial.outcome != NULL && trial.outcome->remedy == NULL
                   && mw_places_add_wanted (handover, trial.outcome, search->program, search->exercise->text);
      keep_better (&best, trial, trial.outcome != NULL && trial.outcome->has_opened_maze);
    }
  if (best.outcome != NULL && !best.outcome->has_opened_maze && best.outcome->remedy == NULL)
    try_own_files (search, &best);
  return best;
}

static MwTrial
try_typing (Search *search, const MwHandover *usual, const char *const *lines)
{
  g_autoptr (MwHandover) handover = mw_handover_copy (usual);

  mw_handover_type (handover, lines);
  for (; search->program->options->input == NULL && lines != NULL && *lines != NULL; lines++)
    handover->is_guess |= !g_str_equal (*lines, MW_MAZE_WORD);
  return try_files (search, handover);
}

static gboolean
is_same_route (const MwOutcome *a, const MwOutcome *b)
{
  const MwFinding *first = (const MwFinding *) a->findings->data,
                  *second = (const MwFinding *) b->findings->data;

  return first->kind != MW_KIND_UNKNOWN && first->kind == second->kind && first->moves == second->moves
         && g_strcmp0 (first->fault.message, second->fault.message) == 0;
}

/* Whether more typing could get it no further. */
static gboolean
is_settled (const MwTrial *trial)
{
  return !trial->handover->is_guess
             ? trial->outcome->has_opened_maze
                   && (mw_outcome_has_answer (trial->outcome) || !trial->outcome->has_run_out)
             : trial->handover->lines != NULL && mw_trial_has_succeeded (trial);
}

/* The program in @best has read its input, which was the maze. It may have wanted that, or a key, a name or
 * a choice. A run in which only Enter is pressed tells these apart. */
static void
try_dialogues (Search *search, const MwHandover *usual, MwTrial *best)
{
  MwTrial with_enter = try_typing (search, usual, (const char *const[]){ NULL });

  if (with_enter.outcome == NULL)
    return;

  gboolean has_file_already = with_enter.outcome->has_opened_maze;
  gboolean wants_name = with_enter.outcome->has_prompted
                        || mw_places_has_missed (best->handover, best->outcome, search->program);
  best->handover->is_guess = best->outcome->has_opened_maze;
  best->handover->ignores_input = is_same_route (best->outcome, with_enter.outcome)
                                  || (wants_name && mw_outcome_is_silent (best->outcome));
  /* It may have the maze, and then spin in a loop that waits for Enter. */
  if (!best->outcome->has_opened_maze && !has_file_already && best->outcome->failure != NULL)
    keep_if_successful (best, try_typing (search, usual, NULL));
  keep_better (best, with_enter, has_file_already);

  for (gsize i = 0; i < G_N_ELEMENTS (dialogues) && !is_settled (best); i++)
    if (!has_file_already || !g_strv_contains (dialogues[i], MW_MAZE_WORD))
      keep_better (best, try_typing (search, usual, dialogues[i]),
                   best->handover->is_guess && best->handover->lines == NULL);
}

static MwTrial
try_input (Search *search, const MwHandover *usual)
{
  MwTrial best = try_files (search, usual);
  const MwOutcome *outcome = best.outcome;

  if (outcome == NULL || !outcome->activity.has_read_input || outcome->remedy != NULL)
    return best;

  /* Nothing could be learnt from more runs of the commonest kind of program, and they take time. */
  gboolean is_plain = !outcome->has_opened_maze && outcome->failure == NULL
                      && outcome->activity.files->len == 0
                      && g_array_index (outcome->findings, MwFinding, 0).verdict == MW_VERDICT_VALID
                      && g_array_index (outcome->findings, MwFinding, 0).kind != MW_KIND_UNKNOWN;
  if (usual->lines == NULL && !is_plain)
    try_dialogues (search, usual, &best);
  else if (usual->lines != NULL && outcome->has_run_out && outcome->failure != NULL)
    keep_better (&best, try_typing (search, usual, (const char *const *) usual->lines), TRUE);
  return best;
}

/* Some refuse any argument, some want the extension that the course uses, and some a file to write to. */
static void
try_arguments (Search *search, const MwHandover *usual, MwTrial *best)
{
  const MwProgram *program = search->program;
  g_autofree char *name = g_path_get_basename (search->exercise->name);
  const char *extension = strrchr (name, '.');
  g_autoptr (MwHandover) handover = mw_handover_copy (usual);

  handover->n_arguments = 2;
  if (!mw_trial_has_succeeded (best) && program->n_arguments == 2 && program->options->run == NULL)
    keep_if_successful (best, try_input (search, handover));
  handover->n_arguments = 0;
  if (mw_trial_get_stage (best) < MW_STAGE_ANSWERED_INPUT && program->n_arguments > 0)
    keep_better (best, try_input (search, handover), FALSE);
  handover->n_arguments = 1;
  if (mw_trial_get_stage (best) < MW_STAGE_ANSWERED_INPUT && program->options->maze_name == NULL
      && extension != NULL && !g_str_equal (extension, ".txt"))
    {
      g_free (handover->places->pdata[0]);
      handover->places->pdata[0] = g_strconcat ("maze", extension, NULL);
      keep_better (best, try_input (search, handover), FALSE);
    }
}

gboolean
mw_trial_run (MwTrial *trial, const MwProgram *program, MwExercise *exercise, gboolean wants_listing,
              const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (trial != NULL && program != NULL && exercise != NULL, FALSE);

  Search search = { program, exercise, wants_listing, progress };
  g_autoptr (MwHandover) usual = mw_handover_new (program->options);

  *trial = program->failure == NULL ? try_input (&search, usual) : run_once (&search, usual);
  if (trial->outcome != NULL && program->failure == NULL && trial->outcome->remedy == NULL
      && (trial->outcome->ending < MW_ENDING_MEMORY || trial->outcome->activity.has_read_input))
    try_arguments (&search, usual, trial);
  if (search.error == NULL)
    return TRUE;
  g_propagate_error (error, search.error);
  return FALSE;
}
